"""The commands that open a window."""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from ladderbox.cli.output import ExitCode, complain
from ladderbox.cli.source import Source
from ladderbox.core.errors import Problem, PuzzleError

if TYPE_CHECKING:
    from ladderbox.app.launch import Opening


def play(source: Source | None = None) -> None:
    def load() -> "Opening":
        from ladderbox.levels.playlist import Playlist

        if source is None:
            return lambda window: window.show_title()
        if source.path:
            playlist = Playlist(source.path)
            return lambda window: window.play_all(playlist)
        level = source.load()
        return lambda window: window.play_shared(level)

    _run(load)


def edit(source: Source | None) -> None:
    def load() -> "Opening":
        from ladderbox.levels.loader import load_unfinished

        path, level = source.path if source else None, None
        if source and not path:
            level = source.read_code()
        elif path and os.path.exists(path):
            load_unfinished(path)
        elif path and not os.path.isdir(path.parent):
            raise PuzzleError(Problem("", "there is no such folder to make it in"), source=str(path))
        return lambda window: window.edit(path, level)

    _run(load)


def _run(load: Callable[[], "Opening"]) -> None:
    from ladderbox.app.launch import NoWindowError, open_window

    try:
        open_window(load).run()
    except NoWindowError as error:
        complain(f"Ladderbox cannot open a window: {error}")
        complain("These commands work without one: check, solve, analyze, replay, render, generate, share.")
        sys.exit(ExitCode.BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(ExitCode.INTERRUPTED)
