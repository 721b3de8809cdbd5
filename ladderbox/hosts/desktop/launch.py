"""Opening the window quickly, or saying why it cannot be opened."""

import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import TYPE_CHECKING

import pyglet

from ladderbox.collector import collector_paused
from ladderbox.hosts.desktop.pulse_audio import PYGLET_DRIVERS
from ladderbox.hosts.desktop.quit_signals import handlers_kept
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.profile.settings import Settings
from ladderbox.scene.offline import sprites

if TYPE_CHECKING:
    from ladderbox.hosts.desktop.window import GameWindow


class NoWindowError(Exception):
    """The window cannot be opened. The message gives the cause, and how to fix it."""


@collector_paused()
def open_window() -> "GameWindow":
    """Open the window, with no screen in it yet. Raise NoWindowError if the machine cannot."""
    # By default pyglet checks every OpenGL call and opens a hidden window, which slows the start.
    pyglet.options.debug_gl = pyglet.options.shadow_window = False
    pyglet.options.audio = PYGLET_DRIVERS
    # Shaped text on Windows has no glyph for a line break, so pyglet would drop the letter after each.
    pyglet.options.text_shaping = False
    # The sounds are WAV files. Marking this module as missing skips pyglet's slow search for FFmpeg.
    sys.modules["pyglet.media.codecs.ffmpeg_lib"] = None  # type: ignore[assignment]
    try:
        # On a Mac, importing this sets handlers that end the process at once, with nothing saved.
        with handlers_kept():
            import_module("pyglet.app")
        # This comes before pyglet.media, which fails untidily where there is no OpenGL.
        import_module("pyglet.gl")
        # Importing arcade is partly waiting for the system to find sound libraries. Read the art meanwhile.
        with ThreadPoolExecutor(1) as helper:
            helper.submit(sprites.read_all)
            import_module("pyglet.media")
        # arcade is imported only now, after pyglet's options are set and where its errors are caught.
        from ladderbox.hosts.desktop.window import GameWindow

        return GameWindow(storage := DiskStorage(), Settings(storage))
    except Exception as error:
        if reason := _reason_for(error):
            raise NoWindowError(reason) from error
        raise


def _reason_for(error: Exception) -> str | None:
    """Return why the window cannot be opened, or None if this is not an error that is expected.

    It goes by the error's name, since its class may be in the very module that failed to import.
    """
    match type(error).__name__:
        case "NoSuchDisplayException":
            return "there is no display. Run it on a desktop, or set DISPLAY."
        case "ContextException" | "NoOpenGLException" | "GLXInfoException" | "ConfigException":
            return "OpenGL 3.3 is not available. Update the graphics driver."
        # From Python 3.14, `pip install .` has to leave arcade out. pyproject.toml says why.
        case "ModuleNotFoundError" if getattr(error, "name", None) == "arcade":
            return f"arcade is not installed. In Ladderbox's clone, run: {sys.executable} run.py install"
        # pyglet reports a missing system library as an ImportError that names no module.
        case "ImportError" if not getattr(error, "name", None):
            return f"{error} Install OpenGL (on Debian or Ubuntu: apt install libgl1 libfontconfig1)."
    return None
