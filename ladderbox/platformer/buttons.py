"""The hero's buttons, as the bits of a number."""

LEFT, RIGHT, UP, DOWN, JUMP, ROLL, GRAPPLE = (1 << bit for bit in range(7))
BY_NAME = {
    "left": LEFT,
    "right": RIGHT,
    "up": UP,
    "down": DOWN,
    "jump": JUMP,
    "roll": ROLL,
    "grapple": GRAPPLE,
}


def across(buttons: int) -> int:
    """Return the horizontal direction held: -1 for left, 1 for right, and 0 for neither or both."""
    return (buttons >> 1 & 1) - (buttons & 1)


def upward(buttons: int) -> int:
    """Return the vertical direction held: 1 for up, -1 for down, and 0 for neither or both."""
    return (buttons >> 2 & 1) - (buttons >> 3 & 1)


def towards(way: int) -> int:
    """Return the button for a horizontal direction: RIGHT if `way` is positive, LEFT if negative, or 0."""
    return RIGHT if way > 0 else LEFT if way < 0 else 0
