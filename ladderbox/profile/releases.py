"""Which floors a profile from before the exams had opened. `puzzles/releases.toml` has the old maps."""

import tomllib
from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

from ladderbox.bundle import PUZZLES


def floors_opened(solved: Iterable[str], solved_first: Collection[str]) -> list[int]:
    """Return the floors, counted from 1, that these levels opened. The one above the roof is the ending.

    `solved_first` has those of them that were solved in the first release.
    """
    floors = set[int]()
    for level in solved:
        if row := _released_levels().get(level):
            floors.update(
                [row["floor"]], row.get("opens", ()), row.get("first", ()) if level in solved_first else ()
            )
    return sorted(floors)


def released_floor(level: str) -> int | None:
    """Return the floor, counted from 1, on which the level with this fingerprint stood, if it did."""
    return row["floor"] if (row := _released_levels().get(level)) else None


@cache
def _released_levels() -> dict[str, dict[str, Any]]:
    return tomllib.loads((PUZZLES / "releases.toml").read_text("utf-8"))
