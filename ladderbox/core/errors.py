"""The errors that a user is told of, and the checks on arguments that raise them."""

import difflib
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from numbers import Integral
from types import UnionType
from typing import Any, NamedTuple

MOST_PROBLEMS_SHOWN = 50


class Problem(NamedTuple):
    """One mistake: where it is, what is wrong, and how to fix it in the file if `text` does not say."""

    place: str
    text: str
    fix: str = ""

    def __str__(self) -> str:
        text = f"{self.text}; {self.fix}" if self.fix else self.text
        return f"{self.place}: {text}" if self.place else text


class LadderboxError(Exception):
    """Something cannot be done, and the user should be told. Its message has a line for each problem."""

    def __init__(self, *problems: Problem, source: str = "") -> None:
        super().__init__(*problems)
        self.problems = problems
        self.source = source

    def lines(self) -> list[str]:
        lines = [str(problem) for problem in self.problems[:MOST_PROBLEMS_SHOWN]]
        lines += ["and more"] * (len(self.problems) > len(lines))
        return [f"{self.source}: {line}" if self.source else line for line in lines]

    def __str__(self) -> str:
        return "\n".join(self.lines())


class PuzzleError(LadderboxError, ValueError):
    """The input is at fault: a level, a string of moves or an argument cannot be used."""


class FileError(LadderboxError):
    """The machine is at fault: a file cannot be written, as on a full disk."""

    def __init__(self, path: object, text: str) -> None:
        super().__init__(Problem("", text), source=str(path))


class UnprovedError(PuzzleError):
    """Some moves cannot be replayed, though it is not proved that no player could make them."""


def require_type(name: str, value: object, kind: type | UnionType, wanted: str) -> None:
    """Raise TypeError unless an argument is of a kind. `wanted` says what to give, such as "text"."""
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    """Return an argument as an int. Raise TypeError if it is not one, and PuzzleError if out of range."""
    require_type(name, value, Integral, "a whole number")
    if value < least or (most is not None and value > most):
        wanted = f"{least} or more" if most is None else f"from {least} to {most}"
        raise PuzzleError(Problem(name, f"found {value}; expected a whole number, {wanted}"))
    return int(value)


def items_of(name: str, value: Any, wanted: str) -> list[Any]:
    """Return the items of an argument that must be a list or the like. Text and mappings are refused."""
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise TypeError(f"{name} must be {wanted}, not {type(value).__name__}")
    return list(value)


def suggestion(word: str, known: Collection[str]) -> str:
    """Return advice for a word that is not one of those known."""
    close = difflib.get_close_matches(word[:40].lower().strip(), known, n=1, cutoff=0.5)
    return f'did you mean "{close[0]}"?' if close else f"use one of {', '.join(known)}"


@contextmanager
def errors_from(source: str) -> Iterator[None]:
    """Name the file or the argument in a PuzzleError that is raised inside."""
    try:
        yield
    except PuzzleError as error:
        error.source = source
        raise
