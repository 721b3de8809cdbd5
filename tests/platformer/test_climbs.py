"""Climb puzzles."""

import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given, settings
from PIL import Image

import ladderbox
from ladderbox import Board, Puzzle
from ladderbox.bundle import PUZZLES
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Window
from ladderbox.core.space import Direction
from ladderbox.levels.catalog import level_files
from ladderbox.platformer.buttons import JUMP, RIGHT
from ladderbox.platformer.climb import Lane, climbs_out, lane_course
from ladderbox.platformer.replaying import replayed
from ladderbox.play.game import Game
from ladderbox.play.solution_replay import SolutionReplay
from ladderbox.scene.projection import Area, Viewpoint
from ladderbox.scene.quads import QUAD
from ladderbox.scene.side.hero_animation import disc
from ladderbox.scene.spotlight import Spotlight
from ladderbox.search.budget import Budget
from ladderbox.search.routes import solve_course
from ladderbox.ui.actions import Action
from tests.support.commands import run, saved
from tests.support.players import Player
from tests.support.rooms import lane, puzzle, random_board
from tests.support.strategies import seeds

FILES = level_files(PUZZLES / "7-climbs")
FIRST = ladderbox.load(FILES[0])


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
def test_the_whole_cell_rule(picture, window, climbs):
    assert climbs_out(lane(picture, window, climb=True)) == [0] * climbs


@settings(max_examples=300)
@given(seeds)
def test_every_climb_that_the_rule_claims_is_made_by_replay(seed):
    board = random_climb(seed, 9)
    for axis in climbs_out(board):
        course = lane_course(board, axis)
        assert replayed(course, solve_course(course, Budget()).moves).won


@settings(max_examples=60)
@given(seeds)
def test_par_is_the_fewest_presses_to_a_slide_out_or_a_climb(seed):
    start = random_climb(seed, 5)
    result = ladderbox.solve(Puzzle(start), positions=60)
    seen, queue = {start: ""}, [start]
    for board in queue:
        if board.won or climbs_out(board) or len(queue) > 70:
            break
        for press in "NESW":
            if (after := board.after(press)) not in seen:
                seen[after] = seen[board] + press
                queue.append(after)
    if result.moves is not None or len(queue) < 60:
        found = [seen[board] for board in queue if board.won or climbs_out(board)]
        assert result.moves == (found[0] if found else None)
    assert result.status != "unsolvable"


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_bundled_climbs_need_both_views(file):
    solved = run("solve", file, "--json").json
    assert solved["par"] >= 1
    climb = solved["climb"]
    assert run(
        "replay", file, solved["moves"], "--axis", climb["axis"], "--climb", climb["moves"], "--json"
    ).json["won"]
    assert (
        ladderbox.solve(ladderbox.loads(json.dumps(json.loads(file.read_text()) | {"climb": False}))).status
        == "unsolvable"
    )


def test_no_way_is_not_called_unsolvable(tmp_path):
    path = saved(tmp_path, climb=True, size=[4, 9, 3], windows=[{"wall": "east", "at": 0, "y": 8}])
    for command in "solve", "check", "analyze":
        outcome = run(command, path)
        assert outcome.status == 3
        assert "no way found" in outcome.out
        assert "unsolvable" not in outcome.out
        assert "Lost" not in outcome.out


def test_a_gif_ends_with_the_climb(tmp_path):
    def frames(path):
        run("render", path, "-o", tmp_path / "a.gif", "--width", 80, "--height", 60)
        return Image.open(tmp_path / "a.gif").n_frames

    assert frames(FILES[0]) > frames(saved(tmp_path, base=json.loads(FILES[0].read_text()), climb=False)) + 20


def test_waking_and_going_back_cost_nothing():
    game = Game(FIRST)
    game.act(Action.UP)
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


def test_hints_lead_to_the_climb_and_never_say_lost():
    player = Player(FIRST)
    assert "way out in 2 moves" in player.hint().heading
    player.press(FIRST.solution)
    assert "wake" in player.hint().text
    hopeless = Player(replace(FIRST, start=lane(". . . . . g", 5, climb=True)))
    assert hopeless.hint().heading == "No way found from here"


@pytest.mark.parametrize("quarter", range(4))
def test_a_click_finds_the_place_in_the_lane_from_any_side(quarter):
    projection = Viewpoint(quarter, side=True).projection.fitted((5, 5, 5), Area(0, 0, 500, 500))
    spotlight = Spotlight(Lane(2 * (quarter % 2), 3), 1)
    corner = spotlight.into_room(np.array([disc(2.5, 1.5, 0, 0)], QUAD), projection)["corner"][0]
    assert corner[spotlight.lane.axis] == 1.5
    assert spotlight.point_at(projection, *projection.project(corner)[:2]) == pytest.approx(
        (2.5, 1.5), abs=0.05
    )
