"""The window: what its screens share, and which screen comes next."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

import arcade
from pyglet.image import ImageData

from ladderbox.app.devices.speaker import Speaker
from ladderbox.app.render.cached_picture import CachedPicture
from ladderbox.app.render.painter import Painter
from ladderbox.app.render.thumbnails import Thumbnails
from ladderbox.app.screens.screen import Screen
from ladderbox.app.widgets import cards
from ladderbox.app.widgets.banner import Banner
from ladderbox.app.widgets.panel import Panel
from ladderbox.core.errors import PuzzleError
from ladderbox.levels.loader import Level, finished
from ladderbox.levels.playlist import Entry, Playlist
from ladderbox.levels.puzzle import Puzzle
from ladderbox.profile.progress import Progress
from ladderbox.profile.settings import Settings
from ladderbox.scene.art import Art
from ladderbox.search.worker import Worker
from ladderbox.ui.bindings import Bindings
from ladderbox.ui.dialog import Dialog
from ladderbox.ui.notice import describe

if TYPE_CHECKING:
    from ladderbox.editing.editor import Editor
    from ladderbox.play.endless import Endless


class GameWindow(arcade.Window):
    """Each screen is imported when it is first shown, for a quicker first frame."""

    def __init__(self, settings: Settings, progress: Progress, size: tuple[int, int] = (1280, 720)) -> None:
        # Multisampling triples a frame's cost in software; the painter smooths edges itself.
        super().__init__(*size, "Ladderbox", resizable=True, antialiasing=False, vsync=True)
        self.set_minimum_size(320, 240)
        arcade.schedule_once(lambda _: self.finish_opening(), 0.3)

        self.settings, self.progress = settings, progress
        self.bindings, self.speaker = Bindings(settings), Speaker(settings)
        self.worker = Worker()
        self.endless: Endless | None = None
        self.drawn: Screen | None = None  # the screen in the last frame
        self._focused = True
        self.painter, self.thumbnails = Painter(self), Thumbnails()
        self.hud, self.readout, self.card, self.dialog_panel = (
            Panel(self, self.bindings.fill) for _ in range(4)
        )
        self.banner = Banner(Panel(self, self.bindings.fill))
        # Each of these pictures holds the one before it.
        self.room_cache, self.hud_cache, self.card_cache = (
            CachedPicture(self),
            CachedPicture(self),
            CachedPicture(self),
        )

    @property
    def showing(self) -> Screen:
        return cast(Screen, self.current_view)

    def play(self, entry: Entry, parent: Screen | None = None) -> None:
        """`parent` is the screen to come back to."""
        assert entry.level
        parent = parent or self._title()
        if isinstance(entry.level, Puzzle):
            from ladderbox.app.screens.puzzle_screen import PuzzleScreen

            self.show_view(PuzzleScreen(self, entry, entry.level, parent))
        else:
            from ladderbox.app.screens.side_screen import SideScreen

            self.show_view(SideScreen(self, entry, entry.level, parent))

    def play_all(self, playlist: Playlist) -> None:
        from ladderbox.app.screens.folder_screen import FolderScreen

        self.play(playlist.first, FolderScreen(self, playlist))

    def play_shared(self, level: Level, parent: Screen | None = None) -> None:
        self.play(Entry("Shared with you", level), parent)

    def continue_game(self) -> None:
        """With the level that was being played, or else the campaign's next."""
        from ladderbox.app.screens.map_screen import MapScreen

        world, last = MapScreen(self), self.progress.data.last
        stop = last and world.campaign.stop_with(last.level)
        if last and not stop and (entry := last.entry()):
            from ladderbox.app.screens.endless_screen import EndlessScreen

            self.play(entry, endless if (endless := EndlessScreen(self)).has_next(entry) else None)
        elif stop := stop or world.campaign.next_stop():
            world.open(stop)
        else:
            self.show_view(world)

    def show_map(self) -> None:
        from ladderbox.app.screens.map_screen import MapScreen

        self.show_view(MapScreen(self))

    def show_settings(self) -> None:
        from ladderbox.ui.settings_forms import keys_form, settings_form

        self.ask(settings_form(self.settings, self.bindings, lambda: self.ask(keys_form(self.bindings))))

    def paste_code(self) -> None:
        from ladderbox.levels.sharing import read_code

        try:
            self.play_shared(finished(read_code(self.get_clipboard_text())), self.showing.parent)
        except PuzzleError as error:
            self.ask(Dialog("What was pasted cannot be played", describe(error), warning=True))

    def edit(self, path: Path | None = None, level: Level | None = None) -> None:
        from ladderbox.app.editor.editor_files import start_editing

        start_editing(self, path, level)

    def keep(self, level: Level) -> None:
        from ladderbox.app.editor.editor_files import keep

        keep(self, level)

    def show_editor(self, editor: "Editor") -> None:
        from ladderbox.app.editor.editor_screen import EditorScreen

        self.show_view(EditorScreen(self, editor))

    def show_title(self) -> None:
        self.show_view(self._title())

    def show_my_levels(self) -> None:
        from ladderbox.app.editor.my_levels_screen import MyLevelsScreen

        self.show_view(MyLevelsScreen(self))

    def show_endless(self) -> None:
        from ladderbox.app.screens.endless_screen import EndlessScreen

        self.show_view(EndlessScreen(self))

    def ask(self, dialog: Dialog) -> None:
        from ladderbox.app.screens.dialog_screen import DialogScreen

        self.show_view(DialogScreen(self, dialog, self.showing))

    def on_control(self, control: str, down: bool) -> None:
        """Of a gamepad."""
        # A gamepad speaks to every program at once, and may be meant for another.
        if down and self._focused:
            self.bindings.used(control)
            self.showing.press(control)
        elif not down:
            self.showing.release(control)

    # The window's own handlers run after the screen's.

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == arcade.key.F11 and not self.showing.catches_keys:
            self.settings.set("full_screen", not self.settings.data.full_screen)

    def on_update(self, delta_time: float) -> None:
        if self.settings.data.full_screen != self.fullscreen:
            self.set_fullscreen(self.settings.data.full_screen)
        self.banner.advance(delta_time, lambda: self.progress.take_notice() or self.settings.take_notice())

    def on_activate(self) -> None:
        self._focused = True

    def on_deactivate(self) -> None:
        self._focused = False

    def on_draw(self) -> None:
        self.banner.draw()
        self.drawn = self.showing

    def on_close(self) -> None:
        close = super().on_close

        def keep_place_and_close() -> None:
            self.showing.on_hide_view()
            close()
            self.worker.close()
            self.progress.flush()
            self.settings.flush()

        self.showing.parent.leave(keep_place_and_close)

    def finish_opening(self) -> None:
        """What can wait until the first frames are out: gamepads, the icon, and a first win's glyphs."""
        from ladderbox.app.devices.gamepads import Gamepads

        self._gamepads = Gamepads(self.on_control)
        if self.showing.top_panel is not self.card:
            choices = (cards.Choice(None, "Play again, Watch par, Next", "R, P, Enter"),)
            cards.lay_out_win(
                self.card, cards.Win("Out of the window!", "0123456789 moves, par", "", True, choices)
            )
            self.card.begin()
        self.set_icon(ImageData(64, 64, "RGBA", Art.GOLD.portrait(64).tobytes(), pitch=-64 * 4))

    def _title(self) -> Screen:
        from ladderbox.app.screens.title_screen import TitleScreen

        return TitleScreen(self)
