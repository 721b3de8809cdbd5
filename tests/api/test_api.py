"""The public API, as a programmer meets it."""

import ast
import doctest
import inspect
import io
import json
import pickle
import re
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import ladderbox as lb
from ladderbox.bundle import PUZZLES
from tests.support import bundled
from tests.support.commands import run, saved
from tests.support.courses import document
from tests.support.rooms import DATA, LEG_UP, ROOT, puzzle
from tests.support.strategies import boards

PAGE = (ROOT / "docs" / "api.md").read_text("utf-8")
SIDE_KEYS = document("......w g..#..#", sky=2)
SIDE, BOARD = lb.loads(json.dumps(SIDE_KEYS)), puzzle().start
PROJECTOR = lb.Projector(BOARD.size)
EAST = {"wall": "east", "at": 0, "y": 0}


def documented(kind):
    """Return the attributes of a class that the docs name."""
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]*)`", PAGE))))
    return {name for name in dir(kind) if name in words and not hasattr(tuple, name)}


@pytest.mark.parametrize("name", lb.__all__)
def test_a_public_name_is_listed_documented_and_typed(name):
    thing = getattr(lb, name)
    assert name in dir(lb)
    assert re.search(rf"`(lb\.)?{name}\b", PAGE)
    assert not thing.__doc__.startswith(f"{name}(")
    members = [getattr(thing, each) for each in documented(thing)] if inspect.isclass(thing) else [thing]
    for function in (getattr(member, "fget", member) for member in members):
        if inspect.isfunction(function) and function.__module__.startswith("ladderbox"):
            assert inspect.getdoc(function), function
            assert "return" in function.__annotations__, function


def test_everything_has_a_short_and_telling_repr():
    things = BOARD, puzzle(par=2), SIDE, SIDE.play(), PROJECTOR, BOARD.windows[0], BOARD.trace("N")[0][0]
    assert list(map(repr, things)) == [
        "<Board 4 x 4 x 3, {(0, 0, 1): 'g', (1, 0, 2): 'c'}>",
        "<Puzzle 'A leg up', 4 x 4 x 3, par 2>",
        "<SideLevel '', 7 x 4>",
        "<SideRun at tick 0: x 0.50, y 0.00, idle>",
        "Projector((4, 4, 3), view='iso', turn=0, width=800, height=600)",
        "Window(wall='east', at=0, y=2)",
        "Step(box=0, start=(0, 0, 1), end=(0, 0, 0), state='move', stopped_by=(), rule=4, mark='g')",
    ]


def test_the_examples_in_docstrings_run():
    for module in lb, *map(inspect.getmodule, [lb.Board, lb.Puzzle, lb.SideLevel]):
        failed, tried = doctest.testmod(module)
        assert (failed, tried > 0) == (0, True)


def test_the_rule_tests_use_only_the_public_api_and_no_helpers():
    private = {*dir(lb.Board), *lb.Board.__annotations__} - documented(lb.Board)
    for file in bundled.at_least(5, (ROOT / "tests" / "rules").glob("test_*.py")):
        tree = ast.parse(file.read_text("utf-8"))
        for node in tree.body[1:]:
            line = ast.unparse(node)
            assert line in ("import ladderbox as lb", "import pytest", "import random") or "def test_" in line
        assert not private & {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}


def test_the_first_releases_example_still_works():
    level = bundled.level("A leg up")
    board, result = level.start, lb.solve(puzzle=level, seconds=float("inf"), positions=1e6, megabytes=64)
    assert (board.crates, board.gold) == (frozenset({(2, 0, 1)}), frozenset({(0, 0, 3)}))
    assert [sorted(tick.gold) for tick in board.ticks("E")] == [[(1, 0, 3)], [(2, 0, 3)], [(3, 0, 3)]]
    assert (repr((result.status, result.moves)), board.after(result.moves).won) == ("('solved', 'EN')", True)


def test_a_board_prints_with_its_windows_and_shows_in_a_notebook():
    windows = [EAST | {"y": 1}, {"wall": "north", "at": 1, "y": 0}]
    board = lb.Board.from_layers([["g.#", ".c."]], height=3, windows=windows, targets=[(0, 0, 1)])
    assert str(board).splitlines() == [
        "y=0    y=1",
        " w",
        "g.#    ...w",
        ".c.    ...",
        "window: east wall, at 0, y 1",
        "window: north wall, at 1, y 0",
        "targets: (0, 0, 1)",
    ]
    assert str(lb.Board.from_side("..", "g#", windows=windows[:1])).startswith("..w\ng#\n")
    assert np.asarray(Image.open(io.BytesIO(board._repr_png_()))).std() > 30


def test_nothing_that_a_caller_is_given_changes_a_board():
    targets = [[3, 0, 0]]
    board = lb.Board.from_layers(LEG_UP["layers"], targets=targets)
    twin = pickle.loads(pickle.dumps(board))
    targets[0][0] = 1
    board.trace("E")[0].clear()
    with pytest.raises(ValueError, match="WRITEABLE"):
        board.cells.flags.writeable = True
    with pytest.raises(TypeError):
        board.boxes[0, 0, 0] = "c"
    with pytest.raises(AttributeError):
        board.gold = frozenset()
    assert (board, hash(board), board.targets) == (twin, hash(twin), {(3, 0, 0)})
    assert {BOARD.after("n e")} == {BOARD.after("NNE")}
    assert puzzle(headroom=2).start != BOARD


def test_layers_with_keywords_are_the_same_as_a_file():
    keys = LEG_UP | {"targets": [[0, 0, 0]], "headroom": 2, "solution": "n e", "par": 2, "note": "Hi"}
    made = lb.Puzzle.from_layers(**keys)
    assert made == lb.loads(json.dumps(keys)) == lb.loads(lb.dumps(made))


@pytest.mark.parametrize("level", [puzzle(), SIDE], ids=["puzzle", "side"])
def test_a_code_is_read_wherever_a_level_is(level, tmp_path):
    (tmp_path / "code.txt").write_text(code := lb.share_code(level), "utf-16")
    assert (
        lb.loads(code) == lb.loads(code.encode()) == lb.load(code) == lb.load(tmp_path / "code.txt") == level
    )


def test_wins_takes_any_kind_of_level():
    for name in "puzzle", "climb", "side":
        level = lb.load(DATA / "format-1" / f"{name}.json")
        assert (level.wins(), level.wins("")) == (True, False)


def test_a_run_goes_as_the_command_says(tmp_path):
    ticks, game = [], SIDE.play()
    for buttons in [("right",)] * 15 + [("RIGHT", "jump")] * 60:
        if not game.won:
            game.step(*buttons)
            ticks.append({key: getattr(game, key) for key in ("x", "y", "state", "hurt")})
    told = run("replay", saved(tmp_path, base=SIDE_KEYS), "right:15 right+jump:60", "--json").json
    assert told == {"won": game.won, "ticks": ticks}


@pytest.mark.parametrize("keys", [LEG_UP, document("..w g.#")], ids=["puzzle", "side"])
@pytest.mark.parametrize("command", ["solve", "analyze"])
def test_a_function_has_the_commands_keys_as_attributes(command, keys, tmp_path):
    told = run(command, file := saved(tmp_path, base=keys), "--json").json
    result = getattr(lb, command)(lb.load(file))
    assert json.loads(json.dumps({key: getattr(result, key) for key in told})) == told
    assert result.status == "solved"


def test_a_board_can_be_solved_and_drawn_from_any_position():
    assert lb.solve(BOARD.after("N")).moves == "E"
    assert lb.render(BOARD.after("N"), width=80, height=60) == lb.render(
        puzzle(), moves="N", width=80, height=60
    )


@pytest.mark.usefixtures("counted_clock")
def test_generate_makes_what_the_command_does(tmp_path):
    run(
        "generate",
        "-o",
        tmp_path / "a.json",
        "--size",
        "4x4x4",
        "--max-par",
        5,
        "--require",
        "ride",
        "--seed",
        2,
    )
    assert lb.generate(size=(4, 4, 4), max_par=5, require=["ride"], seed=2) == lb.load(tmp_path / "a.json")
    with pytest.raises(lb.GaveUpError, match="seconds"):
        lb.generate(min_par=900, seconds=0.1)


@pytest.mark.parametrize(("view", "turn"), [("iso", 0), ("iso", 3), ("side", 1)])
def test_the_projector_finds_the_pixels_that_render_paints(view, turn):
    board = lb.Board.from_layers([["...", "..g"]], height=2)
    projector = lb.Projector(board.size, view, turn, 300, 200)
    x, y, _ = projector.project_point((2.5, 1, 1.5))
    red, green, blue = lb.render(board, view=view, turn=turn, width=300, height=200).getpixel((x, 200 - y))
    assert min(red, green) > blue + 50
    assert projector.pick(board, *projector.project((2, 0, 1))[:2]) == (2, 0, 1)
    assert projector.pick(board, 0, 0) is projector.pick(board, *projector.project((0, 1, 0))[:2]) is None


@given(boards, st.integers(0, 3))
@settings(max_examples=25)
def test_painting_in_draw_order_leaves_on_top_what_pick_finds(board, turn):
    projector = lb.Projector(board.size, turn=turn)
    order = projector.draw_order([tuple(cell) for cell in np.argwhere(board.cells).tolist()])
    assert set(projector.draw_order(board.boxes)) == set(board.boxes)
    for cell in order:
        x, y, _ = projector.project(cell)
        assert order.index(projector.pick(board, x + 0.3, y + 0.7)) >= order.index(cell)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lb.Board.from_side("...", "g."), "row 2: the picture is ragged"),
        (lambda: lb.Board.from_side("gx"), "row 1, column 2: unknown mark"),
        (lambda: lb.Board.from_side(), "empty"),
        (lambda: lb.Board.from_side(["g."]), "must be text"),
        (lambda: lb.Board.from_side("." * 65), "over the limit"),
        (lambda: lb.Board.from_side(*["c" * 64] * 5), "over the limit of 256"),
        (lambda: lb.Board.from_side("c.", targets=[(2, 0, 0)]), "outside the room"),
        (lambda: lb.Board.from_side("c.", target=[]), 'did you mean "targets"'),
        (lambda: lb.Board.from_side("g.", windows=[EAST | {"wall": "eats"}]), 'did you mean "east"'),
        (lambda: lb.Board.from_side("g.", windows=[EAST | {"y": 1}]), "outside the room"),
        (lambda: lb.Puzzle.from_layers(["g.", ".."]), "a list of layers"),
        (lambda: lb.Puzzle.from_layers([["g.", ".."], [".."]]), "layer 2: 1 row"),
        (lambda: lb.Puzzle.from_layers([["g."]]), "no window"),
        (lambda: lb.Puzzle.from_layers([["g."]], titel=""), 'did you mean "title"'),
        (lambda: BOARD.after("N,E"), "is not a press"),
        (lambda: BOARD.after("\u017f"), "is not a press"),
        (lambda: BOARD.ticks("NE"), "one press"),
        (lambda: lb.Board("g.."), "from_side"),
        (lambda: lb.Board.from_side("g.w"), "windows=\\["),
        (lambda: lb.Board.from_side("g.", windows=lb.Window("east", 0, 0)), "must be a list"),
        (lambda: lb.load(json.dumps(LEG_UP)), "use loads"),
        (lambda: SIDE.wins("EE"), "is for a puzzle"),
        (lambda: BOARD.filmstrip("N", z=0), "seen from the south"),
        (lambda: BOARD.side(), "3 lanes deep"),
        (lambda: PROJECTOR.project((4, 0, 0)), "outside the room"),
        (lambda: PROJECTOR.pick(SIDE, 0, 0), "a Board, .* not SideLevel"),
        (lambda: PROJECTOR.pick(lb.Board.from_side("c"), 0, 0), "its size"),
        (lambda: lb.Projector((2, 2, 2), view="under"), "not a view"),
        (lambda: SIDE.play().step("rigth"), 'did you mean "right"'),
        (lambda: puzzle().play(), "for a side level"),
        (lambda: puzzle().wins(), "no stored solution"),
        (lambda: lb.solve(str(PUZZLES)), "a level or a board"),
        (lambda: BOARD.edited({(4, 0, 0): "#"}), "outside the room"),
        (lambda: BOARD.edited({(0, 0, 0): "##"}), "is not a mark"),
        (lambda: BOARD.edited(targets=[(9, 0, 0)]), "outside the room"),
        (lambda: BOARD.edited(bed=[]), 'did you mean "beds"'),
        (lambda: lb.SideLevel.from_rows(["g..", "w?"]), "rows, row 2"),
        (lambda: lb.SideLevel.from_rows(["..w"]), "no start"),
        (lambda: lb.SideLevel.from_rows(["g.w"], titel=""), 'did you mean "title"'),
        (lambda: lb.Pack([]), "at least one"),
        (lambda: lb.Pack([SIDE] * 201), "over the limit of 200"),
        (lambda: lb.Pack([SIDE, "a.json"]), "level 2 must be a Puzzle"),
        (lambda: lb.Pack([SIDE, lb.Puzzle(lb.Board.from_side("g."))]), "level 2: windows"),
        (lambda: lb.Pack([SIDE]).edited(titel=""), 'did you mean "title"'),
        (lambda: lb.solve(lb.Pack([SIDE])), "pack.levels"),
        (lambda: lb.render(lb.Pack([SIDE]), moves="E"), "this is a pack"),
        (lambda: lb.render(lb.Pack([SIDE] * 9), width=64), "too small for a sheet of 9"),
        (lambda: lb.import_map("a.tmx", {"Ground": "stoen"}), 'did you mean "stone"'),
        (lambda: lb.dumps(BOARD), "a Puzzle or a SideLevel"),
        (lambda: lb.generate(min_par=9, max_par=3), "^max_par: 3 is below"),
    ],
)
def test_a_bad_argument_gets_a_message_that_names_the_cause(call, cause):
    with pytest.raises((lb.PuzzleError, TypeError), match=cause):
        call()


ODD = [
    None,
    True,
    -1,
    3,
    1.5,
    10**400,
    float("nan"),
    "",
    "x",
    "\x00",
    b"x",
    [],
    [[]],
    [None] * 3,
    (1, 1, 1),
    {},
]
CALLS = [
    *(lb.load, lb.loads, lb.dumps, lb.share_code, lb.solve, lb.analyze, lb.render, lb.Projector, lb.Puzzle),
    *(lb.Board.from_side, lb.Puzzle.from_layers, BOARD.after, BOARD.trace, BOARD.side, BOARD.filmstrip),
    *(PROJECTOR.project, PROJECTOR.project_point, PROJECTOR.draw_order, SIDE.wins, SIDE.play().step),
    *(lb.check, lb.Pack, lb.import_map, lb.SideLevel.from_rows, BOARD.edited, lb.Pack([SIDE]).edited),
    lambda odd: lb.Pack([odd]),
    lambda odd: lb.Pack([SIDE], title=odd),
    lambda odd: lb.import_map("a.tmx", odd),
    lambda odd: BOARD.edited({(0, 0, 0): odd}),
    lambda odd: BOARD.edited(size=odd),
    *(
        lambda odd, key=key: lb.SideLevel.from_rows(["g.w"], **{key: odd})
        for key in ("platforms", "abilities", "title", "seconds", "mode", "format")
    ),
    lambda odd: lb.next_state(odd, odd),
    lambda odd: PROJECTOR.pick(BOARD, odd, odd),
    lambda odd: lb.solve(BOARD, seconds=odd, positions=odd, megabytes=odd),
    *(
        lambda odd, key=key: lb.Puzzle.from_layers(**LEG_UP | {key: odd})
        for key in [*LEG_UP, "height", "targets", "headroom", "climb", "solution", "par"]
    ),
    *(lambda odd, key=key: lb.Board.from_side("c.", **{key: [odd]}) for key in ("windows", "targets")),
    *(lambda odd, key=key: lb.render(BOARD, **{"height": 16, key: odd}) for key in ("moves", "view", "turn")),
    *(
        lambda odd, key=key: lb.generate(seconds=0, **{key: odd})
        for key in ("size", "crates", "min_par", "max_par", "require", "headroom", "seed", "jobs")
    ),
]


def test_no_argument_gives_an_error_from_deep_inside():
    for call in CALLS:
        for odd in [*ODD, SIDE.play()]:
            try:
                with suppress(lb.PuzzleError, lb.GaveUpError):
                    call(odd)
            except TypeError as error:
                message = str(error)
                assert re.search("must be|takes a Senses", message), (call, odd)
