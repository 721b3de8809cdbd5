"""One puzzle being played.

A press changes the board at once, and the animation only catches up. So undo, restart and fast
typing never meet a board that is half moved.
"""

from collections.abc import Callable
from functools import lru_cache

from ladderbox.core.board import Board
from ladderbox.core.hindrances import hindrances
from ladderbox.core.space import Direction
from ladderbox.levels.puzzle import Puzzle
from ladderbox.platformer.climb import Lane, can_wake
from ladderbox.play.awake import Awake
from ladderbox.play.camera import Camera, can_swing
from ladderbox.play.history import History
from ladderbox.play.inspector import Inspector
from ladderbox.play.playback import Playback
from ladderbox.profile.bookmark import Bookmark, HeroRun
from ladderbox.scene.motion import Motion, Poses
from ladderbox.scene.press_cues import Ghosts
from ladderbox.scene.projection import Viewpoint
from ladderbox.scene.sounds import Sound
from ladderbox.scene.spotlight import Spotlight
from ladderbox.ui.actions import ARROWS, Action

_WAKING_SECONDS = 0.7


class Game:
    """The state of a puzzle in play: its history, animation and camera, and the climb if there is one."""

    def __init__(self, puzzle: Puzzle, speed: float = 1, reduced_motion: bool = False) -> None:
        """Start a puzzle. `speed` scales the animation, and `reduced_motion` makes the camera jump."""
        self.puzzle, self.speed = puzzle, speed
        self.sounds: list[Sound] = []
        self.history = History(puzzle.start)
        self.playback = Playback(self.sounds)
        self.camera = Camera(swings=can_swing(puzzle.start.room) and not reduced_motion)
        self.previewing: Action | None = None
        self.awake: Awake | None = None
        # The spotlight outlasts `awake`, since it fades out after the climb ends.
        self.spotlight: Spotlight | None = None
        self._viewpoint_before_climb = self.camera.viewpoint
        # While there is one, a press is not animated, but stepped through by the player.
        self.inspector: Inspector | None = None

    @property
    def board(self) -> Board:
        return self.history.now.board

    @property
    def shown_board(self) -> Board:
        """The board on screen when nothing is animating. The inspector may hold it at an earlier tick."""
        return self.inspector.board if self.inspector and not self.awake else self.board

    @property
    def moving(self) -> bool:
        """Whether anything on screen is in motion."""
        if self.playback.busy or self.camera.swinging:
            return True
        if self.awake and self.spotlight:
            return self.spotlight.strength < 1 or not self.awake.game.at_rest
        return self.spotlight is not None

    @property
    def won(self) -> bool:
        return self.awake.game.world.won if self.awake else self.board.won

    @property
    def celebrating(self) -> bool:
        """Whether the puzzle is won and its animation has finished."""
        if self.awake:
            return self.awake.game.celebrating
        return self.board.won and not self.playback.busy and (not self.inspector or self.inspector.at_end)

    def bookmark(self) -> Bookmark | None:
        """Return the state to save, or None if the puzzle is won or untouched."""
        view, history = self.camera.viewpoint, self.history
        run = self.awake.game.run() or HeroRun(replay="", timer=0) if self.awake else None
        mark = Bookmark(
            steps=history.steps,
            undone=history.undone,
            boards=history.boards,
            quarter=view.quarter % 4,
            side=view.side,
            top=view.top,
            run=run,
        )
        return None if self.won or mark == Bookmark() else mark

    def restore(self, mark: Bookmark) -> None:
        self.history = History.restored(self.puzzle.start, mark.steps, mark.undone, mark.boards)
        self.camera.viewpoint = Viewpoint(mark.quarter, mark.side, mark.top and not mark.side)
        if mark.run and can_wake(self.board):
            self._viewpoint_before_climb = Viewpoint(mark.quarter)
            self._start_climb(mark.quarter).game.restore(mark.run)

    def act(self, action: Action) -> None:
        if action is Action.MEASURE:
            self.playback.clear()
            self.inspector = None if self.inspector else self._inspect_last_press()
            return
        if self.awake:
            self._act_awake(action)
            return
        match action:
            case Action.WAKE:
                self.wake()
            case Action.UP | Action.RIGHT | Action.DOWN | Action.LEFT:
                self.press(self.direction(action))
            case Action.UNDO:
                self._jump_in_history(self.history.undo)
            case Action.REDO:
                self._jump_in_history(self.history.redo)
            case Action.RESTART:
                self._jump_in_history(self.history.restart)
            case Action.TICK_BACK | Action.TICK_ON if self.inspector:
                self.inspector.go_to(self.inspector.tick + (1 if action is Action.TICK_ON else -1))
            case Action.CONFIRM if self.inspector:
                self.inspector.go_to(len(self.inspector.ticks))
            case Action.CONFIRM:
                self.playback.clear()
            # Turning the room to the right takes the camera to the left.
            case Action.TURN_LEFT:
                self.camera.turn(1)
            case Action.TURN_RIGHT:
                self.camera.turn(-1)
            case Action.SWITCH_VIEW:
                self.camera.switch_view()
            case Action.TOP_VIEW:
                self.camera.switch_top_view()

    def press(self, direction: Direction) -> None:
        """Send the boxes in a direction. A press that moves nothing is not added to the history."""
        before = self.board
        if self.won:
            return
        ticks = list(before.steps(direction, stops=True))
        if moved := any(tick.changes for tick in ticks):
            self.history.push(direction, before.moved(ticks))
        else:
            self.sounds.append(Sound.BLOCKED)
        hindered = any(hindrances(step, before.size) for tick in ticks for step in tick)
        if not self.inspector and (moved or (hindered and not self.playback.busy)):
            self.playback.add(Motion(before, direction, ticks))
        # A press that moves nothing is inspected too, since it shows why.
        if self.inspector:
            self.inspector = Inspector(before, direction)
            self.inspector.go_to(1)

    def _inspect_last_press(self) -> Inspector:
        now = self.history.now
        return Inspector(now.before.board if now.before else now.board, now.press)

    def _jump_in_history(self, jump: Callable[[], None]) -> None:
        """Undo, redo or restart, cutting short any animation."""
        was = self.history.now
        self.playback.clear()
        jump()
        self.inspector = self.inspector and self._inspect_last_press()
        if self.history.now is not was:
            self.sounds.append(Sound.UNDO)

    def advance(self, seconds: float) -> None:
        self.playback.advance(seconds * self.speed)
        self.camera.advance(seconds * self.speed)
        if self.awake:
            self.awake.game.advance(seconds)
        if light := self.spotlight:
            change = seconds * self.speed / _WAKING_SECONDS if self.camera.swings else 1
            strength = min(1, light.strength + change) if self.awake else light.strength - 2 * change
            self.spotlight = light._replace(strength=strength) if strength > 0 else None

    def wake(self, axis: int | None = None) -> None:
        """Wake the gold box, if it can wake, in the lane along `axis`.

        The default is the lane that runs across the screen, unless only the other has a window.
        """
        if not can_wake(self.board):
            return
        quarter, room = self.camera.viewpoint.quarter, self.board.room
        across = 2 * (quarter % 2)
        if axis is None:
            here, other = (Lane.of_gold(self.board, each).has_window(room) for each in (across, 2 - across))
            axis = 2 - across if other and not here else across
        self.playback.clear()
        self._viewpoint_before_climb = self.camera.viewpoint
        self._start_climb(quarter + (axis != across))

    def _start_climb(self, quarter: int) -> Awake:
        """Swing to a side view, and start a climb in the lane that runs across it."""
        self.camera.swing_to(Viewpoint(quarter, side=True), _WAKING_SECONDS)
        self.awake = Awake(self.board, self.direction(Action.RIGHT), self.sounds)
        self.spotlight = Spotlight(self.awake.lane, 0)
        return self.awake

    def _act_awake(self, action: Action) -> None:
        if action in (Action.TURN_LEFT, Action.TURN_RIGHT) and not self.won:
            self._start_climb(self.camera.viewpoint.quarter + (1 if action is Action.TURN_LEFT else -1))
        elif action in (Action.UNDO, Action.RESTART) or (
            action in (Action.WAKE, Action.SWITCH_VIEW) and not self.won
        ):
            # The board never changed, so going back costs nothing.
            self.awake = None
            self.camera.swing_to(self._viewpoint_before_climb)
            if action is Action.RESTART:
                self._jump_in_history(self.history.restart)

    def direction(self, arrow: Action) -> Direction:
        """Return the direction in the room that an arrow key means from the current viewpoint."""
        return self.camera.viewpoint.direction(ARROWS.index(arrow))

    def arrow(self, direction: Direction) -> Action:
        """Return the arrow key that means a direction in the room from the current viewpoint."""
        return next(arrow for arrow in ARROWS if self.direction(arrow) is direction)

    def open_ways(self) -> tuple[bool, ...]:
        """Return, for each of ARROWS, whether it would move anything."""
        return _open_ways(self.board, self.camera.viewpoint)

    def poses(self) -> Poses:
        """Return where to draw each box in this frame."""
        if self.playback.busy:
            return self.playback.poses()
        facing = self.inspector.direction if self.inspector else self.history.now.press
        return Poses.at_rest(self.shown_board, facing or Direction.E)

    def ghosts(self) -> Ghosts | None:
        """Return where the boxes would land after the press that is being previewed, if there is one."""
        if self.previewing is None or self.playback.busy or self.awake:
            return None
        return landing(self.board, self.direction(self.previewing))


# These two are cached because they are called in every frame.
@lru_cache(maxsize=4)
def _open_ways(board: Board, viewpoint: Viewpoint) -> tuple[bool, ...]:
    return tuple(board.can_move(viewpoint.direction(arrow)) for arrow in range(4))


@lru_cache(maxsize=4)
def landing(board: Board, direction: Direction) -> Ghosts:
    """Return where the boxes would land after a press, as ghosts."""
    return Ghosts.of_press(board, direction)
