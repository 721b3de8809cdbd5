"""What commands share: exit statuses, and printing text that may come from a stranger's file."""

import json
import os
import sys
from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path
from typing import TextIO

from ladderbox.core.errors import LadderboxError
from ladderbox.levels.files import replace_file
from ladderbox.levels.text import printable


class ExitCode(IntEnum):
    """A command's exit status. YES and NO answer its question, such as whether a level can be solved."""

    YES = 0
    NO = 1
    BAD_INPUT = 2
    GAVE_UP = 3
    INTERRUPTED = 130


def worst(statuses: Iterable[ExitCode]) -> ExitCode:
    """Return the most serious of some exit statuses."""
    return max(statuses, key=[ExitCode.YES, ExitCode.GAVE_UP, ExitCode.NO, ExitCode.BAD_INPUT].index)


def say(*lines: object) -> None:
    """Print lines to standard output. Each stays one line, whatever a name or a title in it holds."""
    print(_safe(lines), flush=True)


def complain(*lines: object) -> None:
    """Print lines, or an error's, to standard error, as `say` does. If that fails, the work goes on."""
    try:
        if sys.stderr:
            print(_safe(lines), file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Send a broken stream nowhere. Otherwise Python would fail again, when it flushes it on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def write_output(path: Path, data: bytes) -> None:
    """Write a command's output file, and say where anything that it held is kept."""
    if backup := replace_file(path, data):
        say_kept(path, backup)


def say_kept(path: Path, backup: Path) -> None:
    complain(f"What was in {path} is kept in {backup}.")


def _safe(items: Iterable[object]) -> str:
    groups = (item.lines() if isinstance(item, LadderboxError) else [str(item)] for item in items)
    return "\n".join(printable(line) for lines in groups for line in lines)
