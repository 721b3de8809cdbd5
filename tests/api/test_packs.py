"""Packs, `check` and contact sheets, from Python."""

import json
import pickle
from dataclasses import asdict

import numpy as np
import pytest
from PIL import Image, ImageDraw

import ladderbox as lb
from ladderbox.scene.offline.captions import Caption
from ladderbox.scene.offline.contact_sheet import SheetLayout
from tests.support.commands import run
from tests.support.rooms import LEG_UP, UNSOLVABLE, puzzle

STROLL = lb.SideLevel.from_rows(["g..w"], title="Stroll", solution="right:60")
LEVELS = [
    LEG_UP,
    LEG_UP | {"title": "Broken", "layers": [["x"]]},
    LEG_UP | UNSOLVABLE,
    LEG_UP | {"par": 3, "needs": ["gold.glued"]},
    STROLL.document(),
]
TEXT = json.dumps({"format": 3, "mode": "pack", "title": "Mixed", "levels": LEVELS})


def test_a_pack_goes_through_text_files_and_codes(tmp_path):
    pack = lb.Pack(iter([puzzle(par=2), STROLL]), title="Two", author="Ann", note="Hi")
    (tmp_path / "two.json").write_text(lb.dumps(pack))
    assert {pack} == {
        lb.loads(lb.dumps(pack)),
        lb.load(tmp_path / "two.json"),
        pickle.loads(pickle.dumps(pack)),
    }
    assert (code := lb.share_code(pack)) == run("share", tmp_path / "two.json").out.strip()
    assert lb.load(code) == pack.edited([puzzle(par=2), STROLL.without_spoilers()]) != pack


def test_a_bad_level_says_what_is_wrong_and_goes_into_another_pack_as_it_is():
    bad = lb.loads(TEXT).levels[1]
    assert (bad.title, "unknown mark" in str(bad.error), json.loads(bad.text)) == ("Broken", True, LEVELS[1])
    assert lb.loads(lb.dumps(lb.Pack([STROLL, bad]))).levels == (STROLL, bad)
    with pytest.raises(lb.PuzzleError, match="unknown mark"):
        lb.solve(bad)


def test_check_says_what_the_command_does(tmp_path):
    (file := tmp_path / "a.json").write_text(TEXT)
    told, found = run("check", file, "--json").json, lb.check(lb.load(file))
    told[3]["remarks"].remove("--write would correct only the par and solution")
    assert [asdict(each) | {"file": f"{file}, {each.file}"} for each in found] == told
    assert list(map(bool, found)) == [True, False, False, False, True]


def test_a_pack_is_analyzed_level_by_level():
    reports = lb.analyze(lb.Pack(lb.loads(TEXT).levels[:3]))
    assert [(each.status, each.par) for each in reports] == [
        ("solved", 2),
        ("bad_input", None),
        ("unsolvable", None),
    ]


def test_check_is_true_only_when_all_is_proved():
    assert all(map(lb.check, [puzzle(), puzzle().start, lb.Pack([puzzle(), STROLL])]))
    assert not lb.check(lb.Pack([puzzle(), puzzle(par=3)]))
    undecided, unfinished = lb.check(puzzle(), positions=1), lb.check(lb.Board.from_side("g."))
    assert (undecided.status, unfinished.status, bool(undecided or unfinished)) == (
        "gave_up",
        "bad_input",
        False,
    )


def test_a_sheet_has_each_level_with_its_number_title_and_par(tmp_path, monkeypatch):
    written, write = [], ImageDraw.ImageDraw.text
    monkeypatch.setattr(
        ImageDraw.ImageDraw,
        "text",
        lambda pen, at, text, *rest: (written.append(text), write(pen, at, text, *rest)),
    )
    sheet = lb.render(lb.loads(TEXT), width=600)
    lines = "|".join(written)
    assert lines.startswith("Mixed|5 levels|1|A leg up|Par 2|!|layers")
    assert "|2|Broken|Cannot be played|3|A leg up|Cannot be won|4|A leg up|Par 3|5|Stroll|Side level" in lines
    (file := tmp_path / "a.json").write_text(TEXT)
    assert run("render", file, "-o", tmp_path / "a.png", "--width", 600).status == 0
    assert np.array_equal(Image.open(tmp_path / "a.png"), sheet)
    red, green, blue = np.asarray(sheet, int)[: sheet.height // 2, :200].transpose(2, 0, 1)
    assert (sheet.width, ((red > 200) & (green > 160) & (blue < 90)).sum() > 60) == (600, True)
    assert "as one .png" in run("render", file, "-o", tmp_path / "a.gif").err


def test_a_sheet_of_any_pack_keeps_within_its_size():
    for count in range(1, 201, 3):
        for asked in (None, None), (1600, 1200), (1000, None), (None, 4096):
            (width, height), columns, rows, unit = SheetLayout.of(count, *asked)
            assert (width, height) == (asked[0] or min(width, 4096), asked[1] or min(height, 4096))
            assert (columns * rows >= count, columns * unit < width, rows * unit < height) == (True,) * 3
            assert unit >= 240 or any(asked)


def test_a_long_caption_is_cut_to_its_width():
    picture = Image.new("L", (300, 30))
    Caption("\u041b\u0435\u0441 " * 30, 20).draw(ImageDraw.Draw(picture), (0, 22), 200, "white")
    assert 170 < picture.getbbox()[2] <= 200
