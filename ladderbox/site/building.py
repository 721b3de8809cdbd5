"""Making all of a site's files.

    index.html, service-worker.js, licences.txt
    app-HASH/       the JavaScript, and site.json, which says where the rest is
    parcels/        Python, its libraries, the game, and the levels to open, each as NAME-HASH.bin
    music-HASH/     fetched after the first frame

A name with a hash never changes its contents. So a browser cannot mix two builds, whatever a server tells it
to keep, and after a new build it fetches only what has changed.
"""

import html
import json
import zipfile
from pathlib import Path
from string import Template

import platformdirs

from ladderbox.bundle import ASSETS
from ladderbox.scene.typefaces import Typeface
from ladderbox.site import fetching, pins, python_files
from ladderbox.site.archives import Files, digest, parcel, under, zipped
from ladderbox.site.bytecode import Compiler
from ladderbox.site.opening import Opening
from ladderbox.site.python_files import PACKAGE, files_in

_SITE_PACKAGES = f"lib/python{pins.PYTHON}/site-packages"


def cache_folder() -> Path:
    return platformdirs.user_cache_path("ladderbox", False) / "web"


def build(opening: Opening, tell: fetching.Tell, pyodide: Path | None = None) -> Files:
    """Return a site's files. `tell` is told of slow steps, and `pyodide` is a runtime of the user's."""
    cache = cache_folder()
    runtime = fetching.runtime_in(pyodide) if pyodide else fetching.runtime(cache, tell)
    wheels = fetching.wheels(cache, tell)
    parcels = _parcels(opening, runtime, wheels, Compiler(runtime, cache, tell))
    page, music = files_in(PACKAGE / "site/page"), files_in(ASSETS / "music")
    index, service_worker = page.pop("index.html"), page.pop("service-worker.js")

    music_folder = f"music-{digest(music)}"
    data = dict(parcels.values()) | under(music_folder, music)
    app = page | files_in(PACKAGE / "hosts/web/js") | _borrowed(runtime)
    app["site.json"] = json.dumps(
        {
            "title": opening.title,
            "id": opening.id,
            "opens": next((f"/{path}" for path in opening.files), None),
            "music": f"../{music_folder}/",
            "parcels": {name: f"../{path}" for name, (path, _) in parcels.items()},
            "sizes": {path: len(each) for path, each in sorted((app | under("..", data)).items())},
        },
        indent=1,
    ).encode()
    app_folder = f"app-{digest(app)}"
    top = {"index.html": _filled(index, opening, app_folder), "service-worker.js": service_worker}
    return data | under(app_folder, app) | top


def _parcels(
    opening: Opening, runtime: Files, wheels: Files, compiler: Compiler
) -> dict[str, tuple[str, bytes]]:
    """Return the path and the contents of each parcel, by its name."""
    standard = compiler.compiled("standard library", python_files.standard_library(runtime))
    contents = {
        "python": {
            "pyodide.asm.wasm": runtime["pyodide.asm.wasm"],
            "pyodide-lock.json": runtime["pyodide-lock.json"],
            "python_stdlib.zip": zipped(standard, zipfile.ZIP_STORED),
        },
        "libraries": under(_SITE_PACKAGES, compiler.compiled("libraries", python_files.libraries(wheels))),
        "game": under(_SITE_PACKAGES, compiler.compiled("game", python_files.game())),
        "levels": opening.files,
    }
    return {name: (f"parcels/{name}-{digest(files)}.bin", parcel(files)) for name, files in contents.items()}


def _borrowed(runtime: Files) -> Files:
    """Return what the page takes from elsewhere. Some servers do not know that .mjs is JavaScript."""
    return {
        "pyodide.js": runtime["pyodide.mjs"],
        "pyodide.asm.js": runtime["pyodide.asm.mjs"],
        "titles.ttf": Typeface.TITLE.file.read_bytes(),
    }


def _filled(index: bytes, opening: Opening, app_folder: str) -> bytes:
    """Return index.html. An author's words are escaped, so they are text whatever they hold."""
    byline = f"by {opening.author}" if opening.author else ""
    words = {"title": opening.title, "byline": byline, "note": opening.note, "app": app_folder}
    escaped = {key: html.escape(each) for key, each in words.items()}
    return Template(index.decode()).substitute(escaped).encode()
