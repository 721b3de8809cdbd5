"""A disk that fails when a test says so."""

import errno
import os


class Disk:
    """While `full`, every write fails. `spare` lets that many through first."""

    def __init__(self, monkeypatch):
        self.full, self.spare = False, 0
        monkeypatch.setattr(os, "fsync", self._sync)

    def _sync(self, _):
        if self.full and not self.spare:
            raise OSError(errno.ENOSPC, "No space left on device")
        self.spare = max(0, self.spare - 1)
