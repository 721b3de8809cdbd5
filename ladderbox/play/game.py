"""One puzzle being played.

A press changes the board at once, and the animation only catches up. So undo, restart and fast
typing never meet a board that is half moved.
"""

import math
from collections.abc import Callable
from functools import lru_cache

from ladderbox.core.board import Board
from ladderbox.core.hindrances import hindrances
from ladderbox.core.moves import OUT, Move, Walk
from ladderbox.core.space import Cell, Direction, inside
from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.levels.puzzle import Puzzle
from ladderbox.platformer.walking.lanes import Lane
from ladderbox.play.awake import SWING_SECONDS, Awake
from ladderbox.play.camera import Camera, can_swing
from ladderbox.play.history import History
from ladderbox.play.inspector import Inspector
from ladderbox.play.lane_fade import LaneFade
from ladderbox.play.playback import Playback
from ladderbox.profile.bookmark import ONLY_HELP, Bookmark, HeroRun
from ladderbox.scene.cues.press_cues import Ghosts
from ladderbox.scene.motion import Motion, Poses
from ladderbox.scene.projection import Viewpoint
from ladderbox.scene.quads import Quads
from ladderbox.scene.sounds import Sound
from ladderbox.scene.spotlight import Spotlight


class Game:
    """The state of a puzzle in play: its history, animation and camera, and the walk if there is one."""

    def __init__(self, puzzle: Puzzle, speed: float = 1, reduced_motion: bool = False) -> None:
        """Start a puzzle. `speed` scales the animation, and `reduced_motion` makes the camera jump."""
        self.puzzle, self.speed = puzzle, speed
        self.sounds: list[Sound] = []
        self.history = History(puzzle.start)
        self.playback = Playback(self.sounds)
        self.camera = Camera(swings=can_swing(puzzle.start.room) and not reduced_motion)
        self.hinted = False  # Moves have been shown since the last win, so the next win has had help.
        self.previewing: Action | None = None
        self.awake: Awake | None = None
        self._fade = LaneFade()
        self._viewpoint_asleep = self.camera.viewpoint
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
        if self.playback.busy or self.camera.swinging or self._fade.moving:
            return True
        return bool(self.awake and not (self.awake.paused or self.awake.game.at_rest))

    @property
    def spotlight(self) -> Spotlight | None:
        """The light on the hero's lane. It outlasts `awake`, since it fades out."""
        return self._fade.spotlight

    @property
    def won(self) -> bool:
        return self.board.won or bool(self.board.room.free_exit and self._has_left)

    @property
    def helped(self) -> bool:
        """Whether a win by the present line has had help, which leaves its star hollow."""
        return self.hinted or self.history.helped

    def note_help(self) -> None:
        """Record that moves were shown. That counts against this line, and any other until the next win."""
        self.hinted = True
        self.history.mark_helped()

    @property
    def _has_left(self) -> bool:
        """Whether the hero has touched a window."""
        return bool(self.awake and self.awake.game.world.won)

    @property
    def celebrating(self) -> bool:
        """Whether the puzzle is won and its animation has finished."""
        if self.awake:
            return self.won and self.awake.game.celebrating
        return self.board.won and not self.playback.busy and (not self.inspector or self.inspector.at_end)

    def way_out(self) -> Cell | None:
        """Return the cell at the window by which the last move took a gold box out, if it did."""
        if self.awake:
            return self.awake.last_cell
        now = self.history.now
        return _way_out(now.before.board, now.press) if now.before and now.press else None

    def bookmark(self) -> Bookmark | None:
        """Return the state to save, or None if there is none. A won puzzle keeps only help given since."""
        if self.won:
            return ONLY_HELP if self.hinted else None
        view, history = self._viewpoint_asleep if self.awake else self.camera.viewpoint, self.history
        mark = Bookmark(
            steps=history.steps,
            undone=history.undone,
            boards=history.boards,
            quarter=view.quarter % 4,
            side=view.side,
            top=view.top,
            hinted=self.hinted,
            helped=history.helped_lines,
        )
        if (awake := self.awake) and not self._has_left:
            mark.quarter, mark.side, mark.top = awake.quarter % 4, True, False
            mark.run = awake.game.run() or HeroRun(replay="", timer=0)
            mark.turned_in = None if awake.turned_in == awake.woke_in else list(awake.turned_in)
        return None if mark == Bookmark() else mark

    def restore(self, mark: Bookmark) -> None:
        """Go back to a saved state. A walk starts paused, since the hero may be in mid-air."""
        self.history = History.restored(self.puzzle.start, mark.steps, mark.undone, mark.boards, mark.helped)
        self.hinted = False
        if mark.hinted:
            self.note_help()
        self.camera.viewpoint = Viewpoint(mark.quarter, mark.side, mark.top and not mark.side)
        if mark.run and self.board.can_wake:
            x, y, z = mark.turned_in or min(self.board.gold)
            self._viewpoint_asleep = Viewpoint(mark.quarter)
            self.awake = Awake(self.board, self.camera, mark.quarter, self.sounds, (x, y, z))
            self.awake.game.restore(mark.run)
            self.awake.paused = True
            self.camera.jump_to(self.camera.viewpoint)
            self._fade.follow(self.board, self.awake, math.inf)

    def act(self, action: Action) -> None:
        if action is Action.MEASURE:
            self.playback.clear()
            self.inspector = None if self.inspector else self._inspect_last_press()
            return
        if self.awake:
            self._act_awake(self.awake, action)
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
        if self.won or self.awake:
            return
        ticks = list(before.steps(direction))
        if moved := any(tick.changes for tick in ticks):
            self._push(direction, before.moved(ticks))
        else:
            self.sounds.append(Sound.BLOCKED)
        hindered = any(hindrances(step, before.size) for tick in ticks for step in tick)
        if not self.inspector and (moved or (hindered and not self.playback.busy)):
            self.playback.add(Motion(before, direction, ticks))
        # A press that moves nothing is inspected too, since it shows why.
        if self.inspector:
            self.inspector = Inspector(before, direction)
            self.inspector.go_to(1)

    def _push(self, move: Move, board: Board) -> None:
        self.history.push(move, board)
        self._pass_help_to_line()

    def _pass_help_to_line(self) -> None:
        """Mark the line, if moves have been shown. After a win only the line remembers them."""
        if self.hinted:
            self.history.mark_helped()
            self.hinted = not self.won

    def _inspect_last_press(self) -> Inspector:
        now = self.history.now
        return Inspector(now.before.board if now.before and now.press else now.board, now.press)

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
        if awake := self.awake:
            had_left = self._has_left
            awake.advance(seconds)
            if self._has_left and not had_left:
                if self.board.room.free_exit:
                    self._pass_help_to_line()
                else:
                    self._record_walk(OUT)
            # There are still targets to fill, so the sliding goes on without it.
            if awake.game.celebrating and not self.won:
                self._stop_walking()
        self._fade.follow(self.board, self.awake, seconds * self.speed if self.camera.swings else math.inf)

    def wake(self, axis: int | None = None) -> Awake | None:
        """Wake the gold box, if it can wake, in the lane along `axis`.

        The default is the lane that runs across the screen, unless only the other has a window.
        """
        if self.awake or not self.board.can_wake:
            return None
        viewpoint, room, gold = self.camera.viewpoint, self.board.room, min(self.board.gold)
        if axis is None:
            across = 2 * (viewpoint.quarter % 2)
            here, other = (Lane.through(gold, each).has_window(room) for each in (across, 2 - across))
            axis = 2 - across if other and not here else across
        self.playback.clear()
        self.sounds.append(Sound.WAKE)
        self._viewpoint_asleep = viewpoint
        self.awake = Awake(self.board, self.camera, viewpoint.along(axis).quarter, self.sounds)
        self._fade.follow(self.board, self.awake, 0)
        return self.awake

    def _act_awake(self, awake: Awake, action: Action) -> None:
        awake.paused = False
        if action in (Action.UNDO, Action.RESTART):
            # Until the walk has ended the board is as it was, so going back to bed costs nothing.
            undoes_a_move = self.board is not awake.board
            self._stop_walking()
            if action is Action.RESTART or undoes_a_move:
                self._jump_in_history(self.history.undo if action is Action.UNDO else self.history.restart)
            else:
                self.sounds.append(Sound.UNDO)
        elif self._has_left:
            return
        elif action in (Action.TURN_LEFT, Action.TURN_RIGHT):
            awake.stop()
            awake.turn(1 if action is Action.TURN_LEFT else -1)
        elif action in (Action.LOOK, Action.UP):
            awake.look()
        elif action in (Action.SLEEP, Action.DOWN) and (bed := awake.bed):
            if bed != awake.woke_in:
                self._record_walk(Walk(bed))
            self.sounds.append(Sound.SLEEP)
            self._stop_walking()
        elif action in (Action.WAKE, Action.SWITCH_VIEW):
            self._stop_walking()

    def _record_walk(self, walk: Walk) -> None:
        self._push(walk, self.board.made(walk))
        self.inspector = self.inspector and self._inspect_last_press()

    def _stop_walking(self) -> None:
        """Swing back, by the shorter way, to the viewpoint from before, so that the arrows mean the same."""
        asleep, self.awake = self._viewpoint_asleep, None
        circles = round((self.camera.projection.yaw - asleep.projection.yaw) / 360)
        self.camera.swing_to(asleep.turned(4 * circles), SWING_SECONDS)
        self._fade.follow(self.board, None, 0)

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
        poses = Poses.at_rest(self.shown_board, facing or Direction.E)
        return poses.with_gold(gold) if (gold := self._fade.gold) else poses

    def hero(self) -> Quads | None:
        """Return the hero as the side view draws it, or None while the camera sees the gold box as a cube."""
        if self.awake and (self._has_left or not (self.awake.looking or self.camera.swinging)):
            return self.awake.figures()
        return None

    def ghosts(self) -> Ghosts | None:
        """Return where the boxes would land after the press that is being previewed, if there is one."""
        if self.previewing is None or self.playback.busy or self.awake:
            return None
        return landing(self.board, self.direction(self.previewing))


# These three are cached because they are called in every frame.
@lru_cache(maxsize=1)
def _way_out(board: Board, direction: Direction) -> Cell | None:
    steps = (step for tick in board.steps(direction) for step in tick)
    return next((step.end for step in steps if not inside(step.end, board.size)), None)


@lru_cache(maxsize=4)
def _open_ways(board: Board, viewpoint: Viewpoint) -> tuple[bool, ...]:
    return tuple(board.can_move(viewpoint.direction(arrow)) for arrow in range(4))


@lru_cache(maxsize=4)
def landing(board: Board, direction: Direction) -> Ghosts:
    """Return where the boxes would land after a press, as ghosts."""
    return Ghosts.of_press(board, direction)
