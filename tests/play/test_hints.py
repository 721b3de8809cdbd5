"""Hints, the shortest solution after a win, and the process that they are worked out in."""

import os
import random
import time
from contextlib import closing
from dataclasses import replace

import pytest

import ladderbox
from ladderbox.core.moves import parse_moves
from ladderbox.core.space import Direction
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.hosts.desktop.worker import Worker
from ladderbox.interaction.actions import Action
from ladderbox.play.game import Game
from ladderbox.play.hinting.waypoints import ghosts_at_end, next_waypoint
from ladderbox.play.par_lookup import ParLookup
from ladderbox.play.solution_replay import SolutionReplay
from ladderbox.profile.settings import Settings
from ladderbox.search.budget import GaveUpError
from ladderbox.search.reasons import Cause
from ladderbox.search.solver import solve_level
from ladderbox.ui.input.bindings import Bindings
from tests.support import bundled
from tests.support.players import PatientWorker, Player
from tests.support.rooms import endless_room, puzzle

LONGEST = sorted(bundled.rooms_without_walks(), key=lambda room: room.par)[-8:]
LEDGE = replace(bundled.level("Over the edge"), hint="")


def test_hints_come_in_four_steps():
    player = Player(LEDGE)
    assert (player.hint().text.startswith("Work back from the end."), player.hints.ghosts()) == (True, None)
    assert (player.hint().heading, player.hints.ghosts()) == ("You can win in 3 moves", None)
    player.hint()
    assert (player.hints.ghosts().board, player.hints.arrow) == (LEDGE.start.after("S"), None)
    assert player.hint().heading == "Press Down"
    player.game.act(Action.TURN_LEFT)
    assert player.game.direction(player.hints.arrow) is Direction.S


def test_a_sandbox_has_no_general_nudge():
    sandbox = ladderbox.Puzzle.from_layers([["c.."]])
    assert Player(sandbox).hint().heading == "This is a sandbox"


def test_only_a_hint_that_shows_moves_marks_the_attempt():
    player, marked = Player(replace(LEDGE, hint="Stay on the wall.")), []
    for _ in range(3):
        player.hint()
        marked.append((player.game.hinted, player.hints.ghosts() is not None))
    assert {marked[0], marked[-1]} == {(False, False), (True, True)}
    assert all(hinted == shown for hinted, shown in marked)


def test_an_impatient_press_gives_nothing_away():
    player = Player(LEDGE)
    player.hints.ask()
    player.hints.ask()
    assert player.hint().heading == "You can win in 3 moves"


def test_a_late_hint_is_dropped():
    player = Player(LEDGE)
    player.hints.ask()
    player.worker.answer()
    player.press("S")
    assert player.wait() is None
    assert player.hint().heading == "You can win in 2 moves"


def test_a_lost_position_offers_to_rewind():
    player = Player(LEDGE)
    player.press("SNESW")
    assert "rewind 3 moves" in player.verdict().text
    assert player.hint().heading == "From here it can be won"
    assert (player.game.history.now.count, player.game.history.can_redo) == (2, True)
    assert player.hint().heading == "You can win in 3 moves"


def test_the_warning_is_off_until_asked_for():
    quiet, warned = Player(LEDGE), Player(LEDGE, warn=True)
    warned.press("S")
    assert warned.wait() is None
    for player in quiet, warned:
        player.press("NE")
    assert (quiet.worker.waiting, quiet.wait()) == ([], None)
    assert warned.wait().warning
    assert warned.hints.ghosts() is None
    assert "rewind 1 move" in warned.verdict().text
    warned.hint()
    assert warned.game.board == LEDGE.start


@pytest.mark.parametrize("warn", [False, True])
def test_a_hint_is_asked_for_again_after_the_solver_has_stopped(warn):
    player = Player(LEDGE, warn)
    player.press("S")
    player.hints.ask()
    player.hints.ask()
    player.worker.waiting.pop()[0].set_exception(GaveUpError(Cause.PROCESS_ENDED))
    assert "the solver stopped" in player.wait().text
    player.hints.update()
    assert (player.worker.waiting, player.hints.pending) == ([], False)
    assert player.hint().heading == "You can win in 2 moves"


def end_the_process(_, budget):
    os._exit(1)


def notice_when_ready(hints):
    while hints.pending:
        time.sleep(0.01)
        hints.update()
    return hints.notice()


def test_a_small_rooms_hint_warning_and_par_need_no_process(monkeypatch):
    monkeypatch.setattr("sys.executable", "no-such-python")
    player = Player(LEDGE, warn=True, worker=Worker(plain_seconds=600))
    player.hints.ask()
    player.hints.ask()
    assert notice_when_ready(player.hints).heading == "You can win in 3 moves"
    player.press("SNESW")
    assert "rewind 3 moves" in notice_when_ready(player.hints).text
    shortest = ParLookup(puzzle(), 4, player.worker)
    while shortest.pending:
        time.sleep(0.01)
    assert shortest.moves == "NE"


def test_a_hint_that_ends_the_process_can_be_asked_for_again(monkeypatch):
    with closing(Worker(plain_seconds=0)) as worker:
        player = Player(LEDGE, worker=worker)
        with monkeypatch.context() as patch:
            patch.setattr("ladderbox.play.hinting.hints.advise", end_the_process)
            player.hints.ask()
            player.hints.ask()
        assert "the solver stopped" in notice_when_ready(player.hints).text
        player.hints.ask()
        assert notice_when_ready(player.hints).heading == "You can win in 3 moves"


def test_a_files_wrong_par_is_not_believed():
    worker = PatientWorker()
    assert ParLookup(puzzle(solution="NE", par=2), 4, worker).moves == "NE"
    shortest = ParLookup(puzzle(solution="WNE", par=3), 2, worker)
    assert (shortest.pending, shortest.moves) == (True, None)
    worker.answer()
    assert shortest.moves == "NE"


def test_showing_a_solution_leaves_the_players_game_alone():
    game = Game(LEDGE)
    showing = SolutionReplay(game, LEDGE.solution)
    for _ in range(600):
        showing.advance(1 / 60)
    assert (showing.over, showing.game.board.won, game.history.now.count) == (True, True, 0)


def test_the_real_worker_answers_while_busy_and_comes_back_after_it_ends():
    worker = Worker(plain_seconds=0)
    slow = worker.ask(solve_level, endless_room(), 600)
    assert worker.ask(solve_level, puzzle(), 60).result(120).moves == "NE"
    assert not slow.done()
    worker.close()
    with pytest.raises(GaveUpError, match="stopped"):
        slow.result(60)
    assert worker.ask(solve_level, puzzle(), 60).result(120).moves == "NE"
    worker.close()


def test_the_ghost_stays_on_the_way_and_goes_when_the_player_strays():
    rows = ["g.#..", "#..#.", ".#..#", "..#..", "...#."]
    player = Player(ladderbox.Puzzle.from_layers([rows], windows=[ladderbox.Window("east", 4, 0)]))
    assert player.verdict().heading == "You can win in 9 moves"
    assert "in 4 moves" in player.hint().text
    player.press("ES")
    assert "in 2 moves" in player.wait().text
    player.press("ESE")
    assert (player.wait(), player.hints.ghosts()) == (None, None)


def test_the_first_hint_is_the_rooms_own_and_a_dollar_in_it_is_only_text():
    player = Player(puzzle(hint="Spend $undo on the crate."))
    assert Bindings(Settings(DiskStorage())).fill(player.hint().text).startswith("Spend $undo on the crate.")
    assert player.hint().heading == "You can win in 2 moves"
    player.press("N")
    assert player.hint().heading == "You can win in 1 move"


@pytest.mark.parametrize("level", LONGEST, ids=lambda level: level.title)
def test_ghosts_are_never_more_than_five_moves_ahead_and_lead_to_the_win(level):
    board, moves = level.start, parse_moves(level.solution)
    while len(moves) > 1:
        path, _ = next_waypoint(board, moves, ())
        assert 1 <= len(path) - 1 <= 5
        board, moves = path[-1], moves[len(path) - 1 :]
    assert board.made(moves[0]).won


@pytest.mark.parametrize(
    ("rows", "keys", "words"),
    [
        ("... c.c", {}, "a stack is made"),
        ("c..=", {"buttons": [(2, 0, 0)]}, "the gates open"),
        ("g.. ##.", {}, "the gold box falls"),
    ],
)
def test_the_ghosts_stop_at_the_first_thing_that_matters(rows, keys, words):
    board = ladderbox.Board.from_side(rows, **keys)
    found = next_waypoint(board, parse_moves("NEWEWEWEWE"), ["gold.fall"])
    assert found == ([board, board, board.after("E")], words)


def on_screen(player):
    """What a hint has put on screen, other than words: the ghosts that stand apart, and the lit arrow."""
    ghosts = player.hints.ghosts()
    apart = ghosts and {*(ghosts.board.placed - player.game.board.placed), *ghosts.exits, *ghosts.trail}
    return apart or set(), player.hints.arrow


def test_gold_that_leaves_on_the_way_is_a_ghost_in_its_window():
    board = ladderbox.Board.from_layers([["g.", "g."]], windows=[ladderbox.Window("east", 0, 0)])
    player = Player(ladderbox.Puzzle(board))
    player.verdict()
    assert "a gold box leaves" in player.hint().text
    assert player.hints.ghosts().exits == [(2, 0, 0)]


def test_gold_that_walks_out_on_the_way_is_a_ghost_in_the_window_that_it_takes():
    windows = [ladderbox.Window("west", 0, 5), ladderbox.Window("east", 0, 2)]
    keys = {"windows": windows, "beds": [(0, 0, 0)], "targets": [(2, 0, 1)]}
    board = ladderbox.Board.from_layers([["g..", "c.."]], 6, **keys)
    assert ghosts_at_end([board, board.after("(out)")], parse_moves("(out)E")).exits == [(3, 2, 0)]


def test_ghosts_that_are_still_shown_are_not_offered_again():
    rows = ["g.#..", "#..#.", ".#..#", "..#..", "...#."]
    player = Player(ladderbox.Puzzle.from_layers([rows], windows=[ladderbox.Window("east", 4, 0)]))
    player.verdict(), player.hint()
    player.press("E")
    assert "gives the move" in player.hint().text
    assert player.hint().heading == "Press Down"


def test_every_hint_shows_something_new_in_the_bundled_rooms(rounds):
    rng, seen = random.Random(1), 0
    for level in bundled.levels()[:: rounds(3, 1)]:
        # The larger rooms and those with walks would take too long.
        if not isinstance(level, ladderbox.Puzzle) or level.start.room.has_walks or level.par > 8:
            continue
        for done in range(level.par):
            for stray in "", rng.choice("NESW"):
                player = Player(replace(level, hint=""))
                player.press(level.solution[:done] + stray)
                if player.game.won or player.verdict().warning:
                    continue
                while not player.hints.arrow:
                    before = on_screen(player)
                    player.hint()
                    assert on_screen(player) != before, (level.title, player.game.history.steps)
                    assert on_screen(player)[0], (level.title, player.game.history.steps)
                seen += 1
    assert seen > rounds(50, 150)
