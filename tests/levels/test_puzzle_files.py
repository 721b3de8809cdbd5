"""Reading and writing puzzle files, as people type and save them."""

import contextlib
import json

import jsonschema
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import ladderbox
from ladderbox import PuzzleError
from ladderbox.levels.files import write_whole
from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.levels.schema import PuzzleFile, json_schema
from ladderbox.levels.writing import dumps
from tests.support.rooms import DATA, LEG_UP, ROOT, puzzle
from tests.support.strategies import boards

TEXT = json.dumps(LEG_UP | {"title": "\u00c9chelle"}, indent=2, ensure_ascii=False)
SCHEMA = json.loads((ROOT / "schema" / "puzzle.schema.json").read_text())


def message(text):
    with pytest.raises(PuzzleError) as caught:
        ladderbox.loads(text)
    return str(caught.value)


def window(**changes):
    return {"wall": "east", "at": 0, "y": 2} | changes


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode("utf-16-le"),
        TEXT.replace("\n", "\r").replace("  ", "\t").encode(),
        "\ufeff" + TEXT,
        json.dumps(json.loads(TEXT), sort_keys=True),
        TEXT.replace("g.#.", "G.#.").replace(".c..", ".C..").replace("east", "EaSt"),
        TEXT.replace('"y": 2', '"y": 2.0'),
    ],
)
def test_every_way_of_saving_reads_the_same(saved):
    assert ladderbox.loads(saved) == ladderbox.loads(TEXT)


def test_empty_layers_and_loose_presses():
    assert puzzle(layers=[*LEG_UP["layers"], [], ["...."] * 3]) == puzzle()
    assert puzzle(solution=" n e\nS ").solution == "NES"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"format": 1,\n}', "line 1, column 13: bad JSON: a comma before a closing bracket"),
        ('{"size": [1, 2,  ]}', "line 1, column 15: bad JSON: a comma before"),
        ('{"format": 1\n "size": 2}', "line 2, column 2: bad JSON: a comma or a closing bracket is missing"),
        ("{\u201cformat\u201d: 1}", "a curly quote"),
        ("{'format': 1}", "a single quote"),
        ('{// mine\n"format": 1}', "no comments"),
        ('{"climb": True}', "small letters"),
        ('{\u00a0"format": 1}', "non-breaking space"),
        ('{"format": 1', "ends too soon"),
        ("{\\rtf1\\ansi", "rich text"),
        ("", "empty"),
        ("[]", "one JSON object"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param('{"format": ' + "9" * 5000 + "}", "digits", id="long number"),
        (TEXT.encode("cp1252"), "line 3: not UTF-8 or UTF-16 text; save it as UTF-8"),
        (TEXT.replace('"size"', '"title": "", "size"'), 'the key "title" is given twice'),
        (TEXT.replace('"at"', '"y": 0, "at"'), 'windows, window 1: the key "y" is given twice'),
        ('{"format": 4, "rooms": 7}', "needs a newer Ladderbox"),
        ("{}", 'the key "layers" is missing'),
    ],
)
def test_bad_text(text, expected):
    assert expected in message(text)


# The JSON Schema can see these too.
BAD_VALUES = [
    ({"titel": "x"}, 'unknown key "titel"; did you mean "title"?'),
    ({"Size": [1, 1, 1]}, 'did you mean "size"?'),
    ({"windows": [window(wal="east")]}, 'windows, window 1: unknown key "wal"; did you mean "wall"?'),
    ({"windows": [window(wall="up")]}, 'window 1, wall: found "up"; expected "north", "east"'),
    ({"windows": [window(y=-1)]}, "window 1, y: found -1; expected a whole number from 0"),
    ({"windows": [{"wall": "east", "y": 0}]}, 'window 1: the key "at" is missing'),
    ({"windows": window()}, "windows: found an object; expected a list"),
    ({"format": True}, "format: found true"),
    ({"format": 0}, "format: found 0"),
    ({"size": [4, "4", 3]}, 'size, number 2: found "4"; expected [width, height, depth]'),
    ({"size": [4, 4]}, "size: found [4, 4]"),
    ({"size": [65, 4, 3]}, "over the limit of 64 x 32 x 64"),
    ({"size": [4, 33, 3]}, "over the limit of 64 x 32 x 64"),
    ({"headroom": 3}, "headroom: found 3; expected 1 or 2"),
    ({"title": 7}, "title: found 7; expected text"),
    ({"layers": ["....", "g.#.", ".c.."]}, "layers: a pair of brackets is missing; expected a list of"),
    ({"layers": [["....", "g.x.", ".c.."]]}, "layers, layer 1, row 2, column 3: unknown mark: 'x'; use ."),
    ({"layers": [["\u2026.", "g.#.", ".c.."]]}, "an ellipsis"),
    ({"targets": [[1, 0]]}, "targets, target 1: found [1, 0]"),
    ({"solution": "NEX"}, "solution: letter 3: 'X' is not a press"),
    ({"par": 1.5}, "par: found 1.5"),
]
BAD_ROOMS = [
    ({"layers": [*LEG_UP["layers"], [], [], [], []]}, "5 layers in a room 4 high"),
    ({"layers": [["g..."]]}, "layer 1: 1 row in a room 3 deep"),
    ({"layers": [["....", "g.#", ".c.."]]}, "layer 1, row 2: 3 marks in a room 4 wide"),
    ({"windows": [window(), window(wall="EAST")]}, "window 2: repeats window 1"),
    ({"windows": [window(at=3)]}, '"at" is 3, outside the room; use 0 to 2'),
    ({"windows": [window(y=4)]}, '"y" is 4, outside the room'),
    ({"targets": [[0, 0, 0], [0, 0, 0]]}, "target 2: repeats target 1"),
    ({"targets": [[0, 0, 3]]}, "[0, 0, 3] is outside the room"),
    ({"layers": []}, "there is no box"),
    (
        {"layers": [[], ["....", "g...", "...."]]},
        "layer 2, row 2, column 1: the box at [0, 1, 1] is in mid-air",
    ),
    ({"windows": []}, "no window"),
    ({"targets": [[2, 0, 1]]}, "in stone"),
    ({"targets": [[0, 0, 0], [1, 0, 0]]}, "more targets (2) than crates (1)"),
    ({"layers": [["c...", "....", "...."]], "targets": [[0, 0, 0]]}, "won at the start"),
    ({"climb": True, "targets": [[0, 0, 0]]}, "one gold box and no targets"),
]


@pytest.mark.parametrize(("changes", "expected"), BAD_VALUES + BAD_ROOMS)
def test_mistakes_are_placed_and_named(changes, expected):
    assert expected in message(json.dumps(LEG_UP | changes))


def test_all_mistakes_come_in_one_go_with_the_file(tmp_path):
    path = tmp_path / "a.json"
    changes = {"titel": "", "layers": [["x...", "g.#", ".c.."]], "windows": [window(y="2"), window(at=9)]}
    path.write_text(json.dumps(LEG_UP | changes))
    with pytest.raises(PuzzleError) as caught:
        ladderbox.load(path)
    assert [line.startswith(f"{path}: ") for line in str(caught.value).splitlines()] == [True] * 5


def test_limits_from_both_sides():
    def crowded(boxes):
        marks = ("c" * boxes).ljust(64 * 64, ".")
        layer = [marks[row * 64 :][:64] for row in range(64)]
        return json.dumps({"format": 1, "size": [64, 32, 64], "layers": [layer]})

    assert len(ladderbox.loads(crowded(256).ljust(2 * 1024 * 1024)).start.crates) == 256
    assert "over the limit of 256" in message(crowded(257))
    assert "over the limit of 2 MB" in message(crowded(256).ljust(2 * 1024 * 1024 + 1))


def test_remarks():
    assert puzzle().remarks() == []
    assert "behind stone" in puzzle(layers=[["...#", "g...", "...."]], windows=[window(y=0)]).remarks()[0]
    sandbox, lonely_window = puzzle(layers=[["c...", "....", "...."]]).remarks()
    assert "sandbox" in sandbox
    assert "no gold box" in lonely_window


def test_the_schema_file_is_the_loaders():
    assert json_schema(PuzzleFile) == SCHEMA, "run: python -m ladderbox.levels.schema"


@pytest.mark.parametrize("changes", [changes for changes, _ in BAD_VALUES])
def test_the_schema_refuses_what_the_loader_does(changes):
    jsonschema.validate(LEG_UP, SCHEMA)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(LEG_UP | changes, SCHEMA)


@given(boards, st.text(st.characters(codec="utf-8")))
def test_saving_and_loading_changes_nothing(board, title):
    level = Puzzle(board, title=title, par=3, solution="NES")
    assume(not level.problems())
    assert ladderbox.loads(dumps(level)) == level
    jsonschema.Draft202012Validator(SCHEMA).validate(json.loads(dumps(level)))


_values = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 5) | st.floats() | st.text("gc#.east\ud800", max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from([*window(), "\ud800"]), inner)
    ),
    max_leaves=8,
)


@settings(max_examples=4 * settings().max_examples)
@given(st.dictionaries(st.sampled_from([*SCHEMA["properties"], "\ud800"]), _values, max_size=3))
def test_any_values_give_a_puzzle_or_our_own_error(changes):
    with contextlib.suppress(PuzzleError):
        assert isinstance(puzzle(**changes), Puzzle)


@pytest.mark.parametrize("name", ["puzzle.json", "climb.json"])
def test_a_format_1_file_opens_whole(name):
    path = DATA / "format-1" / name
    level = ladderbox.load(path)
    expected = path.read_text("utf-8").replace('"format": 1', '"format": 3')
    if name == "climb.json":
        expected = expected.replace('"par": 6', '"par": 6,\n  "exact": false')
    assert dumps(level) == expected
    assert winning_length(level.start, level.solution) == level.par


def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "a.json"
    write_whole(path, b"old")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(ladderbox.FileError, match="No space left"):
        write_whole(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_flood_of_mistakes_is_counted_and_not_listed():
    assert message(json.dumps(LEG_UP | {"targets": [1] * 20_001})).startswith("20,001 values are missing")


@pytest.mark.parametrize(("before", "cause"), [("// Part two\n", "no comments"), ("```json\n", "code fence")])
def test_a_faulty_file_does_not_open_as_a_code_that_it_quotes(before, cause):
    code = ladderbox.share_code(ladderbox.SideLevel.from_rows("g.w"))
    assert cause in message(before + json.dumps(LEG_UP | {"note": f"The sequel to {code}"}))
