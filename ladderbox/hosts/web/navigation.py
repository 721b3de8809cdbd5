"""What the browser's Back and its address mean to the game. `js/window/navigation.js` has the history."""

from urllib.parse import unquote

from ladderbox.levels.sharing import mentions_code
from ladderbox.ui.app import App
from ladderbox.ui.screens.dialog_screen import DialogScreen
from ladderbox.ui.screens.screen import Screen
from ladderbox.ui.screens.title_screen import TitleScreen


class Navigation:
    """Opens links, knows whether one is still showing, and takes Back for Esc."""

    def __init__(self, app: App) -> None:
        self._app, self._fragment = app, ""
        self._linked: Screen | None = None
        self._question: Screen | None = None

    def followed_link(self, fragment: str) -> None:
        """Play the share code that comes after the "#" of the page's address, if there is one."""
        if mentions_code(text := unquote(fragment.removeprefix("#"))):
            self._app.wake()
            self._app.router.play_code(text, "This link")
            self._fragment, self._linked = fragment, self._app.router.current

    def fragment(self) -> str:
        """Return what the address should end with: a link's code, until the player leaves what it opened."""
        screen = self._app.router.current
        while screen is not self._linked and isinstance(screen, DialogScreen):
            screen = screen.under
        if self._linked not in (screen, screen.parent):
            self._fragment, self._linked = "", None
        return self._fragment

    def can_go_back(self) -> bool:
        """Say whether Back is the game's. If it is not, it leaves the site."""
        screen = self._app.router.current
        return not isinstance(screen, TitleScreen) and screen is not self._question

    def go_back(self) -> None:
        router = self._app.router
        before = router.current
        self._app.key_down("ESCAPE")
        self._app.key_up("ESCAPE")
        # Esc would close a question that Esc has raised, and then Back could never get past it.
        if isinstance(router.current, DialogScreen) and router.current.under is before:
            self._question = router.current
