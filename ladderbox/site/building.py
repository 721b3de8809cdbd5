"""Making all of a site's files.

    index.html, service-worker.js, licences.txt
    app-HASH/       the scripts, and site.json, which says where the rest is
    parcels/        Python, its libraries, the game, and the levels to open, each as NAME-HASH.bin
    music-HASH/     fetched after the first frame

A name with a hash never changes its contents. So a browser cannot mix two builds, whatever a server tells it
to keep, and after a new build it fetches only what has changed.
"""

import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import platformdirs

from ladderbox.bundle import ASSETS
from ladderbox.scene.typefaces import Typeface
from ladderbox.site import fetching, pins, python_files
from ladderbox.site.archives import Files, digest, parcel, under, zipped
from ladderbox.site.bytecode import Compiler
from ladderbox.site.index_page import index_page
from ladderbox.site.licensing import licences
from ladderbox.site.opening import Opening
from ladderbox.site.python_files import PACKAGE, files_in

_SITE_PACKAGES = f"lib/python{pins.PYTHON}/site-packages"
_LOADING_SPRITES = "gold", "eyes", "pupils", "blink", "ouch", "crate", "window"


class Engine(NamedTuple):
    """What every site has, whatever it opens on. It is slow to make."""

    parcels: dict[str, bytes]
    pyodide_script: bytes
    licences: bytes


def build(opening: Opening, tell: fetching.Tell, pyodide: Path | None = None) -> Files:
    """Return a site's files. `tell` is told of slow steps, and `pyodide` is a runtime of the user's."""
    return assemble(make_engine(tell, pyodide), opening)


def cache_folder() -> Path:
    return platformdirs.user_cache_path("ladderbox", False) / "web"


def make_engine(tell: fetching.Tell, pyodide: Path | None = None) -> Engine:
    cache = cache_folder()
    runtime = fetching.runtime_in(pyodide, cache) if pyodide else fetching.runtime(cache, tell)
    wheels = fetching.wheels(cache, tell)
    compiler = Compiler(runtime, cache, tell)
    standard = compiler.compiled("standard library", python_files.standard_library(runtime))
    python = runtime | {"python_stdlib.zip": zipped(standard, zipfile.ZIP_STORED)}
    script = python.pop("pyodide.mjs")
    contents = {
        "python": python,
        "libraries": under(_SITE_PACKAGES, compiler.compiled("libraries", python_files.libraries(wheels))),
        "game": under(_SITE_PACKAGES, compiler.compiled("game", python_files.game())),
    }
    with ThreadPoolExecutor() as threads:
        parcels = dict(zip(contents, threads.map(parcel, contents.values()), strict=True))
    return Engine(parcels, script, licences(wheels))


def assemble(engine: Engine, opening: Opening) -> Files:
    page, music = files_in(PACKAGE / "site/page"), files_in(ASSETS / "music")
    template, style, service_worker = map(page.pop, ["index.html", "page.css", "service-worker.js"])

    parcels = engine.parcels | {"levels": parcel(opening.files)}
    paths = {name: f"parcels/{name}-{digest({name: data})}.bin" for name, data in parcels.items()}
    music_folder = f"music-{digest(music)}"
    data = {paths[name]: parcels[name] for name in parcels} | under(music_folder, music)

    app = page | files_in(PACKAGE / "hosts/web/js") | _loading_art()
    # Some servers do not know that .mjs is JavaScript.
    app["pyodide.js"] = engine.pyodide_script
    # `runtime.js` describes these. Addresses are from the app's folder.
    facts = {
        "identity": opening.identity._asdict(),
        "opens": next((f"/{path}" for path in opening.files), None),
        "music": f"../{music_folder}/",
        "parcels": {name: f"../{path}" for name, path in paths.items()},
        "sizes": {path: len(each) for path, each in sorted((app | under("..", data)).items())},
    }
    app["site.json"] = json.dumps(facts, indent=1).encode()
    app_folder = f"app-{digest(app)}"
    return {
        **data,
        **under(app_folder, app),
        "service-worker.js": service_worker,
        "licences.txt": engine.licences,
        "index.html": index_page(template.decode(), style.decode(), opening, app_folder).encode(),
    }


def _loading_art() -> Files:
    files = Typeface.TITLE.file, *(ASSETS / "sprites" / f"{name}.png" for name in _LOADING_SPRITES)
    return {file.name: file.read_bytes() for file in files}
