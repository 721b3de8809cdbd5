"""Events, and the proof that a room needs them."""

import json
import random

import pytest
from hypothesis import assume, given

import ladderbox
from ladderbox import Board, Puzzle, Window
from ladderbox.core.events import EVENTS, events_of_press
from ladderbox.core.pieces import BLOCKS, BOXES, MARKERS
from ladderbox.core.space import Direction
from ladderbox.levels.identity import fingerprint
from ladderbox.search.budget import Budget
from ladderbox.search.encoding import layout_of
from ladderbox.search.ideas import forces, parting, solve_without
from ladderbox.search.mechanics import events_of_move, events_used
from tests.support.commands import run, saved
from tests.support.kernel_check import check_against_the_rules
from tests.support.rooms import bed_board, lane, mixed_board, puzzle, random_board
from tests.support.strategies import seeds

# Its shortest solution has a ride, but only a crate ever takes one.
CRATE_RIDES = {
    "format": 2,
    "size": [3, 3, 2],
    "layers": [["c..", "g.#"], ["c..", "..."]],
    "windows": [{"wall": "east", "at": 1, "y": 1}],
}
# "A leg up" is won by NE. This wins too, and leaves the shortest solutions at its second move.
LONG_LINE = "NSNE"


def events_in(text):
    return set(text.split())


@pytest.mark.parametrize(
    ("picture", "keys", "events"),
    [
        ("g.. c..", {}, "gold.ride crate.carry"),
        ("... g#.", {}, "gold.hop_on_stone gold.fall"),
        ("... c.i", {}, "crate.hop_on_box iron.step"),
        ("g#. o..", {}, "gold.swept_off gold.fall"),
        ("g.#c", {}, "gold.stop_at_stone"),
        ("i..", {"glue": [(1, 0, 0)]}, "iron.glued"),
        ("c.= ##=", {"buttons": [(1, 1, 0)]}, "gates crate.button crate.stop_at_stone"),
        (".. g.", {"windows": [Window("east", 0, 1)]}, "gold.leave"),
        ("c..", {"targets": [(2, 0, 0)]}, "crate.deliver"),
        ("c..", {"targets": [(1, 0, 0)]}, ""),
        ("c.c.", {"targets": [(2, 0, 0), (0, 0, 0), (1, 0, 0)]}, ""),
    ],
)
def test_the_events_of_a_press(picture, keys, events):
    assert events_of_press(Board.from_side(picture, **keys), Direction.E) == events_in(events)


def test_a_walk_has_a_corner_only_if_no_one_lane_would_do():
    board = Board.from_layers([["g..", "##.", "..."]], beds=[(0, 0, 0), (2, 0, 0), (0, 0, 2)])
    assert events_used(board, "(2,0,0)") == ["walk", "sleep"]
    assert events_used(board, "(0,0,2)") == ["walk", "sleep", "corner"]


def test_the_kernel_has_a_bit_for_every_event():
    assert layout_of(lane("g."), EVENTS).forbidden == 2 ** len(EVENTS) - 1


@given(seeds)
def test_the_kernel_forbids_exactly_the_moves_that_have_an_event(seed):
    board = (bed_board, mixed_board, random_board)[seed % 3](seed)
    events = {event for direction in Direction for event in events_of_move(board, direction)}
    assume(events := sorted(events | ({"walk", "sleep", "corner", "gold.leave"} if board.beds else set())))
    check_against_the_rules(board, 12, [random.Random(seed).choice(events)])


def wins_without(board, event):
    """A plain search by the game's own rules, to hold the generator's claims against."""
    seen = [board]
    for before in seen:
        for direction in Direction:
            if (
                event not in events_of_press(before, direction)
                and (after := before.made(direction)) not in seen
            ):
                seen.append(after)
    return any(each.won for each in seen)


@pytest.mark.parametrize(
    "force", [["gold.ride"], ["iron.step"], ["cloud.carry", "gold.fall"], ["gates"], ["crate.glued"]]
)
def test_a_generated_room_cannot_be_won_without_what_it_forces(force, counted_clock):
    room = ladderbox.generate(size=(4, 4, 4), crates=1, min_par=5, max_par=10, force=force, seed=1)
    assert (set(room.needs), room.wins(), 5 <= room.par <= 10) == (set(force), True, True)
    assert wins_without(room.start, "gold.oddity")
    assert not any(wins_without(room.start, event) for event in force)


@pytest.mark.parametrize(
    "keys",
    [{}, {"windows": [Window("north", 1, 1)]}, {"targets": [(0, 0, 0)]}, {"glue": [(2, 0, 2)]}],
    ids=str,
)
def test_the_generator_builds_round_what_is_placed(keys, counted_clock):
    placed = Board.from_layers([["....", ".g..", "....", "#..c"]], 4, **keys)
    room = ladderbox.generate(
        from_=Puzzle(placed, title="Mine"), crates=2, min_par=5, force="gold.hop_on_box", seed=5
    )
    assert (room.title, room.wins(), room.par >= 5, len(room.start.crates)) == ("Mine", True, True, 2)
    assert all(placed.cells_of(piece) <= room.start.cells_of(piece) for piece in (*BLOCKS, *BOXES, *MARKERS))
    assert set(placed.windows) <= set(room.start.windows)
    assert not wins_without(room.start, "gold.hop_on_box")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--force", "ride"], 'say which box, as in "gold.ride"'),
        (["--force", "gold.rid"], 'did you mean "gold.ride"'),
        (["--force", "iron.hop_on_box"], "iron.hop_on_box cannot happen"),
        (["--force", "gold.ride", "--crates", 0], "needs a second box"),
    ],
)
def test_an_event_that_cannot_be_forced_is_refused(tmp_path, flags, message):
    outcome = run("generate", "-o", tmp_path / "a.json", *flags)
    assert (outcome.status, message in outcome.err) == (2, True)


def test_check_proves_a_need_or_prints_the_way_round(tmp_path):
    assert run("check", saved(tmp_path, base=CRATE_RIDES, needs=["Crate.Ride"])).status == 0
    path = saved(tmp_path, base=CRATE_RIDES, needs=["gold.ride"])
    outcome = run("check", path, "--json")
    assert (outcome.status, outcome.json[0]["ways_round"]) == (1, {"gold.ride": "E"})
    assert "gold.ride is not needed: the way round is E" in run("check", path, "--write").out


def test_a_way_round_may_be_longer_than_par():
    room = Puzzle.from_layers([["g#.", "..."]], 3, windows=[Window("east", 0, 0)])
    report = ladderbox.analyze(room)
    assert (report.par, report.events) == (1, ["gold.hop_on_stone", "gold.fall", "gold.leave"])
    assert report.par_without == {"gold.hop_on_stone": 4, "gold.fall": 4, "gold.leave": None}
    assert ladderbox.analyze(puzzle()).par_without == dict.fromkeys(
        ["gold.hop_on_box", "crate.step", "gold.leave"]
    )


def test_a_search_that_gives_up_proves_no_need(tmp_path):
    path = saved(tmp_path, needs=["gold.hop_on_box"], solution="NE")
    outcome = run("check", path, "--positions", 2)
    assert (outcome.status, "not proved that gold.hop_on_box is needed" in outcome.out) == (3, True)
    assert solve_without(puzzle().start, "gold.hop_on_box", Budget(positions=2)).status == "gave_up"


def test_an_idea_is_saved_and_shared_but_is_no_part_of_the_fingerprint():
    level = puzzle(hint="Use the crate.", needs=["gold.hop_on_box"], intended=LONG_LINE)
    assert ladderbox.loads(ladderbox.dumps(level)) == level
    assert fingerprint(level) == fingerprint(puzzle())
    shared = ladderbox.loads(ladderbox.share_code(level))
    assert (shared.hint, shared.needs, shared.intended) == (level.hint, level.needs, None)
    with pytest.raises(ladderbox.PuzzleError, match="needs, event 2: 'ride' is not an event"):
        puzzle(needs=["gates", "ride"])


@given(seeds)
def test_a_line_parts_at_its_first_move_that_no_shortest_solution_makes(seed):
    board, rng = random_board(seed, 4, 4), random.Random(seed)
    start = "".join(rng.choices("NESW", k=4))
    rest = ladderbox.solve(board.after(start))
    assume(rest.moves)
    result = ladderbox.solve(board)
    if found := parting(board, start + rest.moves, result, Budget()):
        assert board.after(found["shared"] + found["intended"]).won
        assert (
            board.after(found["shared"] + found["shortest"]).won,
            len(found["shared"] + found["shortest"]),
        ) == (
            True,
            result.par,
        )
        assert ladderbox.solve(board.after(found["shared"] + found["intended"][0])).par >= len(
            found["shortest"]
        )


def test_events_are_forced_only_if_each_one_is():
    board, needed, avoidable = puzzle().start, ["gold.hop_on_box", "crate.step"], "gold.ride"
    assert forces(board, needed, Budget())
    assert forces(board, [], Budget())
    assert not forces(board, [*needed, avoidable], Budget())
    assert not forces(board, [avoidable, *needed], Budget())


def test_a_longer_line_is_kept_beside_the_shortest(tmp_path):
    path = saved(tmp_path, solution=LONG_LINE)
    assert "they part after N: the line goes on SNE, but E wins" in run("check", path).out
    assert run("check", path, "--write").status == 0
    keys = json.loads(path.read_text())
    assert (keys["intended"], keys["solution"], keys["par"]) == (LONG_LINE, "NE", 2)
    assert run("analyze", path, "--json").json["parting"] == {
        "shared": "N",
        "intended": "SNE",
        "shortest": "E",
    }


def test_an_intended_line_that_loses_fails_and_is_never_overwritten(tmp_path):
    outcome = run("check", path := saved(tmp_path, intended="SS"), "--write")
    assert (outcome.status, "the intended line does not win" in outcome.out) == (1, True)
    assert ladderbox.load(path).intended == "SS"
