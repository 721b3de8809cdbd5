"""Routes for which crates must be pushed."""

import json

import pytest

import ladderbox
from ladderbox.search.budget import Budget
from ladderbox.search.routes import reachable_places, solve_course


def side(rows):
    return ladderbox.loads(json.dumps({"format": 1, "mode": "side", "rows": rows.split()}))


@pytest.mark.parametrize(
    "level",
    [
        side("...........w ...........# ...........# ...........# gc.........#"),
        side("w........... #........... #........... #........... #.........cg"),
        side("##### gc..w ##.##"),
        side("######## gc.c...w ##.#.###"),
    ],
    ids=["a step", "to the left", "a crate that walls off the window", "two crates into two holes"],
)
def test_a_route_is_found_and_wins(level):
    assert level.wins(solve_course(level.start, Budget(), 3000).moves)


def test_a_crate_that_cannot_help_ends_the_search_with_nothing_proved():
    result = solve_course(side("w.... #.... #.... #.... #.... #.... #..cg").start, Budget(), 3000)
    assert (result.status, result.reason) == ("gave_up", "no route found")


def test_the_places_that_a_push_opens_up_are_reachable():
    level = side("###### gc.... ##.###")
    assert (5, 1) in reachable_places(level.start, Budget())
