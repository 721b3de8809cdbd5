"""Run Ladderbox from a clone, with nothing installed but Python.

    python run.py               play
    python run.py test          run the tests (more arguments go to pytest)
    python run.py check a.json  any ladderbox command
    python run.py install       install the ladderbox command into this Python (more arguments go to pip)

All but the last make a virtual environment in .venv the first time, and install into it.
"""

# This file must load on Python 3.6, so that it can look for a newer Python or ask for one.
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST, NEWEST = (3, 11), (3, 15)
# These would have pip put the libraries somewhere other than .venv.
INSTALL_ELSEWHERE = "PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"


class Build(NamedTuple):
    """What decides which wheels a Python can use: its version, and a platform such as "linux-aarch64"."""

    version: "tuple[int, int]"
    platform: str

    def obstacle(self) -> "str | None":
        """Return why the libraries are not to be had for this Python, and what to do, if that is known."""
        this = "this is Python {}.{}".format(*self.version)
        if self.version < OLDEST:
            return f"Ladderbox needs Python 3.11 to 3.15, and {this}. Install one, and run this with it."
        if self.platform == "macosx-x86_64" and self.version >= (3, 14):
            return (
                f"On an Intel Mac, Ladderbox needs Python 3.11 to 3.13, and {this}: numba has no wheels "
                "for it. Install Python 3.13, and run this with it."
            )
        if self.platform in ("win-arm64", "win32"):
            kind = "ARM64" if self.platform == "win-arm64" else "32-bit"
            return (
                f"Ladderbox's libraries lack wheels for {kind} Python on Windows. Install the 64-bit (x64) "
                "Python, which also runs on Windows 11 on ARM, and run this with it."
            )
        return None

    def fits_arcades_pins(self) -> bool:
        """Return whether there are wheels of the very pymunk and pillow that arcade asks for."""
        return self.version < (3, 14) and self.platform != "linux-aarch64"


def this_build() -> Build:
    """Return the build of the Python that is running."""
    platform = sysconfig.get_platform()
    # One Python for macOS may hold code for both processors, so ask which of them is running.
    if sys.platform == "darwin":
        platform = "macosx-" + os.uname().machine
    return Build(sys.version_info[:2], platform)


def suitable_python() -> str:
    """Return this Python, or a better one on the PATH. Exit with the reason if none can work."""
    build = this_build()
    if not build.obstacle() and build.version <= NEWEST:
        return sys.executable
    for minor in range(NEWEST[1], OLDEST[1] - 1, -1):
        found = not Build((3, minor), build.platform).obstacle() and shutil.which(f"python3.{minor}")
        if found and not subprocess.call([found, "-V"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            return found
    if build.obstacle():
        sys.exit(build.obstacle())
    # A Python that is newer than any that was tried may well have wheels by now.
    return sys.executable


def requirements(build: Build, for_tests: bool) -> "tuple[list[str], str]":
    """Return, from pyproject.toml, what pip is to resolve, and the arcade to install after that."""
    # It is imported here, because it is new in Python 3.11.
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = project["dependencies"] + (project["optional-dependencies"]["dev"] if for_tests else [])
    (arcade,) = (line for line in lines if line.startswith("arcade"))
    if not build.fits_arcades_pins():
        lines.remove(arcade)
    return lines, arcade.split(";")[0]


def install(options: "list[str]", editable: bool = False, for_tests: bool = False) -> None:
    """Install Ladderbox and its libraries, from wheels, into the Python that is running."""
    build = this_build()
    if build.version < OLDEST:
        sys.exit(build.obstacle())
    libraries, arcade = requirements(build, for_tests)
    pip = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "--only-binary=:all:"]
    if sys.prefix != sys.base_prefix:
        # A virtual environment cannot see the user's own packages, where pip may be set up to install.
        pip.append("--no-user")
    pip += options if build.fits_arcades_pins() else ["--no-warn-conflicts", *options]
    for step in libraries, ["--no-deps", arcade, *(["--editable"] if editable else []), "."]:
        if subprocess.call([*pip, *step], cwd=ROOT, stdout=sys.stderr):
            sys.exit(
                build.obstacle()
                or "Could not install Ladderbox's libraries; pip says why above. "
                "docs/installing.md lists the systems and Pythons that have wheels."
            )


def venv_runs(program: str) -> bool:
    """Return whether the Python in .venv starts, and runs a program without an error."""
    try:
        return not subprocess.call([str(PYTHON), "-I", "-c", program], stderr=subprocess.DEVNULL)
    except OSError:
        return False


def forget_installs() -> None:
    """Delete the marks that say what has been installed into .venv."""
    for mark in VENV.glob("installed-*"):
        mark.unlink()


def make_venv() -> None:
    """Make .venv, or give it a pip. What was installed for a Python that has since gone is of no use."""
    clear = [] if venv_runs("pass") else ["--clear"]
    forget_installs()
    if subprocess.call([suitable_python(), "-m", "venv", *clear, str(VENV)]):
        sys.exit("Could not make .venv. On Debian or Ubuntu: apt install python3-venv")


def prepare_venv(for_tests: bool) -> None:
    """Fill .venv, unless this very pyproject.toml, in this very folder, is installed already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()[:16]
    to_play, to_test = VENV / f"installed-{wanted}", VENV / f"installed-{wanted}-dev"
    # If an upgrade has put another version of Python behind .venv, it starts but finds no package.
    if not venv_runs("import pip"):
        make_venv()
    if to_test.exists() or (to_play.exists() and not for_tests):
        return
    print(f"Installing into {VENV}. This takes a minute, once.", file=sys.stderr)
    # What to install depends on the Python in .venv, which need not be this one.
    program = f"import runpy; runpy.run_path('run.py')['install'](['--quiet'], True, {for_tests})"
    environment = {name: value for name, value in os.environ.items() if name not in INSTALL_ELSEWHERE}
    if subprocess.call([str(PYTHON), "-c", program], cwd=ROOT, env=environment):
        sys.exit(f"To start again with another Python, first delete {VENV}")
    # A checkout may go back to an earlier pyproject.toml, whose libraries are now gone.
    forget_installs()
    (to_test if for_tests else to_play).touch()


def main(arguments: "list[str]") -> int:
    """Do what the arguments ask, and return the exit status."""
    if arguments[:1] == ["install"]:
        install(arguments[1:])
        return 0
    testing = arguments[:1] == ["test"]
    prepare_venv(testing)
    # Ctrl+C is for the child to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    if testing:
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n2", "--dist=worksteal", *arguments[1:]], cwd=ROOT
        )
    # With -P, a file such as random.py in the current folder does not pass for a library.
    command = [str(PYTHON), "-P", "-m", "ladderbox", *arguments]
    if os.name == "posix":
        # The game takes this process's place, so that a signal to quit reaches it.
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
