"""The one error that bad input raises."""

import difflib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

MOST_PROBLEMS_SHOWN = 50


class Problem(NamedTuple):
    """One mistake: where it is, what is wrong, and how to fix it in the file if `text` does not say."""

    place: str
    text: str
    fix: str = ""

    def __str__(self) -> str:
        text = f"{self.text}; {self.fix}" if self.fix else self.text
        return f"{self.place}: {text}" if self.place else text


class PuzzleError(ValueError):
    """A level, or a string of moves, cannot be used. Its message has a line for each problem."""

    def __init__(self, *problems: Problem, source: str = "") -> None:
        super().__init__(*problems)
        self.problems = problems
        self.source = source

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:MOST_PROBLEMS_SHOWN]]
        if len(self.problems) > len(lines):
            lines.append(f"and {len(self.problems) - len(lines)} more")
        return "\n".join(f"{self.source}: {line}" if self.source else line for line in lines)


def suggestion(word: str, known: Collection[str]) -> str:
    """The mend for a word that is not one of those known."""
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
