"""Everything that saves, kept together so that a failure is tried again and quitting flushes it all."""

from collections.abc import Iterable
from typing import Protocol

from ladderbox.core.errors import LadderboxError

RETRY_SECONDS = 2


class Saver(Protocol):
    """Something that saves to disk: the profiles, the settings or an editor."""

    def retry(self) -> None:
        """Try again whatever has failed to save."""

    def flush(self) -> list[LadderboxError]:
        """Save all that is waiting, and return an error for each file that still cannot be written."""


class Saves:
    """The game's stores, the open editor, and any editor that was left with a save still to make."""

    def __init__(self, *stores: Saver) -> None:
        self._stores = stores
        self._editors: list[Saver] = []
        self._since_retry = 0.0

    def open_editor(self, editor: Saver) -> None:
        """Look after a new editor, and let go of the earlier ones that have nothing left to save."""
        self._editors = [*(old for old in self._editors if old.flush()), editor]

    def advance(self, seconds: float) -> None:
        self._since_retry += seconds
        if self._since_retry >= RETRY_SECONDS:
            self._since_retry = 0
            for saver in *self._editors, *self._stores:
                saver.retry()

    def flush(self) -> list[LadderboxError]:
        return flush_all([*self._stores, *self._editors])


def flush_all(savers: Iterable[Saver]) -> list[LadderboxError]:
    """Make a last try at every save, and return the errors of those that fail.

    An unexpected exception in one is raised only once the others have had their turn.
    """
    errors, unexpected = [], []
    for saver in savers:
        try:
            errors += saver.flush()
        except Exception as error:
            unexpected.append(error)
    if unexpected:
        raise unexpected[0]
    return errors
