"""What commands share: exit statuses, and printing text that may come from a stranger's file."""

import json
import os
import sys
from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path
from typing import TextIO

from ladderbox.levels.backups import keep_backup
from ladderbox.levels.files import write_file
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


def say(text: object = "") -> None:
    """Print to standard output, with unprintable characters made safe."""
    print(_safe(text), flush=True)


def complain(text: object) -> None:
    """Print to standard error, with unprintable characters made safe. If that fails, the work goes on."""
    try:
        if sys.stderr:
            print(_safe(text), file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Send a broken stream nowhere. Otherwise Python would fail again, when it flushes it on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def _safe(text: object) -> str:
    return "\n".join(printable(line) for line in str(text).split("\n"))


def write_output(path: Path, text: str) -> None:
    """Write a command's output file. If one is there already, keep it as a backup, and say so."""
    if spare := keep_backup(path, text.encode()):
        complain(f"What was in {path} is kept in {spare}.")
    write_file(path, text.encode())
