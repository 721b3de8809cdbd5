"""Where the player left a level.

It is stored as the moves that were made, so that they can be undone.
"""

from typing import Annotated

from pydantic import Field

from ladderbox.profile.store import SavedModel

_Time = Annotated[int, Field(ge=0, le=10**12)]


class HeroRun(SavedModel):
    """The hero's progress in a side level or a climb, as the buttons pressed so far and the timer."""

    replay: str
    timer: int = Field(ge=0)
    clicked: bool = False  # It has used click-to-move, so it sets no time.
    # A replay cannot say which anchor was pointed at. Each item is a tick, and the anchor's x and y.
    anchors: list[Annotated[list[int], Field(min_length=3, max_length=3)]] = Field(default_factory=list)
    # Waiting is left out of the replay. Each item is a tick, and the world's time when that tick begins.
    waits: list[Annotated[list[_Time], Field(min_length=2, max_length=2)]] = Field(default_factory=list)


class Bookmark(SavedModel):
    """The saved state of an unfinished level: its undo history, the camera and the hero's run."""

    steps: str = ""  # moves, with R for a restart, including those that were undone
    undone: int = Field(default=0, ge=0)
    # In a long or crowded game this is the board after each step, so that no press is worked out again.
    boards: str = ""
    quarter: int = Field(default=0, ge=0, le=3)
    side: bool = False
    top: bool = False
    hinted: bool = False  # A hint has shown moves since the last win.
    # Each of these steps, counted from 1, is the first move of a line that has had such help.
    helped: list[int] = Field(default_factory=list)
    run: HeroRun | None = None  # in a side level, or with the gold box awake
    # In a walk, the run starts from the cell in which the hero woke or last turned.
    turned_in: Annotated[list[int], Field(min_length=3, max_length=3)] | None = None


# This is kept for a level that was won, if a solution was watched afterwards. There is nothing to resume.
ONLY_HELP = Bookmark(hinted=True)
