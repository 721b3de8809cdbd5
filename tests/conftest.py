import gc
import os
import signal
import subprocess
import sys
from importlib.util import find_spec
from itertools import count
from types import SimpleNamespace

import pytest

from tests.support.driver import Driver
from tests.support.programs import do_without, need

# tests/rules runs without hypothesis.
if find_spec("hypothesis"):
    from hypothesis import HealthCheck, settings

    seeded = settings(
        derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
    )
    settings.register_profile("quick", seeded, max_examples=40)
    settings.register_profile("thorough", seeded, max_examples=400)

# Many tests start Python again. Where bytecode is not kept, as in Docker, each would compile the game.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# The tests' processes already fill the cores, so numpy's threads and Mesa's would only spin.
os.environ.update(OPENBLAS_NUM_THREADS="1", LP_NUM_THREADS="0")

# A shell's background job ignores Ctrl+C, and so would the games that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's files."""
    monkeypatch.setenv("LADDERBOX_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def unhurried_disk(monkeypatch):
    """No test cuts the power, so none waits for the disk."""
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture
def counted_clock(monkeypatch):
    """Make a budget's seconds a count of steps, 5,000 to the second, however busy the machine is."""
    steps = count()
    monkeypatch.setattr("ladderbox.search.budget.time", SimpleNamespace(monotonic=lambda: next(steps) / 5000))


# It uses none of the game's code, so that a fault in the game cannot pass for a missing display.
OPENS_A_WINDOW = (
    "import pyglet; assert pyglet.window.Window(visible=False).context.get_info().have_version(3, 3)"
)


@pytest.fixture(scope="session")
def display():
    """A display of the tests' own, so that their keys never land on someone's desktop.

    Windows has only the desktop. The tests that run there hand their events straight to their own window.
    """
    if sys.platform == "win32":
        if subprocess.run([sys.executable, "-c", OPENS_A_WINDOW], capture_output=True).returncode:
            do_without("no display with OpenGL 3.3")
        yield ""
        return
    need("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x1440x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


@pytest.fixture
def start(home):
    """Start the game on the test host, with a command's arguments."""
    # It is imported here because it needs pydantic, which tests/rules does without.
    from tests.support.sitting import Sitting

    return lambda *arguments: Sitting(home, *arguments)


@pytest.fixture
def launch(request, tmp_path):
    """Start the game in a real window."""
    if sys.platform == "win32":
        pytest.skip("real key and mouse events come from xdotool, which needs X11")
    display = request.getfixturevalue("display")

    drivers = []

    def start(*arguments):
        drivers.append(Driver(display, tmp_path, arguments))
        return drivers[-1].ready()

    yield start
    for driver in drivers:
        driver.close()


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run every test, at full length")


def pytest_configure(config):
    config.addinivalue_line("markers", "thorough: a slow case that runs only with --thorough")
    if find_spec("hypothesis"):
        settings.load_profile("thorough" if config.getoption("--thorough") else "quick")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--thorough"):
        # The stress tests need more than pyproject.toml's timeout at full length.
        for item in items:
            item.add_marker(pytest.mark.timeout(3600))
    else:
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("thorough")])
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]
    # All that has been imported lasts, so the garbage collector need not look through it again and again.
    gc.freeze()


@pytest.fixture
def rounds(request):
    """How many times a stress test goes round."""
    return lambda quick, thorough: thorough if request.config.getoption("--thorough") else quick
