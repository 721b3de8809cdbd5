"""The player's folder in a browser. It is in memory, and `js/storage.js` keeps a copy of each file."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any


class WebStorage:
    """The browser's `Storage`. With no thread to save on, it saves between frames."""

    def __init__(self, page: Any) -> None:
        self._page, self.folder = page, Path(page.folder)
        self._waiting: deque[tuple[Future[None], Callable[[], None]]] = deque()

    def later(self, save: Callable[[], None]) -> Future[None]:
        if not self._waiting:
            self._page.saveSoon()
        self._waiting.append((done := _Save(self.save_all), save))
        return done

    def save_all(self) -> None:
        """Make the saves that are waiting, in order."""
        while self._waiting:
            done, save = self._waiting.popleft()
            if done.set_running_or_notify_cancel():
                try:
                    save()
                except Exception as error:
                    done.set_exception(error)
                else:
                    done.set_result(None)

    def locked(self, path: Path) -> AbstractContextManager[object]:
        """Fetch what another tab has saved.

        A browser's locks cannot be waited for while a page closes. But a save takes a few milliseconds, and
        a player is in one tab at a time.
        """
        self._page.fetch(str(path))
        return nullcontext()


class _Save(Future[None]):
    """A save that is made at once if something waits for it, since nothing else could make it meanwhile."""

    def __init__(self, make_now: Callable[[], None]) -> None:
        super().__init__()
        self._make_now = make_now

    def result(self, timeout: float | None = None) -> None:
        self._make_now()
        super().result(timeout)
