"""A screen as words and named buttons, for a screen reader. It is read from what the panels have laid out."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ladderbox.scene.projection import Area
from ladderbox.ui.screens.screen import Screen
from ladderbox.ui.widgets.banner import Banner
from ladderbox.ui.widgets.panel import Panel


class Control(NamedTuple):
    """A button. `name` is what the screen's `act` is given, and `area` is in shares of the window."""

    name: Hashable
    label: str
    area: Area


class Outline(NamedTuple):
    """What a screen shows. `news` is what the game is saying, and `texts` are its other words."""

    subject: str
    news: list[str]
    texts: list[str]
    controls: list[Control]


def sources_of(screen: Screen, banner: Banner) -> object:
    """Return a value that is quick to compare, and stays the same for as long as the outline does."""
    laid_out = [(panel.said, panel.buttons, panel.labels) for panel in _panels(screen, banner)]
    return screen, screen.top_panel.texts, laid_out


def outline_of(screen: Screen, banner: Banner) -> Outline:
    """Return the outline of a screen that has just been drawn."""
    panels, top = _panels(screen, banner), screen.top_panel
    news = list(dict.fromkeys(words for panel in panels for words in panel.said if words))
    on_buttons = [area for area, name in top.buttons if top.labels[name] is not None]
    # The other panels are left out, since a timer there changes in every frame.
    texts = [
        words
        for place, words in top.texts
        if words.strip() and words not in news and not any(area.holds(*place.centre) for area in on_buttons)
    ]
    controls = {control.name: control for panel in panels for control in _controls(panel)}
    return Outline(screen.subject, news, texts, list(controls.values()))


def _panels(screen: Screen, banner: Banner) -> Sequence[Panel]:
    return (*screen.panels, banner.panel) if banner.notice else screen.panels


def _controls(panel: Panel) -> list[Control]:
    """Return the buttons that are in the window. The map has others above and below it."""
    width, height = panel.width, panel.height
    return [
        Control(
            name,
            label or _words_in(panel, area),
            Area(area.left / width, area.bottom / height, area.width / width, area.height / height),
        )
        for area, name in panel.buttons
        if (label := panel.labels[name]) is not None and Area(0, 0, width, height).holds(*area.centre)
    ]


def _words_in(panel: Panel, area: Area) -> str:
    return ", ".join(words for place, words in panel.texts if words and area.holds(*place.centre))
