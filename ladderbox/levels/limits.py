"""The version of the level format, and the limits of a file. A room's are in `core/room.py`."""

from ladderbox.core.errors import Problem, PuzzleError

# This is the version of levels and packs that is written. Each earlier one is a subset of it.
FORMAT = 3
MOST_BYTES = 2 * 1024 * 1024
MOST_LEVELS = 200  # in a pack
MOST_NEEDS = 100
ID_PATTERN = r"^[A-Za-z0-9_-]{0,64}$"
LARGEST_SIDE_LEVEL = (1024, 256)
MOST_SECONDS = 7200  # in a side level's target
MOST_PLATFORMS = 128
MOST_POINTS = 32
WIDEST_PLATFORM = 64
PLATFORM_SPEEDS = 0.1, 20
NO_START = Problem("rows", "there is no start", "add a g")


def refuse_too_large(key: str, width: float, height: float) -> None:
    if width > LARGEST_SIDE_LEVEL[0] or height > LARGEST_SIDE_LEVEL[1]:
        limit = " x ".join(map(str, LARGEST_SIDE_LEVEL))
        raise PuzzleError(
            Problem(key, f"the level is {width} x {height}, over the limit of {limit}; shrink it")
        )


def refuse_too_many_platforms(key: str, count: int) -> None:
    if count > MOST_PLATFORMS:
        raise PuzzleError(Problem(key, f"{count} platforms, over the limit of {MOST_PLATFORMS}; remove some"))
