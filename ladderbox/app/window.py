"""The window: what its screens share, and which screen comes next."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

import arcade
from pyglet.image import ImageData

from ladderbox.app import cards
from ladderbox.app.layer import Layer
from ladderbox.app.painter import Painter
from ladderbox.app.panel import Panel, load_fonts
from ladderbox.app.screen import Screen
from ladderbox.bundle import PUZZLES
from ladderbox.core.errors import PuzzleError
from ladderbox.levels.loader import Level, finished
from ladderbox.levels.puzzle import Puzzle
from ladderbox.play.dialog import Dialog
from ladderbox.play.notice import describe
from ladderbox.play.playlist import Entry, Playlist
from ladderbox.scene.art import Art
from ladderbox.search.worker import Worker

if TYPE_CHECKING:
    from ladderbox.editing.editor import Editor
    from ladderbox.play.endless import Endless


class GameWindow(arcade.Window):
    """Each screen is imported when it is first shown, for a quicker first frame."""

    def __init__(self, size: tuple[int, int] = (1280, 720)) -> None:
        # Multisampling triples a frame's cost in software; the painter smooths edges itself.
        super().__init__(*size, "Ladderbox", resizable=True, antialiasing=False, vsync=True)
        self.set_minimum_size(320, 240)
        arcade.schedule_once(lambda _: self.finish_opening(), 0.3)
        load_fonts()

        self.worker = Worker()
        self.endless: Endless | None = None
        self.warn_when_lost = False
        self.just_opened = True
        self.painter = Painter(self)
        self.hud, self.readout, self.card, self.dialog_panel = (Panel(self) for _ in range(4))
        # Each of these pictures holds the one before it.
        self.room_layer, self.hud_layer, self.card_layer = Layer(self), Layer(self), Layer(self)

    @property
    def showing(self) -> Screen:
        return cast(Screen, self.current_view)

    def play(self, entry: Entry, menu: Screen | None = None) -> None:
        """`menu` is the screen to come back to."""
        assert entry.level
        menu = menu or self._title()
        if isinstance(entry.level, Puzzle):
            from ladderbox.app.puzzle_screen import PuzzleScreen

            self.show_view(PuzzleScreen(self, entry, entry.level, menu))
        else:
            from ladderbox.app.side_screen import SideScreen

            self.show_view(SideScreen(self, entry, entry.level, menu))

    def play_all(self, playlist: Playlist) -> None:
        from ladderbox.app.levels_screen import LevelsScreen

        self.play(playlist.first, LevelsScreen(self, playlist))

    def play_shared(self, level: Level, menu: Screen | None = None) -> None:
        self.play(Entry("Shared with you", level), menu)

    def carry_on(self) -> None:
        self.play_all(Playlist(PUZZLES))

    def paste_code(self) -> None:
        from ladderbox.levels.sharing import read_code

        try:
            self.play_shared(finished(read_code(self.get_clipboard_text())), self.showing.menu)
        except PuzzleError as error:
            self.ask(Dialog("What was pasted cannot be played", describe(error), warning=True))

    def edit(self, path: Path | None = None, level: Level | None = None) -> None:
        from ladderbox.app.editor_files import start_editing

        start_editing(self, path, level)

    def show_editor(self, editor: "Editor") -> None:
        from ladderbox.app.editor_screen import EditorScreen

        self.show_view(EditorScreen(self, editor))

    def show_title(self) -> None:
        self.show_view(self._title())

    def show_shelf(self) -> None:
        from ladderbox.app.shelf_screen import ShelfScreen

        self.show_view(ShelfScreen(self))

    def show_endless(self) -> None:
        from ladderbox.app.endless_screen import EndlessScreen

        self.show_view(EndlessScreen(self))

    def ask(self, dialog: Dialog) -> None:
        from ladderbox.app.dialog_screen import DialogScreen

        self.show_view(DialogScreen(self, dialog, self.showing))

    def on_close(self) -> None:
        self.showing.menu.leave(super().on_close)

    def finish_opening(self) -> None:
        """What can wait until the first frames are out: the icon, and the glyphs for a first win."""
        if self.showing.top_panel is not self.card:
            choices = (cards.Choice(None, "Play again, Watch par, Next", "R, P, Enter"),)
            cards.lay_out_win(
                self.card, cards.Win("Out of the window!", "0123456789 moves, par", "", True, choices)
            )
            self.card.begin()
        self.set_icon(ImageData(64, 64, "RGBA", Art.GOLD.portrait(64).tobytes(), pitch=-64 * 4))

    def _title(self) -> Screen:
        from ladderbox.app.title_screen import TitleScreen

        return TitleScreen(self)
