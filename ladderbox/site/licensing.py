"""The notices that a site must carry, since it passes on other people's work."""

from pathlib import Path

from ladderbox.scene.typefaces import Typeface
from ladderbox.site import pins
from ladderbox.site.archives import Files, unzipped
from ladderbox.site.python_files import files_in

# Pyodide's npm package has no licence texts, so those of what it is built from are kept here.
_RUNTIME_LICENCES = Path(__file__).with_name("licences")
_PREFACE = f"""\
This site is made with Ladderbox. It includes the works below, each under its own licence.

Pyodide {pins.PYODIDE} is unchanged. Its source is at https://github.com/pyodide/pyodide
It is built from Python {pins.PYTHON}, with Emscripten and musl, and has bzip2 and Zstandard within it.
Python's standard library and the other Python libraries may be compiled to bytecode here, and parts of them
that the game does not use are left out.
"""


def licences(wheels: Files) -> bytes:
    """Return the text of licences.txt."""
    texts = {Path(name).stem: text for name, text in sorted(files_in(_RUNTIME_LICENCES).items())}
    for wheel in wheels.values():
        for path, text in unzipped(wheel).items():
            package, is_a_licence, name = path.partition(".dist-info/licenses/")
            if is_a_licence:
                texts[f"{package}: {name}"] = text
    texts[Typeface.TEXT.family] = Typeface.TEXT.file.with_name("LICENSE.txt").read_bytes()
    rule = "=" * 78
    sections = (
        f"\n\n{rule}\n{name}\n{rule}\n\n{text.decode('utf-8-sig', 'replace')}" for name, text in texts.items()
    )
    # A plain server does not say how a text is encoded, so the mark at its start does.
    return "".join([_PREFACE, *sections]).encode("utf-8-sig")
