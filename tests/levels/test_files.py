"""Replacing a file: what it held is kept, and temporary files that a kill leaves are swept up."""

import json
import os
import re
import subprocess
import sys
from unittest.mock import patch

import pytest

from ladderbox.api.checking import check_level
from ladderbox.core.errors import FileError
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.files import replace_file, sweep, write_whole
from tests.support.commands import run, saved
from tests.support.disk import Disk
from tests.support.rooms import LEG_UP, ROOT

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows goes by a file's age alone")


@pytest.fixture(scope="module")
def ended():
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as process:
        return process.pid


def test_an_old_one_goes_at_the_next_write_or_start_and_nothing_else_does(tmp_path, home):
    (drafts := home / "drafts").mkdir(parents=True)
    for folder in tmp_path, drafts:
        for name in f".ladderbox-{os.getpid()}-1.tmp", ".ladderbox-notes.tmp":
            (folder / name).touch()
            os.utime(folder / name, (1e9, 1e9))
        (folder / f".ladderbox-{os.getpid()}-2.tmp").touch()
    write_whole(tmp_path / "a.json", b"{}")
    DiskStorage().sweep()
    for folder in tmp_path, drafts:
        left = {file.name for file in folder.glob(".*")}
        assert left == {".ladderbox-notes.tmp", f".ladderbox-{os.getpid()}-2.tmp"}


@posix
def test_one_whose_process_has_ended_goes_at_once(tmp_path, ended):
    (tmp_path / f".ladderbox-{ended}-1.tmp").touch()
    sweep(tmp_path)
    assert not list(tmp_path.iterdir())


def test_what_a_file_held_is_kept_unless_the_writer_has_read_it(tmp_path):
    file = tmp_path / "a.json"
    assert [replace_file(file, b"1"), replace_file(file, b"1"), replace_file(file, b"2", b"1")] == [None] * 3
    assert replace_file(file, b"3", superseded=b"1").read_bytes() == b"2"
    assert (replace_file(file, b"4").name, file.read_bytes()) == ("a.json.2.bak", b"4")


def test_a_file_is_left_alone_if_its_backup_cannot_be_made(tmp_path, monkeypatch):
    (file := tmp_path / "a.json").write_bytes(b"old")
    Disk(monkeypatch).full = True
    with pytest.raises(FileError, match=r"a\.json: cannot be written: No space"):
        replace_file(file, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_only_the_games_own_files_are_written_without_a_backup():
    writes = re.compile(r"write_whole\(|\.write_bytes\(|\)\.write_text\(|open\([^)]*\"[wa]b?\"")
    found = {
        file.name for file in (ROOT / "ladderbox").rglob("*.py") if writes.search(file.read_text("utf-8"))
    }
    # A site's builder writes its cache, and its record of what it wrote.
    site = {"identity.py", "fetching.py", "bytecode.py", "writing.py"}
    assert found == {"files.py", "store.py", "drafts.py", "router.py", "schema.py"} | site


@pytest.mark.parametrize(
    "command",
    [
        lambda folder, out: ["render", folder / "a.json", "-o", out, "--width", 40, "--height", 40],
        lambda folder, out: ["analyze", folder / "a.json", "--picture", out],
        lambda folder, out: ["pack", folder, "-o", out],
        lambda folder, out: ["generate", "--size", "4x3x4", "--min-par", 2, "--seed", 1, "-o", out],
    ],
)
def test_a_command_keeps_what_its_output_held(tmp_path, command):
    (folder := tmp_path / "levels").mkdir()
    (folder / "a.json").write_text('{"format": 1, "mode": "side", "rows": ["g..w"]}')
    (out := tmp_path / "out.png").write_bytes(b"precious")
    outcome = run(*command(folder, out))
    assert (outcome.status, "kept in" in outcome.err) == (0, True)
    assert (tmp_path / "out.png.1.bak").read_bytes() == b"precious" != out.read_bytes()


@pytest.mark.parametrize("obstacle", ["no such folder", "No space left"])
@pytest.mark.parametrize(
    ("command", "work"),
    [
        ("render a.json --moves NE -o out/a.gif", "cli.render.gif_of"),
        ("analyze a.json --picture out/a.png", "api.commands.analyze_level"),
        ("generate -o out/a.json", "cli.generate.generator.generate"),
        ("web -o out/a.zip", "cli.web.build"),
    ],
)
def test_an_output_that_cannot_be_written_is_refused_before_the_work(
    tmp_path, monkeypatch, command, work, obstacle
):
    monkeypatch.chdir(saved(tmp_path).parent)
    monkeypatch.setattr(f"ladderbox.{work}", None)
    if obstacle == "No space left":
        (tmp_path / "out").mkdir()
        Disk(monkeypatch).full = True
    outcome = run(*command.split())
    assert (outcome.status, obstacle in outcome.err, list(tmp_path.glob("out/*"))) == (2, True, [])


def test_a_disk_that_fills_during_the_work_does_not_lose_the_room_or_the_report(tmp_path, monkeypatch):
    disk = Disk(monkeypatch)
    disk.full, disk.spare = True, 1
    made = run("generate", "--size", "4x3x4", "--min-par", 2, "--seed", 1, "-o", tmp_path / "made.json")
    assert (made.status, run("check", made.err.split()[-1]).status) == (2, 0)
    disk.spare = 1
    report = run("analyze", saved(tmp_path), "--json", "--picture", tmp_path / "a.png")
    assert (report.status, report.json["par"], "No space left" in report.err) == (2, 2, True)


def test_a_pack_that_cannot_be_written_is_searched_no_further(tmp_path, monkeypatch):
    (file := tmp_path / "pack.json").write_text(
        json.dumps({"format": 3, "mode": "pack", "levels": [LEG_UP] * 3})
    )
    Disk(monkeypatch).full = True
    with patch("ladderbox.cli.check.check_level", wraps=check_level) as searched:
        assert (run("check", "--write", file).status, searched.call_count) == (2, 1)
