"""A room's idea in the editor: the events that it forces or needs, its hint, and the author's own line."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ladderbox.core.events import EVENTS, in_order
from ladderbox.core.moves import count_moves
from ladderbox.core.words import counted
from ladderbox.editing.editor import Editor
from ladderbox.interaction.dialog import FormRow, switch
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.text import LONGEST_HINT

# The form has room for this many switches.
_MOST_SWITCHES = 20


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


def chips(editor: Editor) -> tuple[EventChip, ...]:
    """Return the events that are needed or forced. The needed come first."""
    if not isinstance(level := editor.level, Puzzle):
        return ()
    without = ((review := editor.answers.review) and review.without) or {}
    forced = [event for event, found in without.items() if found.status == "unsolvable"]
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


def idea_rows(editor: Editor, last_win: str | None, events: list[str]) -> list[FormRow]:
    """Return the rows of the Idea form, with a switch for each of some events."""
    level = editor.level
    assert isinstance(level, Puzzle)

    def write_hint(hint: str) -> None:
        editor.edit(partial(replace, hint=hint), stroke="hint")

    def need(event: str, needed: bool) -> None:
        editor.edit(partial(with_need, event=event, needed=needed))

    rows = [FormRow("Hint", level.hint, write=write_hint, longest=LONGEST_HINT)]
    if last_win is not None and last_win != level.intended:
        record = partial(editor.edit, partial(replace, intended=last_win))
        rows.append(
            FormRow(
                f"Your test, in {counted(count_moves(last_win), 'move')}",
                "Press to keep as your line",
                press=record,
            )
        )
    elif level.intended is not None:
        forget = partial(editor.edit, partial(replace, intended=None))
        rows.append(
            FormRow(
                f"Your line has {counted(count_moves(level.intended), 'move')}",
                "Press to forget it",
                press=forget,
            )
        )
    else:
        rows.append(FormRow("Your line", "Win a test to record one"))
    return rows + [
        switch(EVENTS[event].capitalize(), event in level.needs, partial(need, event))
        for event in events[:_MOST_SWITCHES]
    ]
