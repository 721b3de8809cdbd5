"""Packs, in files, codes and commands."""

import json

import pytest

import ladderbox
from ladderbox.api.pack_codes import pack_code
from ladderbox.levels.limits import MOST_LEVELS
from ladderbox.levels.packs.opening import open_code, open_file
from ladderbox.search.budget import Budget
from tests.support.commands import run
from tests.support.rooms import DATA, LEG_UP, UNSOLVABLE

SIDE = {"format": 1, "mode": "side", "title": "Stroll", "rows": ["g..w"]}
BAD = LEG_UP | {"title": "Broken", "layers": [["x"]], "extra": [1.5, None]}


def written(tmp_path, *levels, **keys):
    path = tmp_path / "pack.json"
    path.write_text(json.dumps({"format": 2, "mode": "pack", "title": "Mine", "levels": levels} | keys))
    return path


def code_of(path, **limits):
    return pack_code(open_file(path), Budget(**limits))


def test_a_folder_is_packed_with_2_before_10_and_packing_again_leaves_the_pack_out(tmp_path):
    (folder := tmp_path / "3-my-rooms").mkdir()
    for name in "10", "2", "1":
        (folder / f"{name}.json").write_text(
            json.dumps(LEG_UP | {"title": name, "author": "Me", "solution": "NE"})
        )
    for _ in range(2):
        assert run("pack", folder, "-o", folder / "all.json").status == 0
    pack = open_file(folder / "all.json")
    assert (pack.title, pack.author, [pack.level(n).title for n in range(3)]) == (
        "My rooms",
        "Me",
        ["1", "2", "10"],
    )
    assert (len(pack.items), pack.level(0).solution) == (3, "NE")


def test_letter_case_does_not_change_a_folders_order(tmp_path):
    for name in "Attic", "bed", "Cellar":
        (tmp_path / f"{name}.json").write_text(json.dumps(SIDE | {"title": name}))
    run("pack", tmp_path, "-o", tmp_path / "all.json")
    assert [level.title for level in open_file(tmp_path / "all.json").levels] == ["Attic", "bed", "Cellar"]


def test_a_folder_with_a_bad_level_is_not_packed(tmp_path):
    (tmp_path / "1.json").write_text(json.dumps(BAD))
    outcome = run("pack", tmp_path, "-o", tmp_path / "all.json")
    assert (outcome.status, "1.json" in outcome.err, (tmp_path / "all.json").exists()) == (2, True, False)


def test_a_bad_level_is_named_and_does_not_stop_the_others(tmp_path):
    path = written(tmp_path, LEG_UP, BAD, 7, LEG_UP | UNSOLVABLE, SIDE)
    code = run("share", path)
    assert "level 2 (Broken)" in code.err
    for source in path, code.out.strip():
        outcome = run("check", source, "--json")
        assert [each["status"] for each in outcome.json] == ["ok", "bad_input", "bad_input", "failed", "ok"]
        assert (outcome.status, "level 2 (Broken)" in outcome.err) == (2, True)
    assert [each.get("par") for each in run("analyze", path, "--json").json] == [2, None, None, None, None]


def test_check_writes_a_packs_solutions_and_keeps_a_bad_level_whole(tmp_path):
    path = written(tmp_path, LEG_UP, BAD, LEG_UP | {"solution": "NSNE", "title": "\u2028 \\n"})
    assert [each["written"] for each in run("check", path, "--write", "--json").json] == [True, False, True]
    first, bad, last = json.loads(path.read_text("utf-8"))["levels"]
    assert (first["par"], bad, last["intended"], last["title"]) == (2, BAD, "NSNE", "\u2028 \\n")


def test_a_code_has_no_solutions(tmp_path):
    pack = open_code(code_of(written(tmp_path, LEG_UP | {"solution": "NE", "hint": "Up"}, note="Hi")))
    assert (pack.title, pack.note, pack.level(0).hint, pack.level(0).solution) == ("Mine", "Hi", "Up", None)


@pytest.mark.parametrize(
    ("levels", "keys", "message"),
    [
        ([], {}, "at least one level"),
        ([LEG_UP] * (MOST_LEVELS + 1), {}, "201 levels, over the limit of 200"),
        ([LEG_UP], {"titel": "x"}, 'did you mean "title"'),
        ([LEG_UP], {"theme": "tide"}, "only a level has it"),
        ([LEG_UP], {"format": 4}, "needs a newer Ladderbox"),
        ([LEG_UP], {"mode": "packs"}, 'mode: found "packs"; expected "pack"$'),
        ([LEG_UP], {"note": "x" * 2**21}, "over the limit of 2 MB"),
    ],
)
def test_a_pack_that_is_wrong_as_a_whole_is_refused(tmp_path, levels, keys, message):
    with pytest.raises(ladderbox.PuzzleError, match=message):
        open_file(written(tmp_path, *levels, **keys))


def test_the_most_levels_are_accepted(tmp_path):
    assert len(open_code(code_of(written(tmp_path, *[LEG_UP] * MOST_LEVELS))).items) == MOST_LEVELS


def test_where_one_level_is_wanted_a_pack_is_named(tmp_path):
    outcome = run("solve", written(tmp_path, LEG_UP))
    assert (outcome.status, "this is a pack of levels" in outcome.err) == (2, True)


@pytest.mark.parametrize("name", ["pack.json", "pack-code.txt"])
def test_the_stored_samples_still_open(name):
    assert [each["par"] for each in run("check", DATA / "format-2" / name, "--json").json] == [3, 2, None]
    assert open_file(DATA / "format-2" / name).level(1).needs == ("gold.hop_on_box",)


def test_a_code_has_only_pars_that_are_proved(tmp_path):
    claims = {"solution": "SNE", "par": 3}, {"par": 9}, UNSOLVABLE | {"solution": "NE", "par": 2}, {}
    path = written(tmp_path, *(LEG_UP | claim for claim in claims))
    for limits, pars in ({}, [2, 2, None, None]), ({"positions": 1}, [3, None, None, None]):
        levels = open_code(code_of(path, **limits)).levels
        assert [level.par for level in levels] == pars
        assert levels[0].exact == (not limits)


def test_a_code_says_when_a_finished_search_leaves_a_par_in_doubt(tmp_path):
    # The bridge is one press away, and the search cannot rule out a jump over the gap in the first lane.
    gap, air = "#" + "." * 10 + "#", "." * 12
    layers = [[gap, air], [gap, air], [gap, "#" * 12], ["g" + air[1:], air]]
    windows = [ladderbox.Window("east", lane, 3) for lane in (0, 1)]
    climb = ladderbox.Puzzle.from_layers(layers, 5, windows=windows, climb=True).document()
    levels = open_code(code_of(written(tmp_path, climb | {"par": 1}, LEG_UP | {"par": 2}))).levels
    assert [(level.par, level.exact) for level in levels] == [(1, False), (2, True)]


def test_a_level_that_cannot_be_read_is_written_back_letter_for_letter(tmp_path):
    bad = '{"format": 1, "mode": "side",\n  "note": "First.", "note": "Second.", "x": 1.10, "rows": ["g..w"]}'
    text = f'{{"title": "levels", "format": 2, "mode": "pack", "levels" : [ {json.dumps(LEG_UP)} , {bad}]}}'
    (path := tmp_path / "pack.json").write_bytes(text.encode("utf-16"))
    assert [each["written"] for each in run("check", path, "--write", "--json").json] == [True, False]
    assert open_file(path).levels[1].text == open_code(code_of(path)).levels[1].text == bad


def test_each_file_in_a_folder_is_packed_or_named(tmp_path):
    (folder := tmp_path / "rooms").mkdir()
    for name in "1.json", "2.json.txt", "3.jsonc", "4", "5.level", "6.json.1.bak":
        (folder / name).write_text(json.dumps(SIDE), "utf-16")
    (folder / "notes.txt").write_text("To do")
    for outcome in run("pack", folder, "-o", tmp_path / "all.json"), run("check", folder):
        assert (outcome.status, outcome.err.endswith("not levels: 5.level, notes.txt\n")) == (0, True)
    assert len(open_file(tmp_path / "all.json").items) == 4
