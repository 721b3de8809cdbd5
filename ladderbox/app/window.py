"""The window: what its screens share, and which screen comes next."""

from typing import TYPE_CHECKING, Any

import arcade
from pyglet.image import ImageData

from ladderbox.app import cards
from ladderbox.app.layer import Layer
from ladderbox.app.level_screen import LevelScreen
from ladderbox.app.painter import Painter
from ladderbox.app.panel import Panel, load_fonts
from ladderbox.app.puzzle_screen import PuzzleScreen
from ladderbox.levels.puzzle import Puzzle
from ladderbox.play.playlist import Entry, FileEntry, Playlist
from ladderbox.scene.art import Art
from ladderbox.search.worker import Worker

if TYPE_CHECKING:
    from ladderbox.play.endless import Endless


class GameWindow(arcade.Window):
    """Screens other than the puzzle's are imported when they are first shown, for a quicker first frame."""

    def __init__(self, playlist: Playlist, size: tuple[int, int] = (1280, 720)) -> None:
        # Multisampling triples a frame's cost in software; the painter smooths edges itself.
        super().__init__(*size, "Ladderbox", resizable=True, antialiasing=False, vsync=True)
        self.set_minimum_size(320, 240)
        arcade.schedule_once(lambda _: self.finish_opening(), 0.3)
        load_fonts()
        self.playlist = playlist
        self.worker = Worker()
        self.endless: Endless | None = None
        self.warn_when_lost = False
        self.just_opened = True
        self.painter = Painter(self)
        self.hud, self.readout, self.card = Panel(self), Panel(self), Panel(self)
        # Each of these pictures holds the one before it.
        self.room_layer, self.hud_layer, self.card_layer = Layer(self), Layer(self), Layer(self)
        self.level_screen = self._screen_for(playlist.current)
        self.resume()

    def show_level(self, entry: Entry, afresh: bool = False) -> None:
        """Start a level, unless it is the one that is in the middle of being played."""
        if afresh or entry is not self.level_screen.entry or self.level_screen.win():
            if isinstance(entry, FileEntry):
                self.playlist.current = entry
            self.level_screen = self._screen_for(entry)
        self.resume()

    def show_next(self) -> None:
        if self.level_screen.entry is not self.playlist.current:
            self.show_endless(waiting=True)
        elif entry := self.playlist.following():
            self.show_level(entry)
        else:
            self.show_levels()

    def show_levels(self) -> None:
        from ladderbox.app.levels_screen import LevelsScreen

        self.show_view(LevelsScreen(self))

    def show_endless(self, waiting: bool = False) -> None:
        from ladderbox.app.endless_screen import EndlessScreen

        self.show_view(EndlessScreen(self, waiting))

    def resume(self) -> None:
        self.show_view(self.level_screen)

    def _screen_for(self, entry: Entry) -> LevelScreen[Any]:
        if isinstance(entry.level, Puzzle):
            return PuzzleScreen(self, entry, entry.level)
        from ladderbox.app.side_screen import SideScreen

        assert entry.level
        return SideScreen(self, entry, entry.level)

    def finish_opening(self) -> None:
        """What can wait until the first frames are out: the icon, and the glyphs for a first win."""
        if not self.level_screen.card:
            choices = (cards.Choice(None, "Play again, Watch par, Next", "R, P, Enter"),)
            cards.lay_out_win(
                self.card, cards.Win("Out of the window!", "0123456789 moves, par", "", True, choices)
            )
            self.card.begin()
        icon = Art.GOLD.image()
        for feature in Art.EYES, Art.PUPILS:
            icon.alpha_composite(feature.image())
        self.set_icon(ImageData(64, 64, "RGBA", icon.reduce(4).tobytes(), pitch=-64 * 4))
