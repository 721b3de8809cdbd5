"""run.py: which Python it picks, and what it asks of pip. Nothing here downloads anything."""

import ast
import shutil
import subprocess
import sys
from importlib import metadata

import pytest
from packaging.requirements import Requirement

import run
from run import Build
from tests.support.commands import spawn
from tests.support.rooms import ROOT

LINUX, ARM_LINUX, INTEL_MAC = "linux-x86_64", "linux-aarch64", "macosx-x86_64"


def pretend(monkeypatch, minor, platform, on_path=(), status=0):
    """Act as another Python, and return the list that collects the commands which would have run."""
    commands = []
    monkeypatch.setattr(run, "this_build", lambda: Build((3, minor), platform))
    monkeypatch.setattr(shutil, "which", lambda name: name if name in on_path else None)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: commands.append(command) or status)
    return commands


def test_it_is_written_in_syntax_that_an_old_python_can_read():
    tree = ast.parse((ROOT / "run.py").read_text("utf-8"), feature_version=(3, 7))
    assert "tomllib" not in [node.names[0].name for node in tree.body if isinstance(node, ast.Import)]


@pytest.mark.parametrize("platform", [LINUX, ARM_LINUX, "win-amd64", "macosx-arm64"])
@pytest.mark.parametrize("minor", [11, 15, 16])
def test_the_only_python_on_the_machine_is_used(monkeypatch, minor, platform):
    pretend(monkeypatch, minor, platform)
    assert run.suitable_python() == sys.executable


@pytest.mark.parametrize(
    ("minor", "platform", "expected"),
    [(9, LINUX, "python3.15"), (16, LINUX, "python3.15"), (14, INTEL_MAC, "python3.12")],
)
def test_a_better_python_on_the_path_is_preferred(monkeypatch, minor, platform, expected):
    pretend(monkeypatch, minor, platform, on_path=["python3.10", "python3.12", "python3.15"])
    assert run.suitable_python() == expected


@pytest.mark.parametrize(
    ("minor", "platform", "advice"),
    [
        (10, LINUX, "needs Python 3.11 to 3.15, and this is Python 3.10"),
        (14, INTEL_MAC, "Install Python 3.13"),
        (13, "win-arm64", "ARM64 Python.*x64"),
        (13, "win32", "32-bit Python.*x64"),
    ],
)
def test_a_python_that_cannot_work_is_told_what_can(monkeypatch, minor, platform, advice):
    pretend(monkeypatch, minor, platform, status=1)
    with pytest.raises(SystemExit, match=advice):
        run.main(["install"])
    with pytest.raises(SystemExit, match=advice):
        run.suitable_python()


@pytest.mark.parametrize(
    ("minor", "platform", "pinned"), [(13, LINUX, True), (14, LINUX, False), (11, ARM_LINUX, False)]
)
def test_arcades_pins_are_kept_only_where_they_have_wheels(monkeypatch, minor, platform, pinned):
    commands = pretend(monkeypatch, minor, platform)
    assert run.main(["install", "--user"]) == 0
    libraries, last = commands
    assert any(word.startswith("arcade") for word in libraries) == pinned
    assert (last[-3], Requirement(last[-2]).name, Requirement(last[-2]).marker) == (
        "--no-deps",
        "arcade",
        None,
    )
    assert all({"--only-binary=:all:", "--user"} <= set(command) for command in commands)


def test_every_library_that_arcade_needs_is_listed():
    listed = {Requirement(line).name for line in run.requirements(Build((3, 15), LINUX), False)[0]}
    needed = {need.name for need in map(Requirement, metadata.requires("arcade")) if not need.marker}
    assert "pyglet" in needed
    assert needed <= listed


def test_a_venv_from_an_earlier_release_is_filled_in_place_and_only_once(monkeypatch, tmp_path):
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(run, "venv_runs", lambda _: True)
    (tmp_path / "installed-0123456789abcdef-dev").touch()
    commands = pretend(monkeypatch, 9, LINUX)
    for for_tests, runs in (False, 1), (False, 1), (True, 2), (True, 2), (False, 2):
        run.prepare_venv(for_tests)
        assert [command[0] for command in commands] == [str(tmp_path / "python")] * runs


def test_going_back_to_an_earlier_pyproject_installs_it_again(monkeypatch, tmp_path):
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "venv_runs", lambda _: True)
    commands = pretend(monkeypatch, 13, LINUX)
    for text, runs in ("old", 1), ("new", 2), ("old", 3), ("old", 3):
        (tmp_path / "pyproject.toml").write_text(text)
        run.prepare_venv(False)
        assert len(commands) == runs


@pytest.mark.skipif(sys.platform == "win32", reason="the Python in .venv is a link, or a script")
@pytest.mark.parametrize("fate", ["removed", "broken", "upgraded"])
def test_a_venv_whose_python_has_gone_is_made_and_filled_again(monkeypatch, tmp_path, fate):
    monkeypatch.setattr(run, "VENV", venv := tmp_path / ".venv")
    monkeypatch.setattr(run, "PYTHON", python := venv / "bin" / "python")
    python.parent.mkdir(parents=True)
    installs, real_call = [], subprocess.call

    def call(command, **options):
        if "runpy" in command[-1]:
            return installs.append(command)
        # Leaving pip out saves seconds. The new .venv is given an empty module of that name.
        if "venv" in command:
            status = real_call([*command, "--without-pip"])
            next(venv.glob("lib/*/site-packages")).joinpath("pip.py").touch()
            return status
        return real_call(command, **options)

    monkeypatch.setattr(subprocess, "call", call)
    run.prepare_venv(True)
    # A Python of another version would look for packages in another folder.
    shutil.rmtree(venv / "lib")
    if fate != "upgraded":
        python.unlink()
        python.symlink_to(tmp_path / "gone" if fate == "removed" else shutil.which("false"))
    for _ in range(2):
        run.prepare_venv(True)
        assert (len(installs), run.venv_runs("import pip")) == (2, True)


def test_pip_is_not_let_install_outside_the_venv(monkeypatch, tmp_path):
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    commands = pretend(monkeypatch, 13, LINUX)
    run.install([])
    assert ["--no-user" in command for command in commands] == [True, True]

    environments = []
    monkeypatch.setattr(subprocess, "call", lambda _, env=None, **__: environments.append(env))
    monkeypatch.setenv("PIP_TARGET", "elsewhere")
    monkeypatch.setenv("PIP_RETRIES", "9")
    run.prepare_venv(False)
    assert ("PIP_TARGET" in environments[-1], environments[-1]["PIP_RETRIES"]) == (False, "9")


def test_a_failed_install_is_explained_and_tried_again(monkeypatch, tmp_path):
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(run, "venv_runs", lambda _: True)
    pretend(monkeypatch, 13, LINUX, status=1)
    for _ in range(2):
        with pytest.raises(SystemExit, match="first delete"):
            run.prepare_venv(False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot replace a process")
def test_the_game_is_the_process_that_was_started_so_signals_reach_it(tmp_path):
    (python := tmp_path / "python").write_text('#!/bin/sh\necho $$ "$@"\n')
    python.chmod(0o755)
    program = f"import run; run.PYTHON, run.prepare_venv = {str(python)!r}, bool; run.main(['edit'])"
    with subprocess.Popen([sys.executable, "-c", program], cwd=ROOT, stdout=subprocess.PIPE) as started:
        assert started.stdout.read().decode() == f"{started.pid} -P -m ladderbox edit\n"


def test_pips_refusal_is_passed_on():
    outcome = spawn(ROOT / "run.py", "install", "--no-such-option")
    assert outcome.status == 1
    assert "docs/installing.md" in outcome.err
