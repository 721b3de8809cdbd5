"""Where the player left a level.

It is stored as the moves that were made, so it can only restore a position that is really reachable.
"""

from typing import Annotated

from pydantic import Field

from ladderbox.profile.store import SavedModel


class HeroRun(SavedModel):
    """The hero's progress in a side level or a climb, as the buttons pressed so far and the timer."""

    replay: str
    timer: int = Field(ge=0)
    # A replay cannot say which anchor was pointed at. Each item is a tick, and the anchor's x and y.
    anchors: list[Annotated[list[int], Field(min_length=3, max_length=3)]] = Field(default_factory=list)


class Bookmark(SavedModel):
    """The saved state of an unfinished level: its undo history, the camera and the hero's run."""

    steps: str = ""  # presses, with R for a restart, including those that were undone
    undone: int = Field(default=0, ge=0)
    quarter: int = Field(default=0, ge=0, le=3)
    side: bool = False
    run: HeroRun | None = None  # in a side level, or with the gold box awake
