"""Getting the runtime and the wheels. Small files stand for them, and a function stands for npm and pip."""

import hashlib
import io
import subprocess
import tarfile
from types import SimpleNamespace

import pytest

from ladderbox.core.errors import LadderboxError
from ladderbox.site import fetching, pins
from ladderbox.site.bytecode import Compiler

RUNTIME = {"pyodide.mjs": b"script", "pyodide.asm.wasm": b"machine"}
WHEELS = {"numpy-2.6.0-py3-none-any.whl": b"arrays"}


@pytest.fixture(autouse=True)
def registry(monkeypatch):
    """What npm and pip would fetch, the `commands` that were run, and their `complaint` if they fail."""
    registry = SimpleNamespace(runtime=dict(RUNTIME), wheels=dict(WHEELS), commands=[], complaint="")
    for name, files in ("RUNTIME", RUNTIME), ("WHEELS", WHEELS):
        monkeypatch.setattr(
            pins, name, {path: hashlib.sha256(data).hexdigest() for path, data in files.items()}
        )

    def run(command, cwd, **_):
        registry.commands.append(command)
        if command[0] == "npm":
            with tarfile.open(cwd / f"pyodide-{pins.PYODIDE}.tgz", "w:gz") as archive:
                for name, data in registry.runtime.items():
                    (member := tarfile.TarInfo(f"package/{name}")).size = len(data)
                    archive.addfile(member, io.BytesIO(data))
        elif "download" in command:
            write(cwd, registry.wheels)
        return SimpleNamespace(returncode=bool(registry.complaint), stderr=registry.complaint)

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr("shutil.which", lambda name: name)
    return registry


def write(folder, files):
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def fetch(cache):
    return fetching.runtime(cache, print), fetching.wheels(cache, print)


def test_pinned_versions_are_fetched_once(tmp_path, registry):
    assert fetch(tmp_path) == fetch(tmp_path) == (RUNTIME, WHEELS)
    assert [command[-1] for command in registry.commands] == [f"pyodide@{pins.PYODIDE}", "numpy==2.6.0"]


def test_a_damaged_file_in_the_cache_is_fetched_again(tmp_path):
    fetch(tmp_path)
    for file in *tmp_path.rglob("*.wasm"), *tmp_path.rglob("*.whl"):
        file.write_bytes(b"damaged")
    assert fetch(tmp_path) == (RUNTIME, WHEELS)


@pytest.mark.parametrize(("kind", "name"), [("runtime", "pyodide.mjs"), ("wheels", *WHEELS)])
def test_a_file_with_another_hash_is_refused_and_not_kept(tmp_path, registry, kind, name):
    getattr(registry, kind)[name] = b"something else"
    with pytest.raises(LadderboxError, match=f"{name}: what was fetched is not the file"):
        fetch(tmp_path)
    assert not list(tmp_path.rglob(name))


def test_a_failure_is_told_in_npms_own_words(tmp_path, registry):
    registry.complaint = "npm error code ENOTFOUND"
    with pytest.raises(LadderboxError, match=r"needs a network\.\nnpm error code ENOTFOUND"):
        fetch(tmp_path)


def test_without_npm_both_ways_on_are_named(tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: None)
    with pytest.raises(LadderboxError, match=r"npm is not installed\.\nInstall Node\.js.*--pyodide DIR"):
        fetch(tmp_path)


def test_a_runtime_of_the_users_is_checked_too(tmp_path):
    cache = tmp_path / "cache"
    write(tmp_path / "package", RUNTIME)
    assert fetching.runtime_in(tmp_path, cache) == fetching.runtime_in(tmp_path / "package", cache) == RUNTIME
    write(tmp_path / "package", {"pyodide.asm.wasm": b"another version"})
    with pytest.raises(LadderboxError, match=r"not Pyodide .*pyodide\.asm\.wasm is missing or differs"):
        fetching.runtime_in(tmp_path, cache)


def test_a_runtime_may_be_npms_archive_and_the_next_build_needs_nothing(tmp_path, monkeypatch):
    subprocess.run(["npm"], cwd=tmp_path)
    monkeypatch.setattr("shutil.which", lambda name: None)
    assert fetching.runtime_in(next(tmp_path.glob("*.tgz")), cache := tmp_path / "cache") == RUNTIME
    assert fetching.runtime(cache, print) == RUNTIME


@pytest.mark.parametrize(("node", "words"), [(None, "is not installed"), ("node", "could not compile")])
def test_without_a_node_that_works_the_sources_are_shipped(tmp_path, registry, monkeypatch, node, words):
    monkeypatch.setattr("shutil.which", lambda name: node)
    registry.complaint, told, files = "too old", [], {"a.py": b"a = 1"}
    compiler = Compiler(RUNTIME, tmp_path, told.append)
    assert compiler.compiled("libraries", files) == compiler.compiled("game", files) == files
    assert sum(words in line for line in told) == 1
