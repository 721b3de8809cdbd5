"""Events: the things that can happen in a move, by which an author says what a room is about.

An event is a kind of box and what it does, as in "gold.ride", or one of a few that belong to no box.
"""

import re
from collections.abc import Iterable, Iterator

from ladderbox.core.board import Board
from ladderbox.core.controller import State
from ladderbox.core.errors import Problem, PuzzleError, require_type, suggestion
from ladderbox.core.pieces import BOXES, Fill, Piece
from ladderbox.core.press import Step, Tick
from ladderbox.core.room import Room
from ladderbox.core.space import DOWN, Cell, Direction, beside, inside

# Each has the words that follow the box's name in a sentence.
ACTIONS = {
    "hop_on_stone": "hops onto stone",
    "hop_on_box": "hops onto a box",
    "fall": "falls",
    "ride": "rides on a box",
    "swept_off": "is swept off",
    "glued": "is stopped by glue",
    "stop_at_stone": "stops against stone",
    "oddity": "makes an odd move",
    "carry": "carries a box",
    "step": "is a step for a box",
    "button": "opens the gates",
}
GATES, WALK, SLEEP, CORNER = "gates", "walk", "sleep", "corner"
IRON_FALL, LEAVE, DELIVER = "iron.fall", "gold.leave", "crate.deliver"
# A player is glad to see these, and they are seldom taken back. So a room may have a catch at one.
MILESTONES = GATES, SLEEP, IRON_FALL, LEAVE, DELIVER


def event_of(box: Piece, action: str) -> str:
    return f"{box.name.split()[0]}.{action}"


# This maps every event to what it means.
EVENTS = {
    **{
        event_of(box, action): f"{'the gold box' if box.leaves else box.one} {words}"
        for box in sorted(BOXES, key=lambda box: not box.leaves)
        for action, words in ACTIONS.items()
    },
    GATES: "the gates open",
    WALK: "the gold box wakes and walks",
    SLEEP: "the gold box changes beds",
    CORNER: "the gold box turns a corner",
    DELIVER: "a crate reaches a target",
    LEAVE: "a gold box leaves",
}


def parse_event(name: str) -> str:
    """Return an event's proper name, from one in any letter case. Raise PuzzleError if it is unknown."""
    require_type("each event", name, str, 'text, such as "gold.ride"')
    if (event := re.sub("[- ]", "_", name.strip().lower())) in EVENTS:
        return event
    advice = f'say which box, as in "gold.{event}"' if event in ACTIONS else suggestion(event, EVENTS)
    if advice.startswith("use one of"):
        advice = f'write a box and what it does, as in "gold.ride", or {GATES}, {WALK}, {SLEEP} or {CORNER}'
    raise PuzzleError(Problem("", f"{name[:30]!r} is not an event", advice))


def parse_milestone(name: str) -> str:
    """Return a milestone's proper name, or "" for no name. Raise PuzzleError if it is not one."""
    require_type("catch", name, str, 'text, such as "gates"')
    if (event := name.strip().lower()) and event not in MILESTONES:
        raise PuzzleError(Problem("", f"{name[:30]!r} is not a milestone", suggestion(event, MILESTONES)))
    return event


def in_order(events: Iterable[str]) -> list[str]:
    return sorted(set(events), key=list(EVENTS).index)


def events_of_press(board: Board, direction: Direction) -> set[str]:
    """Return the events of one press."""
    events: set[str] = set()
    last: dict[Cell, State] = {}
    # A rider can be held back at the very start too, as its carrier sets off.
    riders = set(board.box_cells)
    start, room, moved = board, board.room, set[Cell]()
    for tick in (Tick(each.motions, each.opens_gates) for each in board.steps(direction) if each.changes):
        boxes, moving = dict(board.placed), {step.start: step.state for step in tick}
        carried = {cell for cell in boxes if moving.get(beside(cell, DOWN)) is State.MOVE}
        events.update(event_of(boxes[cell], "swept_off") for cell in riders & (carried - moving.keys()))
        riders = {step.end for step in tick if step.start in carried and step.state is State.MOVE}
        events.update(_hops(board, tick, direction))
        for step in tick:
            box, below = boxes[step.start], beside(step.start, DOWN)
            if step.end in board.glue:
                events.add(event_of(box, "glued"))
            if step.state is State.FALL:
                events.add(event_of(box, "fall"))
            if step.end in riders:
                events |= {event_of(box, "ride"), event_of(boxes[below], "carry")}
            else:
                in_air = board.room.grid[below] == Fill.AIR and (below not in boxes or below in moving)
                if _is_odd(step, last.get(step.start), in_air):
                    events.add(event_of(box, "oddity"))
        last, board = {step.end: step.state for step in tick}, board.moved([tick])
        moved = (moved - moving.keys()) | last.keys()
        if tick.opens_gates:
            events.update(_stops(board, moved, room, direction))
            events |= {
                GATES,
                *(event_of(box, "button") for cell, box in board.placed if cell in board.buttons),
            }
    if board.room is room:
        events.update(_stops(board, moved, room, direction))
    if len(board.gold) < len(start.gold):
        events.add(LEAVE)
    if board.targets & (board.crates - start.crates):
        events.add(DELIVER)
    return events


def _stops(board: Board, moved: set[Cell], room: Room, direction: Direction) -> Iterator[str]:
    """Yield an event for each box that has moved, and that has ended up against one of a room's blocks."""
    for cell, box in board.placed:
        if cell in moved and inside(ahead := beside(cell, direction.step), room.size) and room.grid[ahead]:
            yield event_of(box, "stop_at_stone")


def _hops(board: Board, tick: Tick, direction: Direction) -> Iterator[str]:
    boxes = dict(board.placed)
    for step in tick:
        boxes[step.end] = box = boxes.pop(step.start)
        # The last hop into a window is onto neither stone nor a box.
        if step.state is State.JUMP and inside(ahead := beside(step.start, direction.step), board.size):
            yield event_of(box, "hop_on_box" if ahead in boxes else "hop_on_stone")
            if ahead in boxes:
                yield event_of(boxes[ahead], "step")


def _is_odd(step: Step, last: State | None, in_air: bool) -> bool:
    """Say whether a box hops twice running, or catches a ride as it falls. Both are hard to foresee."""
    caught = in_air and (last, step.state) == (State.FALL, State.MOVE)
    return caught or (last, step.state) == (State.JUMP, State.JUMP)
