"""Which wins have had help, and so get a hollow star."""

from dataclasses import replace

import pytest

import ladderbox
from ladderbox.interaction.actions import Action
from ladderbox.play.game import Game
from ladderbox.play.solution_replay import SolutionReplay
from ladderbox.profile.bookmark import Bookmark
from tests.support import bundled
from tests.support.players import Player

LEDGE = replace(bundled.level("Over the edge"), hint="")
KEYS = {"R": Action.RESTART, "Z": Action.UNDO, "Y": Action.REDO}


def wins_of(script):
    """Play a script, and say for each win whether it had help.

    1, 2 and 3 are the solution's moves, H asks for hints until moves are shown, and L leaves and comes back.
    """
    player, wins = Player(LEDGE), []
    for key in script.replace(" ", ""):
        if key.isdigit():
            player.press(LEDGE.solution[int(key) - 1])
        elif key == "H":
            while not player.hints.ghosts():
                player.hint()
        elif key == "L":
            saved = player.game.bookmark().model_dump_json(exclude_defaults=True)
            (player := Player(LEDGE)).game.restore(Bookmark.model_validate_json(saved))
        else:
            player.game.act(KEYS[key])
        player.hints.update()
        if player.game.won:
            wins.append("hollow" if player.game.helped else "full")
    return " ".join(wins)


@pytest.mark.parametrize(
    ("script", "wins"),
    [
        ("123", "full"),
        ("H123 R Z Z3", "hollow hollow hollow"),
        ("12H3 R Z Z3", "hollow hollow hollow"),
        ("H123 ZZZ YYY", "hollow hollow"),
        ("H123 ZZZ Y23", "hollow hollow"),
        ("H123 R L Z Z3", "hollow hollow hollow"),
        ("H123 ZZZ L YYY", "hollow hollow"),
        ("H123 R 123", "hollow full"),
        ("H123 Z L R 123", "hollow full"),
        ("H123 ZZZ 123", "hollow full"),
        ("H123 R 123 ZZZZ", "hollow full hollow"),
        ("1H R L 123", "hollow"),
        ("12H R 123 ZZZZ 3", "hollow hollow"),
        ("123 R H12 ZZZ YYY 3", "full hollow hollow"),
    ],
)
def test_a_win_remembers_the_help_in_its_line(script, wins):
    assert wins_of(script) == wins


def test_a_bookmark_that_marks_no_line_gives_its_hint_to_the_line_that_it_is_in():
    (game := Game(LEDGE)).restore(Bookmark(steps=LEDGE.solution, undone=1, hinted=True))
    for action in Action.REDO, Action.RESTART, Action.UNDO:
        game.act(action)
    assert (game.won, game.helped) == (True, True)


@pytest.mark.parametrize(
    "ends_in", [lambda room: room.start.room.climb, lambda room: "(out)" in room.solution]
)
def test_a_win_on_foot_remembers_help_and_a_fresh_start_does_not(ends_in):
    rooms = (level for level in bundled.levels() if isinstance(level, ladderbox.Puzzle))
    room = next(room for room in rooms if room.solution and ends_in(room))
    # A replay is the shortest way to have the hero played.
    replay = SolutionReplay(Game(room), room.solution)
    (game := replay.game).note_help()
    while not game.won:
        replay.advance(1 / 30)
    assert game.helped
    game.act(Action.RESTART)
    assert not game.helped
    game.act(Action.UNDO)
    assert game.helped
