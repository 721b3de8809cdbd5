"""Where a level was left. It is the moves that were made, so it can only ever lead to a real position."""

from typing import Annotated

from pydantic import Field

from ladderbox.profile.store import SavedModel


class HeroRun(SavedModel):
    """The hero's buttons so far."""

    replay: str
    timer: int = Field(ge=0)
    # A replay cannot say which anchor was pointed at. These are a tick, and the anchor's x and y.
    anchors: list[Annotated[list[int], Field(min_length=3, max_length=3)]] = Field(default_factory=list)


class Bookmark(SavedModel):
    steps: str = ""  # presses, with R for a restart, including those that were undone
    undone: int = Field(default=0, ge=0)
    quarter: int = Field(default=0, ge=0, le=3)
    side: bool = False
    run: HeroRun | None = None  # in a side level, or with the gold box awake
