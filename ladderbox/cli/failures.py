"""Turning whatever ends a command into a line and an exit status. Status 1 is left for a proved no."""

import errno
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ladderbox.cli.output import ExitCode, complain, discard
from ladderbox.core.errors import LadderboxError, UnprovedError
from ladderbox.search.reasons import Cause


@contextmanager
def reporting_failures() -> Iterator[None]:
    """Report any error from inside in a line, and exit. Under `python -X dev`, a traceback comes first."""
    usual = threading.excepthook
    threading.excepthook = lambda failure: complain(_fault(failure.exc_value))
    try:
        yield
    except SystemExit as stop:
        # typer meets a closed pipe by exiting with 1.
        if stop.code != 1 or not isinstance(stop.__context__, BrokenPipeError):
            raise
        sys.exit(_report(stop.__context__))
    except KeyboardInterrupt:
        sys.exit(ExitCode.INTERRUPTED)
    except Exception as error:
        # These are typer's own: an exit, or a mistake in the arguments, which it explains.
        if hasattr(error, "exit_code"):
            raise
        sys.exit(_report(error))
    finally:
        threading.excepthook = usual


def _report(error: BaseException) -> ExitCode:
    if isinstance(error, MemoryError):
        complain(f"gave up: {Cause.OUT_OF_MEMORY}")
        return ExitCode.GAVE_UP
    if isinstance(error, UnprovedError):
        complain(error)
        return ExitCode.GAVE_UP
    if isinstance(error, LadderboxError):
        complain(error)
    elif isinstance(error, OSError) and error.filename:
        complain(f"{error.filename}: {error.strerror}")
    elif isinstance(error, OSError) and _output_fails():
        discard(sys.stdout)
        complain(f"standard output: cannot be written: {error.strerror}")
    elif isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        # The user's own files are named in their errors, so this is one of ours, as in building a site.
        complain(f"a temporary file cannot be written: {error.strerror}")
    else:
        complain(_fault(error))
    return ExitCode.BAD_INPUT


def _output_fails() -> bool:
    """Say whether standard output takes no more. An error in writing to it does not name it."""
    try:
        print(flush=True)
    except OSError:
        return True
    return False


def _fault(error: BaseException | None) -> str:
    """Return a line about an error that nothing expected, with the place that a bug report needs."""
    if sys.flags.dev_mode:
        traceback.print_exception(error)
    frames = traceback.extract_tb(error.__traceback__ if error else None)
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"Ladderbox failed: {type(error).__name__}: {' '.join(str(error).split())}{place}"
