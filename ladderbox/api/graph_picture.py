"""The picture of a room's positions: a column for each distance from the start, with the lost ones below."""

import io
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ladderbox.core.events import MILESTONES
from ladderbox.core.moves import parse_moves
from ladderbox.core.words import counted, par_text
from ladderbox.search.graph import Graph
from ladderbox.search.reports import PuzzleReport

Point = tuple[float, float]

_PAPER, _SHADE, _INK, _FAINT = "#fbf8f1", "#e9e4dc", "#2b2a33", "#d3d0cc"
_WINNABLE, _LOST, _LOSING, _GOLD = "#5d6b82", "#a8a29a", "#e0a9a0", "#e39b00"
_MILESTONE_COLOURS = dict(
    zip(MILESTONES, ("#c2307a", "#7340bf", "#8a5a2b", "#1479c9", "#1f8a45"), strict=True)
)
# It is drawn this much larger and then shrunk, to smooth the lines.
_SCALE = 2
_LEFT, _TOP, _BAND, _LEAST_WIDTH, _LEAST_STEP = 70, 90, 360, 1200, 26
# Past these limits, positions are counted and not drawn.
_MOST_COLUMNS, _MOST_IN_A_BAND = 120, 40


def graph_png(graph: Graph, report: PuzzleReport) -> bytes:
    """Return the picture as a PNG. Raise GaveUpError if the graph's budget runs out."""
    drawing = _Drawing(graph, report)
    drawing.frame()
    drawing.moves()
    drawing.positions()
    drawing.legend()
    drawing.image.reduce(_SCALE).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


class _Drawing:
    def __init__(self, graph: Graph, report: PuzzleReport) -> None:
        self._graph, self._report = graph, report
        self._starts = graph.search.depth_starts()[: _MOST_COLUMNS + 1]
        self._lines = {milestone: self._path(catch.line) for milestone, catch in report.traps.items()}
        self._solution = self._path(report.moves or "")
        marked = {milestone: graph.moves_with(milestone) for milestone in MILESTONES}
        self._marked = {milestone: moves for milestone, moves in marked.items() if moves.any()}
        # Unlike the graph's, these distances are by walks that fly.
        self._to_win = graph.search.confirm_shortest(graph.to_win)
        self._shortest = {0} if self._to_win[0] >= 0 else set()
        self._width = max(_LEAST_WIDTH, 2 * _LEFT + _LEAST_STEP * len(self._starts))
        self._step = (self._width - 2 * _LEFT) / max(1, len(self._starts) - 2)
        self.image = Image.new("RGB", (self._width * _SCALE, (_TOP + 2 * _BAND + 90) * _SCALE), _PAPER)
        self._pen = ImageDraw.Draw(self.image)
        self._places: dict[int, Point] = {}
        self._left_out: list[tuple[Point, int]] = []
        for depth, (first, end) in enumerate(pairwise(self._starts)):
            graph.budget.check()
            self._place_column(depth, first, end)

    def frame(self) -> None:
        report, bottom = self._report, _TOP + 2 * _BAND
        self._pen.rectangle((0, (_TOP + _BAND) * _SCALE, self.image.width, bottom * _SCALE), _SHADE)
        facts = [
            "No win found"
            if report.par is None
            else f"Par {par_text(report.par, report.exact)}".replace("\u2264", "at most ")
        ]
        facts.append(f"{counted(len(self._graph.lost), 'position')}, {self._graph.lost.mean():.0%} lost")
        facts += [] if report.blind_tries is None else [f"{report.blind_tries:,} blind tries"]
        if farther := len(self._graph.lost) - self._starts[-1]:
            facts.append(f"{farther:,} lie farther off than is shown")
        self._write((16, 24), "     ".join(facts), 20)
        self._write((16, _TOP + 12), "can be won", 13, _WINNABLE)
        self._write((16, _TOP + _BAND + 14), "lost", 13, _WINNABLE)
        self._write((16, _TOP - 34), "moves from the start", 13, _WINNABLE)
        for depth in range(len(self._starts) - 1):
            self._write((_LEFT + depth * self._step, _TOP - 12), str(depth), 13, _INK, "mm")
        for place, count in self._left_out:
            self._write(place, f"+{count}" if count < 1000 else f"+{count // 1000}k", 11, _WINNABLE, "mm")

    def moves(self) -> None:
        """Draw the moves that lead one farther from the start, the ones that matter last."""
        lost, onward = self._graph.lost, list(self._onward())
        for before, _, after in onward:
            self._join([before, after], _LOSING if lost[after] and not lost[before] else _FAINT, 1)
        for before, move, after in onward:
            if {before, after} <= self._shortest and self._graph.search.after[before, move] == after:
                self._join([before, after], _GOLD, 2.5)
        self._join(self._solution, _GOLD, 6)
        for milestone, line in self._lines.items():
            self._join(line, _MILESTONE_COLOURS[milestone], 2.5)

    def positions(self) -> None:
        graph, marks = self._graph, self._marked.items()
        rings = {to: name for at, move, to in self._onward() for name, marked in marks if marked[at, move]}
        for position, place in self._places.items():
            colour = _GOLD if position in self._shortest else _LOST if graph.lost[position] else _WINNABLE
            radius = 7 if graph.search.won[position] else 5 if position in self._shortest else 2.5
            if position in rings:
                self._dot(place, radius + 2.5, _PAPER, _MILESTONE_COLOURS[rings[position]])
            self._dot(place, radius, colour, _INK if graph.search.won[position] else None)
        for step, move in zip(pairwise(self._solution), parse_moves(self._report.moves or ""), strict=True):
            if all(position in self._places for position in step):
                x, y = np.mean([self._places[position] for position in step], axis=0)
                self._write((x, y - 13), move.name, 15, _INK, "mm")
        for milestone, line in self._lines.items():
            if end := self._places.get(line[-1]):
                words = f"{milestone}, too soon: {self._report.traps[milestone].line}"
                self._write((end[0] + 10, end[1] - 12), words, 15, _MILESTONE_COLOURS[milestone])

    def legend(self) -> None:
        x, y = 24.0, _TOP + 2 * _BAND + 26
        keys: list[tuple[str, str, str | None]] = [("on a shortest line", _GOLD, None), ("won", _GOLD, _INK)]
        keys += [(f"reached by {name}", _PAPER, _MILESTONE_COLOURS[name]) for name in self._marked]
        for words, colour, ring in keys:
            self._dot((x, y), 6, colour, ring)
            x += 44 + self._write((x + 14, y), words, 15)
        self._write(
            (16, y + 34),
            "Only moves that lead farther from the start are drawn. The pink ones lose the room.",
            13,
            _WINNABLE,
        )

    def _path(self, moves: str) -> list[int]:
        path = [0]
        for move in parse_moves(moves):
            path.append(self._graph.after.item(path[-1], self._graph.search.moves.index(move)))
        return path

    def _onward(self) -> Iterator[tuple[int, int, int]]:
        for before, (x, _) in self._places.items():
            for move, after in enumerate(self._graph.after[before].tolist()):
                if after in self._places and self._places[after][0] > x:
                    yield before, move, after

    def _place_column(self, depth: int, first: int, end: int) -> None:
        """Place the positions at one distance, each near the one that it was found from."""
        graph, column, search = self._graph, np.arange(first, end), self._graph.search
        nearer = set(search.after[[each for each in self._shortest if each < first]].ravel().tolist())
        self._shortest |= {
            each
            for each in nearer
            if first <= each < end and 0 <= self._to_win[each] == self._to_win[0] - depth
        }
        named = [*self._solution, *(position for line in self._lines.values() for position in line)]
        parents = search.state.came_by[column] // len(search.moves)
        rank = (
            np.isin(column, named) * 4
            + np.isin(column, [*self._shortest]) * 2
            + np.isin(parents, [*self._places])
        )
        for band in 0, 1:
            members = np.flatnonzero(graph.lost[column] == band)
            drawn = members[np.argsort(-rank[members], kind="stable")[:_MOST_IN_A_BAND]].tolist()
            drawn.sort(key=lambda each: self._places.get(parents.item(each), (0, np.inf))[1])
            x, middle = _LEFT + depth * self._step, _TOP + (band + 0.5) * _BAND
            apart = min(30, (_BAND - 56) / max(1, len(drawn) - 1))
            for number, each in enumerate(drawn):
                self._places[first + each] = x, middle + (number - (len(drawn) - 1) / 2) * apart
            if len(members) > len(drawn):
                self._left_out.append(((x, middle + _BAND / 2 - 12), len(members) - len(drawn)))

    def _join(self, path: list[int], colour: str, width: float) -> None:
        points = [self._places[position] for position in path if position in self._places]
        self._pen.line([(x * _SCALE, y * _SCALE) for x, y in points], colour, round(width * _SCALE))

    def _dot(self, place: Point, radius: float, colour: str, ring: str | None) -> None:
        self._pen.circle(
            (place[0] * _SCALE, place[1] * _SCALE), radius * _SCALE, colour, ring, 2 * _SCALE - 1
        )

    def _write(self, place: Point, words: str, size: int, colour: str = _INK, anchor: str = "lm") -> float:
        """Write some words, with a rim so that they can be read over lines. Return their width."""
        font, at = ImageFont.load_default(size * _SCALE), (place[0] * _SCALE, place[1] * _SCALE)
        paper = _SHADE if _TOP + _BAND < place[1] < _TOP + 2 * _BAND else _PAPER
        self._pen.text(at, words, colour, font, anchor, stroke_width=2 * _SCALE, stroke_fill=paper)
        return font.getlength(words) / _SCALE
