"""The commands that open a window."""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from ladderbox.cli.output import ExitCode, complain
from ladderbox.cli.source import Source
from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.loader import load_unfinished
from ladderbox.levels.playlist import Playlist

if TYPE_CHECKING:
    from ladderbox.app.router import GameRouter


def play(source: Source | None = None) -> None:
    """Open the game. The level is read first, so that a mistake in it is reported without a window."""
    if source is None:
        _run(lambda router: router.show_title())
    elif source.path:
        playlist = Playlist(source.path)
        _run(lambda router: router.play_all(playlist))
    else:
        level = source.load()
        _run(lambda router: router.play_shared(level))


def edit(source: Source | None) -> None:
    """Open the editor. The level is read first, as in `play`."""
    path, level = source.path if source else None, None
    if source and not path:
        level = source.read_code()
    elif path and os.path.exists(path):
        load_unfinished(path)
    elif path and not os.path.isdir(path.parent):
        raise PuzzleError(Problem("", "there is no such folder to make it in"), source=str(path))
    _run(lambda router: router.edit(path, level))


def _run(show_first_screen: Callable[["GameRouter"], None]) -> None:
    # It is imported here, so that the other commands do not load pyglet and arcade.
    from ladderbox.app.launch import NoWindowError, open_window

    try:
        window = open_window()
        show_first_screen(window.router)
        window.run()
    except NoWindowError as error:
        complain(f"Ladderbox cannot open a window: {error}")
        complain("These commands work without one: check, solve, analyze, replay, render, generate, share.")
        sys.exit(ExitCode.BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(ExitCode.INTERRUPTED)
