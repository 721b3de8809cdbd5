"""The buttons with which fingers steer the hero in a side level."""

from ladderbox.hosts.seams import Colour
from ladderbox.platformer.course import Ability
from ladderbox.scene.projection import Area
from ladderbox.ui.input.touch import Held
from ladderbox.ui.widgets.panel import INK, TEXT, Panel

WIDTH = HEIGHT = 144
BUTTONS_WIDTH = 102
_FACE, _JUMP = (255, 255, 255, 46), (255, 216, 61, 220)
_ABILITIES = {Ability.ROLL: ("TOUCH_ROLL", "Roll"), Ability.GRAPPLE: ("TOUCH_GRAPPLE", "Grapple")}


def lay_out_touch_pad(
    panel: Panel, abilities: frozenset[Ability], touched: frozenset[str], margin: float
) -> None:
    """Lay out four directions for the left thumb, and the jump and the abilities for the right."""

    def face(control: str, area: Area, radius: float, colour: Colour = _FACE, ink: Colour = TEXT) -> Colour:
        """Lay a button's plate, and return the colour for what is on it. A held one shows round the thumb."""
        held = control in touched
        panel.plate(area.grown(4 * held), TEXT if held else colour, radius + 4 * held)
        return INK if held else ink

    third = WIDTH / 3
    for way, (column, row, angle) in {
        "UP": (1, 2, 0),
        "DOWN": (1, 0, 180),
        "LEFT": (0, 1, 270),
        "RIGHT": (2, 1, 90),
    }.items():
        area = Area(margin + column * third, margin + row * third, third, third)
        # A thumb that runs does not look, so Left and Right reach to the middle and over the corners.
        reach = Area(margin + column * WIDTH / 4, margin, WIDTH / 2, HEIGHT) if row == 1 else area
        panel.buttons.insert(0 if row == 1 else len(panel.buttons), (reach, Held(f"TOUCH_{way}")))
        panel.labels[Held(f"TOUCH_{way}")] = way.capitalize()
        panel.icon("arrow", *area.centre, 24, face(f"TOUCH_{way}", area, 14), angle)

    right = panel.width - margin
    jump = Area(right - 84, margin, 76, 76)
    panel.clickable(Held("TOUCH_JUMP"), jump.grown(8))
    panel.label("Jump", jump.centre[0], jump.centre[1] + 10, 17, face("TOUCH_JUMP", jump, 38, _JUMP, INK))
    for index, (control, label) in enumerate(each for key, each in _ABILITIES.items() if key in abilities):
        area = Area(right - 48 - 54 * index, margin + 88, 48, 48)
        panel.clickable(Held(control), area)
        panel.label(label, area.centre[0], area.centre[1] + 7, 12, face(control, area, 24))
