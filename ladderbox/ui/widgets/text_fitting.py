"""Fitting text into a width. A `Measure` returns the width of some text in the font that will show it."""

import re
from collections.abc import Callable, Iterable

Measure = Callable[[str], float]


def shortened(text: str, width: float, measure: Measure) -> str:
    """Return the text, cut short with an ellipsis if it does not fit on one line."""
    if _fitting(text, width, measure) == len(text):
        return text
    return text[: _fitting(text, width - measure("\u2026"), measure)] + "\u2026"


def wrapped(text: str, width: float, measure: Measure, most_lines: int | None = None) -> list[str]:
    """Return the text as lines that fit. A word is broken only if no line could hold it."""
    lines = []
    for rest in text.split("\n"):
        while (count := max(1, _fitting(rest, width, measure))) < len(rest):
            if words := re.match(r".*\S(?= )", rest[: count + 1]):
                count = words.end()
            lines.append(rest[:count])
            rest = rest[count:].lstrip(" ")
            if not rest:
                break
        else:
            lines.append(rest)
    if most_lines and len(lines) > most_lines:
        lines[most_lines - 1 :] = [shortened(lines[most_lines - 1] + "\u2026", width, measure)]
    return lines


def shown_round(text: str, caret: int, first: int, width: float, measure: Measure) -> slice:
    """Return the part of a field's text to show. It starts as near to `first` as keeps the caret in sight."""
    earliest = caret - _fitting(reversed(text[:caret]), width, measure)
    latest = min(caret, len(text) - _fitting(reversed(text), width, measure))
    first = max(earliest, min(first, latest))
    return slice(first, first + _fitting(text[first:], width, measure))


def _fitting(letters: Iterable[str], width: float, measure: Measure) -> int:
    """Return how many of the first letters fit."""
    count = 0
    for letter in letters:
        if (width := width - measure(letter)) < 0:
            break
        count += 1
    return count
