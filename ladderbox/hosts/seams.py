"""The five things that the game asks of a host. All the rest of it is the same on every host.

Lengths are in the window's own pixels, from its lower left corner. In the other direction, a host tells the
game of input and of time by calling the methods of `ui/app.py`.
"""

from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from ladderbox.scene.art import Art
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import Quads
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.themes import Theme, Tint
from ladderbox.scene.typefaces import Typeface
from ladderbox.search.budget import Budget

Colour = tuple[int, int, int, int]
Argument = TypeVar("Argument")
Answer = TypeVar("Answer")
# A job must be a module-level function, since it may be sent elsewhere by name.
Job = Callable[[Argument, Budget], Answer]


# 1. Painting.


class Picture(Protocol):
    """A picture that the painter keeps."""

    @property
    def size(self) -> tuple[int, int]: ...

    def __hash__(self) -> int: ...


class Plate(NamedTuple):
    """A rectangle with corners of some radius."""

    radius: int


class Icon(NamedTuple):
    """A white shape from `assets/icons`, turned clockwise by some degrees."""

    name: str
    angle: float = 0


class Badge(NamedTuple):
    """A number on a dark disc."""

    text: str


class Shape(NamedTuple):
    """Something that is stretched over an area, and tinted. A sprite is shown as its portrait."""

    what: Plate | Icon | Badge | Art | Picture
    area: Area
    colour: Colour


class Painter(Protocol):
    """Paints on the window, or on a picture while inside `onto`."""

    @property
    def losses(self) -> int:
        """How often all the pictures have been wiped, as a browser may do. Each must be painted again."""

    def paint_sky(self, theme: Theme) -> None: ...

    def paint_room(self, scene: RoomScene, quick: bool = False) -> None:
        """Paint the sky, the solids and the decals, and keep the solids' depth. `quick` is rougher."""

    def paint_room_over(self, scene: RoomScene, backdrop: Picture) -> None:
        """Do the same quickly, with a finished picture in place of the sky."""

    def paint(self, quads: Quads, projection: Projection) -> None:
        """Paint quads in order, among the solids of the last room."""

    def paint_flat(self, quads: Quads, projection: Projection, feather: bool = True) -> None:
        """Paint quads in order, over whatever is there. Without `feather`, translucent ones show no seams."""

    def paint_shapes(self, layer: Hashable, shapes: Sequence[Shape]) -> None:
        """Paint shapes in order. A layer's shapes are mostly the same from one call to the next."""

    def new_picture(self, size: tuple[int, int]) -> Picture: ...

    def onto(self, picture: Picture, fill: Tint | None = None) -> AbstractContextManager[None]: ...

    def copy(self, picture: Picture, left: int = 0, bottom: int = 0) -> None: ...

    def pixels(self, picture: Picture) -> bytes:
        """Return a picture's red, green, blue and alpha, a byte each, in rows from the bottom up."""

    def clipped(self, area: Area) -> AbstractContextManager[None]: ...


# 2. Text.


class Font(NamedTuple):
    pixels: int
    face: Typeface


class TextLine(NamedTuple):
    """One line of plain text."""

    words: str
    left: int
    baseline: int
    font: Font
    colour: Colour


class Lettering(Protocol):
    """Measures text, and draws it where the painter is painting."""

    def width(self, words: str, font: Font) -> float: ...

    def draw(self, layer: Hashable, lines: Sequence[TextLine]) -> None:
        """Draw some lines. A layer's lines are mostly the same from one call to the next."""


# 3. The window.


class FileExchange(Protocol):
    """The way in and out for files, where the player cannot reach the game's folder."""

    def give(self, name: str, data: bytes) -> None:
        """Hand the player a file, as a download."""

    def ask(self) -> None:
        """Let the player choose a file, which then comes as if it had been dropped."""


class HostWindow(Protocol):
    """The place in which the game is shown. A page cannot close itself, so there `can_quit` is False."""

    can_quit: bool
    has_tab: bool  # It is False in a page, where Tab goes from button to button.
    address: str  # A share code after this and a "#" makes a link. It is "" on a desktop.

    @property
    def files(self) -> FileExchange | None:
        """It is None on a desktop, where the player has the game's folder."""

    @property
    def downloads_folder(self) -> Path | None:
        """Where this computer's browsers put their downloads, if the game can reach that."""

    @property
    def size(self) -> tuple[int, int]: ...

    @property
    def least_unit(self) -> float:
        """The fewest pixels that a layout unit should have, to be read and touched on this screen."""

    def now(self) -> float:
        """Return the seconds on a clock that never goes back."""

    def next_frame_in(self, seconds: float) -> None:
        """Call the game's `frame` after so long, and not at the time that was asked for before."""

    def flip(self) -> None:
        """Show what has been painted."""

    def keep_full_screen(self, on: bool) -> None: ...

    def get_clipboard_text(self) -> str: ...

    def ask_to_paste(self) -> bool:
        """Have the clipboard come later, as by Ctrl+V. Return False where it can be read at any time."""

    def set_clipboard_text(self, text: str) -> None: ...

    def quit(self) -> None:
        """Have the game make its last save, and close."""


# 4. Jobs.


class Jobs(Protocol):
    """Runs searches so that they never hold up a frame. `compiling` says why an answer may be slow."""

    compiling: bool
    slow: bool  # It is True where the kernel is never compiled, so that a hard room takes long to make.

    def ask(self, job: Job[Argument, Answer], argument: Argument, seconds: float) -> Future[Answer]:
        """Call `job` with the argument and a Budget of so many seconds. Cancelling the future stops it."""

    def warm_up(self) -> None:
        """Get ready now, since a question is coming."""


# 5. Storage and sound.


class Storage(Protocol):
    """The player's files. Every host has ordinary files, so this is only where and when they are written."""

    folder: Path

    def later(self, save: Callable[[], None]) -> Future[None]:
        """Make a save after those that were asked for before it, without holding up a frame."""

    def locked(self, path: Path) -> AbstractContextManager[object]:
        """Keep other copies of the game from changing a file. Raise OSError if that cannot be done."""


class Audio(Protocol):
    """Plays WAV files, at volumes from 0 to 1. With no device, it does nothing."""

    def play(self, files: list[Path], volume: float) -> None: ...

    def loop(self, file: Path | None, volume: float) -> None:
        """Play a file over and over, in place of the last. With None, stop."""


class Host(NamedTuple):
    painter: Painter
    lettering: Lettering
    window: HostWindow
    jobs: Jobs
    storage: Storage
    audio: Audio
