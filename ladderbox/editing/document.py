"""The level being edited, with undo and redo.

A level is immutable, and an edit is a function from one level to the next. So undo is a list of levels.
"""

import pickle
import zlib
from collections.abc import Callable, Hashable
from typing import Any

from ladderbox.levels.level import Level

Edit = Callable[[Any], Level]


class Document:
    """The current level and its undo history. A stroke is a run of edits, such as a drag, undone as one."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self._past: list[bytes] = []
        self._future: list[bytes] = []
        self._stroke: Hashable = None
        self._before = level

    @property
    def can_undo(self) -> bool:
        return bool(self._past) or self._stroke_changed

    @property
    def can_redo(self) -> bool:
        return bool(self._future) and not self._stroke_changed

    def apply(self, edit: Edit, stroke: Hashable = None) -> None:
        """Apply an edit. If it raises PuzzleError, nothing changes.

        Edits with the same `stroke` are one undo step: each is applied to the level as it was when the
        stroke began.
        """
        if stroke is None or stroke != self._stroke:
            self.end_stroke()
        level = edit(self._before)
        self._stroke = stroke
        if level != self.level:
            self.level = level
        if stroke is None:
            self.end_stroke()

    def take(self, level: Level) -> None:
        """Replace the whole level, as one undo step."""
        self.end_stroke()
        self.level = level
        self.end_stroke()

    def end_stroke(self) -> None:
        if self._stroke_changed:
            self._past.append(_compressed(self._before))
            self._future.clear()
        self._stroke, self._before = None, self.level

    def undo(self) -> None:
        self._step_through(self._past, self._future)

    def redo(self) -> None:
        self._step_through(self._future, self._past)

    @property
    def _stroke_changed(self) -> bool:
        return self.level is not self._before and self.level != self._before

    def _step_through(self, source: list[bytes], target: list[bytes]) -> None:
        self.end_stroke()
        if source:
            target.append(_compressed(self.level))
            self.level = self._before = pickle.loads(zlib.decompress(source.pop()))


def _compressed(level: Level) -> bytes:
    """Compress a level for the undo history. The largest goes from most of a megabyte to a few kilobytes."""
    return zlib.compress(pickle.dumps(level), 1)
