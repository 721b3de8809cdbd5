"""Climb puzzles."""

import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given
from PIL import Image

import ladderbox
from ladderbox import Board, Puzzle
from ladderbox.core.moves import OUT
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Window
from ladderbox.core.space import Direction
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.interaction.actions import Action
from ladderbox.levels.playlist import Entry
from ladderbox.platformer.buttons import JUMP, RIGHT
from ladderbox.platformer.replay import replayed
from ladderbox.platformer.walking.lanes import Lane, lane_course, walking_grid
from ladderbox.platformer.walking.reach import cautious
from ladderbox.platformer.walking.walks import climb_of, walks_of
from ladderbox.play.game import Game
from ladderbox.play.scores import score_line
from ladderbox.play.solution_replay import SolutionReplay
from ladderbox.profile.progress import Progress
from ladderbox.scene.projection import Area, Viewpoint
from ladderbox.scene.quads import QUAD
from ladderbox.scene.side.hero_animation import disc
from ladderbox.scene.spotlight import Spotlight
from tests.support import bundled
from tests.support.commands import run, saved
from tests.support.kernel_check import check_against_the_rules
from tests.support.players import Player
from tests.support.rooms import DATA, lane, puzzle, random_board
from tests.support.strategies import fewer_examples, seeds

FILES = [bundled.file(level.title) for level in bundled.climbs()]
FIRST = bundled.level("Out of reach")
# These are "Two high" and "The tower" as they were first released.
CUT_SHORT, TOWER = DATA / "format-1" / "climb.json", DATA / "format-1" / "climb-inexact.json"


def random_climb(seed, largest):
    board = random_board(seed, largest, 9)
    grid = board.grid()
    grid.cells[grid.cells == Fill.GOLD] = Fill.CRATE
    assume(crates := grid.find(Fill.CRATE))
    x, _, z = gold = crates[seed % len(crates)]
    grid[gold] = Fill.GOLD
    wall = list(Direction)[seed // 7 % 4]
    window = Window(wall, (x, 0, z)[wall.across], grid.size[1] - 1 - seed // 31 % 2)
    return Board.from_grid(grid, [window], climb=True)


@pytest.mark.parametrize(
    ("picture", "window", "climbs"),
    [
        (". . . g", 3, True),
        (". . . . g", 4, False),
        (". # . g", 3, False),
        (". c g", 2, False),
        (".. .. .. .. .c gc", 5, True),
        (".. .. .. .. .c .c gc", 6, False),
        ("... ... ... ... g.# #.# #.#", 6, True),
        ("... ... .#. .#. .#. g.# #.# #.#", 6, False),
    ],
)
def test_the_cautious_rule(picture, window, climbs):
    assert walks_of(lane(picture, window, climb=True), cautious) == [OUT] * climbs


@given(seeds)
def test_every_climb_that_the_cautious_rule_claims_is_made_by_replay(seed):
    board = random_climb(seed, 9)
    if walks_of(board, cautious):
        assert walks_of(board)
        leg = climb_of(board)
        assert replayed(lane_course(walking_grid(board), leg.start, leg.lane.axis), leg.replay).won


@fewer_examples
@given(seeds)
def test_the_kernel_claims_the_same_climbs_as_the_generous_rule(seed):
    check_against_the_rules(random_climb(seed, 5), 60)


def test_a_climb_that_needs_no_press_has_par_0():
    layers = [["g#...#"], [".....#"], [".....#"]]
    room = Puzzle.from_layers(layers, 7, windows=[Window("east", 0, 6)], climb=True)
    assert walks_of(room.start, cautious) == []
    result = ladderbox.solve(room)
    assert (result.par, result.exact, result.climb.axis) == (0, True, "x")


def test_the_par_of_an_old_climb_file_is_read_as_or_less(tmp_path):
    outcome = run("check", CUT_SHORT, "--json")
    assert outcome.status == 0
    old = ladderbox.load(CUT_SHORT)
    assert f"par is given as {old.par} or less, and it is 1" in outcome.json[0]["remarks"]
    assert (old.exact, old.wins(), ladderbox.loads(ladderbox.dumps(old)).exact) == (False, True, False)
    (new := tmp_path / "new.json").write_text(CUT_SHORT.read_text().replace('"format": 1', '"format": 3'))
    assert run("check", new, "--json").json[0]["problems"] == [f"par is given as {old.par}, but it is 1"]
    assert ladderbox.solve(ladderbox.load(CUT_SHORT)).par == 1


def test_a_fine_jump_beats_the_par_of_an_old_file_which_still_passes():
    result = ladderbox.solve(ladderbox.load(TOWER))
    assert (result.par, result.exact, run("check", TOWER).status) == (7, True, 0)
    assert "Won." in run("replay", TOWER, result.moves, "--axis", "x", "--climb", result.climb.moves).out


def test_a_par_that_is_not_exact_says_so_wherever_it_is_shown(tmp_path):
    # The gap in the first lane is too wide, and the bridge is one press away.
    gap, air = "#" + "." * 10 + "#", "." * 12
    layers = [[gap, air], [gap, air], [gap, "#" * 12], ["g" + air[1:], air]]
    windows = [Window("east", 0, 3), Window("east", 1, 3)]
    path = tmp_path / "gap.json"
    path.write_text(ladderbox.dumps(ladderbox.Puzzle.from_layers(layers, 5, windows=windows, climb=True)))
    assert (run("solve", path, "--json").json["exact"], run("check", path).status) == (False, 0)
    for command in "solve", "check", "analyze":
        assert "1 or less" in run(command, path).out
    run("check", path, "--write")
    level = ladderbox.load(path)
    assert (level.par, level.exact, level.document()["format"]) == (1, False, 3)
    assert score_line(Entry("", level), Progress(DiskStorage())) == "Par 1 or less"
    assert Player(level).verdict().heading.endswith("1 move or fewer")


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_bundled_climbs_need_both_views(file):
    solved = run("solve", file, "--json").json
    assert (solved["par"], solved["exact"]) == (ladderbox.load(file).par, True)
    climb = solved["climb"]
    assert run(
        "replay", file, solved["moves"], "--axis", climb["axis"], "--climb", climb["moves"], "--json"
    ).json["won"]
    assert (
        ladderbox.solve(ladderbox.loads(json.dumps(json.loads(file.read_text()) | {"climb": False}))).status
        == "unsolvable"
    )


def test_no_way_by_the_generous_rule_proves_that_there_is_none(tmp_path):
    path = saved(tmp_path, climb=True, size=[4, 9, 3], windows=[{"wall": "east", "at": 0, "y": 8}])
    assert [run(command, path).status for command in ("solve", "check", "analyze")] == [1, 1, 1]


def test_a_gif_ends_with_the_climb(tmp_path):
    def frames(path):
        run("render", path, "-o", tmp_path / "a.gif", "--width", 80, "--height", 60)
        return Image.open(tmp_path / "a.gif").n_frames

    assert (
        frames(bundled.file(FIRST.title))
        > frames(saved(tmp_path, base=json.loads(bundled.file(FIRST.title).read_text()), climb=False)) + 20
    )


def test_waking_and_going_back_cost_nothing():
    game = Game(FIRST)
    game.act(Action.LEFT)
    before = game.board
    for leave in Action.UNDO, Action.SWITCH_VIEW:
        game.act(Action.WAKE)
        game.awake.game.held.set(RIGHT | JUMP)
        game.advance(0.1)
        game.act(Action.DOWN)
        assert game.camera.viewpoint.side
        game.act(leave)
        assert (game.awake, game.board, game.history.now.count) == (None, before, 1)
        assert not game.camera.viewpoint.side


@pytest.mark.parametrize("turn", [Action.TURN_LEFT, Action.TURN_RIGHT])
def test_it_changes_lane_only_where_it_woke(turn):
    layers = [["g..", "...", "..."]]
    game = Game(Puzzle.from_layers(layers, 5, windows=[Window("east", 2, 4)], climb=True))
    awake = game.wake(axis=2)
    game.act(turn)
    assert (awake.lane, awake.cell, awake.game.notice) == (Lane(0, 0), (0, 0, 0), None)
    for buttons, frames, cell in (JUMP, 6, None), (RIGHT, 90, (2, 0, 0)):
        awake.game.held.set(buttons)
        for _ in range(frames):
            game.advance(1 / 60)
        game.act(turn)
        assert (awake.lane, awake.cell) == (Lane(0, 0), cell)
        assert "$switch_view" in awake.game.notice.text
    awake.game.held.release()
    awake.go_to([(0, 0, 0)])
    for _ in range(180):
        game.advance(1 / 60)
    game.act(turn)
    assert (awake.lane, awake.cell) == (Lane(2, 0), (0, 0, 0))


def test_it_cannot_wake_under_a_crate_or_in_an_ordinary_puzzle():
    for level in Puzzle(lane(". c g", 2, climb=True)), puzzle():
        game = Game(level)
        game.act(Action.WAKE)
        assert game.awake is None


def test_the_showing_climbs_out_too():
    showing = SolutionReplay(Game(FIRST), FIRST.solution)
    for _ in range(900):
        showing.advance(1 / 60)
    assert (showing.over, showing.game.won, showing.game.board.won) == (True, True, False)


def test_hints_lead_to_the_climb_or_prove_that_there_is_none():
    player = Player(FIRST)
    assert "way out in 2 moves" in player.verdict().heading
    player.press(FIRST.solution)
    assert "wake" in player.hint().text
    hopeless = Player(replace(FIRST, start=lane(". . . . . g", 5, climb=True)))
    assert hopeless.verdict().heading == "This cannot be won from here"


@pytest.mark.parametrize("quarter", range(4))
def test_a_click_finds_the_place_in_the_lane_from_any_side(quarter):
    projection = Viewpoint(quarter, side=True).projection.fitted((5, 5, 5), Area(0, 0, 500, 500))
    spotlight = Spotlight(Lane(2 * (quarter % 2), 3), 1)
    corner = spotlight.into_room(np.array([disc(2.5, 1.5, 0, 0)], QUAD), projection)["corner"][0]
    assert corner[spotlight.lane.axis] == 1.5
    assert spotlight.point_at(projection, *projection.project(corner)[:2]) == pytest.approx(
        (2.5, 1.5), abs=0.05
    )
