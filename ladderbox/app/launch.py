"""Opening the window, or saying why it cannot be opened."""

from ladderbox.play.playlist import Playlist


class NoWindowError(Exception):
    """The message gives the cause and the mend."""


_NO_OPENGL = (
    "OpenGL 3.3 is not available. Update the graphics driver (on Debian or Ubuntu: apt install libgl1)."
)


def run(playlist: Playlist) -> None:
    try:
        import arcade
        from arcade.application import NoOpenGLException
        from pyglet.gl import ContextException

        from ladderbox.app.window import GameWindow

        try:
            GameWindow(playlist)
        except (ContextException, NoOpenGLException) as error:
            raise NoWindowError(_NO_OPENGL) from error
    except ImportError as error:
        # pyglet reports a missing system library as an ImportError that names no module.
        if error.name:
            raise
        advice = f"{error} Install it (on Debian or Ubuntu: apt install libgl1 libfontconfig1)."
        raise NoWindowError(f"OpenGL cannot start: {advice}") from error
    except Exception as error:
        # By name, since the class lives in a module that only imports where there is X11.
        if type(error).__name__ != "NoSuchDisplayException":
            raise
        raise NoWindowError("there is no display. Run it on a desktop, or set DISPLAY.") from error
    arcade.run()
