"""The dialogs that save a profile to a file, and open one."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ladderbox.core.errors import LadderboxError
from ladderbox.core.words import counted
from ladderbox.editing.my_levels import free_path
from ladderbox.editing.own_work import add_own_work, own_work
from ladderbox.hosts.seams import HostWindow
from ladderbox.interaction.dialog import Button, Dialog, FormRow
from ladderbox.interaction.notice import describe, shown_path
from ladderbox.levels.files import file_stamp, make_folder, replace_file
from ladderbox.levels.text import printable
from ladderbox.profile.profile_file import SUFFIX, ProfileFile, dumps, portable, read_profile
from ladderbox.profile.profiles import LONGEST_NAME, Profiles

# A browser numbers a second download, as in "ann.profile (1).json".
_NAMES = "*.profile*.json"
_MOST_LISTED = 30


class ProfileFileForms:
    """Saves the profile in play with My levels, and adds a saved one beside what is here."""

    def __init__(
        self,
        profiles: Profiles,
        window: HostWindow,
        home: Path,
        ask: Callable[[Dialog], object],
        show_menu: Callable[[], object],
    ) -> None:
        """`ask` shows a dialog. `show_menu` closes them all, and shows the menu of the profile in play."""
        self._profiles, self._window, self._home = profiles, window, home
        self._ask, self._show_menu = ask, show_menu

    def rows(self) -> list[FormRow]:
        """Return the rows for the list of profiles."""
        return [
            FormRow("Save to a file", self._profiles.playing.name, press=self._save),
            FormRow("Open a file", "Choose\u2026", press=self._choose),
        ]

    def offer(self, path: Path) -> None:
        """Say what a profile's file holds, and ask whether to add it."""
        try:
            profile = read_profile(path)
        except LadderboxError as error:
            self._ask(Dialog("The profile cannot be opened", describe(error), warning=True))
            return
        text = f"{_contents(profile)} It is added beside what is here, and replaces nothing."
        buttons = [Button("Cancel"), Button("Add it", partial(self._add, profile))]
        self._ask(Dialog(f"Add {printable(profile.name, LONGEST_NAME) or 'this profile'}?", text, buttons))

    @property
    def _folder(self) -> Path:
        """Where the files are on a desktop. A browser on the same computer looks among the downloads."""
        downloads = self._window.downloads_folder
        return downloads if downloads and os.path.isdir(downloads) else self._home / "saved-profiles"

    def _save(self) -> None:
        work, files = own_work(self._home), self._window.files
        name, progress = self._profiles.playing.name, portable(self._profiles.progress.data)
        profile, path = (
            ProfileFile(name, progress, work.levels, work.drafts),
            free_path(self._folder, name, SUFFIX),
        )
        try:
            if files:
                files.give(path.name, dumps(profile))
            else:
                make_folder(path.parent)
                replace_file(path, dumps(profile))
        except LadderboxError as error:
            self._ask(Dialog("The profile is not saved", describe(error), warning=True))
            return
        where = f"{path.name} is in your downloads." if files else shown_path(path)
        text = f"{where}\n\n{_contents(profile)} To play on elsewhere, open it there from Profiles."
        if work.unreadable:
            text += f"\n\nLeft out, as unreadable: {printable(', '.join(work.unreadable), 120)}"
        copy = Button("Copy its path", partial(self._window.set_clipboard_text, str(path)))
        self._ask(Dialog("The profile is saved", text, [*([] if files else [copy]), Button("OK")]))

    def _choose(self) -> None:
        if self._window.files:
            self._window.files.ask()
            return
        newest = sorted(self._folder.glob(_NAMES), key=lambda path: file_stamp(path) or (0, 0), reverse=True)
        rows = [
            FormRow(printable(path.name), "", press=partial(self.offer, path))
            for path in newest[:_MOST_LISTED]
        ]
        opening = "These are the" if rows else "There are no"
        text = (
            f"{opening} saved profiles in {shown_path(self._folder)}"
            f"\n\nPut a {SUFFIX} file there, or drop it on this window."
        )
        self._ask(Dialog("Open a file", text, [Button("Cancel")], lambda: rows))

    def _add(self, profile: ProfileFile) -> None:
        self._profiles.choose(self._same_as(profile) or self._profiles.add(profile.name, profile.progress))
        self._show_menu()
        try:
            add_own_work(self._home, profile)
        except LadderboxError as error:
            text = f"{describe(error)}\n\nKeep the file, and open it again to add the rest."
            self._ask(Dialog("Not all of its levels were added", text, warning=True))
        else:
            self._ask(
                Dialog(f"Playing as {self._profiles.playing.name}", "Profiles has the others, unchanged.")
            )

    def _same_as(self, profile: ProfileFile) -> str | None:
        """Return the id of a profile that the file would only repeat. Its name may have gained a number."""
        for id, name, _ in self._profiles.present():
            same_name = profile.name in (name, name.rpartition(" (")[0])
            if same_name and portable(self._profiles.progress_of(id).data) == profile.progress:
                return id
        return None


def _contents(profile: ProfileFile) -> str:
    solved = counted(len(profile.progress.records), "level")
    own, drafts = counted(len(profile.my_levels), "file"), counted(len(profile.drafts), "draft")
    return f"It has {solved} solved, {own} from My levels and {drafts}."
