"""Running the `ladderbox` command."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from typer.main import get_command

from ladderbox.cli import main
from tests.support.rooms import LEG_UP, ROOT

# Typer would build every command afresh for each run, which takes longer than most runs do.
_built_once = cache(get_command)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*arguments):
    """Run the command in this process, which is quick."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    with (
        patch("sys.argv", ["ladderbox", *map(str, arguments)]),
        patch("typer.main.get_command", _built_once),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
    assert "Ladderbox failed" not in err.getvalue()
    return Outcome(status, out.getvalue(), err.getvalue())


def spawn(*arguments, cwd=None, **environment):
    """Run Python in a process of its own, with no display. It finds this checkout, installed or not."""
    inherited = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    environment = inherited | {"PYTHONPATH": path} | environment
    done = subprocess.run(
        [sys.executable, *map(str, arguments)], cwd=cwd, env=environment, capture_output=True, text=True
    )
    return Outcome(done.returncode, done.stdout, done.stderr)


def saved(folder, name="a.json", base=LEG_UP, **changes):
    (folder / name).write_text(json.dumps(base | changes))
    return folder / name
