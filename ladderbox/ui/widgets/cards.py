"""The help card that is laid over a level, and the labels on a level's own card."""

from collections.abc import Hashable
from typing import NamedTuple

from ladderbox.hosts.seams import Colour
from ladderbox.interaction.actions import Action
from ladderbox.scene.projection import Area
from ladderbox.ui.widgets.guide import lay_out_guide, lay_out_page_buttons
from ladderbox.ui.widgets.panel import ACCENT, CARD, SOFT, Panel


class Help(NamedTuple):
    """The content of a help card: the goal, and pairs of keys and what they do."""

    goal: str
    controls: tuple[tuple[str, str], ...]
    # It is None if there is no guide to the pieces, and otherwise says whether that is the page to show.
    on_guide: bool | None = None


class Choice(NamedTuple):
    """A button in a row of choices. `name` is what the screen's `act` is given when it is clicked."""

    name: Hashable
    label: str
    key: str


PUZZLE_HELP = Help(
    "One press sends every box sliding. Boxes hop steps one high, fall off ledges and ride on each other. "
    "Get each gold box out of a window, and a crate onto each green target.",
    (
        ("Arrows or $up $left $down $right", "Send the boxes. Up is up and to the right"),
        ("Mouse", "Swipe, or click the compass"),
        ("Shift + direction", "Preview the landing. Or point at the compass"),
        ("$undo and $redo", "Undo and redo"),
        ("$restart", "Restart, which can be undone too"),
        ("$hint", "A hint. Press again for more"),
        ("$warnings", "Warn me when a position cannot be won"),
        ("$turn_left and $turn_right", "Turn the room. Or drag with the right button"),
        ("$switch_view", "Look from the side, and back"),
        ("$top_view", "Look from the top, and back"),
        ("$wake", "Wake the gold box, in a bed or a climb puzzle"),
        ("B, Ctrl+C, Ctrl+V", "Watch your best solution, copy it, or paste one"),
        ("$measure", "Show each box's state, and step through a press"),
        ("$back", "Leave. Your place is kept"),
        ("$help", "This help"),
    ),
    on_guide=False,
)
WALK_HELP = Help(
    "The gold box is awake in one lane, and the other boxes stay put. It can mount a step two high, and "
    "touch a window three above its feet. A walk to another bed, or out of a window, is one move.",
    (
        ("Arrows or $left, $right", "Run"),
        ("$jump", "Jump. Hold it to go higher"),
        ("$turn_left and $turn_right", "Turn on the spot, into the lane that crosses"),
        ("Up", "Look down that lane first, and back"),
        ("Down", "Sleep, in a bed. Then the sliding goes on"),
        ("Click", "Go there, round corners too. Try the plan"),
        ("$undo", "Back to the bed where it woke, at no cost"),
        ("$hint", "A hint"),
        ("$restart", "Restart the puzzle"),
    ),
)
CLIMB_HELP = Help(
    "The gold box is awake in one lane of the room, and the crates stay where they are. Jump it to a "
    "window. It can mount a step two high, and touch a window three above its feet.",
    (
        ("Arrows or $left, $right", "Run"),
        ("$jump", "Jump. Hold it to go higher"),
        ("Click", "Go there"),
        ("$turn_left and $turn_right", "Choose the other lane, only where it woke"),
        ("Up", "Look from the corner, and back"),
        ("$switch_view", "Back to where it woke, to slide on at no cost"),
        ("$hint", "A hint"),
        ("$restart", "Restart the puzzle"),
    ),
)


def lay_out(panel: Panel, card: Help) -> None:
    if card.on_guide:
        lay_out_guide(panel)
    else:
        lay_out_help(panel, card)


def lay_out_help(panel: Panel, help: Help) -> None:
    card = panel.card(700, 232 + 28 * len(help.controls))
    left, top = card.left + 40, card.bottom + card.height
    panel.text("How to play", left, top - 28, 28, bold=True)
    panel.text(help.goal, left, top - 72, 17, SOFT, wrap=card.width - 80)
    for row, (keys, effect) in enumerate(help.controls):
        panel.text(keys, left, top - 152 - row * 28, 17, ACCENT, bold=True, fit=196)
        panel.text(effect, left + 200, top - 152 - row * 28, 17)
    if help.on_guide is None:
        panel.button(Action.HELP, Area(card.centre[0] - 80, card.bottom + 20, 160, 46), "Got it", main=True)
    else:
        lay_out_page_buttons(panel, card, "Pieces and signs")


def label_level_card(panel: Panel, card: Area, title: str, line: str, colour: Colour, icon: str) -> None:
    """Lay out a gallery card's title, the line under it, and its mark, if `icon` names one."""
    left, width = card.left + 10, card.width - 20
    panel.text(title, left, card.bottom + 50, 15, bold=True, fit=width)
    # A score is no use with its end cut off, so it is first made smaller.
    size = next((size for size in (14, 13, 12) if panel.measure(size)(line) <= width), 11)
    panel.text(line, left, card.bottom + 28, size, colour, fit=width)
    if icon:
        # The mark is on the picture's corner, since either text may need its whole line.
        disc = Area(card.left + card.width - 34, card.bottom + card.height - 34, 32, 32)
        panel.plate(disc, CARD, radius=16)
        panel.icon(icon, *disc.centre, 20, ACCENT)
