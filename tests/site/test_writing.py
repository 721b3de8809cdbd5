"""Writing a site into a folder, and losing nothing that is there."""

import json
from unittest.mock import patch

import pytest

from ladderbox.core.errors import FileError, LadderboxError
from ladderbox.site import writing
from ladderbox.site.python_files import files_in
from ladderbox.site.writing import RECORD, write_site

OLD = {"index.html": b"old page", "app-1/a.js": b"old script", "music/a.wav": b"tune"}
NEW = {"index.html": b"new page", "app-2/a.js": b"new script", "music/a.wav": b"tune"}


def write(folder, files):
    """Write a site, and return the backups that were made."""
    backups = []
    write_site(folder, files, lambda _, backup: backups.append(backup))
    return backups


def test_a_new_build_replaces_the_last_and_leaves_other_files(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    deeper = {f"app-1/{number}/b.js": b"old script" for number in range(40)}
    assert write(tmp_path, OLD | deeper) == write(tmp_path, NEW) == []
    assert files_in(tmp_path) == NEW | {"CNAME": b"mine"}
    assert not (tmp_path / "app-1").exists()


def test_nothing_is_written_if_someone_elses_file_is_in_the_way(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(LadderboxError, match=r"index\.html: this is in the way"):
        write(tmp_path, NEW)
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [
        ("index.html", b"my home page")
    ]


def test_edits_to_a_build_are_kept(tmp_path):
    write(tmp_path, OLD)
    for path in "index.html", "app-1/a.js":
        (tmp_path / path).write_bytes(b"edited")
    assert [backup.read_bytes() for backup in write(tmp_path, NEW)] == [b"edited"]
    assert files_in(tmp_path) == NEW | {"app-1/a.js": b"edited"}


def test_a_build_that_is_cut_short_leaves_the_old_page_whole_and_can_be_run_again(tmp_path):
    write(tmp_path, OLD)
    real = writing.replace_file

    def fill_the_disk(path, *rest):
        if path.name == "index.html":
            raise FileError(path, "the disk is full")
        return real(path, *rest)

    with patch.object(writing, "replace_file", fill_the_disk), pytest.raises(FileError):
        write(tmp_path, NEW)
    assert files_in(tmp_path) == NEW | OLD
    assert (write(tmp_path, OLD), files_in(tmp_path)) == ([], OLD)


def test_a_record_cannot_have_a_file_outside_the_folder_removed(tmp_path):
    write(folder := tmp_path / "site", OLD)
    (tmp_path / "mine").write_bytes(OLD["index.html"])
    record = json.loads((folder / RECORD).read_text())
    (folder / RECORD).write_text(json.dumps(record | {"../mine": record["index.html"]}))
    write(folder, NEW)
    assert (tmp_path / "mine").exists()


@pytest.mark.parametrize("text", ["{", "[]", '{"index.html": 1}'])
def test_a_damaged_record_stops_the_build(tmp_path, text):
    write(tmp_path, OLD)
    (tmp_path / RECORD).write_text(text)
    with pytest.raises(FileError, match="damaged"):
        write(tmp_path, NEW)
    assert files_in(tmp_path) == OLD
