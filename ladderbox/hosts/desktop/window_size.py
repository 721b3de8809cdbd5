"""How large the window opens."""

USUAL = 1280, 720
SMALLEST = 320, 240
# This much of a screen is left for the window's border, its title bar and a task bar, before scaling.
_BORDERS = 16, 80


def fitted(wanted: tuple[int, int], screen: tuple[int, int], scale: float) -> tuple[int, int]:
    """Return the size in a screen's units that is nearest to `wanted` times the display scale, and fits."""
    width, height = (
        max(least, round(min(side * scale, most - border * scale)))
        for side, most, border, least in zip(wanted, screen, _BORDERS, SMALLEST, strict=True)
    )
    return width, height
