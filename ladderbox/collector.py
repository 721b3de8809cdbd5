"""Pausing the garbage collector while the game starts."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the collector, which would sweep each new module again and again, and never sweep them later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
