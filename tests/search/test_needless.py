"""The pieces that a room does not need."""

import json

import pytest

import ladderbox
from ladderbox import Board, Puzzle, Window
from ladderbox.core.pieces import PIECES
from tests.support.commands import run

EAST = [Window("east", 0, 0)]
# Par is 1 in each, with the piece or without it.
SPARE = {
    **{piece.name: ([f"{piece.mark}g."], {}, (0, 0, 0)) for piece in PIECES if piece.mark},
    **{piece.name: ([".g."], {piece.key: [(0, 0, 0)]}, (0, 0, 0)) for piece in PIECES if piece.key},
    "target": (["cg."], {"targets": [(2, 0, 0)]}, (2, 0, 0)),
    "window": ([".g."], {"windows": [*EAST, Window("west", 0, 0)]}, (-1, 0, 0)),
}


def listed(rows, **keys):
    report = ladderbox.analyze(Puzzle(Board.from_side(*rows, **{"windows": EAST} | keys)))
    return [(piece["what"], piece["cell"]) for piece in report.needless_pieces]


@pytest.mark.parametrize("name", [piece.name for piece in PIECES])
def test_every_kind_of_piece_can_be_needless(name):
    rows, keys, cell = SPARE[name]
    assert (name, cell) in listed(rows, **keys)


@pytest.mark.parametrize(
    ("rows", "keys"),
    [
        (["g.."], {}),
        (["g.="], {"buttons": [(1, 0, 0)]}),
        (["g.."], {"glue": [(1, 0, 0)]}),
        (["c.."], {"windows": [], "targets": [(2, 0, 0)]}),
        (["...", "...", "...", "g.."], {"windows": [Window("east", 0, 2)], "beds": [(0, 0, 0)]}),
    ],
)
def test_what_par_depends_on_is_not_listed(rows, keys):
    assert listed(rows, **keys) == []


def test_the_text_and_the_json_list_them_and_the_keys_for_stones_and_crates_have_no_others(tmp_path):
    board = Board.from_side("#=.ig.", windows=EAST, glue=[(2, 0, 0)])
    (file := tmp_path / "room.json").write_text(ladderbox.dumps(Puzzle(board)))
    keys = json.loads(run("analyze", file, "--json").out)
    assert (keys["needless_stones"], keys["needless_crates"]) == ([[0, 0, 0]], [[3, 0, 0]])
    assert [piece["what"] for piece in keys["needless_pieces"]] == ["stone", "iron box", "glue", "gate"]
    assert "Needless others     glue [2,0,0], gate [1,0,0]\n" in run("analyze", file).out
