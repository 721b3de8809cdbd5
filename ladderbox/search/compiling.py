"""Compiling the kernel with numba, and caching the result on disk. Only this module imports numba.

The cache does not notice a change to this file. After editing it, touch `kernel.py`.
"""

import pickle
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from types import FunctionType, ModuleType
from typing import Any, cast

import numba
import numba.core.event
from numba.core.caching import FunctionCache


def compiled_copy(module: ModuleType) -> ModuleType:
    """Return a copy of a module whose functions are compiled, and call one another."""
    copy = ModuleType(module.__name__)
    for name, value in vars(module).items():
        is_own = isinstance(value, FunctionType) and value.__module__ == module.__name__
        setattr(copy, name, compiled(FunctionType(value.__code__, vars(copy))) if is_own else value)
    return copy


def compiled(function: Callable[..., object]) -> object:
    """Return a function that is compiled at its first call, or loaded from the cache."""
    # Without the runtime's reference counts, handing arrays from function to function costs nothing.
    options: dict[str, Any] = {"nogil": True, "_nrt": False, "forceinline": True, "error_model": "numpy"}
    dispatcher: Any = numba.njit(**options)(function)
    # numba raises this when neither the install folder nor the user's cache can be written to.
    with suppress(RuntimeError):
        dispatcher._cache = _ForgivingCache(function)
    return dispatcher


def announcing(announce: Callable[[], None]) -> AbstractContextManager[object]:
    """Return a context that calls `announce` if numba has to compile, and not if the cache has the code."""
    return cast(
        AbstractContextManager[object],
        numba.core.event.install_listener("numba:compile", _Announcer(announce)),
    )


class _ForgivingCache(FunctionCache):
    """A numba cache in which a file that cannot be read or written only costs a new compile.

    numba unpickles its index before it checks whether the source has changed. So an index from an
    earlier release, which names a class that has since been renamed, would raise an error.
    """

    def __init__(self, function: Callable[..., object]) -> None:
        super().__init__(function)  # type: ignore[no-untyped-call]
        self._cache_file: Any = _CheckedFile(self._cache_file)

    def load_overload(self, sig: object, target_context: object) -> object:
        try:
            return super().load_overload(sig, target_context)  # type: ignore[no-untyped-call]
        except Exception:
            with suppress(OSError):
                self.flush()  # type: ignore[no-untyped-call]
            return None

    def save_overload(self, sig: object, data: object) -> None:
        with suppress(Exception):
            super().save_overload(sig, data)  # type: ignore[no-untyped-call]


class _CheckedFile:
    """numba's cache file, with a checksum. Damaged machine code might crash, or prove what is not so."""

    def __init__(self, file: Any) -> None:
        self._file, self.flush = file, file.flush

    def save(self, key: object, code: object) -> None:
        data = self._file._dump(code)
        self._file.save(key, (zlib.crc32(data), data))

    def load(self, key: object) -> object:
        checksum, data = self._file.load(key) or (None, b"")
        return pickle.loads(data) if checksum == zlib.crc32(data) else None


class _Announcer(numba.core.event.Listener):
    """A listener that calls a function once, when the first compile starts."""

    def __init__(self, announce: Callable[[], None]) -> None:
        self._announce: Callable[[], None] | None = announce

    def on_start(self, event: object) -> None:
        if self._announce:
            self._announce()
            self._announce = None

    def on_end(self, event: object) -> None:
        pass
