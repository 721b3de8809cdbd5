"""`ladderbox replay --trace`: what F3 shows in a room, as text or as JSON. The camera is the first one."""

from collections.abc import Iterator

from ladderbox.core.board import Board
from ladderbox.core.press import Step
from ladderbox.core.space import Direction, parse_presses
from ladderbox.play.inspector import BoxView, Inspector, box_views
from ladderbox.scene.projection import Viewpoint
from ladderbox.ui.rule_words import RULES, cell_text

_ROW = "  {:>4}  {:>4}  {:<4} {:<9} {:<5}  {:>4}  {}"


def trace_text(start: Board, moves: str) -> Iterator[str]:
    """Yield a table for each press, with a row for each box in each tick."""
    for number, (press, ticks) in enumerate(_presses(start, moves), 1):
        rows = [
            _ROW.format(tick, step.box, step.mark, cell_text(step.end), step.state, _drawn(drawn), _why(step))
            for tick, boxes in enumerate(ticks, 1)
            for step, drawn in boxes
        ]
        heading = _ROW.format("tick", "turn", "box", "cell", "state", "draw", "line of the rules")
        lines = [heading, *rows] if rows else ["  The puzzle is won, so it takes no more presses."]
        yield "\n".join([f"Press {number}: {press.name}", *lines, ""])


def trace_json(start: Board, moves: str) -> Iterator[dict[str, object]]:
    """Yield each press with its ticks. A box in a tick has the fields of `Step`, and its `draw` order."""
    for press, ticks in _presses(start, moves):
        yield {
            "press": press.name,
            "ticks": [[step._asdict() | {"draw": drawn} for step, drawn in boxes] for boxes in ticks],
        }


def _presses(board: Board, moves: str) -> Iterator[tuple[Direction, list[list[BoxView]]]]:
    for press in parse_presses(moves):
        inspector = Inspector(board, press)
        yield press, [box_views(tick, board, press, Viewpoint().projection) for tick in inspector.ticks]
        board = inspector.board


def _drawn(place: int | None) -> str:
    return "out" if place is None else str(place)


def _why(step: Step) -> str:
    blockers = f", by {' '.join(map(cell_text, step.stopped_by))}" if step.stopped_by else ""
    return f"{step.rule} {RULES[step.rule]}{blockers}"
