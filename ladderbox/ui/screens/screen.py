"""What every screen shares: buttons that follow the pointer, keys that become actions, and pasting."""

from collections.abc import Callable, Collection, Hashable
from pathlib import Path
from typing import NamedTuple, Protocol

from ladderbox.editing.editor import Editor
from ladderbox.hosts.seams import HostWindow, Jobs
from ladderbox.interaction.actions import ARROWS
from ladderbox.interaction.dialog import Dialog
from ladderbox.levels.level import Level
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.playlist import Entry
from ladderbox.play.campaign import Campaign
from ladderbox.play.winning import Earned
from ladderbox.profile.progress import Progress
from ladderbox.profile.settings import Settings
from ladderbox.scene.house.story import Story
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import Theme
from ladderbox.ui.graphics import Graphics
from ladderbox.ui.input.bindings import Bindings
from ladderbox.ui.input.keys import Modifiers, Mouse
from ladderbox.ui.input.pinch import Pinch
from ladderbox.ui.speaker import Speaker
from ladderbox.ui.widgets.panel import Panel

_SHORTEST_SWIPE = 50


class Router(Protocol):
    """What a screen can ask for in order to go somewhere else. No screen makes another itself."""

    started: bool  # It is False until the first screen is shown.

    @property
    def current(self) -> "Screen":
        """The screen that is showing."""

    def show(self, screen: "Screen") -> None:
        """Go back to a screen that exists already."""

    def play(self, entry: Entry, parent: "Screen | None" = None) -> None:
        """Start a level. Leaving it goes to `parent`, or else to the title."""

    def ask(self, dialog: Dialog) -> None:
        """Lay a dialog over the current screen."""

    def continue_game(self) -> None:
        """Resume the level that was being played, or else start the campaign's next."""

    def paste_code(self) -> None:
        """Play the share code on the clipboard."""

    def open(self, found: Level | Pack, path: Path | None = None) -> None:
        """Play a level, or list a pack's, from a file or else from a share code."""

    def show_pack(self, pack: Pack, path: Path, folder: "Screen") -> None:
        """List the levels of a pack that was chosen in a folder's gallery."""

    def make_pack(self, pack: Pack | None = None, path: Path | None = None) -> None:
        """Choose and order the levels of a new pack, or of the one in a file."""

    def edit(self, path: Path | None = None, level: Level | None = None) -> None:
        """Open the editor on a file, a level or something new."""

    def keep(self, level: Level | Pack) -> None:
        """Save a level or a pack to My levels."""

    def tell(self, story: Story, campaign: Campaign, then: Callable[[], object]) -> None:
        """Play the campaign's opening or ending, and then call `then`."""

    def copy_solution(self, entry: Entry) -> None:
        """Put the player's best solution of a level on the clipboard, and show it."""

    def show_editor(self, editor: Editor) -> None: ...
    def show_title(self) -> None: ...
    def show_map(self) -> None: ...
    def show_bundled_packs(self) -> None: ...
    def show_endless(self) -> None: ...
    def show_my_levels(self) -> None: ...
    def show_faces(self) -> None: ...
    def show_settings(self) -> None: ...
    def show_profiles(self) -> None: ...
    def show_credits(self) -> None: ...
    def quit(self) -> None: ...


class Context(NamedTuple):
    """What every screen is handed. Anything else that one uses is an argument of its own."""

    graphics: Graphics
    bindings: Bindings
    speaker: Speaker
    router: Router
    progress: Progress
    settings: Settings
    jobs: Jobs


def shared_as(window: HostWindow) -> str:
    """Return the word for what is copied to share a level or a pack."""
    return "link" if window.address else "code"


class Screen:
    """The base of every screen. Keys, gamepad buttons and clicks all end up in `act`."""

    # This labels the button that comes back to the screen from a level.
    name = "Menu"
    # This is the theme whose music goes with the screen. With "", whatever is playing goes on.
    music = ""
    # It is True while the key that has just gone down is being bound to something.
    catches_keys = False
    # With False, a whole swipe of a trackpad comes as one event, as a notch of a wheel does.
    scrolls_smoothly = False
    # These are the keys that it uses with Ctrl or Command. A browser keeps the others for itself.
    shortcuts: Collection[str] = "A", "C", "V", "X", "Y", "Z"

    def __init__(self, context: Context) -> None:
        self.window = context.graphics.window
        self.graphics, self.bindings, self.speaker, self.router, self.progress, self.settings, self.jobs = (
            context
        )
        self.hovered: Hashable = None
        self._pressed: Hashable = None
        self._pressed_at: tuple[float, float] | None = None

    @property
    def top_panel(self) -> Panel:
        """The panel whose buttons the pointer can reach."""
        return self.graphics.hud

    @property
    def parent(self) -> "Screen":
        """The screen that a level started from here comes back to."""
        return self

    @property
    def typing(self) -> bool:
        """Whether a text field has the focus, so that a phone should show its keyboard."""
        return False

    @property
    def panels(self) -> tuple[Panel, ...]:
        """The top panel, and any other whose buttons or news are showing."""
        return (self.top_panel,)

    @property
    def subject(self) -> str:
        """The name of the level or the list that is showing, for a page's title."""
        return ""

    @property
    def cursor(self) -> Hashable:
        """The name of the button that the arrows have chosen, on a screen where they choose one."""
        return None

    def move_cursor(self, name: Hashable) -> None:
        """Choose a button as the arrows would, if they can, since Tab has reached it."""

    def button_at(self, x: float, y: float) -> Hashable:
        # Until this screen has been drawn, the shared panel still holds the last screen's buttons.
        return self.top_panel.button_at(x, y) if self.graphics.drawn is self else None

    def act(self, action: Hashable) -> None:
        """Do what a key's Action, or a button's name, asks for."""
        raise NotImplementedError

    def appearance(self) -> object:
        """Return a value that changes whenever the picture would. Input needs no mention: it always draws.

        While something is moving, the screen's clock will do.
        """
        raise NotImplementedError

    def on_draw(self) -> None:
        raise NotImplementedError

    def paint_behind_hud(self, theme: Theme) -> None:
        self.graphics.painter.paint_sky(theme)

    def draw_hud(self, shows: object, theme: Theme, lay_out: Callable[[Panel], None]) -> None:
        """Draw a panel over what is behind it. The picture is kept until `shows` changes."""

        def paint() -> None:
            self.paint_behind_hud(theme)
            self.graphics.hud.show(lay_out, self.hovered)

        self.graphics.hud_cache.draw((self, shows, theme, self.hovered), paint)

    def on_update(self, seconds: float) -> None:
        """Let time pass."""

    def on_show(self) -> None:
        """Get ready to be the current screen, for the first time or again."""

    def repeats(self, control: str) -> bool:
        """Say whether holding a key or a gamepad button repeats it. In a menu, the arrows do."""
        return self.bindings.in_menus.get(control) in ARROWS

    def opens_menu(self, key: str) -> bool:
        """Say whether a key opens the screen's menu, and so should close it too."""
        return False

    def pause(self) -> None:
        """Stop whatever runs in real time, since the player's attention or gamepad has gone."""

    def keep_place(self) -> None:
        """Save where the player has got to, if the screen has such a thing."""

    def leave(self, then: Callable[[], object]) -> None:
        """Leave by calling `then`. A screen with work that would be lost asks the player first."""
        then()

    # These three are about a level that was started from this screen.

    def level_won(self, entry: Entry, replay: str | None) -> Earned | None:
        """Handle a win, and return what it has earned. `replay` holds the moves, or buttons, that won it."""
        return None

    def has_next(self, entry: Entry) -> bool:
        """Return whether another level follows this one."""
        return False

    def play_next(self, entry: Entry) -> None:
        """Go on from a level that was won: to the next if there is one, or else back to this screen."""
        self.router.show(self)

    def press(self, control: str, shift: bool = False) -> None:
        """Handle the press of a key or of a gamepad button."""
        if action := self.bindings.in_menus.get(control):
            self.speaker.play(Sound.TICK)
            self.act(action)

    def release(self, control: str) -> None:
        pass

    def on_key_press(self, key: str, held: Modifiers) -> None:
        if held.shortcut and key == "V":
            self.router.paste_code()
        # Alt+Tab, Command+W and their like belong to the desktop. Command+Z is still undo.
        elif not (held.alt or held.command) or key == "Z":
            self.press(key, held.shift)

    def on_text(self, text: str) -> None:
        pass

    def on_mouse_motion(self, x: float, y: float) -> None:
        self.hovered = self.button_at(x, y)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: Mouse) -> None:
        self.on_mouse_motion(x, y)

    def swiped(self, across: float, up: float) -> bool:
        """Handle a drag of so many units, and return whether the screen had a use for it."""
        return False

    def on_mouse_scroll(self, x: float, y: float, up: float) -> None:
        pass

    def on_pinch(self, pinch: Pinch) -> None:
        pass

    def on_mouse_leave(self) -> None:
        self.hovered = None

    def on_deactivate(self) -> None:
        self._pressed = self._pressed_at = None

    def on_hide(self) -> None:
        self.hovered = self._pressed = self._pressed_at = None

    def on_mouse_press(self, x: float, y: float, button: Mouse, held: Modifiers) -> None:
        if button == Mouse.LEFT:
            self._pressed, self._pressed_at = self.button_at(x, y), (x, y)

    def on_mouse_release(self, x: float, y: float, button: Mouse) -> None:
        if button == Mouse.LEFT:
            pressed, self._pressed = self._pressed, None
            start, self._pressed_at = self._pressed_at or (x, y), None
            across, up = (
                (now - was) / self.graphics.scale.unit for now, was in zip((x, y), start, strict=True)
            )
            if max(abs(across), abs(up)) >= _SHORTEST_SWIPE and self.swiped(across, up):
                return
            if pressed is not None and pressed == self.button_at(x, y):
                self.act(pressed)
