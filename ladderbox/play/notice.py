"""A short message for the player."""

from typing import NamedTuple


class Notice(NamedTuple):
    heading: str
    text: str = ""
    warning: bool = False


COMPILING = Notice("Getting the solver ready\u2026", "It is compiled once, which takes a few seconds.")
