"""What is given as proved has been flown, and a jump that was not found is never a proved no."""

from dataclasses import replace

import pytest

import ladderbox
from ladderbox import Puzzle, PuzzleError, Window
from ladderbox.editing.editor import Editor
from ladderbox.editing.findings import solution_warning
from ladderbox.editing.ideas import ways_round
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.play.game import Game
from ladderbox.play.solution_replay import SolutionReplay
from tests.support.commands import run
from tests.support.players import PatientWorker

GAP, AIR = "#" + "." * 10 + "#", "." * 12
HIGH, BED = [Window("east", 0, 3)], [(0, 3, 0)]
# The generous rule crosses this gap, and no hero does.
CHASM = Puzzle.from_layers([[GAP]] * 3 + [["g" + AIR[1:]]], 5, windows=HIGH, beds=BED)
BRIDGE = [[GAP, AIR], [GAP, AIR], [GAP, "#" * 12], ["g" + AIR[1:], AIR]]
BRIDGED = Puzzle.from_layers(BRIDGE, 6, windows=[Window("east", 0, 5)], beds=BED)
# This climb can be made from the bridge, which is one press away.
SLIDE = Puzzle.from_layers(BRIDGE, 5, windows=[*HIGH, Window("east", 1, 3)], climb=True)
LATE_JUMP = Puzzle.from_layers(
    [[row] for row in (".....#g#", ".......#", "##......", ".#......", "........", "..#....#")],
    windows=[Window("west", 0, 5)],
    beds=[(6, 0, 0)],
)


def written(folder, puzzle, **changes):
    (path := folder / "room.json").write_text(ladderbox.dumps(replace(puzzle, **changes)))
    return path


def answered(level):
    editor = Editor(level, worker := PatientWorker(), DiskStorage())
    worker.answer()
    return editor


def test_a_way_round_a_corner_is_flown_in_one_lane(tmp_path):
    outcome = run("check", written(tmp_path, BRIDGED, needs=("corner",)), "--json")
    assert (outcome.status, outcome.json[0]["ways_round"]) == (3, {})
    report = ladderbox.analyze(BRIDGED)
    assert (report.events, report.par_without) == (
        ["walk", "corner", "gold.leave"],
        {"walk": None, "gold.leave": None},
    )
    assert ways_round(answered(replace(BRIDGED, needs=("corner",)))) == {}
    assert run("check", written(tmp_path, LATE_JUMP, needs=("corner",))).status == 1


@pytest.mark.parametrize("seconds_to_plan", [0.5, 0])
def test_a_late_jump_is_solved_replayed_and_shown(monkeypatch, seconds_to_plan):
    monkeypatch.setattr("ladderbox.play.awake._PLANNING_SECONDS", seconds_to_plan)
    assert (ladderbox.solve(LATE_JUMP).moves, LATE_JUMP.start.after("(out)").won) == ("(out)", True)
    showing = SolutionReplay(Game(LATE_JUMP), "(out)")
    for _ in range(900):
        showing.advance(1 / 30)
    assert showing.game.won


def test_a_walk_that_was_not_found_gives_up_and_one_that_is_ruled_out_is_refused(tmp_path):
    outcome = run("replay", written(tmp_path, CHASM), "(out)")
    assert (outcome.status, "gave up" in outcome.err, "cannot" in outcome.err) == (3, True, False)
    with pytest.raises(PuzzleError, match="gave up"):
        CHASM.start.after("(out)")
    outcome = run("replay", written(tmp_path, CHASM), "E(out)")
    assert (outcome.status, "cannot be made" in outcome.err) == (2, True)


def test_a_window_par_that_was_not_found_differs_from_one_that_is_ruled_out():
    pars = {(each["wall"], each["at"], each["y"]): each for each in ladderbox.analyze(CHASM).window_pars}
    assert [pars["east", 0, 3][key] for key in ("par", "exact")] == [None, False]
    assert (pars["east", 0, 0]["par"], "exact" in pars["east", 0, 0]) == (None, False)


def test_only_solutions_that_fly_are_counted():
    level = Puzzle.from_layers(
        [[GAP, "#" + AIR[1:], GAP]] * 2 + [[GAP, "#" + AIR[1:], "#" * 12], [AIR, "g" + AIR[1:], AIR]],
        5,
        windows=[*HIGH, Window("east", 2, 3)],
        climb=True,
    )
    report = ladderbox.analyze(level)
    assert (report.moves, report.exact, report.shortest_solutions) == ("S", True, 1)


def test_a_par_that_a_daring_jump_might_give_is_not_called_wrong(tmp_path):
    assert (ladderbox.solve(SLIDE).par, ladderbox.solve(SLIDE).exact) == (1, False)
    assert [run("check", written(tmp_path, SLIDE, par=par)).status for par in (0, 1, 2)] == [3, 0, 1]


def test_the_editor_keeps_a_line_that_a_player_might_have_flown(tmp_path):
    editor = answered(replace(CHASM, solution="(out)", intended="(out)"))
    assert solution_warning(editor) == ""
    editor.save()
    saved = ladderbox.load(editor.file.path)
    assert (saved.solution, saved.intended) == ("(out)", "(out)")
    assert "does not win" in solution_warning(answered(replace(CHASM, intended="E(out)")))
