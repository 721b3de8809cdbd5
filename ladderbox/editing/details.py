"""The form for a level's texts, theme, size and rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, singledispatch
from typing import Any

from ladderbox.editing import room_edits, side_edits
from ladderbox.editing.editor import Editor
from ladderbox.editing.regions.clips import size_of
from ladderbox.interaction.dialog import FormRow, switch
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.text import LONGEST
from ladderbox.platformer.course import Ability
from ladderbox.scene.themes import THEMES, theme_named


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
            longest=LONGEST[field],
        )
        for field in fields
    ]


def detail_rows(editor: Editor) -> list[FormRow]:
    """Return all the rows of the Details form."""
    level, names = editor.level, list(THEMES)
    theme = list(THEMES.values()).index(theme_named(level.theme))

    def step_theme(way: int) -> None:
        editor.edit(partial(replace, theme=names[(theme + way) % len(names)]), stroke="theme")

    rules = _rule_rows(level, editor)
    return [
        *text_rows(editor, *LONGEST),
        FormRow("Theme", names[theme].capitalize(), step=step_theme),
        *rules,
    ]


@singledispatch
def _rule_rows(level: Level, editor: Editor) -> list[FormRow]:
    """Return the rows for the size and the rules, which differ with the kind of level."""
    raise NotImplementedError


@_rule_rows.register
def _room_rows(puzzle: Puzzle, editor: Editor) -> list[FormRow]:
    room = puzzle.start.room
    return [
        *_size_rows(editor, room_edits.resized, room.size),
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
    return _size_rows(editor, side_edits.resized, (course.width, course.height)) + [
        switch(ability.replace("_", " ").capitalize(), ability in course.abilities, partial(give, ability))
        for ability in Ability
    ]


def _size_rows(editor: Editor, resized: Callable[..., Any], size: tuple[int, ...]) -> list[FormRow]:
    def step(axis: int, by: int) -> None:
        # The steps share a stroke, so that shrinking and growing again brings back what was cut off.
        editor.edit(partial(resized, size=[side + by * (n == axis) for n, side in enumerate(size)]), "size")

    labels = "Width", "Height", "Depth"
    return [FormRow(labels[axis], str(side), step=partial(step, axis)) for axis, side in enumerate(size)]


def resize_rows(editor: Editor) -> list[FormRow]:
    """Return a row for growing or shrinking the level at each of its sides. Each step can be undone."""
    room, size = isinstance(editor.level, Puzzle), size_of(editor.level)

    def step(axis: int, low: bool, by: int) -> None:
        new = [side + by * (n == axis) for n, side in enumerate(size if room else size[:2])]
        resized: Callable[..., Any] = room_edits.resized if room else side_edits.resized
        editor.edit(partial(resized, size=new, from_low_side=low))

    names = (
        [("West", "East"), ("Floor", "Ceiling"), ("North", "South")]
        if room
        else [("Left", "Right"), ("Bottom", "Top")]
    )
    return [
        FormRow(name, f"{size[axis]} {('wide', 'high', 'deep')[axis]}", step=partial(step, axis, not far))
        for axis, pair in enumerate(names)
        for far, name in enumerate(pair)
    ]
