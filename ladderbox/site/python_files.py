"""What a page's Python has on its disk: the standard library, the libraries and the game."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from ladderbox.bundle import ASSETS, PUZZLES
from ladderbox.scene.typefaces import Typeface
from ladderbox.site.archives import Files, under, unzipped

PACKAGE = Path(__file__).resolve().parents[1]

# The game never imports these, and every byte is waited for.
_UNUSED_STANDARD = "_pyrepl/*", "doctest.py", "pdb.py", "pydoc*", "unittest/*", "wsgiref/*", "xmlrpc/*"
_UNUSED_LIBRARIES = (
    *("*/tests/*", "*_tests.*", "*.pyi", "*.pxd", "*.a", "*.dist-info/*", "numpy/_core/include/*"),
    *("numpy/_pyinstaller/*", "numpy/conftest.py", "numpy/f2py/*", "numpy/random/_examples/*"),
    *("numpy/testing/*", "pydantic/mypy.py", "pydantic/v1/*"),
)
# The music is fetched when it is played, and a page has no commands.
_UNUSED_GAME = "cli/*", "site/*", "hosts/desktop/*", "hosts/web/js/*", "__main__.py", "schema/*"
_UNUSED_ASSETS = "assets/music/*", "assets/*.py"


def standard_library(runtime: Files) -> Files:
    return _without(_UNUSED_STANDARD, unzipped(runtime["python_stdlib.zip"]))


def libraries(wheels: Files) -> Files:
    files = {path: data for wheel in wheels.values() for path, data in unzipped(wheel).items()}
    return _without(_UNUSED_LIBRARIES, files)


def game() -> Files:
    """Return the game's package, laid out as a wheel has it, and the package that holds its text's font."""
    files = files_in(PACKAGE) | under("puzzles", files_in(PUZZLES)) | under("assets", files_in(ASSETS))
    fonts = {face.file.name: face.file.read_bytes() for face in (Typeface.TEXT, Typeface.BOLD)}
    return under("ladderbox", _without(_UNUSED_GAME + _UNUSED_ASSETS, files)) | under(
        "font_source_sans_pro", {"__init__.py": b""} | under("files", fonts)
    )


def files_in(folder: Path) -> Files:
    """Return the files in and below a folder, but not what Python, an editor or a backup has left there."""
    paths = (file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())
    litter = ".*", "*/.*", "*.pyc", "*.nb[ci]", "*.bak", "*~"
    return {path: (folder / path).read_bytes() for path in paths if not _matches(path, litter)}


def _without(patterns: Iterable[str], files: Files) -> Files:
    return {path: data for path, data in files.items() if not _matches(path, patterns)}


def _matches(path: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(path, pattern) for pattern in patterns)
