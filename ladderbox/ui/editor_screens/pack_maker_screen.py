"""The screen for choosing a pack's levels and their order."""

from collections.abc import Callable, Hashable
from functools import partial

from ladderbox.core.errors import FileError, LadderboxError
from ladderbox.core.words import counted
from ladderbox.editing.pack_maker import PackMaker
from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import Button, Dialog, FormRow
from ladderbox.interaction.notice import describe, shown_path
from ladderbox.levels.playlist import Entry
from ladderbox.levels.text import LONGEST, printable
from ladderbox.ui.editor_screens.downloads import download_buttons
from ladderbox.ui.screens.gallery_screen import GalleryScreen
from ladderbox.ui.screens.screen import Context
from ladderbox.ui.widgets.cards import Choice


class PackMakerScreen(GalleryScreen[Entry]):
    """A gallery in which choosing a level puts it in the pack, or takes it out."""

    choices = (
        Choice(Action.BACK, "Cancel", "$back"),
        Choice(Action.TURN_LEFT, "Earlier", "$turn_left"),
        Choice(Action.TURN_RIGHT, "Later", "$turn_right"),
        Choice(Action.KEEP, "Save", "$keep"),
    )
    when_empty = "A pack is made from your own levels. Save some in the editor first."

    def __init__(self, context: Context, maker: PackMaker) -> None:
        super().__init__(context, maker.entries)
        self._maker = maker
        self.note = "Choose a level to put it in, and again to take it out."

    def headings(self) -> tuple[str, str]:
        return printable(self._maker.texts["title"], 80) or "New pack", counted(
            len(self._maker.chosen), "level"
        )

    def caption(self, entry: Entry) -> tuple[str, str]:
        chosen = self._maker.chosen
        if old := self._maker.outdated_by(entry):
            return f"Updates level {chosen.index(old) + 1}", "pencil"
        return (f"Level {chosen.index(entry) + 1}", "tick") if entry in chosen else ("Not in the pack", "")

    def open(self, entry: Entry) -> None:
        try:
            self._maker.toggle(entry)
        except LadderboxError as error:
            self.router.ask(Dialog("The pack is full", describe(error), warning=True))
        self._follow(entry)

    def act(self, action: Hashable) -> None:
        if action is Action.BACK:
            self.leave(self.router.show_my_levels)
        elif action in (Action.TURN_LEFT, Action.TURN_RIGHT) and self.entries:
            self._maker.move(entry := self.entries[self.chosen], -1 if action is Action.TURN_LEFT else 1)
            self._follow(entry)
        elif action in self._maker.chosen and action is not self.entries[self.chosen]:
            # The first click on one of the pack's levels only picks it, for Earlier and Later.
            self.chosen = self.entries.index(action)
        elif action is Action.KEEP and self._maker.chosen:
            self.router.ask(
                Dialog("Name your pack", "", [Button("Cancel"), Button("Save", self._save)], self._rows)
            )
        elif action is Action.KEEP:
            self.router.ask(Dialog("The pack is empty", "Choose at least one level."))
        else:
            super().act(action)

    def leave(self, then: Callable[[], object]) -> None:
        if self._maker.modified:
            self.router.ask(
                Dialog("Leave without saving the pack?", "", [Button("Leave", then), Button("Stay")])
            )
        else:
            then()

    def _follow(self, entry: Entry) -> None:
        self.entries = self._maker.entries
        self.chosen = self.entries.index(entry)

    def _rows(self) -> list[FormRow]:
        texts, write = self._maker.texts, self._maker.write_text
        return [
            FormRow(field.capitalize(), texts[field], write=partial(write, field), longest=longest)
            for field, longest in LONGEST.items()
        ]

    def _save(self) -> None:
        try:
            pack, path, backup = self._maker.save()
        except LadderboxError as error:
            download = (
                download_buttons(self.window, self._maker.pack()) if isinstance(error, FileError) else []
            )
            self.router.ask(Dialog("Not saved", describe(error), [*download, Button("OK")], warning=True))
            return
        self.router.open(pack, path)
        if backup:
            self.router.ask(Dialog("Saved", f"The pack as it was is kept in {shown_path(backup)}"))
