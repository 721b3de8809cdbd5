"""The questions that the editor asks about files: what to open, how to save, and whose version to keep."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ladderbox.api.pack_codes import SECONDS, pack_code
from ladderbox.core.errors import LadderboxError, PuzzleError
from ladderbox.core.words import counted
from ladderbox.editing.details import text_rows
from ladderbox.editing.drafts import Draft, newest_draft
from ladderbox.editing.editor import Editor
from ladderbox.editing.my_levels import free_path, keep_in_my_levels
from ladderbox.editing.pack_maker import PackMaker
from ladderbox.editing.regions.clips import Clip
from ladderbox.editing.room_edits import new_room
from ladderbox.editing.side_edits import new_side_level
from ladderbox.hosts.seams import Host
from ladderbox.interaction.dialog import Button, Dialog
from ladderbox.interaction.notice import describe, shown_path
from ladderbox.levels.files import make_folder, replace_file
from ladderbox.levels.level import Level
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.sharing import looks_like_code, share_code
from ladderbox.levels.text import printable
from ladderbox.profile.settings import Settings
from ladderbox.search.budget import GaveUpError
from ladderbox.ui.editor_screens.downloads import download_buttons
from ladderbox.ui.screens.screen import Router, shared_as


class EditorFiles:
    """Opens, saves and shares levels, and asks the author whatever that needs."""

    def __init__(self, host: Host, router: Router, settings: Settings) -> None:
        self._window, self._jobs, self._storage = host.window, host.jobs, host.storage
        self.home, self._router, self._settings = host.storage.folder, router, settings
        self._clip: Clip | None = None

    def start(self, path: Path | None = None, level: Level | None = None) -> None:
        """Open a level, a file, or something new. If work on it was left unsaved, offer that."""
        if level:
            self._begin(level)
            return
        path = path and path.absolute()
        exists = path is not None and os.path.exists(path)
        if path and exists:
            try:
                self._router.show_editor(Editor.of_file(path, self._jobs, self._storage))
            except PuzzleError as error:
                if not self._router.started:
                    raise
                self._router.ask(Dialog("It cannot be opened", describe(error), warning=True))
                return
        else:
            self._begin(new_room(), path)
        if draft := newest_draft(self.home, of=path):
            self._offer_draft(
                draft,
                Button("Open the file") if exists else Button("Start afresh", partial(self.ask_kind, path)),
            )
        elif not exists:
            self.ask_kind(path)

    def keep(self, level: Level | Pack) -> None:
        """Save a level or a pack to My levels, and offer to edit a level."""
        try:
            path, backup = keep_in_my_levels(self.home, level)
        except LadderboxError as error:
            buttons = [*download_buttons(self._window, level), Button("OK")]
            self._router.ask(Dialog("Not kept", describe(error), buttons, warning=True))
        else:
            if isinstance(level, Pack):
                self._router.open(level, path)
                old = (
                    f"\n\nThe version that it replaces is kept as {printable(backup.name, 80)}"
                    if backup
                    else ""
                )
                self._router.ask(Dialog("Kept in My levels", shown_path(path) + old))
                return
            edit = partial(self.start, path)
            buttons = [Button("Edit it", partial(self._router.current.parent.leave, edit)), Button("Play on")]
            self._router.ask(Dialog("Kept in My levels", shown_path(path), buttons))

    def ask_kind(self, path: Path | None = None) -> None:
        """Ask which kind of level to make, and open a new one in the editor."""
        text = (
            "In a puzzle, every box slides at each press. In a climb puzzle, the gold box then wakes and "
            "jumps up what was built. A side level is all running and jumping."
        )
        kinds: dict[str, Level] = {
            "Side level": new_side_level(),
            "Climb puzzle": new_room(climb=True),
            "Puzzle": new_room(),
        }
        buttons = [Button(name, partial(self._begin, new, path)) for name, new in kinds.items()]
        self._router.ask(Dialog("What will you make?", text, buttons))

    def _begin(self, level: Level, path: Path | None = None) -> None:
        self._router.show_editor(Editor(level, self._jobs, self._storage, path))

    def resume(self, draft: Draft) -> None:
        self._router.show_editor(Editor.of_draft(draft, self._jobs, self._storage))

    def _offer_draft(self, draft: Draft, other: Button) -> None:
        name = printable(draft.level.title or (draft.path.name if draft.path else ""), 40)
        work = f"Changes to \u201c{name}\u201d were" if name else "An untitled level was"
        text = f"{work} left unsaved. If you do not carry on now, the draft waits in My levels."
        buttons = [other, Button("Carry on", partial(self.resume, draft))]
        self._router.ask(Dialog("Carry on with your draft?", text, buttons))

    def save(self, editor: Editor, saved: Callable[[], None]) -> None:
        """Save the level, asking for a title or about a conflict if need be. Call `saved` on success."""

        def attempt(write: Callable[[], bool]) -> None:
            try:
                if write():
                    if author := editor.level.author.strip():
                        self._settings.set("author", author)
                    saved()
                else:
                    self.ask_about_conflict(editor, keep=Button("Overwrite it", overwrite), copy=copy)
            except LadderboxError as error:
                kept = "" if editor.at_risk else " Your work is kept as a draft."
                again = " The save will be tried again by itself." if editor.failed_save else ""
                # In a browser, a copy would go to the storage that has just failed.
                download = download_buttons(self._window, editor.proved())
                rescue = "You can download the level." if download else "A copy can go in My levels."
                text = f"{describe(error)}\n\nNothing was overwritten.{kept}{again} {rescue}"
                buttons = [*(download or [copy]), Button("OK")]
                self._router.ask(Dialog("Not saved", text, buttons, warning=True))

        def overwrite() -> None:
            editor.accept_outside_change()
            attempt(editor.save)

        copy = Button("Save a copy", partial(attempt, editor.save_copy))
        if editor.file.path or editor.level.title:
            attempt(editor.save)
        else:
            if not editor.level.author:
                editor.edit(partial(replace, author=self._settings.data.author))
            buttons = [Button("Cancel"), Button("Save", partial(attempt, editor.save))]
            self._router.ask(
                Dialog("Name your level", "", buttons, partial(text_rows, editor, "title", "author"))
            )

    def ask_about_conflict(self, editor: Editor, keep: Button, copy: Button | None = None) -> None:
        """Ask which version to keep, when the file was changed outside the editor."""
        others = [keep, *([copy] if copy else [])]
        if isinstance(editor.file.outside_change, PuzzleError):
            text = f"It was changed outside the editor.\n\n{describe(editor.file.outside_change)}"
            self._router.ask(
                Dialog("The file has a mistake", text, [*others, Button("Leave it")], warning=True)
            )
        else:
            yours = (
                "only Undo can bring yours back"
                if editor.at_risk
                else "yours are kept as a draft in My levels"
            )
            text = f"You have changes here too. If you load the file, {yours}."
            buttons = [Button("Load it", editor.load_outside_change), *others]
            self._router.ask(Dialog("The file was changed elsewhere", text, buttons))

    def save_picture(self, title: str, png: bytes) -> None:
        """Hand over a picture of a level, or else write it under a name that is free and say where it is."""
        path = free_path(self.home / "pictures", title, ".png")
        if files := self._window.files:
            files.give(path.name, png)
            self._router.ask(Dialog("The picture is in your downloads", path.name))
            return
        try:
            make_folder(path.parent)
            replace_file(path, png)
        except LadderboxError as error:
            self._router.ask(Dialog("The picture is not saved", describe(error), warning=True))
        else:
            copy = Button("Copy its path", partial(self._window.set_clipboard_text, str(path)))
            self._router.ask(Dialog("The picture is saved", shown_path(path), [copy, Button("OK")]))

    def copy_clip(self, clip: Clip) -> None:
        """Keep a part of a level for pasting. It goes on the clipboard as text, so the last copy wins."""
        self._clip = clip
        self._window.set_clipboard_text(str(clip))

    def copied_clip(self) -> Clip | None:
        """Return the part of a level that was copied, unless a share code has been copied since."""
        return None if looks_like_code(self._window.get_clipboard_text()) else self._clip

    def copy_code(self, level: Level, unproved: bool = False) -> None:
        """Copy a level's share code to the clipboard. `unproved` adds a warning that no win was found."""
        if level.problems():
            text = "A level can be shared once it can be played."
            self._router.ask(Dialog("Not finished yet", text, warning=True))
        else:
            self._copy(
                partial(share_code, level), "\n\nMind that no way to win it has been found." * unproved
            )

    def copy_pack_code(self, pack: Pack, own_file: Path | None = None) -> None:
        """Copy a pack's code. If it is the author's, and they have edited its levels, offer to update it."""
        if not (own_file and (updates := (maker := PackMaker(self.home, pack, own_file)).updates())):
            self._prove_and_copy(pack)
            return

        def update() -> None:
            for entry in filter(maker.outdated_by, updates):
                maker.toggle(entry)
            try:
                updated, path, _ = maker.save()
            except LadderboxError as error:
                self._router.ask(Dialog("Not saved", describe(error), warning=True))
            else:
                self._router.open(updated, path)
                self._prove_and_copy(updated)

        text = f"A pack holds copies, and you have edited {counted(len(updates), 'level')} since."
        buttons = [
            Button("Copy as it is", partial(self._prove_and_copy, pack)),
            Button("Update, and copy", update),
        ]
        self._router.ask(Dialog("Update the pack first?", text, buttons))

    def _prove_and_copy(self, pack: Pack) -> None:
        code = self._jobs.ask(pack_code, pack, SECONDS)
        done = Button("", partial(self._copy, code.result))
        text = "Each par is proved before it goes in the code."
        self._router.ask(
            Dialog(
                f"Making the {shared_as(self._window)}\u2026",
                text,
                [Button("Cancel", code.cancel)],
                until=lambda: done if code.done() else None,
            )
        )

    def _copy(self, make_code: Callable[[], str], remark: str = "") -> None:
        try:
            code = make_code()
        except (PuzzleError, GaveUpError) as error:
            text = describe(error) if isinstance(error, PuzzleError) else printable(str(error), 240)
            self._router.ask(Dialog("It cannot be shared", text, warning=True))
            return
        if address := self._window.address:
            code, how = f"{address}#{code}", "opens it to play"
        else:
            how = "copies it, and presses Ctrl+V in Ladderbox to play"
        self._window.set_clipboard_text(code)
        text = f"Paste it in a message. Your friend {how}.\n\n{printable(code, 200)}{remark}"
        self._router.ask(Dialog(f"The {shared_as(self._window)} is copied", text))
