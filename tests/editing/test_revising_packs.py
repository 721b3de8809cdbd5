"""A level or a pack is still itself when it has been edited, and nothing else is taken for it."""

import json
from dataclasses import replace

import pytest

from ladderbox.editing import side_edits
from ladderbox.editing.editor import Editor
from ladderbox.editing.my_levels import keep_in_my_levels, my_levels_folder
from ladderbox.editing.pack_maker import PackMaker
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.packs.entries import OpenPack
from ladderbox.levels.packs.opening import open_file
from ladderbox.profile.progress import Completion, Progress
from tests.support.players import PatientWorker


def stroll(length, title="Stroll", **keys):
    return {"format": 1, "mode": "side", "title": title, "rows": ["g" + "." * length + "w"]} | keys


def written(name, document):
    my_levels_folder(DiskStorage().folder).mkdir(parents=True, exist_ok=True)
    (path := my_levels_folder(DiskStorage().folder) / name).write_text(json.dumps(document))
    return path


def pack_of(*levels, **keys):
    return {"format": 2, "mode": "pack", "title": "Strolls", "levels": levels} | keys


def maker_of(path):
    return PackMaker(DiskStorage().folder, open_file(path), path)


def widths(path):
    return [level.start.width - 2 for level in open_file(path).levels]


def mirror(path):
    (editor := Editor.of_file(path, PatientWorker(), DiskStorage())).edit(side_edits.mirrored)
    editor.edit(lambda level: replace(level, title="Renamed"))
    editor.save()
    editor.flush()


def test_a_level_with_the_same_title_is_added_and_an_edited_one_replaces_its_copy():
    path, own = written("pack.json", pack_of(stroll(1), stroll(2))), written("own.json", stroll(2))
    written("other.json", stroll(3))
    for _ in range(3):
        mirror(own)
        maker = maker_of(path)
        assert [entry.path for entry in maker.updates()] == [own]
        for entry in maker.entries[len(maker.chosen) :]:
            maker.toggle(entry)
        maker.save()
        assert (widths(path), open_file(path).level(1).start) == ([1, 2, 3], open_file(own).start)


def test_a_copy_of_a_file_does_not_replace_its_original():
    path = written("pack.json", pack_of(stroll(1, id="one")))
    written("one.json", stroll(1, id="one"))
    written("copy.json", stroll(2, id="one"))
    assert maker_of(path).updates() == []


def test_an_outside_change_survives_a_save_and_a_mere_reordering_needs_no_backup():
    maker = maker_of(path := written("pack.json", pack_of(stroll(1), stroll(2))))
    maker.move(maker.chosen[0], 1)
    assert (maker.save()[2], widths(path)) == (None, [2, 1])
    written("pack.json", pack_of(stroll(5)))
    assert (widths(maker.save()[2]), widths(path)) == ([5], [2, 1])


def test_a_level_is_not_moved_past_either_end_of_its_pack():
    maker = maker_of(path := written("pack.json", pack_of(stroll(1), stroll(2), stroll(3))))
    maker.move(maker.chosen[0], -1)
    maker.move(maker.chosen[-1], 1)
    maker.save()
    assert widths(path) == [1, 2, 3]


def test_a_revised_pack_replaces_the_first_and_its_changed_levels_are_marked(tmp_path):
    def received(*levels, **keys):
        (tmp_path / "sent.json").write_text(json.dumps(pack_of(*levels, **keys)))
        return open_file(tmp_path / "sent.json")

    first, progress = received(stroll(1, "A"), stroll(2, "B")), Progress(DiskStorage())
    path, _ = keep_in_my_levels(DiskStorage().folder, first)
    for entry in OpenPack(first).entries:
        progress.win(entry, None)
    revised = received(stroll(4, "New"), stroll(3, "B"), stroll(1, "A"))
    same, backup = keep_in_my_levels(DiskStorage().folder, revised)
    assert (same, widths(path), widths(backup)) == (path, [4, 3, 1], [1, 2])
    progress.flush()
    for records in progress, Progress(DiskStorage()):
        marks = [records.completion(entry) for entry in OpenPack(revised).entries]
        assert marks == [Completion.UNSOLVED, Completion.CHANGED, Completion.SOLVED]
    for stranger in received(stroll(1, "A"), author="Someone else"), received(stroll(7, "Z")):
        assert keep_in_my_levels(DiskStorage().folder, stranger)[0] != path


def test_an_open_pack_follows_its_file():
    pack = OpenPack(open_file(path := written("pack.json", pack_of(stroll(1, "A"), stroll(2, "B")))), path)
    playing = pack.entries[1]
    written("pack.json", pack_of(stroll(5, "B"), stroll(1, "A"), stroll(3, "C")))
    playing.refresh()
    assert (pack.entries[0], playing.level.start.width, playing.caption[-6:]) == (playing, 7, "1 of 3")
    path.write_text("{")
    playing.refresh()
    assert (playing.level.start.width, "bad JSON" in str(playing.error)) == (7, True)


@pytest.mark.parametrize(
    ("stored", "kept"), [("right:40", "right:40"), ("right:99", "new"), ("left:5", "new"), (None, "new")]
)
def test_a_test_run_replaces_only_a_slower_or_a_losing_solution(stored, kept):
    level, run = open_file(written("a.json", stroll(2, solution=stored))), "wait:70 right:60"
    assert level.with_run(run).solution == (run if kept == "new" else kept)


def test_a_new_title_is_a_change_to_a_pack_until_it_is_saved():
    (maker := maker_of(written("pack.json", pack_of(stroll(1))))).write_text("title", "Walks")
    assert maker.modified
    maker.save()
    assert not maker.modified
