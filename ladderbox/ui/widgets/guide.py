"""The help's guide to a room: what each piece does, and what each sign means."""

from typing import NamedTuple

from ladderbox.scene.art import Art
from ladderbox.scene.themes import TARGET, WOOD, Tint, tint

RULES = (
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


LEGEND = (
    Legend(Art.GOLD, "Gold box", "Leaves by a window level with it, or one hop up."),
    Legend(Art.CRATE, "Crate", "Slides, hops and falls. A window is wall to it."),
    Legend(Art.TARGET, "Target", "Needs a crate, and no other kind of box.", TARGET),
    Legend(Art.IRON, "Iron box", "Slides and falls, but never hops."),
    Legend(Art.CLOUD, "Cloud", "Slides, but never falls or hops. Boxes ride on it."),
    Legend(Art.GLUE, "Glue", "Stops a box that moves in, until the next press."),
    Legend(Art.GATE, "Gate", "Is stone, until all the gates open for good."),
    Legend(Art.BUTTON, "Button", "With a box at rest on each, the gates open."),
    Legend(Art.BED, "Bed", "The gold box can wake or sleep here."),
    Legend(Art.DIGIT_2, "Number", "The height of the top that it is on, or of a sill."),
    Legend(Art.DASHES, "Dashed line", "Leads down from what floats to its shadow."),
    Legend(Art.FADED_STONE, "Faded stone", "Is solid. It fades to show what is behind.", tint("#b4c4ee")),
    Legend(Art.CRATE_SKETCH, "Outline", "A piece that is hidden behind something.", WOOD),
    Legend(Art.HEADROOM_SIGN, "Round sign", "Here a hop needs two free cells overhead."),
    Legend(Art.BLOCKED, "Red cross", "This is what kept a box from hopping."),
    Legend(Art.SNORE, "Snore", "The gold box can be woken now."),
)
