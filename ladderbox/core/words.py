"""Small pieces of English, for messages."""

from collections.abc import Sequence


def counted(number: int, one: str) -> str:
    """Return a number with its noun, such as "1 move" or "2 moves"."""
    return f"{number:,} {one if number == 1 else one + 's'}"


def either(choices: Sequence[str]) -> str:
    """Return choices as a phrase, such as "a, b or c"."""
    return " or ".join(filter(None, [", ".join(choices[:-1]), choices[-1]]))


def both(things: Sequence[str]) -> str:
    """Return things as a phrase, such as "a, b and c"."""
    return " and ".join(filter(None, [", ".join(things[:-1]), things[-1]]))


def par_text(par: int | None, exact: bool) -> str:
    """Return a par as it is shown, which says so if it is not exact."""
    return str(par) if exact else f"{par} or less"


def cell_text(cell: tuple[int, int, int]) -> str:
    return "[{},{},{}]".format(*cell)
