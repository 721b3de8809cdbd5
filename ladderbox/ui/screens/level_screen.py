"""What the screens that play a level share: the heading, the help card, the win, and reloading the file."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic, TypeVar, cast

from ladderbox.core.errors import PuzzleError
from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import Dialog
from ladderbox.interaction.notice import Notice, describe
from ladderbox.levels.files import FILE_CHECK_SECONDS
from ladderbox.levels.level import Level
from ladderbox.levels.playlist import Entry
from ladderbox.levels.sharing import mentions_code
from ladderbox.levels.text import LONGEST, printable
from ladderbox.play.pasted_moves import winning_moves
from ladderbox.play.winning import Earned, Outcome
from ladderbox.profile.bookmark import Bookmark
from ladderbox.scene import send_off
from ladderbox.scene.projection import Area
from ladderbox.scene.send_off import Occasion, Places, SendOff
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import theme_named
from ladderbox.ui.input.keys import Modifiers
from ladderbox.ui.level_commands import menu_dialog
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets import win_hud
from ladderbox.ui.widgets.help_card import Help, lay_out_help
from ladderbox.ui.widgets.hud import Heading
from ladderbox.ui.widgets.panel import Panel
from ladderbox.ui.widgets.toolbar import ToolbarButton
from ladderbox.ui.widgets.win_hud import Win

_RELOADED_SECONDS = 2.5
# The bookmark is saved this often, for a moving hero. A puzzle's is saved at each move too.
_BOOKMARK_SECONDS = 1
_WIN_SOUNDS = {Occasion.LEVEL: Sound.WIN, Occasion.EXAM: Sound.EXAM, Occasion.FINALE: Sound.FINALE}


LevelT = TypeVar("LevelT", bound=Level)


class LevelScreen(Screen, Generic[LevelT]):
    """The base of the screens that play a level. It goes back to `parent` when the player leaves."""

    def __init__(self, context: Context, entry: Entry, parent: Screen) -> None:
        super().__init__(context)
        self._parent = parent
        self.entry = entry
        self.level = cast(LevelT, entry.level)
        self.showing_help, self._help_page = False, 0
        self.clock = 0.0
        self.best_before: int | None = None  # the player's best score, as it was before the latest win
        self._earned, self._places = Earned(), Places(Area(0, 0, 0, 0))
        self._won_at: float | None = None  # when the latest win was first drawn
        self._checked_at = 0.0
        self._reloaded_at = -_RELOADED_SECONDS
        self.heading = self._heading()
        self._marked_at = 0.0

    def help(self) -> Help:
        raise NotImplementedError

    def own_menu(self) -> tuple[ToolbarButton, ...]:
        """Return the commands that head the menu in this kind of level."""
        raise NotImplementedError

    def resume(self) -> None:
        """Go on with whatever the menu has paused."""

    def outcome(self) -> Outcome | None:
        """Return how well the level was won, or None until the gold box is out of sight."""
        raise NotImplementedError

    @property
    def can_watch_par(self) -> bool:
        return False

    def play(self, action: Hashable) -> None:
        """Handle an action that is meant for the level itself."""
        raise NotImplementedError

    def advance(self, seconds: float) -> None:
        raise NotImplementedError

    def draw_level(self) -> None:
        raise NotImplementedError

    def draw_won(self, shows: object, lay_out: Callable[[Panel, Area], None]) -> tuple[float, float] | None:
        """Draw the level with another HUD, and return the pixel at which the gold box left, if it just did.

        `lay_out` is given the level's area in units, and is called again when `shows` changes.
        """
        raise NotImplementedError

    def level_appearance(self) -> object:
        """Return what `appearance` does, for the level under any card."""
        raise NotImplementedError

    def bookmark(self) -> Bookmark | None:
        raise NotImplementedError

    def watch_pasted(self, moves: str) -> None:
        """Show some moves that win. That counts as help, and the player's own game waits meanwhile."""
        raise NotImplementedError

    def reload(self, level: LevelT) -> None:
        """Switch to a new version of the level, after its file has changed."""
        raise NotImplementedError

    @property
    def card(self) -> Help | Win | None:
        """What has taken the place of the level's own controls, if anything has."""
        if not self.showing_help:
            return self.win()
        help = self.help()
        return help._replace(controls=tuple(self.bindings.help_rows(help.controls)), page=self._help_page)

    @property
    def parent(self) -> Screen:
        return self._parent

    @property
    def top_panel(self) -> Panel:
        return self.graphics.card if self.showing_help else self.graphics.hud

    @property
    def subject(self) -> str:
        return self.heading.title

    @property
    def file_notice(self) -> Notice | None:
        """The notice that the level's file has a mistake or has just been reloaded, if either is so."""
        if error := self.entry.error:
            more = f" (and {len(error.problems) - 1} more)" if len(error.problems) > 1 else ""
            return Notice(
                "The file has a mistake", printable(str(error.problems[0]), 240) + more, warning=True
            )
        return (
            Notice("Reloaded from the file") if self.clock - self._reloaded_at < _RELOADED_SECONDS else None
        )

    def win(self) -> Win | None:
        """Return what is said of the win, or None until it is time to show it."""
        if (outcome := self.outcome()) is None:
            return None
        has_next, new_face = self.parent.has_next(self.entry), self._earned.face
        offered = {
            win_hud.WEAR: new_face not in (None, self.progress.face),
            win_hud.AGAIN: True,
            ToolbarButton(Action.BACK, "leave", self.parent.name, "$back"): has_next,
            win_hud.WATCH: self.can_watch_par,
            win_hud.COPY: self.progress.best_solution(self.entry) and not self.bindings.on_pad,
        }
        choices = tuple(choice for choice, is_offered in offered.items() if is_offered)
        return Win(outcome, self._earned, choices, "Next" if has_next else self.parent.name, self.file_notice)

    def _menu(self) -> list[ToolbarButton]:
        entry = self.entry
        best = ToolbarButton(Action.BEST, "play", "Watch your best", "$best")
        keep = ToolbarButton(Action.TEST, "pencil", "Keep in My levels", "$test")
        return [
            *self.own_menu(),
            *([best] if self.progress.best_solution(entry) else []),
            *([keep] if entry.has_no_file and not entry.testing else []),
            ToolbarButton(Action.HELP, "question", "How to play", "$help"),
            ToolbarButton(Action.SETTINGS, "sliders", "Settings", ""),
            ToolbarButton(Action.BACK, "leave", self.parent.name, "$test" if entry.testing else "$back"),
        ]

    def keep_place(self) -> None:
        """Save the level's bookmark."""
        # Between a reload and the next frame, the game is of a level that the entry no longer holds.
        if self.entry.level is self.level:
            self._marked_at = self.clock
            self.progress.mark(self.entry, self.bookmark())

    def record_win(
        self, score: int | None, replay: str | None, hinted: bool = False, ghost: str = ""
    ) -> None:
        self.best_before, self._earned, self._won_at = self.progress.best(self.entry), Earned(), None
        if self.entry.level is self.level:
            self.progress.win(self.entry, score, replay or "", ghost, hinted)
            self._earned = self.parent.level_won(self.entry, replay) or Earned()

    @property
    def music(self) -> str:  # type: ignore[override]
        return theme_named(self.level.theme).name

    def on_key_press(self, key: str, held: Modifiers) -> None:
        if held.shortcut and key == "C":
            self.router.copy_solution(self.entry)
        elif held.shortcut and key == "V" and not mentions_code(text := self.window.get_clipboard_text()):
            self._paste_solution(text)
        else:
            super().on_key_press(key, held)

    def _paste_solution(self, text: str) -> None:
        try:
            moves = winning_moves(self.level, text)
        except PuzzleError as error:
            self.router.ask(Dialog("What was pasted is not a solution", describe(error), warning=True))
        else:
            self.showing_help = False
            self.watch_pasted(moves)
            self.keep_place()

    def press(self, control: str, shift: bool = False) -> None:
        bindings = self.bindings
        action = (
            bindings.in_menus.get(control) if self.showing_help else bindings.level_action(control, shift)
        )
        if action:
            self.act(action)

    def on_hide(self) -> None:
        super().on_hide()
        self.on_deactivate()
        self.keep_place()

    def on_deactivate(self) -> None:
        """Let go of the keys that are down, since their releases will go elsewhere."""
        super().on_deactivate()
        self.pause()

    def opens_menu(self, key: str) -> bool:
        return self.bindings.in_a_level.get(key) is Action.MENU

    def repeats(self, control: str) -> bool:
        return False

    def act(self, action: Hashable) -> None:
        if self.showing_help:
            self.showing_help = action not in (Action.HELP, Action.BACK, Action.CONFIRM)
            self._help_page += (action is Action.RIGHT) - (action is Action.LEFT)
        elif action is Action.HELP:
            self.showing_help = True
        elif action is Action.MENU:
            self.router.ask(menu_dialog(self._menu, self.act, self.resume, self.bindings))
        elif action is Action.SETTINGS:
            self.router.show_settings()
        elif action is Action.BACK or (action is Action.TEST and self.entry.testing):
            self.router.show(self.parent)
        elif action is Action.TEST and self.entry.has_no_file:
            self.router.keep(self.level)
        # The win must have been drawn first, so that a key pressed just before it cannot skip it.
        elif action is Action.CONFIRM and self._won_at is not None and self.win():
            self.parent.play_next(self.entry)
        elif action is win_hud.WEAR.action and self._earned.face and self.win():
            self.progress.wear(self._earned.face)
            self.speaker.play(Sound.WAKE)
        elif action is Action.COPY:
            self.router.copy_solution(self.entry)
        else:
            self.play(action)

    def on_update(self, seconds: float) -> None:
        self.clock += seconds
        if not self.showing_help:
            self.advance(seconds)
        if self.clock - self._marked_at > _BOOKMARK_SECONDS:
            self.keep_place()
        if self.clock - self._checked_at > FILE_CHECK_SECONDS:
            self._checked_at = self.clock
            self.entry.refresh()
        # The level list refreshes entries too, so compare rather than trust this refresh.
        if type(self.entry.level) is not type(self.level):
            self.router.play(self.entry, self.parent)
        elif self.entry.level is not self.level:
            self.level, self._reloaded_at = self.entry.level, self.clock
            self.heading = self._heading()
            self.reload(self.level)
            self.progress.begin(self.entry)

    def appearance(self) -> object:
        if self.showing_help:
            return self.card, self.heading, self.file_notice
        win = self.win()
        return self.level, self.level_appearance(), win and (win, self._celebrated_for)

    @property
    def _celebrated_for(self) -> float:
        """How far the send-off has got, in seconds. With reduced motion it is over at once."""
        if self.settings.data.reduced_motion:
            return send_off.SECONDS
        return 0 if self._won_at is None else min(self.clock - self._won_at, send_off.SECONDS)

    def on_draw(self) -> None:
        if isinstance(card := self.card, Help):
            self.graphics.card_cache.draw(
                (self, card, self.hovered, self.heading, self.file_notice),
                lambda: self._paint_card(card),
            )
            return
        # The level moves on, so the picture of it under the last card is out of date.
        self.graphics.card_cache.forget()
        if card:
            self._draw_win(card)
        else:
            self.draw_level()

    def _draw_win(self, win: Win) -> None:
        occasion, floor, _, new_face = win.earned
        if self._won_at is None:
            self._won_at, self.hovered = self.clock, None
            self.speaker.play(_WIN_SOUNDS[occasion], *([Sound.NEW_FACE] if new_face else []))

        def lay_out(panel: Panel, level: Area) -> None:
            self._places = win_hud.lay_out(panel, win, level)

        window, opened = self.draw_won((self, win), lay_out), theme_named(floor.theme) if floor else None
        shown = SendOff(occasion, new_face or self.progress.face, self._places, window, opened)
        for quads, projection in shown.layers(self._celebrated_for):
            self.graphics.painter.paint_flat(quads, projection)

    def _paint_card(self, card: Help) -> None:
        self.draw_level()
        self.graphics.card.show(partial(lay_out_help, help=card), self.hovered)

    def _heading(self) -> Heading:
        level = self.level
        return Heading(
            self.entry.caption,
            self.entry.title,
            *(printable(getattr(level, key), LONGEST[key]) for key in ("author", "note")),
        )
