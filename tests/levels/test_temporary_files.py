"""Temporary files that a kill leaves are swept up, and those in use are not."""

import os
import subprocess
import sys

import pytest

from ladderbox.levels.files import write_file
from ladderbox.levels.temporary_files import sweep, temporary_file
from ladderbox.profile.folder import sweep_profile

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
    write_file(tmp_path / "a.json", b"{}")
    sweep_profile()
    for folder in tmp_path, drafts:
        left = {file.name for file in folder.glob(".*")}
        assert left == {".ladderbox-notes.tmp", f".ladderbox-{os.getpid()}-2.tmp"}


@posix
def test_one_whose_process_has_ended_goes_at_once(tmp_path, ended):
    (tmp_path / f".ladderbox-{ended}-1.tmp").touch()
    sweep(tmp_path)
    assert not list(tmp_path.iterdir())


@posix
def test_one_being_written_stays_even_if_its_process_cannot_be_seen(tmp_path, ended, monkeypatch):
    monkeypatch.setattr(os, "getpid", lambda: ended)
    with temporary_file(tmp_path) as path:
        path.write_bytes(b"{")
        sweep(tmp_path)
        assert path.exists()
    assert not path.exists()
