"""The editor's forms. They stand aside, so that the level can be seen to change."""

from collections.abc import Callable
from functools import partial

from ladderbox.editing.building import Builder
from ladderbox.editing.details import detail_rows, resize_rows
from ladderbox.editing.editor import Editor
from ladderbox.editing.ideas import chips, idea_rows
from ladderbox.interaction.dialog import Button, Dialog
from ladderbox.search.verdict import loses


def details_form(editor: Editor) -> Dialog:
    return Dialog("Details", "", [Button("Done")], partial(detail_rows, editor), aside=True)


def resize_form(editor: Editor) -> Dialog:
    text = "Right grows the level at that side, and Left shrinks it."
    return Dialog("Resize", text, [Button("Done")], partial(resize_rows, editor), aside=True)


def idea_form(editor: Editor, last_win: str | None) -> Dialog:
    """Return the form for a room's idea. `last_win` is offered as the author's line, if it still wins."""
    events = [chip.event for chip in chips(editor)]
    line = (
        last_win if last_win and not editor.answers.problems and not loses(editor.level, last_win) else None
    )
    text = "The hint is the first thing that H shows. "
    text += "Turn on the events that the room must always need." if events else "No event is forced yet."
    return Dialog(
        "The room's idea",
        text,
        [Button("Done")],
        partial(idea_rows, editor, line, events),
        1 + (len(events) > 9),
    )


def build_form(builder: Builder, start: Callable[[], object]) -> Dialog:
    text = (
        "All that you have placed stays. Stone, crates and a window are added, to force what the room needs."
    )
    return Dialog("Build the rest", text, [Button("Cancel"), Button("Build", start)], builder.rows)
