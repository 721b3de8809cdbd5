"""One side level being played: real time becomes ticks, and key events become each tick's buttons."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, repeat

from ladderbox.core.errors import PuzzleError
from ladderbox.interaction.notice import Notice
from ladderbox.platformer.buttons import ROLL, towards
from ladderbox.platformer.course import Ability, Course, Spot
from ladderbox.platformer.navigation.navigator import Navigator, NavigatorState
from ladderbox.platformer.navigation.pushing import Push, pushes_at, pushes_at_hand
from ladderbox.platformer.replay import Hold, parse_replay, replayed
from ladderbox.platformer.tuning import TICKS_PER_SECOND, TILE
from ladderbox.platformer.world import World
from ladderbox.play.side import refusals
from ladderbox.play.side.chase import Chase
from ladderbox.play.side.ghost import Ghost
from ladderbox.play.side.recording import Recording
from ladderbox.profile.bookmark import HeroRun
from ladderbox.scene.quads import Quads, joined
from ladderbox.scene.side import marks
from ladderbox.scene.side.camera import FollowingCamera
from ladderbox.scene.side.hero_animation import EXIT_TICKS, HeroAnimation
from ladderbox.scene.sounds import Sound

# After a longer stall, such as a dragged window, the game carries on from where it was.
_LONGEST_FRAME = 0.1
_TRAIL_TICKS = 150
# Route planning gets this much of each frame, and more just after a click, so that the hero starts promptly.
_PLANNING_SECONDS, _EARLY_PLANNING_SECONDS, _JUST_CLICKED_SECONDS = 0.008, 0.013, 0.1
# "No route found" is shown for this long.
_NO_ROUTE_SECONDS = 4.0
_SETTLING_TICKS = 120


class HeldButtons:
    """A queue of the buttons held in each tick. A tap that ends before the next tick still gets a tick."""

    def __init__(self) -> None:
        self._states = deque([0])

    def set(self, buttons: int) -> None:
        states = self._states
        # Changes share a tick, unless that would undo a change that no tick has seen.
        if len(states) > 1 and not (buttons ^ states[-1]) & (states[-1] ^ states[-2]):
            states[-1] = buttons
        elif buttons != states[-1]:
            states.append(buttons)

    def tap(self, buttons: int) -> None:
        """Press these buttons for one tick, in place of those that are held."""
        self._states.extend([buttons, self._states[-1]])

    def next(self) -> int:
        """Move on by one tick, and return the buttons for it."""
        if len(self._states) > 1:
            self._states.popleft()
        return self._states[0]

    def release(self) -> None:
        self._states = deque([0])


class SideGame:
    """The state of a side level in play: its world, timer, camera, click-to-move and recorded buttons."""

    camera: FollowingCamera

    def __init__(self, course: Course, reduced_motion: bool = False, in_lane: bool = False) -> None:
        """Start a course. With `reduced_motion`, nothing shakes or flashes. `in_lane` is the navigator's."""
        self.course, self.reduced_motion, self._in_lane = course, reduced_motion, in_lane
        self.sounds: list[Sound] = []
        self.held = HeldButtons()
        self.aim: Spot | None = None
        self.restart()

    def restart(self) -> None:
        self.world = World(self.course)
        self._attach_to_world()
        self.trail: deque[tuple[float, float]] = deque(maxlen=_TRAIL_TICKS)
        self.ticks = 0  # on the timer, which starts with the first button
        self.clicked, self.aim_was_used, self.path = False, False, Ghost()
        self._script: Iterator[int] = iter(())
        self._ticks_due, self._still_ticks = 0.0, 0
        self._recording = Recording(self.world)
        self._click: tuple[float, float] | None = None
        self._no_route = refusals.NO_ROUTE
        self._chase: Chase | None = None
        self._clock = self._clicked_at = self._planned_at = 0.0

    def run(self) -> HeroRun | None:
        """Return the run so far for a bookmark, or None if it has not begun or is won."""
        if not self.ticks or self.world.won:
            return None
        return self._recording.run(self.ticks).model_copy(update={"clicked": self.clicked})

    def play_back(self, replay: str) -> None:
        """Restart, and let a replay's buttons steer. Raise PuzzleError if it is malformed."""
        holds = [step for step in parse_replay(replay) if isinstance(step, Hold)]
        self.restart()
        self._script = chain.from_iterable(repeat(*hold) for hold in holds)

    def restore(self, run: HeroRun) -> None:
        """Restart, and replay a saved run to where it was left."""
        self.restart()
        with suppress(PuzzleError):
            self._recording.restore(run)
            self.ticks, self.clicked, self.aim_was_used = run.timer, run.clicked, bool(run.anchors)
        self._attach_to_world()

    def undo_push(self) -> None:
        """Go back to just before the last push. The timer runs on, so this never helps a best time."""
        if not self.world.won and (run := self._recording.before_last_push(self.ticks)):
            camera, path = self.camera, self.path
            self.restore(run.model_copy(update={"clicked": self.clicked}))
            self.camera, self.path = camera, path
            self.sounds.append(Sound.UNDO)

    def _attach_to_world(self) -> None:
        self.animation = HeroAnimation(self.world, self.reduced_motion)
        # Among crates, a search most often fails because one must be moved, so the answer should come soon.
        self.navigator = Navigator(self.world, self._in_lane, brief=self.course.has_crates)
        self.camera = FollowingCamera(self.course, *self.animation.place(1))

    @property
    def between(self) -> float:
        """How far this frame is from the previous tick to the latest, from 0 to 1, for interpolation."""
        return min(1, max(0, self._ticks_due))

    @property
    def at_rest(self) -> bool:
        """Whether nothing has moved for long enough that the dust and the camera have settled."""
        return self._still_ticks > _SETTLING_TICKS and self.navigator.state is NavigatorState.IDLE

    @property
    def celebrating(self) -> bool:
        """Whether the level is won and the hero's exit animation has finished."""
        return self.animation.leaving >= EXIT_TICKS

    @property
    def notice(self) -> Notice | None:
        if self.navigator.state is NavigatorState.NO_ROUTE:
            return self._no_route
        waited = self._clock - self._clicked_at if self.navigator.preparing else 0
        return Notice("Finding a way\u2026") if waited > 0.2 else None

    def replay(self) -> str | None:
        """Return the replay of the game so far, or None if it is longer than a replay may be."""
        return self._recording.replay()

    def winning_replay(self) -> str | None:
        """Return the replay of a win, unless pointing at an anchor took it where buttons alone would not."""
        replay = self.replay()
        aimed = replay and self.aim_was_used and not replayed(self.course, replay).won
        return None if aimed else replay

    def figures(self) -> Quads:
        """Return the quads for the hero and for the marks that show where it has been sent."""
        return joined(
            marks.navigation(self.navigator, self._click, self._clock), self.animation.quads(self.between)
        )

    def push_marks(self, x: float, y: float, again: bool = False) -> Quads:
        """Return what a click at a point would do to a crate, or else the arrows of the crates at hand."""
        world = self.world
        if world.won or world.crates.loose:
            return joined()
        if self.navigator.busy:
            push = self.navigator.pushing
            return marks.push_preview(push, world.terrain) if push else joined()
        if pushes := self._pushes_meant(x, y, again):
            return marks.push_preview(pushes[0], world.terrain)
        return joined(*map(marks.push_arrow, pushes_at_hand(world)))

    def click(self, x: float, y: float, again: bool = False) -> None:
        """Push the crate at a point, given in tiles, or push on the one that was there, or else go there.

        `again` says that the pointer is where it last clicked, though the level may have scrolled under it.
        """
        chase = self._chase_at(x, y, again)
        if chase and (self.navigator.busy or self.world.crates.loose):
            chase.owed += 1
        elif pushes := self._pushes_meant(x, y, again):
            if not (chase and pushes == [chase.onward]):
                self._chase = Chase(self.world, x, y)
            self._push(pushes, x, y)
        elif notice := refusals.of_anchor(self.world, x, y):
            self._chase = None
            self.find_no_route(notice)
        else:
            self.go(x, y)

    def _chase_at(self, x: float, y: float, again: bool) -> Chase | None:
        return self._chase if self._chase and (again or self._chase.is_at(x, y)) else None

    def _pushes_meant(self, x: float, y: float, again: bool) -> list[Push]:
        """Return the pushes that a click may mean. A crate under the pointer comes before one that was."""
        chase, pushes = self._chase_at(x, y, again), pushes_at(self.world, x, y)
        onward = chase.onward if chase else None
        on_a_crate = pushes and pushes[0].column == x // 1
        return [onward] if onward and (onward in pushes or not on_a_crate) else pushes

    def _push(self, pushes: list[Push], x: float, y: float) -> None:
        if obstacle := pushes[0].obstacle(self.world.terrain):
            self.find_no_route(refusals.of_push(self.world, obstacle))
        else:
            self.navigator.push(*pushes)
            self._set_off(x, y, refusals.of_push(self.world, None))

    def _push_on(self) -> None:
        """Make a push that was clicked for during the last one, as soon as that is over."""
        chase = self._chase
        if chase and chase.owed and not (self.navigator.busy or self.world.crates.loose or self.world.won):
            push = chase.onward
            chase.owed = chase.owed - 1 if push and not push.obstacle(self.world.terrain) else 0
            if push:
                self._push([push], *chase.point)

    def go(self, x: float, y: float) -> None:
        """Send the hero to a point, given in tiles, by a route that the navigator finds."""
        self._chase = None
        self.navigator.go(x, y)
        no_route = refusals.NO_ROUTE if self._in_lane else refusals.of_route(self.world)
        self._set_off(x, y, no_route if self.navigator.goal else refusals.NO_PLACE)

    def stop(self) -> None:
        """Give up whatever the clicks have asked for."""
        self._chase = None
        self.navigator.stop()

    def _set_off(self, x: float, y: float, no_route: Notice) -> None:
        self._click, self._clicked_at, self._planned_at = (x, y), self._clock, self._clock
        self.clicked, self._no_route = True, no_route
        self.held.release()
        self.navigator.plan(_EARLY_PLANNING_SECONDS)

    def find_no_route(self, why: Notice = refusals.NO_ROUTE) -> None:
        """Tell the player why the hero cannot go as asked, when that is known without the navigator."""
        self._click, self._planned_at, self._no_route = None, self._clock, why
        self.navigator.stop()
        self.navigator.state = NavigatorState.NO_ROUTE

    def roll_towards(self, x: float) -> None:
        if Ability.ROLL in self.course.abilities:
            self.stop()
            self.held.tap(ROLL | towards(1 if x * TILE > self.world.hero.x else -1))

    def advance(self, seconds: float) -> None:
        seconds = min(seconds, _LONGEST_FRAME)
        self._clock += seconds
        self._push_on()
        if self.navigator.busy:
            self._planned_at = self._clock
            fresh = self._clock - self._clicked_at < _JUST_CLICKED_SECONDS
            self.navigator.plan(_EARLY_PLANNING_SECONDS if fresh else _PLANNING_SECONDS)
        if self.world.won or self._clock - self._planned_at > _NO_ROUTE_SECONDS:
            self.navigator.stop()
        self._ticks_due += seconds * TICKS_PER_SECOND
        while self._ticks_due >= 1 - 1e-9:
            self._ticks_due -= 1
            self._tick()
        hero = self.world.hero
        speed = 0 if self.world.won else (hero.vx + hero.drift) * TICKS_PER_SECOND / TILE
        self.camera.follow(*self.animation.place(self.between), speed, seconds)

    def _tick(self) -> None:
        buttons = self.held.next() | self.navigator.buttons() | next(self._script, 0)
        if (buttons or self.ticks) and not self.world.won:
            self.ticks += 1
        world, before = self.world, self.world.hero.copy()
        still = not (buttons or self.course.platforms or world.crates.loose)
        if not world.won:
            self._recording.tick(buttons, None if self.navigator.busy else self.aim)
            self.aim_was_used |= bool(self.aim and world.hero.anchor)
            self.path.note(self.ticks, world.hero.x, world.hero.y)
        if self._chase:
            self._chase.watch(self.navigator.pushing)
        self._still_ticks = self._still_ticks + 1 if still and world.hero == before else 0
        self.animation.update()
        self.sounds += [self.animation.sound] if self.animation.sound else []
        if self.animation.sound is Sound.HURT and not self.reduced_motion:
            self.camera.shake()
        if not self.trail or self.trail[-1] != self.animation.place(1):
            self.trail.append(self.animation.place(1))


def timer_text(ticks: int, decimals: int = 1) -> str:
    """Format a number of ticks as minutes and seconds, such as 1:05.3."""
    parts = ticks * 10**decimals // TICKS_PER_SECOND
    minutes, seconds = divmod(parts // 10**decimals, 60)
    return f"{minutes}:{seconds:02}.{parts % 10**decimals:0{decimals}}"
