"""The help's second page in a room: what each piece does, and what each sign means."""

from typing import NamedTuple

from ladderbox.interaction.actions import Action
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Area
from ladderbox.scene.themes import TARGET, WOOD, Tint, tint
from ladderbox.ui.widgets.panel import ACCENT, SOFT, Panel

_SIZE, _ROW, _PICTURE = (860, 640), 50, 40
_RULES = (
    "Every box slides until it is stopped, the front one first. If there is a free cell above it and above "
    "what stopped it, it hops up and goes on: over stone, or a box that has stopped. Off an edge it drops "
    "straight down, and then slides on. A box on a sliding box rides along, and slides on by itself when "
    "that one stops. A box that has been stopped does not start again until the next press."
)


class Legend(NamedTuple):
    art: Art
    name: str
    text: str
    tint: Tint | None = None


_PIECES = (
    Legend(Art.GOLD, "Gold box", "Leaves by a window level with it, or one hop up."),
    Legend(Art.CRATE, "Crate", "Slides, hops and falls. A window is wall to it."),
    Legend(Art.TARGET, "Target", "Needs a crate, and no other kind of box.", TARGET),
    Legend(Art.IRON, "Iron box", "Slides and falls, but never hops."),
    Legend(Art.CLOUD, "Cloud", "Slides, but never falls or hops. Boxes ride on it."),
    Legend(Art.GLUE, "Glue", "Stops a box that moves in, until the next press."),
    Legend(Art.GATE, "Gate", "Is stone, until all the gates open for good."),
    Legend(Art.BUTTON, "Button", "With a box at rest on each, the gates open."),
    Legend(Art.BED, "Bed", "The gold box can wake or sleep here."),
)
_SIGNS = (
    Legend(Art.DIGIT_2, "Number", "The height of the top that it is on, or of a sill."),
    Legend(Art.FOOTPRINT, "Shadow and line", "Something floats over this cell."),
    Legend(Art.FADED_STONE, "Faded stone", "Is solid. It fades to show what is behind.", tint("#b4c4ee")),
    Legend(Art.CRATE_SKETCH, "Line drawing", "A piece that is hidden behind something.", WOOD),
    Legend(Art.HEADROOM_SIGN, "Round sign", "Here a hop needs two free cells overhead."),
    Legend(Art.BLOCKED, "Red cross", "This is what kept a box from hopping."),
    Legend(Art.SNORE, "Snore", "The gold box can be woken now."),
)


def lay_out_guide(panel: Panel) -> None:
    card = panel.card(*_SIZE)
    left, top = card.left + 32, card.bottom + card.height
    panel.text("Pieces and signs", left, top - 16, 24, bold=True)
    panel.text(_RULES, left, top - 52, 15, SOFT, wrap=card.width - 64)
    for column, entries in enumerate((_PIECES, _SIGNS)):
        for row, entry in enumerate(entries):
            x, y = left + column * (card.width - 44) / 2, top - 130 - row * _ROW
            panel.sprite(entry.art, Area(x, y - _PICTURE, _PICTURE, _PICTURE), entry.tint)
            panel.text(entry.name, x + _PICTURE + 12, y - 2, 16, ACCENT, bold=True)
            panel.text(entry.text, x + _PICTURE + 12, y - 23, 15)
    lay_out_page_buttons(panel, card, "Controls")


def lay_out_page_buttons(panel: Panel, card: Area, other_page: str) -> None:
    """Add a button that turns to the help's other page, and one that closes it."""
    middle, bottom = card.centre[0], card.bottom + 14
    panel.button(Action.RIGHT, Area(middle - 230, bottom, 240, 44), f"{other_page}  \u2192")
    panel.button(Action.HELP, Area(middle + 30, bottom, 160, 44), "Got it", main=True)
