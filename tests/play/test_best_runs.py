"""A side level's target time, and the ghost of its best run."""

import pytest

from ladderbox.platformer.tuning import TILE
from ladderbox.play.side.ghost import Ghost
from ladderbox.play.side_game import SideGame
from tests.support import bundled

LEVEL = bundled.level("Spring fever")


def test_the_ghost_goes_where_the_hero_went_and_the_stored_replay_meets_the_target():
    game, places = SideGame(LEVEL.start), {}
    game.play_back(LEVEL.solution)
    while not game.world.won:
        game.advance(1 / 60)
        places[game.ticks] = game.world.hero.x / TILE, game.world.hero.y / TILE
    ghost = Ghost(game.path.packed())
    for timer in range(4, game.ticks - 8, 4):
        assert ghost.place(timer) == pytest.approx(places[timer], abs=1 / 32)
    assert ghost.place(game.ticks + 4) is None
    assert game.ticks < LEVEL.target < 1.2 * game.ticks + 120


@pytest.mark.parametrize("packed", ["", "not a ghost", "\N{GHOST}", "c$@"])
def test_a_damaged_ghost_is_no_ghost(packed):
    assert Ghost(packed).place(0) is None


def test_a_click_marks_the_run_through_a_resume_and_until_a_restart():
    game, again = SideGame(LEVEL.start), SideGame(LEVEL.start)
    game.go(game.world.hero.x / TILE + 1, game.world.hero.y / TILE + 0.5)
    while not game.ticks:
        game.advance(0.1)
    again.restore(game.run())
    assert again.clicked
    again.restart()
    assert not again.clicked
