"""The forms for a level's texts, theme, size and rules. They stand aside, so that the level can be seen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, singledispatch
from typing import Any

from ladderbox.editing import room_edits, side_edits
from ladderbox.editing.document import Edit
from ladderbox.editing.editor import Editor
from ladderbox.editing.regions.clips import EXTENTS, size_of
from ladderbox.interaction.dialog import Button, Dialog, FormRow, switch
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.text import LONGEST, LONGEST_HINT
from ladderbox.platformer.course import Ability
from ladderbox.scene.themes import THEMES, theme_named

_ROOM_SIDES = ("West", "East"), ("Floor", "Ceiling"), ("North", "South")
_FLAT_SIDES = ("Left", "Right"), ("Bottom", "Top")


def details_form(editor: Editor) -> Dialog:
    return Dialog("Details", "", [Button("Done")], partial(detail_rows, editor), aside=True)


def resize_form(editor: Editor) -> Dialog:
    text = "The right arrow grows the level at that side, and the left shrinks it."
    return Dialog("Resize", text, [Button("Done")], partial(resize_rows, editor), aside=True)


def text_rows(editor: Editor, *fields: str) -> list[FormRow]:
    """Return a form row for editing each of these text fields of the level."""

    def write(field: str, text: str) -> None:
        changes: dict[str, Any] = {field: text}
        editor.edit(lambda level: replace(level, **changes), stroke=field)

    return [
        FormRow(
            field.capitalize(),
            getattr(editor.level, field),
            write=partial(write, field),
            longest=LONGEST.get(field, LONGEST_HINT),
        )
        for field in fields
    ]


def detail_rows(editor: Editor) -> list[FormRow]:
    """Return all the rows of the Details form."""
    level, names = editor.level, list(THEMES)
    theme = list(THEMES.values()).index(theme_named(level.theme))

    def step_theme(way: int) -> None:
        editor.edit(partial(replace, theme=names[(theme + way) % len(names)]), stroke="theme")

    def step_size(axis: int, by: int) -> None:
        # The steps share a stroke, so that shrinking and growing again brings back what was cut off.
        editor.edit(_resizing(level, axis, by), "size")

    sizes = enumerate(zip(("Width", "Height", "Depth"), _sides(level), strict=False))
    return [
        *text_rows(editor, *LONGEST),
        # A room's hint is with the rest of its idea.
        *(text_rows(editor, "hint") if isinstance(level, SideLevel) else ()),
        FormRow("Theme", names[theme].capitalize(), step=step_theme),
        *(FormRow(label, str(side), step=partial(step_size, axis)) for axis, (label, side) in sizes),
        *_rule_rows(level, editor),
    ]


@singledispatch
def _rule_rows(level: Level, editor: Editor) -> list[FormRow]:
    """Return the rows for the rules, which differ with the kind of level."""
    raise NotImplementedError


@_rule_rows.register
def _room_rows(puzzle: Puzzle, editor: Editor) -> list[FormRow]:
    room = puzzle.start.room
    return [
        FormRow(
            "Cells clear for a hop",
            str(room.headroom),
            step=lambda _: editor.edit(partial(room_edits.changed, headroom=3 - room.headroom)),
        ),
        switch(
            "Gold box can climb", room.climb, lambda on: editor.edit(partial(room_edits.changed, climb=on))
        ),
    ]


@_rule_rows.register
def _side_rows(level: SideLevel, editor: Editor) -> list[FormRow]:
    def give(ability: Ability, given: bool) -> None:
        editor.edit(partial(side_edits.with_ability, ability=ability, given=given))

    course = level.start
    return [
        switch(ability.replace("_", " ").capitalize(), ability in course.abilities, partial(give, ability))
        for ability in Ability
    ]


def resize_rows(editor: Editor) -> list[FormRow]:
    """Return a row for growing or shrinking the level at each of its sides. Each step can be undone."""
    level, size = editor.level, _sides(editor.level)

    def step(axis: int, low: bool, by: int) -> None:
        editor.edit(_resizing(level, axis, by, low))

    return [
        FormRow(name, f"{size[axis]} {EXTENTS[axis]}", step=partial(step, axis, not far))
        for axis, pair in enumerate(_ROOM_SIDES if isinstance(level, Puzzle) else _FLAT_SIDES)
        for far, name in enumerate(pair)
    ]


def _sides(level: Level) -> tuple[int, ...]:
    return size_of(level) if isinstance(level, Puzzle) else size_of(level)[:2]


def _resizing(level: Level, axis: int, by: int, low: bool = False) -> Edit:
    size = [side + by * (each == axis) for each, side in enumerate(_sides(level))]
    resized: Callable[..., Any] = room_edits.resized if isinstance(level, Puzzle) else side_edits.resized
    return partial(resized, size=size, from_low_side=low)
