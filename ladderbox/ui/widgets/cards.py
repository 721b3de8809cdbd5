"""The parts of a gallery: the labels on a level's card, and the choices under the cards."""

from collections.abc import Hashable
from typing import NamedTuple

from ladderbox.hosts.seams import Colour
from ladderbox.scene.projection import Area
from ladderbox.ui.widgets.panel import ACCENT, CARD, Panel


class Choice(NamedTuple):
    """A button in a row of choices. `name` is what the screen's `act` is given when it is clicked."""

    name: Hashable
    label: str
    key: str


def label_level_card(panel: Panel, card: Area, title: str, line: str, colour: Colour, icon: str) -> None:
    """Lay out a gallery card's title, the line under it, and its mark, if `icon` names one."""
    left, width = card.left + 10, card.width - 20
    panel.text(title, left, card.bottom + 50, 15, bold=True, fit=width)
    # A score is no use with its end cut off, so it is first made smaller.
    size = panel.size_to_fit(line, width, (14, 13, 12, 11))
    panel.text(line, left, card.bottom + 28, size, colour, fit=width)
    if icon:
        # The mark is on the picture's corner, since either text may need its whole line.
        disc = Area(card.left + card.width - 34, card.bottom + card.height - 34, 32, 32)
        panel.plate(disc, CARD, radius=16)
        panel.icon(icon, *disc.centre, 20, ACCENT)
