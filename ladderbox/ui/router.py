"""Which screen comes next. This is the one place that makes screens, and hands each what it uses."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from ladderbox.bundle import PACKS
from ladderbox.core.errors import LadderboxError, Problem, PuzzleError
from ladderbox.editing.editor import Editor
from ladderbox.editing.my_levels import kept_version, my_levels_folder
from ladderbox.editing.pack_maker import PackMaker
from ladderbox.hosts.seams import Host
from ladderbox.interaction.dialog import Dialog
from ladderbox.interaction.notice import describe
from ladderbox.levels.catalog import level_files
from ladderbox.levels.files import make_folder, write_whole
from ladderbox.levels.level import Level
from ladderbox.levels.packs.opening import open_code, open_file
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.playlist import Entry, Playlist
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.text import printable
from ladderbox.play.campaign import Campaign
from ladderbox.play.endless import Endless, difficulty_of
from ladderbox.profile.profile_file import holds_a_profile
from ladderbox.profile.profiles import Profiles
from ladderbox.profile.progress import LastLevel, Progress
from ladderbox.profile.releases import released_floor
from ladderbox.profile.saves import Saves
from ladderbox.profile.settings import Settings
from ladderbox.scene.house.opening import OPENING
from ladderbox.scene.house.story import Story
from ladderbox.ui.editor_screens.editor_files import EditorFiles
from ladderbox.ui.editor_screens.editor_screen import EditorScreen
from ladderbox.ui.editor_screens.my_levels_screen import MyLevelsScreen
from ladderbox.ui.editor_screens.pack_maker_screen import PackMakerScreen
from ladderbox.ui.graphics import Graphics
from ladderbox.ui.input.bindings import Bindings
from ladderbox.ui.profile_file_forms import ProfileFileForms
from ladderbox.ui.profile_forms import ProfileForms
from ladderbox.ui.screens.credits_screen import CreditsScreen
from ladderbox.ui.screens.dialog_screen import DialogScreen
from ladderbox.ui.screens.endless_screen import EndlessScreen
from ladderbox.ui.screens.faces_screen import FacesScreen
from ladderbox.ui.screens.folder_screen import FolderScreen
from ladderbox.ui.screens.map_screen import MapScreen
from ladderbox.ui.screens.pack_screen import PackScreen
from ladderbox.ui.screens.puzzle_screen import PuzzleScreen
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.screens.side_screen import SideScreen
from ladderbox.ui.screens.story_screen import StoryScreen
from ladderbox.ui.screens.title_screen import SiteLevels, TitleScreen
from ladderbox.ui.settings_forms import keys_form, settings_form
from ladderbox.ui.speaker import Speaker

_SCREENS: dict[type[Level], type[PuzzleScreen | SideScreen]] = {Puzzle: PuzzleScreen, SideLevel: SideScreen}


class GameRouter:
    """The game's `Router`. That protocol, in `screens/screen.py`, says what each method does."""

    current: Screen

    def __init__(
        self,
        host: Host,
        graphics: Graphics,
        bindings: Bindings,
        speaker: Speaker,
        profiles: Profiles,
        settings: Settings,
        saves: Saves,
    ) -> None:
        self._window, self._jobs, self._home = host.window, host.jobs, host.storage.folder
        self._profiles, self._settings, self._saves = profiles, settings, saves
        self._context = Context(graphics, bindings, speaker, self, profiles.progress, settings, host.jobs)
        self._files = EditorFiles(host, self, settings)
        self._profile_files = ProfileFileForms(
            profiles, host.window, self._home, self.ask, self._follow_profile
        )
        self._endless = self._new_endless()
        self._site: tuple[Level | Pack, Path] | None = None
        self.started = False

    @property
    def _progress(self) -> Progress:
        return self._context.progress

    def _new_endless(self) -> Endless:
        progress = self._progress
        return Endless(
            self._jobs, progress, pieces_met=lambda: Campaign(progress, self._settings).pieces_met()
        )

    def show(self, screen: Screen) -> None:
        last = self.current if self.started else None
        self.current, self.started = screen, True
        if last:
            last.on_hide()
        screen.on_show()

    def ask(self, dialog: Dialog) -> None:
        self.show(DialogScreen(self._context, dialog, self.current))

    def quit(self) -> None:
        self.current.parent.leave(self._window.quit)

    # Playing.

    def play(self, entry: Entry, parent: Screen | None = None) -> None:
        assert entry.level
        self.show(_SCREENS[type(entry.level)](self._context, entry, parent or self._title()))

    def play_all(self, playlist: Playlist) -> None:
        """Start the first level of a folder."""
        FolderScreen(self._context, playlist.entries).open(playlist.first)

    def open(self, found: Level | Pack, path: Path | None = None) -> None:
        if isinstance(found, Pack) and not path and _replaces_a_kept_pack(self._home, found):
            self.show(self._pack_screen(found, None))
            self.keep(found)
        elif isinstance(found, Pack):
            self.show(self._pack_screen(found, path or _remember_pasted(self._home, found)))
        elif path:
            self.play_all(Playlist(path))
        else:
            self.play(Entry("Shared with you", found), self.current.parent if self.started else None)

    def open_site(self, found: Level | Pack, path: Path) -> None:
        """Open a website's own level or pack, to which the title screen then leads in place of the house."""
        self._site = found, path
        self._show_site(found, path)

    def _show_site(self, found: Level | Pack, path: Path) -> None:
        if isinstance(found, Pack):
            self.open(found, path)
        else:
            self.play(Entry("Ladderbox", found))

    def _continue_site(self, found: Level | Pack, path: Path) -> None:
        if not ((last := self._progress.data.last) and self._continue_pack(last, path)):
            self._show_site(found, path)

    def show_pack(self, pack: Pack, path: Path, folder: Screen) -> None:
        self.show(self._pack_screen(pack, path, folder))

    def paste_code(self) -> None:
        self.play_code(self._window.get_clipboard_text(), "What was pasted")

    def play_code(self, text: str, source: str) -> None:
        """Play the share code in some text. `source` names it, if it has to be refused."""
        try:
            found = open_code(text)
            if isinstance(found, Pack):
                self.current.parent.leave(partial(self.open, found))
            else:
                self.open(found.finished())
        except PuzzleError as error:
            self.ask(Dialog(f"{source} cannot be played", describe(error), warning=True))

    def open_dropped(self, paths: list[str], copies: bool = False) -> None:
        """Open a file or a folder that was dropped on the window. An unfinished level goes to the editor."""
        try:
            if len(paths) != 1:
                raise PuzzleError(Problem("", "drop one file at a time, or a folder"))
            if os.path.isdir(path := Path(paths[0])):
                then = partial(self.play_all, Playlist(path))
            elif holds_a_profile(path):
                then = partial(self._profile_files.offer, path)
            else:
                found = open_file(path)
                place = None if copies else path
                if isinstance(found, Pack) or not found.problems():
                    then = partial(self.open, found, place)
                else:
                    then = partial(self.edit, place, None if place else found)
        except PuzzleError as error:
            self.ask(Dialog("What was dropped cannot be played", describe(error), warning=True))
        else:
            self.current.parent.leave(then)

    def continue_game(self) -> None:
        world, last = MapScreen(self._context), self._progress.data.last
        stop = last and world.campaign.stop_with(last.level)
        if last and not stop and any(self._continue_pack(last, path) for path in _packs_to_search(last)):
            return
        if last and not stop and (entry := last.entry()):
            if difficulty_of(entry):
                EndlessScreen(self._context, self._endless).play(entry)
            else:
                self.play(entry)
        elif not (last or self._progress.data.records):
            self.tell(OPENING, world.campaign, partial(world.open, world.campaign.path[0]))
        elif stop:
            world.open(stop)
        else:
            world.go_on()

    def tell(self, story: Story, campaign: Campaign, then: Callable[[], object]) -> None:
        self.show(StoryScreen(self._context, story, campaign, then))

    def copy_solution(self, entry: Entry) -> None:
        if solution := self._progress.best_solution(entry):
            self._window.set_clipboard_text(solution)
            self.ask(Dialog("Your best solution is copied", printable(solution, 300)))
        else:
            self.ask(Dialog("Nothing to copy yet", "Your best solution is kept once you have won."))

    def _continue_pack(self, last: LastLevel, path: Path) -> bool:
        """Resume a level within the pack in a file, and return whether that holds it."""
        with suppress(PuzzleError):
            if isinstance(pack := open_file(path), Pack):
                screen = self._pack_screen(
                    pack, path, self._bundled_packs() if path.parent == PACKS else None
                )
                for entry in screen.entries:
                    if entry.fingerprint == last.level:
                        screen.open(entry)
                        return True
        return False

    # Editing.

    def make_pack(self, pack: Pack | None = None, path: Path | None = None) -> None:
        self.show(PackMakerScreen(self._context, PackMaker(self._home, pack, path)))

    def edit(self, path: Path | None = None, level: Level | None = None) -> None:
        self._files.start(path, level)

    def keep(self, level: Level | Pack) -> None:
        self._files.keep(level)

    def show_editor(self, editor: Editor) -> None:
        self._saves.open_editor(editor)
        self.show(EditorScreen(self._context, editor, self._files))

    # Menus.

    def show_title(self) -> None:
        self.show(self._title())

    def show_map(self) -> None:
        self.show(MapScreen(self._context))

    def show_bundled_packs(self) -> None:
        self.show(self._bundled_packs())

    def show_endless(self) -> None:
        self.show(EndlessScreen(self._context, self._endless))

    def show_my_levels(self) -> None:
        self.show(MyLevelsScreen(self._context, self._files))

    def show_faces(self) -> None:
        self.show(FacesScreen(self._context, self.current))

    def show_credits(self) -> None:
        self.show(CreditsScreen(self._context, self.current))

    def show_settings(self) -> None:
        bindings, scale = self._context.bindings, self._context.graphics.scale
        self.ask(
            settings_form(self._settings, bindings, scale.unit_for, lambda: self.ask(keys_form(bindings)))
        )

    def show_profiles(self) -> None:
        ProfileForms(self._profiles, self.ask, self._follow_profile, self._profile_files).show()

    def _follow_profile(self) -> None:
        """Show the menu of the profile in play. Every older screen is dropped, with the progress it held."""
        if self._progress is not self._profiles.progress:
            self._endless.stop()
            self._context = self._context._replace(progress=self._profiles.progress)
            self._endless = self._new_endless()
        self.show_title()

    def _title(self) -> TitleScreen:
        site = self._site and SiteLevels(self._site[0], partial(self._continue_site, *self._site))
        return TitleScreen(self._context, self._profiles.playing.name, site)

    def _pack_screen(self, pack: Pack, path: Path | None, folder: Screen | None = None) -> PackScreen:
        is_kept = bool(path and path.absolute().is_relative_to(my_levels_folder(self._home)))
        return PackScreen(self._context, pack, path, is_kept, self._files.copy_pack_code, folder)

    def _bundled_packs(self) -> FolderScreen:
        return FolderScreen(self._context, Playlist(PACKS).entries)


def _packs_to_search(last: LastLevel) -> list[Path]:
    """Return the packs that may hold a level: its own, and the bundled ones if it was once in the house."""
    own = [Path(last.path)] if last.code and last.path else []
    return own + (level_files(PACKS) if released_floor(last.level) else [])


def _replaces_a_kept_pack(home: Path, pasted: Pack) -> bool:
    """Say whether a pack revises one in My levels. The author's own has solutions, which no code has."""
    if not (kept := kept_version(home, pasted)):
        return False
    solved = any(isinstance(level, Level) and level.solution for level in kept[1].levels)
    return not solved and kept[1].dumps() != pasted.dumps()


def _remember_pasted(home: Path, pack: Pack) -> Path | None:
    """Write down the last pack that was pasted, so that Continue can go on through it. Return its file."""
    try:
        make_folder(home)
        write_whole(path := home / "pasted-pack.json", pack.dumps().encode())
    except LadderboxError:
        return None
    return path
