"""`ladderbox replay --trace`: what F3 shows in a room, as text or as JSON. The camera is the first one."""

from collections.abc import Iterator

from ladderbox.core.board import Board
from ladderbox.core.moves import Move, Walk, parse_moves
from ladderbox.core.press import Step
from ladderbox.platformer.walking.walks import Leg, route_of
from ladderbox.play.inspector import RULES, BoxView, Inspector, box_views, cell_text
from ladderbox.scene.projection import Viewpoint

_ROW = "  {:>4}  {:>4}  {:<4} {:<9} {:<5}  {:>4}  {}"


def trace_text(start: Board, moves: str) -> Iterator[str]:
    """Yield a table for each press, with a row for each box in each tick, and the legs of each walk."""
    for number, (move, ticks, legs) in enumerate(_moves(start, moves), 1):
        rows = [
            _ROW.format(tick, step.box, step.mark, cell_text(step.end), step.state, _drawn(drawn), _why(step))
            for tick, boxes in enumerate(ticks, 1)
            for step, drawn in boxes
        ]
        if rows:
            rows.insert(0, _ROW.format("tick", "turn", "box", "cell", "state", "draw", "line of the rules"))
        rows += [
            f"  along {leg.lane.axis_name}, from {cell_text(leg.start)} to {cell_text(leg.end)}: {leg.replay}"
            for leg in legs
        ]
        heading = f"{'Walk' if isinstance(move, Walk) else 'Press'} {number}: {move.name}"
        yield "\n".join([heading, *(rows or ["  The puzzle is won, so it takes no more presses."]), ""])


def trace_json(start: Board, moves: str) -> Iterator[dict[str, object]]:
    """Yield each move with its ticks. A box in a tick has the fields of `Step`, and its `draw` order."""
    for move, ticks, legs in _moves(start, moves):
        keys: dict[str, object] = {
            "press": move.name,
            "ticks": [[step._asdict() | {"draw": drawn} for step, drawn in boxes] for boxes in ticks],
        }
        if isinstance(move, Walk):
            keys["legs"] = [
                {"axis": leg.lane.axis_name, "start": leg.start, "end": leg.end, "moves": leg.replay}
                for leg in legs
            ]
        yield keys


def _moves(board: Board, moves: str) -> Iterator[tuple[Move, list[list[BoxView]], list[Leg]]]:
    for move in parse_moves(moves):
        if isinstance(move, Walk):
            yield move, [], route_of(board, move) or []
            board = board.made(move)
        else:
            inspector, camera = Inspector(board, move), Viewpoint(isometric=True).projection
            yield move, [box_views(tick, board, move, camera) for tick in inspector.ticks], []
            board = inspector.board


def _drawn(place: int | None) -> str:
    return "out" if place is None else str(place)


def _why(step: Step) -> str:
    blockers = f", by {' '.join(map(cell_text, step.stopped_by))}" if step.stopped_by else ""
    return f"{step.rule} {RULES[step.rule]}{blockers}"
