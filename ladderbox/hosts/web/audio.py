"""Playing sounds and music with Web Audio, through `js/audio.js`."""

from pathlib import Path
from typing import Any


class WebAudio:
    """The browser's `Audio`. Music is not on Python's disk, so the page fetches it by its file's name."""

    def __init__(self, page: Any) -> None:
        self._page = page

    def play(self, files: list[Path], volume: float) -> None:
        for file in files:
            self._page.play(str(file), volume)

    def loop(self, file: Path | None, volume: float) -> None:
        self._page.loop(file.name if file else "", volume)
