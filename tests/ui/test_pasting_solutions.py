"""Ctrl+V in a level, on the test host."""

import ladderbox
from ladderbox.profile.progress import Completion
from tests.support import bundled
from tests.support.commands import saved
from tests.support.courses import document

ROOM = next(room for room in bundled.rooms_without_walks() if room.par > 2)
WATCHING = "The pasted solution"


def watch_to_the_end(game):
    game.expect_text(WATCHING)
    return game.until(lambda state: WATCHING not in state["text"])


def completion(game):
    return game.app.progress.completion(game.screen.entry)


def test_a_pasted_solution_wins_nothing_keeps_the_position_and_is_help_even_after_leaving(start):
    game = start("play", bundled.file(ROOM.title))
    game.presses(ROOM.solution[:2])
    game.keys("Z", "F1")
    game.paste(" ".join(ROOM.solution.lower()) + "\n")
    assert watch_to_the_end(game)["moves"] == 1
    assert completion(game) is Completion.UNSOLVED
    (game := start("play", bundled.file(ROOM.title))).keys("Y")
    game.expect(moves=2)
    game.presses(ROOM.solution[2:])
    assert completion(game) is Completion.HINTED_PAR


def test_a_walk_waits_for_a_pasted_solution_with_walks_in_it(start):
    room = next(room for room in bundled.rooms_with_beds() if room.start.can_wake)
    (game := start("play", bundled.file(room.title))).keys("SPACE")
    game.app.key_down("RIGHT")
    x = game.expect(swinging=False)["x"]
    game.paste(room.solution)
    game.expect_text(WATCHING)
    game.keys("ESCAPE")
    assert game.expect_text("Paused")["x"] == x


def test_moves_that_do_not_fit_are_not_help_and_a_code_still_opens_its_level(start):
    game = start("play", bundled.file(ROOM.title))
    game.paste(ROOM.solution[:-1])
    assert "is not won" in game.expect(dialog="What was pasted is not a solution")["text"]
    game.keys("ENTER")
    game.presses(ROOM.solution)
    assert completion(game) is Completion.AT_PAR
    message = f"Try this: {ladderbox.share_code(bundled.level('A leg up'))}"
    game.paste(message[:-9])
    assert "cut short" in game.expect(dialog="What was pasted cannot be played")["text"]
    game.keys("ENTER")
    game.paste(f"{message} and then NEES")
    game.expect(title="A leg up")


def test_a_side_levels_replay_keeps_the_run_and_hollows_the_next_star_only(start, tmp_path):
    def win():
        game.app.key_down("RIGHT")
        game.expect(card="Win")
        game.app.key_up("RIGHT")
        return completion(game), game.screen.card.outcome.mark is Completion.HINTED_PAR

    game = start("play", path := saved(tmp_path, base=document("g.....w", solution="right:200")))
    game.keys("RIGHT", "P")
    before = game.expect_text("Paused")
    for _ in range(2):
        game.paste("RIGHT:20\nright:180")
    after = watch_to_the_end(game)
    assert (after["x"], after["ticks"]) == (before["x"], before["ticks"])
    assert completion(game) is Completion.UNSOLVED
    (game := start("play", path)).keys("R")
    assert win() == (Completion.HINTED_PAR, True)
    game.keys("B", "ESCAPE", "R")
    assert win() == (Completion.HINTED_PAR, True)
    game.keys("R")
    assert win() == (Completion.AT_PAR, False)
