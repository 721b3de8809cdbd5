"""Files with iron, clouds, glue, gates and buttons."""

import pytest

import ladderbox
from ladderbox.levels.identity import fingerprint
from tests.support.rooms import DATA, puzzle

GATED = {"layers": [["...=", "g.#.", ".c.."]]}


@pytest.mark.parametrize("name", ["puzzle.json", "code.txt"])
def test_the_stored_samples_still_open(name):
    level = ladderbox.load(DATA / "format-2" / name)
    assert (fingerprint(level), ladderbox.solve(level).par) == ("f73644d7920089f75512", 10)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"glue": [[2, 0, 1]]}, "the glue .* is in stone"),
        (GATED | {"buttons": [[3, 0, 0]]}, "the button .* is in a gate"),
        (GATED | {"glue": [[3, 1, 0]]}, "is not on the floor or on stone"),
        ({"buttons": [[1, 1, 2]]}, "is not on the floor or on stone"),
        ({"glue": [[0, 0, 0]], "buttons": [[0, 0, 0]]}, "shares its cell with glue"),
        ({"buttons": [[0, 0, 1], [1, 0, 2]]}, "a box on every button at the start"),
        ({"glue": [[0, 0, 0], [0, 0, 0]]}, "repeats glue 1"),
        ({"layers": [["....", "g.#.", ".c.."], ["i...", "....", "...."]]}, "in mid-air"),
    ],
)
def test_a_misplaced_piece_is_named(keys, message):
    with pytest.raises(ladderbox.PuzzleError, match=message):
        puzzle(**keys)


def test_a_cloud_may_float_and_a_box_or_a_target_may_share_a_markers_cell():
    layers = [["...=", "g.#.", ".c.."], ["o...", "....", "...."]]
    level = puzzle(layers=layers, glue=[[0, 0, 1], [2, 1, 1]], buttons=[[0, 0, 0]], targets=[[0, 0, 0]])
    assert (level.start.boxes[0, 1, 0], level.remarks()) == ("o", [])


def test_a_gate_or_a_button_alone_earns_a_remark():
    assert puzzle(**GATED).remarks() == ["there is a gate but no button, so it never opens"]
    assert puzzle(buttons=[[0, 0, 0]]).remarks() == ["there is a button, but no gate for it to open"]
