"""Run Ladderbox from a clone, with nothing installed but Python.

    python run.py               play
    python run.py test          run the tests (more arguments go to pytest)
    python run.py check a.json  any ladderbox command

The first run makes a virtual environment in .venv and installs into it.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
VERSIONS = ("3.13", "3.12", "3.11")


def suitable_python() -> str:
    if ".".join(map(str, sys.version_info[:2])) in VERSIONS:
        return sys.executable
    for version in VERSIONS:
        found = shutil.which("python" + version)
        if found and subprocess.run([found, "-V"], capture_output=True).returncode == 0:
            return found
    sys.exit("Ladderbox needs Python 3.11, 3.12 or 3.13. Install one, and run this with it.")


def install(for_tests: bool) -> None:
    """Do nothing if this very pyproject.toml, in this very folder, is installed already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()[:16]
    to_play, to_test = VENV / f"installed-{wanted}", VENV / f"installed-{wanted}-dev"
    if PYTHON.exists() and (to_test.exists() or (to_play.exists() and not for_tests)):
        return
    print(f"Installing into {VENV}. This takes a minute, once.", file=sys.stderr)
    has_pip = PYTHON.exists() and any(PYTHON.parent.glob("pip*"))
    if not has_pip and subprocess.call([suitable_python(), "-m", "venv", str(VENV)]):
        sys.exit("Could not make .venv. On Debian or Ubuntu: apt install python3-venv")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    if subprocess.call([*pip, ".[dev]" if for_tests else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install Ladderbox's libraries; pip says why above.")
    (to_test if for_tests else to_play).touch()


def main(arguments: "list[str]") -> int:
    testing = arguments[:1] == ["test"]
    install(testing)
    # Ctrl+C is for the child to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    if testing:
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "2", *arguments[1:]], cwd=ROOT)
    return subprocess.call([str(PYTHON), "-m", "ladderbox", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
