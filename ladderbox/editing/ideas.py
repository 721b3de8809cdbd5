"""A room's idea in the editor: the events that it forces or needs, its catch, its hint and its line."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ladderbox.core.events import EVENTS, LEAVE, MILESTONES, in_order
from ladderbox.core.moves import count_moves
from ladderbox.core.words import counted
from ladderbox.editing.details import text_rows
from ladderbox.editing.editor import Editor
from ladderbox.interaction.dialog import Button, Dialog, FormRow, switch
from ladderbox.levels.puzzle import Puzzle
from ladderbox.search.result import Catch, NoCatch
from ladderbox.search.verdict import loses

# The form has room for this many switches.
_MOST_SWITCHES = 17


class EventChip(NamedTuple):
    """An event that the room forces, or that its file says it needs, or both."""

    event: str
    needed: bool
    avoidable: bool = False

    @property
    def tip(self) -> str:
        meaning = EVENTS[self.event].capitalize()
        if self.needed:
            return f"{meaning}: this is in the room's needs. Click to take it out."
        return f"{meaning} in every solution. Click, and you are told if that stops being so."


class CatchChip(NamedTuple):
    """A milestone at which the room has a catch, or at which its file says that it has, or both."""

    milestone: str
    chosen: bool
    found: Catch | NoCatch | None  # It is None until the solver has said.

    @property
    def summary(self) -> str:
        if isinstance(catch := self.found, Catch):
            return f"in {catch.soonest}, " + ("never safe" if catch.safe is None else f"safe in {catch.safe}")
        return "" if catch is None else "no catch" if catch.proved else "not proved"

    @property
    def tip(self) -> str:
        click = "Click to drop this catch." if self.chosen else "Click to insist on it."
        if not isinstance(catch := self.found, Catch):
            return f"The room should have a catch when {EVENTS[self.milestone]}. {click}"
        safely = "never safely" if catch.safe is None else f"safely only in {catch.safe}"
        soonest = counted(catch.soonest, "move")
        return f"{EVENTS[self.milestone].capitalize()} in {soonest}, but {safely}. {click}"


def catch_chips(editor: Editor) -> tuple[CatchChip, ...]:
    """Return the room's catches. The one that it is meant to have comes first, whether it holds or not."""
    level, review = editor.level, editor.answers.review
    if not isinstance(level, Puzzle):
        return ()
    found = (review and review.milestones) or {}
    milestones = dict.fromkeys(filter(None, [level.catch, *(review.traps if review else ())]))
    return tuple(CatchChip(each, each == level.catch, found.get(each)) for each in milestones)


def missing_catch(editor: Editor) -> NoCatch | None:
    """Return why the room's `catch` does not hold, if the solver has found that it does not."""
    level, review = editor.level, editor.answers.review
    found = (review.milestones or {}).get(level.catch) if review and isinstance(level, Puzzle) else None
    return found if isinstance(found, NoCatch) else None


def catch_row(catch: str, choose: Callable[[str], object]) -> FormRow:
    """Return a form's row that steps through the milestones, and none."""
    names = ["", *MILESTONES]
    return FormRow(
        "Catch", catch or "none", step=lambda by: choose(names[(names.index(catch) + by) % len(names)])
    )


def chips(editor: Editor) -> tuple[EventChip, ...]:
    """Return the events that are needed or forced. The needed come first."""
    if not isinstance(level := editor.level, Puzzle):
        return ()
    without = ((review := editor.answers.review) and review.without) or {}
    # Every gold box must leave, so that is no news.
    forced = [event for event, found in without.items() if found.status == "unsolvable" and event != LEAVE]
    avoidable = ways_round(editor)
    return tuple(
        EventChip(event, event in level.needs, event in avoidable)
        for event in dict.fromkeys([*level.needs, *in_order(forced)])
    )


def ways_round(editor: Editor) -> dict[str, str]:
    """Return a solution without each event that the room should need, but is known not to."""
    review, level = editor.answers.review, editor.level
    if not (isinstance(level, Puzzle) and review and review.without is not None):
        return {}
    # An event that is missing here is not in the shortest solution, which is therefore a way round it.
    found = {
        event: review.without.get(event, None if event in review.events else review) for event in level.needs
    }
    return {event: each.moves for event, each in found.items() if each and each.moves is not None}


def with_need(puzzle: Puzzle, event: str, needed: bool) -> Puzzle:
    others = tuple(each for each in puzzle.needs if each != event)
    return replace(puzzle, needs=(*others, event) if needed else others)


def idea_form(editor: Editor, last_win: str | None) -> Dialog:
    """Return the form for a room's idea. `last_win` is offered as the author's line, if it still wins."""
    events = [chip.event for chip in chips(editor)]
    wins = last_win and not editor.answers.problems and not loses(editor.level, last_win)
    text = "The hint is a player's first help. A catch is a milestone that it is fatal to rush for. "
    text += "Turn on the events that the room must always need." if events else "No event is forced yet."
    rows = partial(idea_rows, editor, last_win if wins else None, events)
    return Dialog("The room's idea", text, [Button("Done")], rows, 1 + (len(events) > 7))


def idea_rows(editor: Editor, last_win: str | None, events: list[str]) -> list[FormRow]:
    """Return the rows of the Idea form, with a switch for each of some events."""
    level = editor.level
    assert isinstance(level, Puzzle)

    def need(event: str, needed: bool) -> None:
        editor.edit(partial(with_need, event=event, needed=needed))

    def line_row(label: str, moves: str, value: str, line: str | None) -> FormRow:
        press = partial(editor.edit, partial(replace, intended=line))
        return FormRow(f"{label} {counted(count_moves(moves), 'move')}", value, press=press)

    rows = text_rows(editor, "hint")
    if last_win is not None and last_win != level.intended:
        rows.append(line_row("Your test, in", last_win, "Keep as your line", last_win))
    elif level.intended is not None:
        rows.append(line_row("Your line has", level.intended, "Forget it", None))
    else:
        rows.append(FormRow("Your line", "Win a test to record one"))
    rows.append(catch_row(level.catch, lambda catch: editor.edit(partial(replace, catch=catch), "catch")))
    return rows + [
        switch(EVENTS[event].capitalize(), event in level.needs, partial(need, event))
        for event in events[:_MOST_SWITCHES]
    ]
