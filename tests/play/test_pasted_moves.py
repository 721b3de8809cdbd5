"""Reading a solution as people paste it."""

import re

import pytest

from ladderbox import PuzzleError, SideLevel
from ladderbox.core.moves import parse_moves
from ladderbox.play.pasted_moves import winning_moves
from tests.support import bundled

ROOM = bundled.level("A leg up")
BEDS = next(room for room in bundled.rooms_with_beds() if "," in room.solution)
CLIMB = next(room for room in bundled.climbs() if room.solution)
SIDE = SideLevel.from_rows(["g...w"])


@pytest.mark.parametrize("room", [ROOM, BEDS, CLIMB], ids=["presses", "walks", "climb"])
@pytest.mark.parametrize(
    ("before", "between", "after"),
    [
        ("", "", ""),
        (" ", " ", "\r\n"),
        ("> ", "\n> ", ""),
        ("Solution: ", ", ", "."),
        ('"solution": "', "", '",'),
        ("||`", "\u200b", "`||"),
        ("\u201c", "\u00a0-\u00a0", "\u201d"),
        ("", "", " (out) n"),
    ],
)
def test_a_rooms_moves_are_read_however_they_are_dressed(room, before, between, after):
    words = [move.name.lower().replace(",", ", ") for move in parse_moves(room.solution)]
    assert winning_moves(room, before + between.join(words) + after) == room.solution


@pytest.mark.parametrize("text", ["right:5 right:999", "`Right : 5,\nRIGHT:999`.", "goto:4.5,0.5"])
def test_a_replay_becomes_the_buttons_up_to_its_win(text):
    replay = winning_moves(SIDE, text)
    assert SIDE.wins(replay)
    assert "goto" not in replay
    assert sum(map(int, re.findall("[0-9]+", replay))) < 100


@pytest.mark.parametrize(
    ("level", "text", "cause"),
    [
        (ROOM, " \n", "the clipboard has no moves"),
        (ROOM, "N, E, x", "letter 7: 'x' is not a press"),
        (ROOM, ROOM.solution[:-1], "the room is not won. The solution may be cut short"),
        (ROOM, ROOM.solution[0] * 9, "moves nothing"),
        (ROOM, "(1,0,1)", "move 1: the walk (1,0,1) cannot be made: the room has no bed"),
        (ROOM, "right:30", "a side level's replay"),
        (ROOM, "N" * 100_001, "over the limit"),
        (CLIMB, "(out)", "no window can be climbed to"),
        (SIDE, "n e (out)", "a room's moves"),
        (SIDE, "right:3 rihgt:9", "step 2: 'rihgt' is not a button; did you mean \"right\"?"),
        (SIDE, "left:30", "ends before the gold box reaches a window"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_moves_that_do_not_fit_are_refused_with_the_cause(level, text, cause):
    with pytest.raises(PuzzleError, match=re.escape(cause)):
        winning_moves(level, text)


def test_a_replay_that_would_hold_up_the_game_is_given_up(counted_clock):
    with pytest.raises(PuzzleError, match="more than 3 seconds"):
        winning_moves(SIDE, "wait:200000 right:99")
