"""The commands that open a window."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from ladderbox.cli.output import ExitCode, complain
from ladderbox.cli.source import Source
from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.hosts.desktop.quit_signals import QuitSignals
from ladderbox.levels.loader import load_unfinished
from ladderbox.levels.playlist import Playlist

if TYPE_CHECKING:
    from ladderbox.ui.router import GameRouter


def play(source: Source | None = None) -> None:
    """Open the game. The level is read first, so that a mistake in it is reported without a window."""
    if source is None:
        _run(lambda router: router.show_title())
    elif source.path and os.path.isdir(source.path):
        playlist = Playlist(source.path)
        _run(lambda router: router.play_all(playlist))
    else:
        found = source.open()
        _run(lambda router: router.open(found, source.path))


def edit(source: Source | None) -> None:
    """Open the editor. The level is read first, as in `play`."""
    path, level = source.path if source else None, None
    if source and not path:
        level = source.load_unfinished()
    elif path and os.path.exists(path):
        load_unfinished(path)
    elif path and not os.path.isdir(path.parent):
        raise PuzzleError(Problem("", "there is no such folder to make it in"), source=str(path))
    _run(lambda router: router.edit(path, level))


def _run(show_first_screen: Callable[["GameRouter"], None]) -> None:
    """Run the game until it quits. However that comes about, everything is saved first."""
    # It is imported here, so that the other commands do not load pyglet and arcade.
    from ladderbox.hosts.desktop.launch import NoWindowError, open_window

    window = None
    with QuitSignals() as signals, suppress(KeyboardInterrupt):
        try:
            window = open_window()
            window.before_last_save = signals.hold_off
            show_first_screen(window.app.router)
            signals.ask_to_quit = window.ask_to_quit
            window.run()
        except NoWindowError as error:
            complain(f"Ladderbox cannot open a window: {error}")
            complain(
                "These commands work without one: check, solve, analyze, replay, render, generate, share,"
                " pack, unpack, import, web."
            )
            sys.exit(ExitCode.BAD_INPUT)
        finally:
            signals.hold_off()
            if window:
                window.save_everything()
    if window and not window.all_saved:
        sys.exit(ExitCode.BAD_INPUT)
    if signals.received:
        # This is how a shell reports a signal. For Ctrl+C it is ExitCode.INTERRUPTED.
        sys.exit(128 + signals.received)
