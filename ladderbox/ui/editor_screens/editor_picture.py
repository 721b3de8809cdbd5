"""Drawing the level that is being edited, with the solver's answers on top."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

import numpy as np

from ladderbox.core.room import Window
from ladderbox.core.space import DOWN, UP, Cell, beside
from ladderbox.editing.answers import Overlay
from ladderbox.editing.room_tools import RoomTools
from ladderbox.editing.side_tools import PLATFORM, SideTools
from ladderbox.hosts.seams import Colour
from ladderbox.platformer.course import Spot
from ladderbox.scene.cues import guides
from ladderbox.scene.cues.ceiling import ceiling_matters
from ladderbox.scene.picking import pick
from ladderbox.scene.projection import Area
from ladderbox.scene.quads import joined
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.side import marks
from ladderbox.scene.side.camera import placed_extent
from ladderbox.scene.side.hero_animation import HeroAnimation
from ladderbox.scene.side.props import props
from ladderbox.scene.side.tiles import still_tiles, tile_range
from ladderbox.scene.themes import theme_named
from ladderbox.search.result import TrialPar
from ladderbox.ui.graphics import Graphics
from ladderbox.ui.pictures.sharp_painting import paint_sharply
from ladderbox.ui.widgets.panel import ACCENT, GOOD, SOFT, WARNING

# Smooth edges cost four times as much, so they wait for a pause in the work.
_PAUSE_SECONDS = 0.5
_SMALLEST_BADGE = 11


class ParBadge(NamedTuple):
    """A par, drawn on a disc at a pixel of the window."""

    x: float
    y: float
    text: str
    colour: Colour


class RoomEditorPicture:
    """Draws a puzzle in the editor. `paint_still`'s picture is cached, and `draw_moving` runs each frame."""

    def __init__(self, graphics: Graphics, tools: RoomTools) -> None:
        self._graphics, self._tools = graphics, tools
        self._view: object = None
        self._badges_key: object = None
        self._changed_at = 0.0

    def update(self, clock: float) -> Hashable:
        """Return something that changes when `paint_still` would paint differently."""
        tools = self._tools
        ceiling = tools.layer is None and ceiling_matters(tools.level.start)
        view = tools.board.room, tools.projection, tools.level.theme, tools.layer, ceiling
        if view != self._view:
            self._view, self._changed_at = view, clock
            self._scene = RoomScene(view[0], theme_named(view[2]), view[1], ceiling=ceiling)
        self._quick = clock - self._changed_at < _PAUSE_SECONDS or tools.stroking or tools.camera.held
        return self._scene, self._quick

    def moving_appearance(self, clock: float) -> object:
        """Return something that changes when `draw_moving` would draw differently, input aside."""
        tools, answers = self._tools, self._tools.editor.answers
        if tools.playback.busy:
            return clock
        return (
            answers.result,
            answers.review,
            tools.highlight,
            tools.shown_overlay and answers.pars(tools.shown_overlay),
        )

    def paint_still(self) -> None:
        graphics, tools, shows = self._graphics, self._tools, (self._scene, self._quick)
        graphics.room_cache.draw(shows, lambda: graphics.painter.paint_room(*shows))
        if tools.layer is not None:
            graphics.painter.paint(guides.layer_sheet(tools.board.grid(), tools.layer), tools.projection)

    def draw_moving(self, view: Area) -> None:
        tools, projection, review = self._tools, self._scene.projection, self._tools.editor.answers.review
        parts = [self._scene.figures(tools.poses())]
        if review and not (tools.scrubbed or tools.shown_overlay):
            needless = [piece["cell"] for piece in review.needless_pieces or ()]
            needless = [cell for cell in needless if tools.layer is None or cell[1] <= tools.layer]
            parts.append(guides.marked(needless, [piece["cell"] for piece in review.hidden], projection))
        if (result := tools.editor.answers.result) and (near := result.how_near):
            parts.append(guides.unreached(near["targets"] + near["buttons"], projection))
        if highlight := tools.highlight:
            parts.append(guides.highlight(*highlight, tools.board.size, projection))
        with self._graphics.painter.clipped(view):
            self._graphics.painter.paint(joined(*parts, tools.ghost()), projection)
            self._draw_badges()

    def _draw_badges(self) -> None:
        tools, panel = self._tools, self._graphics.readout
        pars = tools.editor.answers.pars(tools.shown_overlay) if tools.shown_overlay else None
        if (pars, self._scene) != self._badges_key or panel.owner is not self:
            self._badges_key = pars, self._scene
            panel.begin(owner=self)
            size = min(30, tools.projection.scale * 0.42 / panel.unit)
            for x, y, text, colour in self._badges(pars) if pars and size >= _SMALLEST_BADGE else ():
                panel.badge(text, x / panel.unit, y / panel.unit, size, colour)
        panel.draw()

    def _badges(self, pars: Mapping[Window, TrialPar] | Mapping[Cell, TrialPar]) -> list[ParBadge]:
        """Return a badge for each par on a visible face. A place where no window would work gets none."""
        tools, result, badges = self._tools, self._tools.editor.answers.result, []
        grid, now = tools.board.grid(), result and result.par
        for place, par in pars.items():
            if isinstance(place, Window):
                if par is None or tools.projection.facing(place.wall) > 0:
                    continue
                cell, normal, colour = place.cell(grid.size), place.wall.turned(2).step, ACCENT
            else:
                cell, normal = beside(place, DOWN), UP
                moves = par.moves if par else None
                colour = (
                    SOFT
                    if moves == now
                    else WARNING
                    if moves is None
                    else ACCENT
                    if now and moves > now
                    else GOOD
                )
            x, y, _ = tools.projection.project(np.add(cell, 0.5) + np.multiply(normal, 0.5)).tolist()
            if tools.area.holds(x, y) and pick(grid, tools.projection, x, y) == (cell, normal):
                badges.append(ParBadge(x, y, "\u00d7" if par is None else str(par), colour))
        return badges


class SideEditorPicture:
    """Draws a side level in the editor. It has the same methods as `RoomEditorPicture`."""

    def __init__(self, graphics: Graphics, tools: SideTools) -> None:
        self._graphics, self._tools = graphics, tools

    def update(self, clock: float) -> Hashable:
        return self._tools.level.start, self._tools.projection, self._tools.level.theme

    def moving_appearance(self, clock: float) -> object:
        """Return something that changes when `draw_moving` would draw differently, input aside."""
        answers = self._tools.editor.answers
        return answers.route, self._tools.highlight, self._reachable()

    def _reachable(self) -> list[Spot]:
        answers = self._tools.editor.answers
        wanted = self._tools.overlay is Overlay.REACH and not answers.problems
        return (answers.reachable() if wanted else None) or []

    def paint_still(self) -> None:
        graphics, tools = self._graphics, self._tools
        course, theme, projection = tools.level.start, theme_named(tools.level.theme), tools.projection
        graphics.painter.paint_sky(theme)
        seen = placed_extent(course, projection).within(tools.area)
        with graphics.painter.clipped(seen):
            paint_sharply(graphics.painter, still_tiles(course, theme, projection, seen), projection)

    def draw_moving(self, view: Area) -> None:
        tools, answers = self._tools, self._tools.editor.answers
        parts = [props(tools.world, 1, *tile_range(tools.projection, tools.area))]
        parts.append(marks.reachable(self._reachable()))
        if answers.route:
            parts.append(marks.route(answers.route.path[::3]))
        if tools.item is PLATFORM:
            parts.append(marks.platform_points(tools.level.start.platforms, tools.platform))
        if tools.level.start.has_start:
            parts.append(HeroAnimation(tools.world).quads(1))
        if highlight := tools.highlight:
            parts.append(marks.highlight(*highlight))
        parts.append(tools.ghost())
        with self._graphics.painter.clipped(view):
            self._graphics.painter.paint_flat(joined(*parts), tools.projection)
