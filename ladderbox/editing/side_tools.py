"""Editing a side level with the pointer."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from itertools import islice

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.space import Cell
from ladderbox.editing import side_edits
from ladderbox.editing.answers import Overlay
from ladderbox.editing.commands import QUARTER_TURNS, Command
from ladderbox.editing.document import Edit
from ladderbox.editing.editor import Editor
from ladderbox.editing.regions.clips import Region
from ladderbox.editing.regions.selection import Drag, Pixel
from ladderbox.editing.tools import ERASER, SELECT, EditorTools, PaletteItem
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer import tiles
from ladderbox.platformer.course import Spot
from ladderbox.platformer.platforms import Platform
from ladderbox.platformer.replay import parse_replay, play
from ladderbox.platformer.tuning import TILE
from ladderbox.platformer.world import World
from ladderbox.play.side_game import timer_text
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import NO_QUADS, Quads, joined
from ladderbox.scene.side import marks
from ladderbox.scene.side.camera import extent, flat_projection, point_under
from ladderbox.scene.side.tiles import art_of

_PAINT = "Drag to paint, Shift+drag fills a rectangle, and right click removes."
_TILES = {
    PaletteItem(name, key, art_of(tile), tip): tile
    for tile, name, key, tip in [
        (tiles.STONE, "Stone", "1", _PAINT),
        (tiles.CRATE, "Crate", "2", "The hero pushes a crate by leaning on it."),
        (tiles.START, "Start", "3", "Click where the hero starts. Shift+T tests from the pointer instead."),
        (tiles.WINDOW, "Window", "4", "Touching a window wins."),
        (tiles.ONE_WAY, "Plank", "5", "A plank is passed from below, and stood on from above."),
        (tiles.SPIKES, "Spikes", "6", "Spikes are solid, and knock the hero back."),
        (tiles.BOUNCY, "Bouncy", "7", "A bouncy block throws the hero onto a ledge five up."),
        (tiles.WATER, "Water", "8", "The hero swims, and can leap onto a bank one high."),
        (tiles.LADDER, "Ladder", "9", "The top of a ladder can be stood on."),
        (tiles.GRAPPLE_RING, "Ring", "0", "An anchor for the grapple, which is turned on in Details."),
        (
            tiles.GRAPPLE_BLOCK,
            "Anchor",
            "A",
            "A solid anchor for the grapple, which is turned on in Details.",
        ),
    ]
}
PLATFORM = PaletteItem(
    "Platform", "P", Art.PLATFORM, "Drag out a path, or drag one of its points. Shift+click adds a point."
)
# Smaller tiles than this could not be aimed at, and would be slow to paint.
_SMALLEST_TILE = 12
_TICKS_TO_A_STEP = 6
_PLATFORM_CHANGES: dict[Hashable, tuple[int, float]] = {
    Command.NARROWER: (-1, 0),
    Command.WIDER: (1, 0),
    Command.SLOWER: (0, -0.5),
    Command.FASTER: (0, 0.5),
}


class SideTools(EditorTools[SideLevel]):
    """The tools for editing a side level: painting tiles, and laying out moving platforms."""

    palette = *_TILES, PLATFORM, SELECT, ERASER
    overlays = (Overlay.REACH,)

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.overlay = Overlay.REACH
        self.filling = False
        self._selected = 0
        self._tested_from: Spot | None = None
        self._cached_world: tuple[object, World] | None = None

    @property
    def platform(self) -> Platform | None:
        """The platform that was touched last, while Platform is chosen in the palette."""
        platforms = self.level.start.platforms
        return (
            platforms[self._selected] if self.item is PLATFORM and self._selected < len(platforms) else None
        )

    def change_platform(self, wider: int = 0, faster: float = 0) -> None:
        if old := self.platform:
            new = replace(old, width=old.width + wider, speed=max(old.speed + faster, min(0.5, old.speed)))
            self.editor.edit(partial(side_edits.with_platform, index=self._selected, platform=new))

    def act(self, action: Hashable) -> str:
        if action is Command.FILL:
            self.filling = not self.filling
        elif action in (Command.MIRROR, Command.FLIP) and self.selection.active:
            return self.selection.flip(0 if action is Command.MIRROR else 1)
        elif action in QUARTER_TURNS and self.selection.active:
            return self.selection.turn(QUARTER_TURNS[action])
        elif action is Command.MIRROR:
            self.editor.edit(side_edits.mirrored)
        elif action in _PLATFORM_CHANGES:
            self.change_platform(*_PLATFORM_CHANGES[action])
        return ""

    def level_from_pointer(self) -> SideLevel:
        """Return the level to test from the pointer. Raise PuzzleError if the hero cannot start there."""
        # Coming back from a test, the pointer's place is not known until it moves.
        spot = self._spot(self.pointer) if self.pointer else self._tested_from
        if spot is None:
            raise PuzzleError(Problem("", "point at the place to start from, and press Shift+T"))
        self._tested_from = spot
        return side_edits.tried_from(self.level, spot)

    def whole_view(self) -> Projection:
        """Return the projection that fits the level. One that is too large is shown from its lower left."""
        area, whole = self.area.grown(-10), extent(self.level.start, 1)
        scale = min(64, max(_SMALLEST_TILE, min(area.width / whole.width, area.height / whole.height)))
        level = extent(self.level.start, scale)
        spare = max(0, area.width - level.width) / 2, max(0, area.height - level.height) / 2
        return flat_projection(
            scale, (area.left + spare[0] - level.left, area.bottom + spare[1] - level.bottom)
        )

    @property
    def world(self) -> World:
        """The world to draw: at its start, or partway along the route if scrubbed."""
        course, result = self.level.start, self.editor.answers.result
        if self._cached_world is None or self._cached_world[0] != (course, self.scrubbed):
            world = World(course)
            if self.scrubbed and result and result.moves:
                for _ in islice(play(world, parse_replay(result.moves)), self.scrubbed):
                    pass
            self._cached_world = (course, self.scrubbed), world
        return self._cached_world[1]

    def ghost(self) -> Quads:
        """Return a faint preview of what a click would do."""
        if self.item is SELECT and not self.scrubbed:
            return self._selection_ghost()
        if self.pointer is None or not (spot := self._spot(self.pointer)) or self.scrubbed:
            return NO_QUADS
        return marks.tile_ghost(spot, None if self.stroking else self.item.art)

    def _selection_ghost(self) -> Quads:
        if (clip := self.selection.pasting) and self.pointer:
            place = self.selection.place_for(clip, self.pointer)
            return joined(marks.clip_ghost(clip.cells, place.low[:2]), marks.region_frame(*place))
        return marks.region_frame(*region) if (region := self.selection.region) else NO_QUADS

    def item_under(self, pixel: Pixel) -> PaletteItem | None:
        spot, course = self._spot(pixel), self.level.start
        if spot is None or self._point_at(spot):
            return spot and PLATFORM
        tile = (
            tiles.START if course.has_start and spot == course.start else tiles.TILES[course.grid[*spot, 0]]
        )
        return next((item for item, each in _TILES.items() if each is tile), None)

    def cell_under(self, pixel: Pixel) -> Cell | None:
        return (*spot, 0) if (spot := self._spot(pixel)) else None

    def cell_level_with(self, pixel: Pixel, cell: Cell) -> Cell:
        x, y = point_under(self.projection, *pixel)
        return math.floor(x), math.floor(y), 0

    def drag_of_piece(self, pixel: Pixel) -> Drag | None:
        cell = self.cell_under(pixel)
        if cell is None or self.item_under(pixel) is None:
            return None
        if not (point := self._point_at(cell[:2])):
            return self.selection.drag_of_region(Region(cell, (1, 1, 1)), pixel, cell)
        platform = self.level.start.platforms[point[0]]

        def drag(to: Pixel) -> Edit:
            x, y, _ = self.cell_level_with(to, cell)
            moved = side_edits.shifted(platform, x - cell[0], y - cell[1])
            return partial(side_edits.with_platform, index=point[0], platform=moved)

        return drag

    def begin_stroke(self, pixel: Pixel, erasing: bool, shift: bool) -> None:
        self._erasing, self._shift = erasing, shift
        self._spots: list[Spot] = []
        self._dragged_point = self._point_at(self._spot(pixel)) if erasing or self.item is PLATFORM else None
        if self.item is PLATFORM and not erasing:
            if shift and self.platform:
                self._dragged_point = self._selected, len(self.platform.path)
            self._selected = (
                self._dragged_point[0] if self._dragged_point else len(self.level.start.platforms)
            )

    def stroke_edit(self, pixels: list[Pixel]) -> Edit:
        spots = self._spots
        spots += filter(None, map(self._spot, pixels))
        if not spots:
            return lambda level: level
        if self._erasing and self._dragged_point:
            return partial(_without_point, index=self._dragged_point[0], number=self._dragged_point[1])
        if self.item is PLATFORM and not self._erasing:
            return self._platform_edit
        tile = tiles.AIR if self._erasing else _TILES[self.item]
        if tile is tiles.START:
            return partial(side_edits.with_start, spot=spots[-1])
        if self._shift or self.filling:
            return partial(side_edits.with_rectangle, corner=spots[0], other=spots[-1], tile=tile)
        return partial(side_edits.painted, spots=set(spots), tile=tile)

    @property
    def solution_length(self) -> int:
        route = self.editor.answers.route
        return len(route.path) if route else 0

    @property
    def line_name(self) -> str:
        return "Route"

    @property
    def scrub_text(self) -> str:
        return f"Route, at {timer_text(self.scrubbed)}" if self.scrubbed else "Route"

    def scrub_by(self, steps: int) -> None:
        super().scrub_by(steps * _TICKS_TO_A_STEP)

    def scrub_to(self, step: int) -> None:
        was = self.scrubbed
        super().scrub_to(step)
        hero = self.world.hero
        x, y, _ = self.projection.project((hero.x / TILE, hero.y / TILE, 0)).tolist()
        if self.scrubbed != was and not self.area.grown(-10).holds(x, y):
            self.pan(self.area.centre[0] - x, self.area.centre[1] - y)

    def _platform_edit(self, level: SideLevel) -> SideLevel:
        first, last = self._spots[0], self._spots[-1]
        if self._dragged_point is None:
            # A click without a drag still makes a platform that moves.
            end = (first[0] + 4, first[1]) if first == last else last
            return side_edits.with_platform(level, self._selected, Platform((first, end), 2, 3))
        old, number = level.start.platforms[self._selected], self._dragged_point[1]
        x, y = old.path[number] if number < len(old.path) else first
        path = *old.path[:number], (x + last[0] - first[0], y + last[1] - first[1]), *old.path[number + 1 :]
        return side_edits.with_platform(level, self._selected, replace(old, path=path))

    def _point_at(self, spot: Spot | None) -> tuple[int, int] | None:
        """Return the indexes of a platform and of the point of its path at which it covers a spot, if any."""
        for index, platform in enumerate(self.level.start.platforms):
            for number, (x, y) in enumerate(platform.path):
                if spot and x <= spot[0] + 0.5 <= x + platform.width and y <= spot[1] + 0.5 <= y + 1:
                    return index, number
        return None

    def _spot(self, pixel: Pixel) -> Spot | None:
        x, y = point_under(self.projection, *pixel)
        return (
            (int(x), int(y)) if 0 <= x < self.level.start.width and 0 <= y < self.level.start.height else None
        )


def _without_point(level: SideLevel, index: int, number: int) -> SideLevel:
    old = level.start.platforms[index]
    path = old.path[:number] + old.path[number + 1 :]
    return side_edits.with_platform(level, index, replace(old, path=path) if len(path) > 1 else None)
