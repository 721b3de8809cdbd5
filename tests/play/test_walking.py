"""Waking, walking and sleeping in a game."""

import pytest

from ladderbox import Puzzle, Window
from ladderbox.interaction.actions import Action
from ladderbox.platformer.buttons import RIGHT
from ladderbox.play import walk_input
from ladderbox.play.game import Game
from ladderbox.play.solution_replay import SolutionReplay
from ladderbox.ui.level_commands import puzzle_prompts
from tests.support import bundled
from tests.support.players import Player
from tests.support.rooms import recorded

START, CORNER = (0, 0, 0), (2, 0, 2)
ROOM = Puzzle.from_layers([["g..", "##.", "c.."]], 3, beds=[START, CORNER], windows=[Window("west", 2, 2)])
# The gold box starts on a ledge that is too high to jump back on to.
LEDGE = Puzzle.from_layers(
    [["#..."], ["#..."], ["#..."], ["#..."], ["g..."]], 7, beds=[(0, 4, 0)], windows=[Window("west", 0, 6)]
)
TWO_WALKS, RECORD = recorded("bed-rooms.jsonl")[0]


def wait(game, seconds=8):
    for _ in range(int(seconds * 30)):
        game.advance(1 / 30)


def walked_to_the_corner(**keys):
    game = Game(ROOM, **keys)
    walk_input.send_to(game, CORNER)
    wait(game)
    return game


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_click_leads_round_a_corner_and_the_walk_is_one_move(reduced_motion):
    game = walked_to_the_corner(reduced_motion=reduced_motion)
    assert (game.awake.bed, game.history.now.count) == (CORNER, 0)
    assert puzzle_prompts(game, by_touch=False)[0].action is Action.SLEEP
    game.act(Action.SLEEP)
    assert (game.awake, game.board.gold, game.history.steps) == (None, {CORNER}, "(2,0,2)")
    assert game.camera.swinging != reduced_motion
    assert game.camera.viewpoint.quarter % 4 == 0


def test_undo_redo_and_restart_go_across_a_walk():
    game = walked_to_the_corner()
    game.act(Action.SLEEP)
    seen = []
    for action in Action.UNDO, Action.REDO, Action.RESTART, Action.UNDO:
        game.act(action)
        seen += game.board.gold
    assert seen == [START, CORNER, START, CORNER]


def test_it_sleeps_only_in_a_bed_and_its_own_costs_nothing():
    game = Game(ROOM)
    game.wake().go_to([(1, 0, 0)])
    wait(game, 3)
    game.act(Action.SLEEP)
    game.awake.go_to([START])
    wait(game, 3)
    game.act(Action.SLEEP)
    assert (game.awake, game.history.now.count) == (None, 0)


def test_a_hero_that_has_dropped_somewhere_hopeless_is_told_and_is_one_undo_from_bed():
    game = Game(LEDGE)
    game.wake().game.held.set(RIGHT)
    wait(game, 3)
    assert walk_input.notice(game).heading == "No way on from here"
    game.act(Action.UNDO)
    assert (game.awake, game.board) == (None, LEDGE.start)


def test_a_walk_is_resumed_round_its_corner_and_paused():
    game, resumed = walked_to_the_corner(), Game(ROOM)
    resumed.restore(game.bookmark())
    assert (resumed.awake.paused, resumed.awake.lane, resumed.awake.bed) == (True, game.awake.lane, CORNER)
    resumed.act(Action.SLEEP)
    (again := Game(ROOM)).restore(resumed.bookmark())
    assert (again.board.gold, again.history.now.count) == ({CORNER}, 1)


def test_following_the_hints_wins_at_par():
    player = Player(TWO_WALKS)
    game = player.game
    for _ in range(RECORD["par"]):
        while not (player.hints.arrow or "dots" in (player.hints.notice() or ("", ""))[1]):
            player.hint()
        if player.hints.arrow:
            game.act(player.hints.arrow)
        else:
            ghosts = player.hints.ghosts()
            assert ghosts.trail
            walk_input.send_to(
                game, min(ghosts.board.gold, default=game.board.windows[0].cell(game.board.size))
            )
            wait(game)
            game.act(Action.SLEEP)
        player.hints.update()
    assert (game.won, game.history.now.count) == (True, RECORD["par"])


def test_a_lost_position_is_rewound_across_a_walk():
    layers = [["#..."], ["#..."], ["#..."], ["#..."], ["g..."]]
    room = Puzzle.from_layers(layers, 7, beds=[(0, 4, 0), (2, 0, 0)], windows=[Window("west", 0, 6)])
    player = Player(room, warn=True)
    walk_input.send_to(player.game, (2, 0, 0))
    wait(player.game)
    player.game.act(Action.SLEEP)
    player.press("E")
    assert player.wait().warning
    assert "Move 1, a walk," in player.verdict().text
    assert player.hints.ghosts().trail
    player.hint()
    assert player.game.board == room.start


def test_a_shortest_solution_is_shown_with_its_walks():
    showing = SolutionReplay(Game(TWO_WALKS), RECORD["solution"])
    for _ in range(1500):
        showing.advance(1 / 30)
    assert (showing.over, showing.game.history.steps) == (True, RECORD["solution"])


def test_a_gold_box_that_leaves_too_early_is_explained():
    game = Game(bundled.level("Both at once"))
    game.act(Action.UP)
    game.playback.clear()
    assert walk_input.notice(game).heading == "The gold box is out"


@pytest.mark.parametrize(
    ("goal", "heading"),
    [
        ((4, 5, 0), "The window is too high"),
        ((3, 4, 0), "That bed is too high"),
        ((3, 0, 1), "That bed is out of reach"),
    ],
)
@pytest.mark.parametrize("from_the_side", [False, True])
def test_a_click_on_what_is_proved_out_of_reach_says_why(goal, heading, from_the_side):
    layers = [["g..#", "..#."], *[["...#", "...#"]] * 3]
    beds = [START, (3, 4, 0), (3, 0, 1)]
    game = Game(Puzzle.from_layers(layers, 6, beds=beds, windows=[Window("east", 0, 5)]))
    awake = game.wake(0)
    if from_the_side and awake.lane.holds(goal):
        awake.click(*(part + 0.5 for part in awake.lane.spot(goal)))
    else:
        walk_input.send_to(game, goal)
    wait(game, 2)
    assert (awake.game.notice.heading, awake.cell) == (heading, START)
    awake.click(2.5, 0.5)
    wait(game, 1)
    assert (awake.game.notice, awake.cell) == (None, (1, 0, 0))


def test_high_ground_in_another_lane_leaves_the_window_too_high():
    game = Game(bundled.level("Forty winks"))
    walk_input.send_to(game, (0, 4, -1))
    wait(game, 2)
    assert game.awake.game.notice[:2] == (
        "The window is too high",
        "It is 4 above the best place that the gold box can get to, and a jump reaches 3.",
    )
