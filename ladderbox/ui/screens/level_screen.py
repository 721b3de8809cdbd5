"""What the screens that play a level share: the heading, the help and win cards, and reloading the file."""

from collections.abc import Hashable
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
from ladderbox.profile.bookmark import Bookmark
from ladderbox.scene.celebration import HOPPING_SECONDS, celebration
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import theme_named
from ladderbox.ui.input.keys import Modifiers
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets import cards
from ladderbox.ui.widgets.hud import Heading, ToolbarButton
from ladderbox.ui.widgets.panel import Panel

_RELOADED_SECONDS = 2.5
# The bookmark is saved this often, for a moving hero. A puzzle's is saved at each move too.
_BOOKMARK_SECONDS = 1
_KEEP = ToolbarButton(Action.TEST, "pencil", "Keep", "$test")
_HELP = ToolbarButton(Action.HELP, "question", "Help", "$help")


LevelT = TypeVar("LevelT", bound=Level)


class LevelScreen(Screen, Generic[LevelT]):
    """The base of the screens that play a level. It goes back to `parent` when the player leaves."""

    def __init__(self, context: Context, entry: Entry, parent: Screen) -> None:
        super().__init__(context)
        self._parent = parent
        self.entry = entry
        self.level = cast(LevelT, entry.level)
        self.showing_help = self._on_guide = False
        self.clock = 0.0
        self._won_at: float | None = None
        self._checked_at = 0.0
        self._reloaded_at = -_RELOADED_SECONDS
        self.heading = self._heading()
        self._marked_at = 0.0

    def help(self) -> cards.Help:
        raise NotImplementedError

    def win(self) -> cards.Win | None:
        """Return the win card, or None until it is time to show it."""
        raise NotImplementedError

    def play(self, action: Hashable) -> None:
        """Handle an action that is meant for the level itself."""
        raise NotImplementedError

    def advance(self, seconds: float) -> None:
        raise NotImplementedError

    def draw_level(self) -> None:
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
    def card(self) -> cards.Help | cards.Win | None:
        if not self.showing_help:
            win = self.win()
            return win and win._replace(heading=self.entry.win_heading or win.heading)
        help = self.help()
        help = help._replace(controls=tuple(self.bindings.help_rows(help.controls)))
        return help if help.on_guide is None else help._replace(on_guide=self._on_guide)

    @property
    def parent(self) -> Screen:
        return self._parent

    @property
    def top_panel(self) -> Panel:
        return self.graphics.card if self.card else self.graphics.hud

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

    def win_choices(self, *others: cards.Choice) -> tuple[cards.Choice, ...]:
        """Return the win card's buttons. The last goes to the next level, or back to the parent."""
        again = cards.Choice(Action.RESTART, "Play again", "$restart")
        onward = "Next" if self.parent.has_next(self.entry) else self.parent.name
        return again, *others, cards.Choice(Action.CONFIRM, onward, "$confirm")

    def last_buttons(self) -> tuple[ToolbarButton, ...]:
        """Return the end of the toolbar: Keep if the level has no file, the way out, and Help."""
        if self.entry.testing:
            return ToolbarButton(Action.BACK, "pencil", self.parent.name, "$test"), _HELP
        buttons = ToolbarButton(Action.BACK, "levels", self.parent.name, "$back"), _HELP
        return (_KEEP, *buttons) if self.entry.has_no_file else buttons

    def keep_place(self) -> None:
        """Save the level's bookmark."""
        # Between a reload and the next frame, the game is of a level that the entry no longer holds.
        if self.entry.level is self.level:
            self._marked_at = self.clock
            self.progress.mark(self.entry, self.bookmark())

    def record_win(
        self, score: int | None, replay: str | None, hinted: bool = False, ghost: str = ""
    ) -> None:
        if self.entry.level is self.level:
            self.progress.win(self.entry, score, replay or "", ghost, hinted)
            self.parent.level_won(self.entry, replay)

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

    def repeats(self, control: str) -> bool:
        return False

    def act(self, action: Hashable) -> None:
        if self.showing_help:
            self.showing_help = action not in (Action.HELP, Action.BACK, Action.CONFIRM)
            self._on_guide ^= action in (Action.LEFT, Action.RIGHT)
        elif action is Action.HELP:
            self.showing_help = True
        elif action is Action.BACK or (action is Action.TEST and self.entry.testing):
            self.router.show(self.parent)
        elif action is Action.TEST and self.entry.has_no_file:
            self.router.keep(self.level)
        # The card must have been drawn first, so that a key pressed just before it cannot skip it.
        elif action is Action.CONFIRM and self._won_at is not None and self.win():
            self.parent.play_next(self.entry)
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
        if card := self.card:
            return card, self.heading, self.file_notice, isinstance(card, cards.Win) and self._celebrated_for
        return self.level, self.level_appearance()

    @property
    def _celebrated_for(self) -> float | None:
        """The seconds since the win card appeared, or None if the gold box on it is still."""
        seconds = 0 if self._won_at is None else self.clock - self._won_at
        return None if self.settings.data.reduced_motion or seconds > HOPPING_SECONDS else seconds

    def on_draw(self) -> None:
        card = self.card
        if not isinstance(card, cards.Win):
            self._won_at = None
        if card is None:
            # The level moves on, so the picture of it under the last card is out of date.
            self.graphics.card_cache.forget()
            self.draw_level()
            return
        self.graphics.card_cache.draw(
            (self, card, self.hovered, self.heading, self.file_notice, self.bindings.on_pad),
            lambda: self._paint_card(card),
        )
        if isinstance(card, cards.Win):
            if self._won_at is None:
                self._won_at = self.clock
                self.speaker.play(Sound.WIN)
            place = cards.gold_box_placement(self.graphics.card)
            self.graphics.painter.paint_flat(*celebration(self._celebrated_for, *place))

    def _paint_card(self, card: cards.Help | cards.Win) -> None:
        self.draw_level()
        self.graphics.card.show(partial(cards.lay_out, card=card), self.hovered)

    def _heading(self) -> Heading:
        level = self.level
        return Heading(
            self.entry.caption,
            self.entry.title,
            *(printable(getattr(level, key), LONGEST[key]) for key in ("author", "note")),
        )
