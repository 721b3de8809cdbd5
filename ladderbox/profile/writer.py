"""Saving in the background, so that a slow disk never holds up a frame."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from ladderbox.core.errors import LadderboxError
from ladderbox.hosts.seams import Storage


class BackgroundWriter:
    """Runs the saves of one file in the background. `failure` is the last save's error, if it had one."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.failure: LadderboxError | None = None
        self._last: Future[None] | None = None

    def ask(self, save: Callable[[], object]) -> None:
        """Queue a save. It replaces an earlier one that has not begun."""
        if self._last:
            self._last.cancel()
        self._save = save
        self._last = self._storage.later(partial(self._run, save))

    def retry(self) -> None:
        """Queue the last save again, if it has failed."""
        if self._last and self._last.done() and self.failure:
            self.ask(self._save)

    def wait(self) -> None:
        if self._last:
            self._last.result()

    def _run(self, save: Callable[[], object]) -> None:
        try:
            save()
        except LadderboxError as error:
            self.failure = error
        else:
            self.failure = None
