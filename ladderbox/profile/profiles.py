"""The players who share the game, each with a progress file of their own.

No progress file is ever moved, emptied or deleted. A removed profile is only marked as such, and starting
afresh removes one and adds another. So a copy of the game that is still playing it loses nothing.
"""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime
from itertools import chain, count
from typing import Annotated, NamedTuple
from uuid import uuid4

from pydantic import Field

from ladderbox.core.errors import LadderboxError
from ladderbox.hosts.seams import Storage
from ladderbox.interaction.notice import Notice
from ladderbox.levels.text import printable
from ladderbox.profile.progress import FILE, Progress, ProgressData
from ladderbox.profile.saves import flush_all
from ladderbox.profile.store import SavedModel, Store

FORMAT = 1
LONGEST_NAME = 24
# The first profile's file is at the top of the player's folder. Any other's is in a folder named by its id.
FIRST = "first"
_FOLDER = "profiles"
_ID = "[0-9a-f]{12}"


class Listing(SavedModel):
    """What the list of profiles says of one."""

    name: str = ""
    removed: str = ""  # when, in local time, as in "2026-03-01 18:05:00"


class ProfilesData(SavedModel):
    """The contents of profiles.json."""

    profiles: dict[Annotated[str, Field(pattern=f"^({FIRST}|{_ID})$")], Listing] = Field(default_factory=dict)
    last: str = FIRST  # the one that the game opens with


class Profile(NamedTuple):
    """A profile as it is shown."""

    id: str
    name: str
    removed: str


class Profiles:
    """The list of profiles, and the one that this copy of the game is playing. It is a `Saver`."""

    def __init__(self, storage: Storage) -> None:
        self._storage, self._list = storage, Store(storage, "profiles.json", ProfilesData(), FORMAT)
        # A profile that has been left stays here, since it may have a save still to make.
        self._opened: dict[str, Progress] = {}
        self._folders = self._find_folders()
        present = [profile.id for profile in self._all() if not profile.removed] or [FIRST]
        self._playing = self._list.data.last if self._list.data.last in present else present[0]
        self.progress = self.progress_of(self._playing)

    @property
    def playing(self) -> Profile:
        return next(profile for profile in self._all() if profile.id == self._playing)

    def present(self) -> list[Profile]:
        """Return those that can be chosen. The one in play is among them even if another game removed it."""
        return [profile for profile in self._all() if not profile.removed or profile.id == self._playing]

    def removed(self) -> list[Profile]:
        """Return those that can be brought back, the latest first."""
        removed = [profile for profile in self._all() if profile.removed and profile.id != self._playing]
        return sorted(removed, key=lambda profile: profile.removed)[::-1]

    def progress_of(self, id: str) -> Progress:
        if id not in self._opened:
            self._opened[id] = Progress(self._storage, FILE if id == FIRST else f"{_FOLDER}/{id}/{FILE}")
        return self._opened[id]

    def unused_name(self) -> str:
        """Return the name for a new profile that is given none."""
        return _numbered_name({profile.name for profile in self._all()})

    def catch_up(self) -> None:
        """Pick up what another copy of the game has saved."""
        for store in self._stores():
            store.catch_up()
        self._folders = self._find_folders()

    # Changes.

    def choose(self, id: str) -> None:
        """Play as a profile, now and when the game next opens."""
        self._playing, self.progress = id, self.progress_of(id)
        self._set(id, "removed", "")
        self._list.change("last", lambda saved: setattr(saved, "last", id))

    def add(self, name: str, progress: ProgressData | None = None) -> str:
        """Add a profile, with some progress or none, and return its id."""
        self.rename(id := uuid4().hex[:12], _tidied(name) or self.unused_name())
        if progress:
            self.progress_of(id).start_from(progress)
        return id

    def rename(self, id: str, name: str) -> None:
        """Give a profile a name, with a number after it if another has it. A blank one changes nothing."""
        if name := _tidied(name):
            taken = {profile.name for profile in self.present() if profile.id != id}
            numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 3]} ({n})" for n in count(2))
            self._set(id, "name", _first_free(chain([name], numbered), taken))

    def remove(self, profile: Profile) -> None:
        """Take a profile off the list, unless it is the only one. If it was in play, another takes over."""
        if others := [other for other in self.present() if other.id != profile.id]:
            self._put_away(profile, others[0].id)

    def start_afresh(self, profile: Profile) -> None:
        """Remove a profile, and put an empty one of the same name in its place."""
        self._put_away(profile, fresh := self.add(profile.name))
        self.rename(fresh, profile.name)

    def bring_back(self, profile: Profile) -> None:
        self.rename(profile.id, profile.name)
        self._set(profile.id, "removed", "")

    # Saving.

    def retry(self) -> None:
        for store in self._stores():
            store.retry()

    def flush(self) -> list[LadderboxError]:
        return flush_all(self._stores())

    def take_news(self) -> Notice | None:
        return self.progress.take_news() or self._list.take_news()

    def _stores(self) -> list[Progress | Store[ProfilesData]]:
        return [*self._opened.values(), self._list]

    def _put_away(self, profile: Profile, successor: str) -> None:
        self._set(profile.id, "name", profile.name)
        self._set(profile.id, "removed", datetime.now().isoformat(" ", "seconds"))
        if profile.id == self._playing:
            self.choose(successor)

    def _set(self, id: str, field: str, value: str) -> None:
        self._list.change(
            (id, field), lambda saved: setattr(saved.profiles.setdefault(id, Listing()), field, value)
        )

    def _all(self) -> list[Profile]:
        """Return every profile. One that a lost or damaged list leaves out is still found, by its folder."""
        listed, profiles = self._list.data.profiles, []
        taken = {listing.name for listing in listed.values()}
        for id in dict.fromkeys([FIRST, *listed, *self._folders, *self._opened]):
            name, removed = (listed[id].name, listed[id].removed) if id in listed else ("", "")
            taken.add(name := _tidied(name) or _numbered_name(taken))
            profiles.append(Profile(id, name, printable(removed, 20)))
        return profiles

    def _find_folders(self) -> list[str]:
        with suppress(OSError):
            folders = (self._storage.folder / _FOLDER).iterdir()
            return sorted(folder.name for folder in folders if re.fullmatch(_ID, folder.name))
        return []


def _tidied(name: str) -> str:
    return printable(" ".join(name.split()), LONGEST_NAME)


def _numbered_name(taken: Collection[str]) -> str:
    return _first_free((f"Player {number}" for number in count(1)), taken)


def _first_free(names: Iterable[str], taken: Collection[str]) -> str:
    return next(name for name in names if name not in taken)
