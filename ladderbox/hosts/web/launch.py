"""Making the host from the page's five seams, and starting the game on it. `js/main.js` calls this."""

import json
from pathlib import Path
from typing import Any

from ladderbox.bundle import ASSETS
from ladderbox.core.errors import PuzzleError
from ladderbox.hosts.seams import Host
from ladderbox.hosts.web.audio import WebAudio
from ladderbox.hosts.web.events import PageEvents
from ladderbox.hosts.web.jobs import WebJobs
from ladderbox.hosts.web.lettering import WebLettering, family_of
from ladderbox.hosts.web.painter import WebPainter
from ladderbox.hosts.web.storage import WebStorage
from ladderbox.hosts.web.window import PageWindow
from ladderbox.interaction.dialog import Dialog
from ladderbox.interaction.notice import describe
from ladderbox.levels.packs.opening import open_file
from ladderbox.profile.settings import Settings
from ladderbox.scene.typefaces import Typeface
from ladderbox.ui.app import App


def files_to_decode() -> str:
    """Return the fonts' and the images' paths, by name. A browser cannot decode one during a frame."""
    images = (file for folder in ("sprites", "icons") for file in (ASSETS / folder).glob("*.png"))
    return json.dumps(
        {
            "fonts": {family_of(face): str(face.file) for face in Typeface},
            "images": {f"{file.parent.name}/{file.stem}": str(file) for file in images},
        }
    )


class Game:
    """The game in a page, with the parts that the page calls back."""

    def __init__(self, page: Any) -> None:
        window, self.jobs, self.storage = (
            PageWindow(page.window),
            WebJobs(page.jobs),
            WebStorage(page.storage),
        )
        painter, lettering = WebPainter(page.painter, window), WebLettering(page.lettering)
        self.host = Host(painter, lettering, window, self.jobs, self.storage, WebAudio(page.audio))
        self.app = App(self.host, Settings(self.storage))
        if page.window.touched:
            self.app.bindings.used("TOUCH")
        self.events = PageEvents(self.app, window, painter)

    def open(self, opens: str, fragment: str) -> None:
        """Show the first screen: that of a code in the address, the site's own levels, or the title."""
        router = self.app.router
        router.show_title()
        try:
            if opens:
                router.open_site(open_file(Path(opens)), Path(opens))
        except PuzzleError as error:
            router.ask(Dialog("This site's levels cannot be played", describe(error), warning=True))
        self.events.navigation.followed_link(fragment)
