"""Catches, blind tries and fatal moves, held against a plain search by the game's own rules."""

import json
import random
import statistics
from dataclasses import replace
from functools import reduce

import pytest
from hypothesis import assume, given, settings
from PIL import Image

import ladderbox
from ladderbox import Board, Puzzle, PuzzleError, Window
from ladderbox.core.events import MILESTONES
from ladderbox.core.moves import parse_moves
from ladderbox.core.space import Direction
from ladderbox.levels.identity import fingerprint
from ladderbox.levels.loader import read_code
from ladderbox.platformer.walking.walks import walks_of
from ladderbox.search.analysis import review
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.catches import catch_at
from ladderbox.search.graph import Graph
from ladderbox.search.mechanics import events_of_move
from ladderbox.search.result import Catch, NoCatch
from tests.support.cases import thorough
from tests.support.commands import run, saved
from tests.support.rooms import GATE_ROOM, bed_board, lane, mixed_board
from tests.support.strategies import seeds

# The other bed is one walk away, but there is no way back from it.
BED_ROOM = {
    "format": 3,
    "size": [3, 6, 1],
    "layers": [["#.."], ["#.."], ["#.."], ["#.."], ["g.."]],
    "windows": [{"wall": "west", "at": 0, "y": 4}],
    "beds": [[0, 4, 0], [2, 0, 0]],
}


def room(document, **keys):
    return ladderbox.loads(json.dumps(document | keys))


def plain_graph(start, most=120):
    """Return each position's moves, and the positions that can be won, or None if there are too many."""
    after, boards = {}, [start]
    for board in boards:
        moves = [] if board.won else [*Direction, *walks_of(board)]
        after[board] = {move: board.made(move) for move in moves}
        boards += [each for each in dict.fromkeys(after[board].values()) if each not in boards]
        if len(boards) > most:
            return None
    winnable = {board for board in boards if board.won}
    while more := {
        board for board in after.keys() - winnable if winnable.intersection(after[board].values())
    }:
        winnable |= more
    return after, winnable


@settings(max_examples=25)
@given(seeds)
def test_the_graph_finds_the_milestones_that_the_rules_do(seed):
    board = (mixed_board, mixed_board, bed_board)[seed % 3](seed)
    assume(not board.room.climb and (plain := plain_graph(board)))
    graph = Graph(board, Budget())
    marked = {milestone: graph.moves_with(milestone) for milestone in MILESTONES}
    assert graph.search.count == len(plain[0])
    for position in range(graph.search.count):
        here = reduce(Board.made, graph.search.moves_to(position), board)
        assert here.placed == graph.search.placed_at(position)
        assert graph.lost[position] == (here not in plain[1])
        for number, move in enumerate(graph.search.moves):
            events = events_of_move(here, move) if move in plain[0][here] else set()
            assert {name for name in marked if marked[name][position, number]} == events & {*MILESTONES}


def test_a_catch_has_its_figures_and_its_tempting_line():
    report = ladderbox.analyze(level := room(GATE_ROOM))
    after, winnable = plain_graph(level.start, 2000)
    boards, depth, soonest, safe = {level.start}, 0, None, None
    while safe is None:
        depth, boards = depth + 1, {each for board in boards for each in after[board].values()}
        opened = {board for board in boards if board.gates_open}
        soonest, safe = soonest or (depth if opened else None), depth if opened & winnable else None
        boards -= opened
    assert report.catches == {"gates": {"soonest": soonest, "safe": safe}}
    catch = report.traps["gates"]
    assert (level.start.after(catch.line).gates_open, len(catch.line)) == (True, soonest)
    before_and_after = [level.start.after(catch.line[:made]) for made in (catch.lost_at - 1, catch.lost_at)]
    assert [board in winnable for board in before_and_after] == [True, False]
    boards = [level.start.after(report.moves[:made]) for made in range(report.par)]
    assert report.fatal_moves == [
        [move.name for move, to in after[board].items() if to not in winnable] for board in boards
    ]

    def blind_run(rng):
        path, seen, tries = [level.start], {level.start}, 0
        while not path[-1].won:
            unseen = [each for each in after[path[-1]].values() if each not in seen]
            path = [*path, rng.choice(unseen)] if unseen else path[:-1]
            seen.add(path[-1])
            tries += 1
        return tries

    expected = statistics.median(blind_run(random.Random(seed)) for seed in range(101))
    assert report.blind_tries == pytest.approx(expected, rel=0.33)
    assert report.blind_tries == Graph(level.start, Budget(plain=True)).search.blind_tries()


def test_a_corridor_takes_its_par_and_is_easier_than_a_short_room_with_a_catch():
    rows = [("." * x + "..").ljust(13, "#")[:13] for x in range(12)]
    rows = ["#" * x + row[x:] for x, row in enumerate(rows)]
    layers = [["g" + rows[0][1:], *rows[1:]]]
    corridor = ladderbox.analyze(Puzzle.from_layers(layers, windows=[Window("east", 11, 0)]))
    assert (corridor.par, corridor.blind_tries, corridor.catches) == (23, 23, {})
    assert corridor.difficulty < 2 < 4 < ladderbox.analyze(room(GATE_ROOM)).difficulty


@pytest.mark.parametrize(
    ("catch", "flags", "status", "words"),
    [
        (" Gates", [], 0, "ok, par"),
        ("gold.leave", [], 1, "there is no catch at gold.leave: "),
        ("sleep", [], 1, "it never happens that the gold box changes beds"),
        ("gates", ["--positions", "20"], 3, "it is not proved that there is a catch at gates"),
        ("gate", [], 2, 'did you mean "gates"?'),
        ("gold.ride", [], 2, "is not a milestone"),
    ],
)
def test_check_proves_a_catch(tmp_path, catch, flags, status, words):
    outcome = run("check", saved(tmp_path, base=GATE_ROOM, catch=catch), *flags)
    assert (outcome.status, words in outcome.out + outcome.err) == (status, True), outcome


def test_a_catch_goes_in_a_code_and_changes_no_record():
    level = room(GATE_ROOM, catch="gates")
    assert (
        read_code(ladderbox.share_code(level)).catch
        == ladderbox.loads(ladderbox.dumps(level)).catch
        == "gates"
    )
    assert fingerprint(level) == fingerprint(replace(level, catch=""))


def test_a_catch_with_beds_is_proved_only_by_walks_that_fly(monkeypatch):
    graph = Graph(room(BED_ROOM).start, Budget())
    assert isinstance(catch := catch_at(graph, "sleep"), Catch)
    assert parse_moves(catch.line)[-1].bed in graph.board.beds
    monkeypatch.setattr("ladderbox.search.catches.route_of", lambda *_: None)
    assert catch_at(graph, "sleep") == NoCatch("no way found, though a daring jump may exist", proved=False)


def test_solving_after_some_moves_says_which_one_lost(tmp_path):
    report, path = review(room(GATE_ROOM), Budget()), saved(tmp_path, base=GATE_ROOM)
    made = next(made for made, fatal in enumerate(report.fatal_moves) if fatal and made)
    line = report.moves[:made] + report.fatal_moves[made][0]
    outcome = run("solve", path, "--after", line + "NESW")
    assert (outcome.status, outcome.out.splitlines()[0]) == (
        1,
        f"lost: move {made + 1}, {line[-1]}, left no way to win",
    )
    assert ladderbox.solve(room(GATE_ROOM), after=line).lost_by == {"number": made + 1, "move": line[-1]}
    rest = json.loads(run("solve", path, "--after", report.moves[:2], "--json").out)
    assert (rest["moves"], rest["par"], "lost_by" in rest) == (report.moves[2:], report.par - 2, False)
    assert ladderbox.solve(room(GATE_ROOM), after=report.moves).par == 0
    assert [run("solve", path, "--after", moves).status for moves in ("NX", "(out)")] == [2, 2]


@pytest.mark.parametrize(
    ("picture", "keys", "words"),
    [
        (
            "... ... g#.",
            {"windows": [Window("east", 0, 2)], "headroom": 2},
            "the highest it stands is y 0, and the window is at y 2",
        ),
        ("g#.", {"windows": [Window("east", 0, 0)]}, "as high as y 0, but not where it can leave"),
        (".#. c#.", {"targets": [(2, 0, 0)]}, "no crate ever rests on the target at [2,0,0]"),
        (
            "g=.",
            {"windows": [Window("east", 0, 0)], "buttons": [(2, 0, 0)]},
            "the gates never open: no box ever rests on the button at [2,0,0]",
        ),
        ("g#g", {"windows": [Window("east", 0, 0)]}, "at most 1 of the 2 gold boxes can leave"),
        (".cc..", {"targets": [(0, 0, 0), (4, 0, 0)]}, "each target can be filled, but never all at once"),
        (
            ".... .... .... .... .... .#.. g#..",
            {"windows": [Window("east", 0, 6)], "beds": [(0, 0, 0)]},
            "the highest it stands is y 2",
        ),
    ],
)
def test_an_unsolvable_room_says_how_near_one_can_get(tmp_path, picture, keys, words):
    (path := tmp_path / "room.json").write_text(ladderbox.dumps(Puzzle(Board.from_side(picture, **keys))))
    for command in "solve", "check", "analyze":
        outcome = run(command, path)
        assert (outcome.status, words in " ".join(outcome.out.split())) == (1, True), outcome


def test_the_picture_shows_the_shortest_line_and_the_tempting_one(tmp_path):
    def colours(level):
        ladderbox.analyze(level, picture=tmp_path / "graph.png")
        with Image.open(tmp_path / "graph.png") as picture:
            return {colour: count for count, colour in picture.getcolors(2**16)}

    gold, gates = (0xE3, 0x9B, 0x00), (0xC2, 0x30, 0x7A)
    hard, hopeless = colours(room(GATE_ROOM)), colours(lane("g#.", window=0))
    assert (hard[gold] > 1000 > hopeless[gold], hard[gates] > 200, gates in hopeless) == (True, True, False)
    outcome = run(
        "analyze", saved(tmp_path, base=GATE_ROOM), "--picture", tmp_path / "no.png", "--positions", "9"
    )
    assert (outcome.status, "was not drawn" in outcome.err, (tmp_path / "no.png").exists()) == (
        3,
        True,
        False,
    )


def test_a_packs_table_has_a_row_to_a_level_and_names_a_repeated_idea(tmp_path):
    levels = [GATE_ROOM | {"title": "One"}, {"format": 3, "title": "Broken"}, GATE_ROOM | {"title": "Two"}]
    (path := tmp_path / "pack.json").write_text(json.dumps({"format": 3, "mode": "pack", "levels": levels}))
    outcome, catch = run("analyze", path), review(room(GATE_ROOM), Budget()).traps["gates"]
    _, one, broken, _, remark = outcome.out.splitlines()
    assert (outcome.status, remark) == (2, "Levels 1 and 3 have the same idea.")
    assert ("One" in one, f"gates {catch.soonest}/{catch.safe}" in one, "cannot be read" in broken) == (
        True,
    ) * 3


@pytest.mark.parametrize(
    ("milestone", "seed"), [("gates", 2), ("iron.fall", 5), ("gold.leave", 1), ("crate.deliver", 1)]
)
def test_the_generator_makes_a_catch_that_the_room_needs(milestone, seed, counted_clock):
    made = ladderbox.generate(
        size=(4, 4, 4), catch=milestone, min_tries=60, min_par=6, max_par=12, seed=seed, jobs=1, seconds=200
    )
    report = review(made, Budget())
    assert (made.catch, made.needs, report.par_without[milestone]) == (milestone, (milestone,), None)
    assert (report.traps[milestone].gap >= 3, report.blind_tries >= 60, report.hidden) == (True, True, [])


@pytest.mark.parametrize("seed", [1, *thorough(2, 3)])
def test_generated_gates_are_not_for_show(seed, counted_clock):
    made = ladderbox.generate(size=(4, 4, 4), force="gates", min_par=6, seed=seed, jobs=1, seconds=200)
    assert ladderbox.solve(made.start.edited(buttons=[])).status == "unsolvable"


def test_a_catch_that_a_room_lacks_is_marked_in_the_table_and_is_not_promised_a_mend(tmp_path):
    level = GATE_ROOM | {"catch": "iron.fall", "par": 40}
    (path := tmp_path / "pack.json").write_text(json.dumps({"format": 3, "mode": "pack", "levels": [level]}))
    assert "(none proved at iron.fall)" in run("analyze", path).out
    assert "would correct only the par" in run("check", path).out


def test_a_catch_that_cannot_be_made_is_refused_or_named(counted_clock):
    for keys in (
        {"catch": "gold.ride"},
        {"catch": "gates", "max_par": 3},
        {"min_tries": -1},
        {"gold": 2, "beds": 1},
    ):
        with pytest.raises(PuzzleError):
            ladderbox.generate(**keys)
    with pytest.raises(GaveUpError, match="lacked enough blind tries"):
        ladderbox.generate(size=(3, 2, 3), crates=1, min_par=2, min_tries=9000, seed=1, seconds=0.3, jobs=1)
