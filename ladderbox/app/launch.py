"""Opening the window quickly, or saying why it cannot be opened."""

import gc
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import TYPE_CHECKING

import pyglet

if TYPE_CHECKING:
    from ladderbox.app.window import GameWindow
    from ladderbox.profile.progress import Progress
    from ladderbox.profile.settings import Settings

# Shows the first screen.
Opening = Callable[["GameWindow"], None]


class NoWindowError(Exception):
    """The message gives the cause and the mend."""


def open_window(load: Callable[[], Opening]) -> "GameWindow":
    """`load` reads what is to be shown. Raise its PuzzleError, or else any NoWindowError."""
    # pyglet would check every OpenGL call and open a hidden window, numpy would start threads that our
    # small arrays never use, pydantic would search for plug-ins, and the collector would sweep each module
    # as it is imported.
    pyglet.options.debug_gl = pyglet.options.shadow_window = False
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    gc.disable()
    try:
        # Before pyglet.media, which fails untidily where there is no OpenGL.
        import_module("pyglet.gl")
        # Importing arcade is partly waiting for the system to find sound libraries. Do that part first,
        # and load the game meanwhile.
        with ThreadPoolExecutor(2) as helpers:
            loading = helpers.submit(load)
            profile = helpers.submit(_load_art_and_profile)
            import_module("pyglet.media")
        opening = loading.result()
        from ladderbox.app.window import GameWindow

        opening(window := GameWindow(*profile.result()))
        return window
    except Exception as error:
        if reason := _reason_for(error):
            # A mistake in the file is reported first, since a window would not mend it.
            load()
            raise NoWindowError(reason) from error
        raise
    finally:
        gc.freeze()
        gc.enable()


def _load_art_and_profile() -> tuple["Settings", "Progress"]:
    from ladderbox.profile.progress import Progress
    from ladderbox.profile.settings import Settings
    from ladderbox.scene import art

    art.read_all()
    import_module("ladderbox.play.demo")
    return Settings(), Progress()


def _reason_for(error: Exception) -> str | None:
    """By the error's name, since its class may live in the very module that would not import."""
    match type(error).__name__:
        case "NoSuchDisplayException":
            return "there is no display. Run it on a desktop, or set DISPLAY."
        case "ContextException" | "NoOpenGLException" | "GLXInfoException" | "ConfigException":
            return "OpenGL 3.3 is not available. Update the graphics driver."
        # pyglet reports a missing system library as an ImportError that names no module.
        case "ImportError" if not getattr(error, "name", None):
            return f"{error} Install OpenGL (on Debian or Ubuntu: apt install libgl1 libfontconfig1)."
    return None
