"""`ladderbox unpack`, and `pack` on what it wrote."""

import json
from pathlib import Path

import pytest

import ladderbox as lb
from tests.support.commands import run, saved
from tests.support.rooms import DATA, LEG_UP

SIDE = {"format": 1, "mode": "side", "rows": ["g..w"]}
BAD = [
    '{"format": 1,\r\n "title": "Twice", "title": "Broken", "x": 1.10}',
    "7",
    '{"format": 99, "layers": []}',
    json.dumps({"format": 2, "mode": "pack", "levels": [SIDE]}),
    json.dumps(LEG_UP | {"windows": []}),
]


def pack_file(folder, *levels, **keys):
    texts = ", ".join(each if isinstance(each, str) else json.dumps(each) for each in levels)
    head = json.dumps({"format": 3, "mode": "pack"} | keys)[:-1]
    (folder / "pack.json").write_bytes(f'{head}, "levels": [{texts}]}}'.encode())
    return folder / "pack.json"


def titled(*titles):
    return [SIDE | {"title": title} for title in titles]


def round_trip(source, tmp_path):
    files = run("unpack", source, "-o", tmp_path / "new" / "rooms", "--json").json["files"]
    assert run("pack", tmp_path / "new" / "rooms", "-o", tmp_path / "again.json").status == 0
    assert (tmp_path / "again.json").read_bytes() == lb.dumps(lb.load(source)).encode()
    assert files == sorted(files)
    return [Path(file) for file in files]


def held(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {
            "id": "mine",
            "title": 'A "b"\n\\ \x7f\x00\U0001f600',
            "author": "Ann",
            "note": "Hi",
            "$schema": "s",
        },
    ],
)
def test_a_pack_comes_back_the_same_with_its_bad_levels_letter_for_letter(tmp_path, keys):
    levels = LEG_UP | {"author": "Bo", "id": "one", "solution": "NE", "par": 2}, *BAD
    files = round_trip(pack_file(tmp_path, *levels, **keys), tmp_path)
    assert [file.read_bytes().decode() for file in files[1:]] == BAD


@pytest.mark.parametrize("sample", ["format-2/pack.json", "format-3/pack.json"])
def test_a_code_comes_back_the_same(tmp_path, sample):
    round_trip(lb.share_code(lb.load(DATA / sample)), tmp_path)


def test_any_title_gives_a_name_that_every_system_takes(tmp_path):
    hindi, wide = "\u0939\u093f\u0928\u094d\u0926\u0940", "\U00020000"
    titles = ["CON", "../a\\b:*?<>|. ", "", "x.schema", "Same", "same", hindi, wide * 99]
    names = [file.name for file in round_trip(pack_file(tmp_path, *titled(*titles, *"x" * 95)), tmp_path)]
    stems = ["1-con", "2-a-b", "3", "4-x-schema", "5-same", "6-same", f"7-{hindi}", f"8-{wide * 40}"]
    assert (names[:8], names[-1]) == ([f"00{stem}.json" for stem in stems], "103-x.json")


def test_a_folder_with_other_levels_is_refused_and_left_alone(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    saved(folder, "old.json")
    before = held(folder)
    status, _, err = run("unpack", pack_file(tmp_path, SIDE), "-o", folder)
    assert (status, "there already: old.json" in err, held(folder)) == (2, True, before)
    run("unpack", pack_file(tmp_path, *titled("A", "B"), id="one"), "-o", folder := tmp_path / "other")
    before = held(folder)
    assert (run("unpack", pack_file(tmp_path, SIDE, id="two"), "-o", folder).status, held(folder)) == (
        2,
        before,
    )


def test_unpacking_a_later_version_keeps_what_the_folder_held_out_of_the_next_pack(tmp_path):
    run("unpack", pack_file(tmp_path, *titled("A", "B", "C")), "-o", folder := tmp_path / "new" / "rooms")
    saved(folder, "01-a.json", note="My own work")
    before = set(held(folder).values())
    outcome = run("unpack", later := pack_file(tmp_path, *titled("A", "C")), "-o", folder)
    assert (outcome.status, outcome.err.count(".1.bak"), before <= set(held(folder).values())) == (0, 4, True)
    round_trip(later, tmp_path)


def test_a_pack_may_lie_in_its_own_folder_and_a_flag_outranks_the_details(tmp_path):
    run("unpack", file := pack_file(tmp_path, SIDE, title="Old", note="Hi"), "-o", tmp_path)
    outcome = run("pack", tmp_path, "-o", file, "--title", "New")
    assert ("left out" in outcome.err, lb.load(file).title, lb.load(file).note) == (False, "New", "Hi")


def test_only_a_listed_bad_level_that_is_still_json_is_packed(tmp_path):
    run("unpack", pack_file(tmp_path, SIDE, "7"), "-o", folder := tmp_path / "rooms")
    for name, text, status in (
        ("02", "{", 2),
        ("02", lb.share_code(lb.loads(json.dumps(SIDE))), 0),
        ("01", "7", 2),
    ):
        (folder / f"{name}.json").write_text(text)
        assert run("pack", folder, "-o", tmp_path / "out.json").status == status


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title = Mine", "bad TOML"),
        ('titel = "Mine"', 'did you mean "title"'),
        ("note = 3", "note: expected text"),
        ('id = "a b"', "id: expected up to 64"),
        ('bad_levels = "a.json"', "a list of files"),
    ],
)
def test_a_mistake_in_the_details_is_named(tmp_path, text, message):
    saved(tmp_path)
    (tmp_path / "pack.toml").write_text(text, "utf-16")
    status, _, err = run("pack", tmp_path, "-o", tmp_path / "out.json")
    assert (status, "pack.toml: " in err, message in err) == (2, True, True)


def test_half_a_character_pair_does_not_make_the_details_unreadable(tmp_path):
    run("unpack", pack_file(tmp_path, SIDE, title="a\ud800"), "-o", tmp_path / "rooms")
    run("pack", tmp_path / "rooms", "-o", tmp_path / "out.json")
    assert lb.load(tmp_path / "out.json").title == "a\ufffd"


def test_it_wants_a_pack_and_a_folder(tmp_path):
    assert "one level, and not a pack" in run("unpack", file := saved(tmp_path), "-o", tmp_path / "a").err
    assert "this is a file" in run("unpack", pack_file(tmp_path, SIDE), "-o", file).err
