"""Editing a puzzle with the pointer."""

from collections.abc import Hashable
from functools import partial, reduce

from ladderbox.core.board import Board
from ladderbox.core.events import EVENTS
from ladderbox.core.moves import Move, parse_moves
from ladderbox.core.pieces import BY_FILL, PIECES, WINDOW, Piece
from ladderbox.core.room import Placed, Window
from ladderbox.core.space import Cell, Direction, inside
from ladderbox.editing import room_edits
from ladderbox.editing.answers import Overlay
from ladderbox.editing.commands import QUARTER_TURNS, Command
from ladderbox.editing.document import Edit
from ladderbox.editing.editor import Editor
from ladderbox.editing.lines import Lines, TemptingLine
from ladderbox.editing.pointer_picker import PointerPicker, PointerTargets, up_to
from ladderbox.editing.regions.clips import Region
from ladderbox.editing.regions.selection import Drag, Pixel
from ladderbox.editing.tools import ERASER, SELECT, EditorTools, PaletteItem
from ladderbox.interaction.actions import Action
from ladderbox.levels.puzzle import Puzzle
from ladderbox.play.camera import Camera, can_swing
from ladderbox.play.playback import Playback
from ladderbox.scene.art import LOOKS
from ladderbox.scene.cues import guides
from ladderbox.scene.motion import Motion, Poses
from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import NO_QUADS, Quads, joined

_PAUSE_SECONDS = 0.4
_PIECES = {
    PaletteItem(piece.name.capitalize(), key, LOOKS[piece].side, piece.tip): piece
    for key, piece in zip("1234567890BAHP", PIECES, strict=False)
}


class RoomTools(EditorTools[Puzzle]):
    """The tools for editing a puzzle, with a camera that turns and a choice of layer."""

    palette = *_PIECES, SELECT, ERASER
    overlays = Overlay.WINDOWS, Overlay.STONES

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.camera, self.playback = Camera(swings=False), Playback(self.sounds)
        self.lines = Lines(editor)
        self._playing_for: float | None = None  # the seconds until the next move, while a line plays itself
        self._layer: int | None = None
        self._cached_board: tuple[object, Board] | None = None
        self._cached_picker: tuple[object, PointerPicker] | None = None

    @property
    def piece(self) -> Piece | None:
        """The piece that is chosen in the palette, or None for the eraser."""
        return _PIECES.get(self.item)

    @property
    def layer(self) -> int | None:
        """The layer being edited, with those above it hidden, or None if all are shown."""
        return None if self._layer is None else min(self._layer, self.level.start.room.size[1] - 1)

    @property
    def shown_overlay(self) -> Overlay | None:
        """The overlay to draw, if any. While a window is being placed, it defaults to the window pars."""
        return None if self.scrubbed else self.overlay or (Overlay.WINDOWS if self.piece is WINDOW else None)

    @property
    def tip(self) -> str:
        if self.shows_a_loss:
            more = self.scrubbed < self.solution_length
            then = f"K goes on until {EVENTS[self.lines.chosen.milestone]}" if more else "J steps back"
            return f"Move {self.lost_at} has lost the room. {then}, and a click returns."
        if self.layer is not None and not self.scrubbed:
            height = self.level.start.room.size[1]
            return (
                f"Layer {self.layer + 1} of {height}. Pieces go on the glass. L shows all the layers again."
            )
        if self.shown_overlay is Overlay.STONES:
            return "Each number is par with a stone there. A cross could not be solved."
        return super().tip

    def step_layer(self, way: int) -> None:
        """Go up or down a layer. If all are shown, up starts at the floor and down at the top."""
        top = self.level.start.room.size[1] - 1
        self.release()
        self._layer = top * (way < 0) if self.layer is None else min(max(0, self.layer + way), top)

    def act(self, action: Hashable) -> str:
        if action in (Action.TURN_LEFT, Action.TURN_RIGHT):
            self.camera.jump_to(self.camera.viewpoint.turned(1 if action is Action.TURN_LEFT else -1))
        elif action in (Command.LAYER_UP, Command.LAYER_DOWN):
            self.step_layer(1 if action is Command.LAYER_UP else -1)
        elif action is Command.ALL_LAYERS:
            self._layer = None
        elif action is Command.NEXT_LINE:
            self.lines.choose_next()
            if self.lost_at:
                self._play_line()
        elif isinstance(action, TemptingLine):
            for line in self.lines.all():
                if line.milestone == action.milestone:
                    self.lines.choose(line)
                    self._play_line()
        elif action in (Command.MIRROR, Command.FLIP) and self.selection.active:
            return self.selection.flip(0 if action is Command.MIRROR else 2)
        elif action is Command.MIRROR:
            self.editor.edit(room_edits.mirrored)
        elif action in QUARTER_TURNS:
            return self._turn(QUARTER_TURNS[action])
        return ""

    def _turn(self, quarters: int) -> str:
        """Turn the selection. If that is all of the room or none, the walls and the solution turn too."""
        selection = self.selection
        all_selected = selection.region == Region((0, 0, 0), self.level.start.size)
        if selection.active and not all_selected:
            return selection.turn(quarters)
        self.editor.edit(partial(room_edits.turned, quarters=quarters))
        if all_selected:
            selection.select_all()
        return ""

    def bring_into_view(self, cells: list[Cell]) -> None:
        """Do so, and if one layer is being edited, go to the highest of theirs."""
        heights = [cell[1] for cell in cells if inside(cell, self.level.start.size)]
        if self.layer is not None and heights:
            self._layer = max(heights)
        super().bring_into_view(cells)

    def grab_camera(self) -> Camera:
        self.release()
        self.pointer = None
        self.camera.swings = can_swing(self.level.start.room) and not self.reduced_motion
        self.camera.grab()
        return self.camera

    def whole_view(self) -> Projection:
        margin = min(self.area.width, self.area.height) / 30
        return self.camera.projection.fitted(self.level.start.room.size, self.area.grown(-margin))

    @property
    def board(self) -> Board:
        """The board to draw: partway through the solution if scrubbed, or else cut off above the layer."""
        key = self.level.start, self.layer, self.scrubbed and self._moves[: self.scrubbed]
        if self._cached_board is None or self._cached_board[0] != key:
            board = self._board_after(self.scrubbed) if self.scrubbed else up_to(*key[:2])
            self._cached_board = key, board
        return self._cached_board[1]

    def poses(self) -> Poses:
        return self.playback.poses() if self.playback.busy and self.scrubbed else Poses.at_rest(self.board)

    def ghost(self) -> Quads:
        """Return a faint preview of what a click would do."""
        if self.item is SELECT and not self.scrubbed:
            return self._selection_ghost()
        if self.pointer is None or self.stroking or self.scrubbed:
            return NO_QUADS
        aim, projection, size = self._picker().aim(*self.pointer), self.projection, self.board.room.size
        if self.piece is None:
            block, marker, window = self._erase_target(aim)
            return guides.erase_ghost(
                block or (marker and marker[0]) or (window and window.cell(size)), projection
            )
        if self.piece is WINDOW:
            return guides.window_ghost(aim.wall, size) if aim.wall else NO_QUADS
        if aim.free is None:
            return NO_QUADS
        return guides.piece_ghost(self.level.start.grid(), aim.free, self.piece, projection)

    def _selection_ghost(self) -> Quads:
        if (clip := self.selection.pasting) and self.pointer:
            place = self.selection.place_for(clip, self.pointer)
            return joined(
                guides.clip_ghost(clip.cells, clip.markers, place.low, self.projection),
                guides.region_frame(*place, self.projection),
            )
        return (
            guides.region_frame(*region, self.projection) if (region := self.selection.region) else NO_QUADS
        )

    def item_under(self, pixel: Pixel) -> PaletteItem | None:
        piece = self._piece_at(*self._erase_target(self._picker().aim(*pixel)))
        return next((item for item, each in _PIECES.items() if each is piece), None)

    def cell_under(self, pixel: Pixel) -> Cell | None:
        aim = self._picker().aim(*pixel)
        return aim.block or aim.free

    def cell_level_with(self, pixel: Pixel, cell: Cell) -> Cell:
        y = cell[1] if self.layer is None else self.layer
        return self._picker().on_plane(1, y, y, *pixel)

    def middle_of(self, region: Region) -> Cell:
        return region.low[0] + region.size[0] // 2, region.low[1], region.low[2] + region.size[2] // 2

    def region_between(self, one: Cell, other: Cell) -> Region:
        """Return whole columns, as high as their pieces and windows, or only the layer that is chosen."""
        floor = Region.between((one[0], self.layer or 0, one[2]), (other[0], self.layer or 0, other[2]))
        if self.layer is not None:
            return floor
        board, (columns, _, rows) = self.level.start, floor.slices
        heights = [*board.cells[columns, :, rows].nonzero()[1].tolist()]
        heights += [y for (x, y, z), _ in board.room.markers if floor.holds((x, 0, z))]
        whole = floor._replace(size=(floor.size[0], board.size[1], floor.size[2]))
        heights += [window.y for window in whole.windows_in(board.room)]
        return floor._replace(size=(floor.size[0], max(heights, default=0) + 1, floor.size[2]))

    def drag_of_piece(self, pixel: Pixel) -> Drag | None:
        block, marker, window = found = self._erase_target(self._picker().aim(*pixel))
        if (piece := self._piece_at(*found)) is None:
            return None
        level = self.level
        lifted = room_edits.erased(
            level, filter(None, [block]), filter(None, [marker]), filter(None, [window])
        )
        # The pointer aims at the room without the piece, or it would only ever climb onto itself.
        picker, edit = PointerPicker(lifted.start, self.projection, self.layer), [level]
        if cell := block or (marker and marker[0]):
            self.selection.select(Region(cell, (1, 1, 1)))

        def drag(to: Pixel) -> Edit:
            aim = picker.aim(*to)
            if to != pixel and window and aim.wall:
                edit[0] = room_edits.with_window(level, aim.wall, window)
            elif to != pixel and not window and aim.free:
                self.selection.select(None)
                moved = room_edits.with_piece(lifted, piece, [aim.free])
                # Over a place where the piece cannot go, it stays where it last could.
                if len(moved.start.cells_of(piece)) == len(level.start.cells_of(piece)):
                    edit[0] = level if moved.start == level.start else moved
            return lambda _: edit[0]

        return drag

    def _piece_at(self, block: Cell | None, marker: Placed | None, window: Window | None) -> Piece | None:
        return (
            BY_FILL[self.level.start.grid()[block]] if block else marker[1] if marker else window and WINDOW
        )

    def begin_stroke(self, pixel: Pixel, erasing: bool, shift: bool) -> None:
        self.camera.jump_to(self.camera.viewpoint)
        # The stroke aims at the room as it was, or a drag would build on its own blocks, towards the camera.
        self._stroke_picker, self._erasing = self._picker(), erasing
        self._aims: dict[PointerTargets, None] = {}
        windows, under = self.level.start.room.windows, self._stroke_picker.aim(*pixel).wall
        self._moved_window = None if shift else under if under in windows or len(windows) != 1 else windows[0]

    def stroke_edit(self, pixels: list[Pixel]) -> Edit:
        for pixel in pixels:
            aim = self._stroke_picker.aim(*pixel)
            self._aims.pop(aim, None)
            self._aims[aim] = None
        if self._erasing or self.piece is None:
            blocks, markers, windows = zip(*map(self._erase_target, self._aims), strict=True)
            return lambda puzzle: room_edits.erased(
                puzzle, *(filter(None, x) for x in (blocks, markers, windows))
            )
        if self.piece is WINDOW:
            walls = [aim.wall for aim in self._aims if aim.wall]
            return lambda puzzle: (
                room_edits.with_window(puzzle, walls[-1], self._moved_window) if walls else puzzle
            )
        cells = [aim.free for aim in self._aims if aim.free]
        return partial(room_edits.with_piece, piece=self.piece, cells=cells)

    @property
    def solution_length(self) -> int:
        return len(self._moves)

    @property
    def scrub_text(self) -> str:
        return self.line_name + (f", {self.scrubbed} of {self.solution_length}" if self.scrubbed else "")

    @property
    def line_name(self) -> str:
        return self.lines.chosen.name

    @property
    def lost_at(self) -> int | None:
        return self.lines.chosen.lost_at

    @property
    def has_other_lines(self) -> bool:
        return len(self.lines.all()) > 1

    def scrub_to(self, step: int) -> None:
        was, self._playing_for = self.scrubbed, None
        super().scrub_to(step)
        if self.scrubbed == was + 1 and isinstance(press := self._moves[was], Direction):
            board = self._board_after(was)
            self.playback.add(Motion(board, press, list(board.steps(press))))
        elif self.scrubbed != was:
            self.playback.clear()

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self.playback.advance(seconds)
        self.camera.advance(seconds)
        if not self.stroking and self.lines.take_new_way_round():
            self._play_line()
        if self._playing_for is not None and not self.playback.busy:
            self._playing_for -= seconds
            if self._playing_for <= 0:
                self._play_on()

    def press(self, pixel: Pixel, erasing: bool = False, shift: bool = False) -> None:
        self._playing_for = None
        super().press(pixel, erasing, shift)

    def _play_line(self) -> None:
        self.scrub_to(0)
        self._playing_for = _PAUSE_SECONDS

    def _play_on(self) -> None:
        """Show the next move of a line that is playing itself. Stop at one that loses, or else go back."""
        if self.scrubbed == self.lost_at:
            self._playing_for = None
        elif self.scrubbed < self.solution_length:
            self.scrub_by(1)
            self._playing_for = _PAUSE_SECONDS
        else:
            self.scrub_to(0)

    @property
    def _moves(self) -> list[Move]:
        return parse_moves(self.lines.chosen.moves)

    def _board_after(self, moves: int) -> Board:
        return reduce(Board.made, self._moves[:moves], self.level.start)

    def _erase_target(self, aim: PointerTargets) -> tuple[Cell | None, Placed | None, Window | None]:
        """Return the one thing to erase, as (block, marker, window) with the others None.

        It is the nearest, except that a marker of the chosen kind is erased before the box that is on it.
        """
        if aim.window:
            return None, None, aim.window
        if aim.marker and (aim.marker[0] != aim.block or self.piece is aim.marker[1]):
            return None, aim.marker, None
        return aim.block, None, None

    def _picker(self) -> PointerPicker:
        key = self.level.start, self.projection, self.layer
        if self._cached_picker is None or self._cached_picker[0] != key:
            self._cached_picker = key, PointerPicker(*key)
        return self._cached_picker[1]
