"""Fetching the Python that runs in a browser, and its libraries, with the user's own npm and pip.

Every file is pinned by its hash, and is checked each time that it is read from the user's cache folder.
"""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ladderbox.core.errors import LadderboxError, Problem, PuzzleError
from ladderbox.levels.files import make_folder, write_whole
from ladderbox.site import pins
from ladderbox.site.archives import Files

Tell = Callable[[str], None]
_LINES_OF_A_FAILURE = 8


def runtime(cache: Path, tell: Tell) -> Files:
    """Return Pyodide's files, from the cache or else from npm."""
    return _cached(_runtime_folder(cache), pins.RUNTIME, lambda into: _npm_pack(into, tell))


def wheels(cache: Path, tell: Tell) -> Files:
    """Return the libraries' wheels, from the cache or else from pip."""
    return _cached(cache / "wheels", pins.WHEELS, lambda into: _pip_download(into, tell))


def runtime_in(given: Path, cache: Path) -> Files:
    """Return Pyodide's files from the user's folder or archive, and cache them for later builds.

    Raise PuzzleError if it is not Pyodide.
    """
    with TemporaryDirectory() as scratch:
        _unpack(given, Path(scratch))
        # npm's archive unpacks into a folder called "package".
        places = Path(scratch), given / "package", given
        files = {name: data for place in places for name, data in _genuine(place, pins.RUNTIME).items()}
    if lacking := [name for name in pins.RUNTIME if name not in files]:
        text = f"this is not Pyodide {pins.PYODIDE}, since {lacking[0]} is missing or differs"
        fix = f"give the npm package pyodide@{pins.PYODIDE}, as its .tgz or unpacked"
        raise PuzzleError(Problem("", text, fix), source=str(given))
    if _genuine(folder := _runtime_folder(cache), pins.RUNTIME) != files:
        _keep(folder, files)
    return files


def _runtime_folder(cache: Path) -> Path:
    return cache / f"pyodide-{pins.PYODIDE}"


def _cached(folder: Path, hashes: dict[str, str], fetch: Callable[[Path], None]) -> Files:
    """Return the files that have these hashes. If any is missing or damaged, fetch them again."""
    if (files := _genuine(folder, hashes)).keys() == hashes.keys():
        return files
    make_folder(folder)
    with TemporaryDirectory() as scratch:
        fetch(Path(scratch))
        files = _genuine(Path(scratch), hashes)
    if wrong := [name for name in hashes if name not in files]:
        text = "what was fetched is not the file that Ladderbox expects, so it is not used"
        raise LadderboxError(Problem(wrong[0], text))
    _keep(folder, files)
    return files


def _keep(folder: Path, files: Files) -> None:
    make_folder(folder)
    for name, data in files.items():
        write_whole(folder / name, data)


def _genuine(folder: Path, hashes: dict[str, str]) -> Files:
    files = {}
    for name, expected in hashes.items():
        with suppress(OSError):
            if hashlib.sha256(data := (folder / name).read_bytes()).hexdigest() == expected:
                files[name] = data
    return files


def _npm_pack(folder: Path, tell: Tell) -> None:
    package = f"pyodide@{pins.PYODIDE}"
    if not (npm := shutil.which("npm")):
        raise LadderboxError(
            Problem("", "A site needs Pyodide, which is fetched with npm, and npm is not installed."),
            Problem("", f"Install Node.js, which has npm. Or fetch {package}, and give --pyodide DIR."),
        )
    tell(f"Fetching Pyodide {pins.PYODIDE} with npm, once.")
    _run("npm", [npm, "pack", "--ignore-scripts", "--no-update-notifier", package], folder)
    _unpack(folder / f"pyodide-{pins.PYODIDE}.tgz", folder)


def _unpack(tgz: Path, folder: Path) -> None:
    # Whatever cannot be taken out is reported by the caller, as a file that is not the one expected.
    with suppress(OSError, EOFError, KeyError, tarfile.TarError, zlib.error), tarfile.open(tgz) as archive:
        for name in pins.RUNTIME:
            if member := archive.extractfile(f"package/{name}"):
                (folder / name).write_bytes(member.read())


def _pip_download(folder: Path, tell: Tell) -> None:
    # Some tools make environments that have no pip of their own.
    if find_spec("pip"):
        pip = [sys.executable, "-m", "pip"]
    elif program := shutil.which("pip3") or shutil.which("pip"):
        pip = [program]
    else:
        raise LadderboxError(
            Problem("", "A site needs libraries that pip fetches, and pip is not installed.")
        )
    tell("Fetching numpy and pydantic for it with pip, once.")
    options = ["--disable-pip-version-check", "--no-deps", "--only-binary=:all:", "--dest", "."]
    target = ["--python-version", pins.PYTHON, "--platform", pins.PLATFORM]
    wanted = ["==".join(name.split("-")[:2]) for name in pins.WHEELS]
    _run("pip", [*pip, "download", *options, *target, *wanted], folder)


def _run(name: str, command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = done.stderr.strip().splitlines()[-_LINES_OF_A_FAILURE:]
        lines = [f"{name} could not fetch what a site needs. The first build needs a network.", *said]
        raise LadderboxError(*(Problem("", line) for line in lines))
