"""The player's settings."""

from typing import Annotated

from pydantic import Field

from ladderbox.hosts.seams import Storage
from ladderbox.profile.store import SavedModel, Store

FORMAT = 2
LOUDEST = 10
SPEEDS = 0.5, 0.75, 1.0, 1.5, 2.0, 3.0
TEXT_SIZES = 100, 115, 130, 150  # in per cent


class SettingsData(SavedModel):
    """The contents of settings.json."""

    volume: Annotated[int, Field(ge=0, le=LOUDEST)] = 6
    music: Annotated[int, Field(ge=0, le=LOUDEST)] = 4
    full_screen: bool = False
    speed: Annotated[float, Field(ge=SPEEDS[0], le=SPEEDS[-1])] = 1.0
    text_size: Annotated[int, Field(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = 100
    reduced_motion: bool = False
    warn_when_lost: bool = False
    open_all: bool = False
    author: str = ""  # the name on the last level that was saved
    # This is the window's width and height before the display's scale, once the player has resized it.
    window: (
        Annotated[list[Annotated[int, Field(ge=1, le=100_000)]], Field(min_length=2, max_length=2)] | None
    ) = None
    keys: dict[str, str] = Field(default_factory=dict)  # by action


class Settings(Store[SettingsData]):
    """The saved settings. Read them from `data`, and change them with `set`."""

    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, "settings.json", SettingsData(), FORMAT)

    def set(self, name: str, value: object) -> None:
        self.change(name, lambda data: setattr(data, name, value))

    def _upgrade(self, data: SettingsData, version: int) -> None:
        """Format 1 had no music. A player who had turned the sound off does not want any."""
        if not data.volume:
            data.music = 0
