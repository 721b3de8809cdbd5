"""The level on the editor's bench, with the answers drawn on it."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ladderbox.app.layer import clipped
from ladderbox.app.panel import ACCENT, GOOD, SOFT, WARNING, Colour
from ladderbox.core.room import Window
from ladderbox.core.space import DOWN, UP, Cell, beside
from ladderbox.editing.answers import Overlay
from ladderbox.editing.room_bench import RoomBench
from ladderbox.editing.side_bench import PLATFORM, SideBench
from ladderbox.scene import guides
from ladderbox.scene.picking import pick
from ladderbox.scene.projector import Area
from ladderbox.scene.quads import joined
from ladderbox.scene.side import marks
from ladderbox.scene.side.actor import Actor
from ladderbox.scene.side.camera import placed_extent
from ladderbox.scene.side.props import props
from ladderbox.scene.side.tiles import still_tiles, tile_range
from ladderbox.scene.stage import Stage
from ladderbox.scene.themes import theme_named

if TYPE_CHECKING:
    from ladderbox.app.window import GameWindow

# Smooth edges cost four times as much, so they wait for a pause in the work.
_PAUSE_SECONDS = 0.5
_SMALLEST_BADGE = 11


class Badge(NamedTuple):
    x: float
    y: float
    text: str
    colour: Colour


class RoomBenchPicture:
    def __init__(self, window: "GameWindow", bench: RoomBench) -> None:
        self._window, self._bench = window, bench
        self._view: object = None
        self._badged: object = None
        self._changed_at = 0.0

    def update(self, clock: float) -> Hashable:
        """Return something that changes when `paint_still` would paint differently."""
        bench = self._bench
        view = bench.board.room, bench.projector, bench.level.theme, bench.layer
        if view != self._view:
            self._view, self._changed_at = view, clock
            self._stage = Stage(view[0], theme_named(view[2]), view[1])
        self._quick = clock - self._changed_at < _PAUSE_SECONDS or bench.stroking
        return self._stage, self._quick

    def paint_still(self) -> None:
        window, bench, shows = self._window, self._bench, (self._stage, self._quick)
        window.room_layer.copy(window.room_layer.refresh(shows, lambda: window.painter.set_stage(*shows)))
        if bench.layer is not None:
            window.painter.paint(guides.layer_sheet(bench.board.grid(), bench.layer), bench.projector)

    def draw_moving(self, view: Area) -> None:
        bench, projector, review = self._bench, self._stage.projector, self._bench.editor.answers.review
        parts = [self._stage.figures(bench.poses())]
        if review and not (bench.scrubbed or bench.shown_overlay):
            needless = [*(review.needless_stones or ()), *(review.needless_crates or ())]
            needless = [cell for cell in needless if bench.layer is None or cell[1] <= bench.layer]
            parts.append(guides.marked(needless, [cell for _, cell in review.hidden], projector))
        with clipped(self._window, view):
            self._window.painter.paint(joined(*parts, bench.ghost()), projector)
            self._draw_badges()

    def _draw_badges(self) -> None:
        bench, panel = self._bench, self._window.readout
        pars = bench.editor.answers.pars(bench.shown_overlay) if bench.shown_overlay else None
        if (pars, self._stage) != self._badged or panel.owner is not self:
            self._badged = pars, self._stage
            panel.begin(owner=self)
            size = min(30, bench.projector.scale * 0.42 / panel.unit)
            for x, y, text, colour in self._badges(pars) if pars and size >= _SMALLEST_BADGE else ():
                panel.badge(text, x / panel.unit, y / panel.unit, size, colour)
        panel.draw()

    def _badges(self, pars: dict[Window | Cell, int | None]) -> list[Badge]:
        """On the faces that can be seen. A place where no window would work is left bare."""
        bench, result, badges = self._bench, self._bench.editor.answers.result, []
        grid, now = bench.board.grid(), result and result.par
        for place, par in pars.items():
            if isinstance(place, Window):
                if par is None or bench.projector.facing(place.wall) > 0:
                    continue
                cell, normal, colour = place.cell(grid.size), place.wall.turned(2).step, ACCENT
            else:
                cell, normal = beside(place, DOWN), UP
                colour = (
                    SOFT if par == now else WARNING if par is None else ACCENT if now and par > now else GOOD
                )
            x, y, _ = bench.projector.project(np.add(cell, 0.5) + np.multiply(normal, 0.5)).tolist()
            if bench.area.holds(x, y) and pick(grid, bench.projector, x, y) == (cell, normal):
                badges.append(Badge(x, y, "\u00d7" if par is None else str(par), colour))
        return badges


class SideBenchPicture:
    def __init__(self, window: "GameWindow", bench: SideBench) -> None:
        self._window, self._bench = window, bench

    def update(self, clock: float) -> Hashable:
        return self._bench.level.start, self._bench.projector, self._bench.level.theme

    def paint_still(self) -> None:
        window, bench, density = self._window, self._bench, self._window.get_pixel_ratio()
        course, theme, projector = bench.level.start, theme_named(bench.level.theme), bench.projector
        window.painter.paint_sky(theme)
        seen = placed_extent(course, projector).within(bench.area)
        with clipped(window, seen.scaled(density)):
            window.painter.paint_flat(
                still_tiles(course, theme, projector, seen), projector, density, feather=False
            )

    def draw_moving(self, view: Area) -> None:
        bench, answers = self._bench, self._bench.editor.answers
        parts = [props(bench.world, 1, *tile_range(bench.projector, bench.area))]
        if bench.overlay is Overlay.REACH and not answers.problems:
            parts.append(marks.reachable(answers.reachable() or []))
        if answers.route:
            parts.append(marks.route(answers.route.path[::3]))
        if bench.piece is PLATFORM:
            parts.append(marks.platform_points(bench.level.start.platforms, bench.platform))
        parts += [Actor(bench.world).quads(1), bench.ghost()]
        with clipped(self._window, view):
            self._window.painter.paint_flat(joined(*parts), bench.projector, self._window.get_pixel_ratio())
