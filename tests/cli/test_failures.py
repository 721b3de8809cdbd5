"""Exit status 1 means a proved no, and nothing else. Any other failure is a line and status 2."""

import errno
import inspect
import os
import random
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from ladderbox.cli import main
from tests.support.cases import thorough
from tests.support.commands import run, saved
from tests.support.courses import document

FULL = Path("/dev/full")
needs_full_device = pytest.mark.skipif(not FULL.exists(), reason="there is no /dev/full")


def piped(*arguments, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([sys.executable, "-m", "ladderbox", *map(str, arguments)], text=True, **streams)


@needs_full_device
@pytest.mark.parametrize("command", ["share", *thorough("--help")])
def test_output_to_a_full_disk_is_named(tmp_path, command):
    with FULL.open("w") as full:
        done = piped(command, saved(tmp_path), stdout=full)
    assert (done.returncode, done.stderr) == (
        2,
        "standard output: cannot be written: No space left on device\n",
    )


@pytest.mark.parametrize("command", ["--help", *thorough("share")])
def test_output_to_a_closed_pipe_is_named(tmp_path, command):
    reading, writing = os.pipe()
    os.close(reading)
    done = piped(command, saved(tmp_path), stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("standard output: cannot be written: ")


@needs_full_device
def test_errors_to_a_full_disk_leave_the_status_and_the_answer_alone(tmp_path):
    level = saved(tmp_path, base=document("g.w"))
    with FULL.open("w") as full:
        done = piped("check", tmp_path / "missing.json", level, stderr=full)
    assert (done.returncode, done.stdout) == (2, f"{level}: ok\n")


def test_a_full_disk_under_a_temporary_file_is_not_called_a_fault_of_the_game(tmp_path):
    with patch("ladderbox.cli.web.build", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        status, _, err = run("web", "-o", tmp_path / "site")
    assert (status, err) == (2, "a temporary file cannot be written: No space left on device\n")


FAILURES = [
    (OSError(errno.EIO, "Input/output error", "some-file"), {2}),
    (MemoryError(), {3}),
    (KeyboardInterrupt(), {130}),
    (EOFError(), {2}),
    (RuntimeError("two\nlines"), {2}),
]


class Saboteur:
    """Counts the calls of the game's functions, and raises an error in one of them."""

    def __init__(self, at=None, error=None):
        self.calls, self._at, self._error = 0, at, error

    def __call__(self, frame, event, _):
        name = frame.f_globals.get("__name__", "")
        # An error in a generator that is being closed has nowhere to go.
        plain = not frame.f_code.co_flags & inspect.CO_GENERATOR
        if (
            name.startswith("ladderbox.")
            and name not in ("ladderbox.cli", "ladderbox.cli.failures")
            and plain
        ):
            self.calls += 1
            if self.calls == self._at:
                raise self._error


def status_under(saboteur, arguments):
    with patch("sys.argv", ["ladderbox", *map(str, arguments)]):
        sys.settrace(saboteur)
        try:
            main()
        except SystemExit as stop:
            return stop.code or 0
        finally:
            sys.settrace(None)
    return 0


@pytest.mark.parametrize("side", [False, True])
@pytest.mark.parametrize("command", ["solve", "check", "analyze", "share", "replay"])
def test_a_failure_at_any_point_is_a_line_and_never_a_no(tmp_path, capsys, rounds, command, side):
    file = saved(tmp_path, base=document("g.w")) if side else saved(tmp_path)
    arguments = [command, file, *(["right:9" if side else "NE"] if command == "replay" else [])]
    counter = Saboteur()
    assert run(*arguments).status == status_under(counter, arguments) == 0
    rng, failed = random.Random(command), 0
    for error, statuses in FAILURES * (times := rounds(2, 20)):
        capsys.readouterr()
        status = status_under(Saboteur(rng.randint(1, counter.calls), error), arguments)
        assert status in {0, *statuses}
        assert len(capsys.readouterr().err.strip().splitlines()) in ([1] if status == 2 else [0, 1])
        failed += status != 0
    assert failed > 2.5 * times
