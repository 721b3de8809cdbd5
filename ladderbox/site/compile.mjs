/** Compiles sources.zip into bytecode.zip, with the Pyodide in the current folder. `bytecode.py` runs it. */

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
// With one seed, the same sources always give the same bytes.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });

python.FS.writeFile("sources.zip", readFileSync("sources.zip"));
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile
from zipfile import ZipFile

with ZipFile("sources.zip") as sources, ZipFile("bytecode.zip", "w") as bytecode:
    for path in sources.namelist():
        Path("a.py").write_bytes(sources.read(path))
        # The libraries are a tenth smaller without their docstrings. Pyodide reads its own.
        optimize = 0 if path.startswith(("ladderbox/", "pyodide/", "_pyodide/")) else 2
        compile("a.py", "a.pyc", path, True, optimize, PycInvalidationMode.UNCHECKED_HASH)
        bytecode.write("a.pyc", path)
`);
writeFileSync("bytecode.zip", python.FS.readFile("bytecode.zip"));
