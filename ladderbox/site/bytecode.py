"""Compiling Python ahead of time, which a page would otherwise do before its first frame.

Bytecode belongs to one version of Python, and any version may be building the site. So the compiler is the
site's own Pyodide, run by Node.js.
"""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from ladderbox.levels.files import make_folder, write_whole
from ladderbox.site import pins
from ladderbox.site.archives import Files, digest, unzipped, zipped
from ladderbox.site.fetching import Tell

_SCRIPT = Path(__file__).with_name("compile.mjs")


class Compiler:
    """Turns sources into bytecode, which it keeps in the cache. Without Node.js it leaves them be."""

    def __init__(self, runtime: Files, cache: Path, tell: Tell) -> None:
        self._runtime, self._tell = runtime, tell
        self._folder = cache / f"bytecode-{digest({pins.PYODIDE: _SCRIPT.read_bytes()})}"
        self._failed = False

    def compiled(self, name: str, files: Files) -> Files:
        """Return some files, with a .pyc in place of each .py. Only what has changed is compiled again."""
        sources = {path: data for path, data in files.items() if path.endswith(".py")}
        keys = {path: digest({path: data}) for path, data in sources.items()}
        kept = self._kept(name)
        if new := {path: data for path, data in sources.items() if keys[path] not in kept}:
            if not (made := self._compile(name, new)):
                return files
            current = {key: made.get(path) or kept[key] for path, key in keys.items()}
            # Other versions' files stay for a while, since a machine may have several copies of the game.
            kept = kept | current if len(kept) < 2 * len(current) else current
            make_folder(self._folder)
            write_whole(self._folder / f"{name}.zip", zipped(kept))
        others = {path: data for path, data in files.items() if path not in sources}
        return others | {f"{path}c": kept[key] for path, key in keys.items()}

    def _kept(self, name: str) -> Files:
        try:
            return unzipped((self._folder / f"{name}.zip").read_bytes())
        # A damaged zip fails in many ways, and each means only that the work must be done again.
        except Exception:
            return {}

    def _compile(self, name: str, sources: Files) -> Files:
        """Return each source's bytecode, or nothing if Node.js is missing or cannot run Pyodide."""
        if self._failed:
            return {}
        if node := shutil.which("node"):
            self._tell(f"Compiling the {name} for the browser.")
            with TemporaryDirectory() as scratch:
                folder = Path(scratch)
                for path, data in (self._runtime | {"sources.zip": zipped(sources, 0)}).items():
                    (folder / path).write_bytes(data)
                if not subprocess.run([node, _SCRIPT], cwd=folder, capture_output=True).returncode:
                    return unzipped((folder / "bytecode.zip").read_bytes())
        self._failed = True
        why = "Node.js could not compile the site's Python" if node else "Node.js is not installed"
        self._tell(f"{why}, so the site will work but be slow to start. Node.js 18 or later mends that.")
        return {}
