"""How far a search may go."""

import json
import random
import tracemalloc
from contextlib import suppress
from types import SimpleNamespace

import pytest

from benchmarks.heavy_levels import room, side_level
from ladderbox.levels.board import Board
from ladderbox.levels.loader import read_level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.platformer.world import World
from ladderbox.search.analysis import analyze_level
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.routes import route_report
from ladderbox.search.solver import solve_level
from ladderbox.search.verdict import judge
from tests.support.commands import run, saved
from tests.support.courses import document, random_document
from tests.support.rooms import random_board


def test_the_seconds_run_from_the_first_work_and_leave_out_a_pause(monkeypatch):
    now = 0
    monkeypatch.setattr("ladderbox.search.budget.time", SimpleNamespace(monotonic=lambda: now))
    budget = Budget(seconds=10)
    now = 100
    budget.start()
    now = 109
    budget.start()
    budget.check()
    with budget.paused():
        now = 209
    budget.check()
    now = 211
    with pytest.raises(GaveUpError, match="10 seconds"):
        budget.check()


class Stopwatch(Budget):
    """A budget that measures work in ticks of the two simulations, so that no test depends on a clock."""

    def __init__(self, monkeypatch, cancel_at):
        super().__init__(positions=2000)
        self.work = 0
        for owner, name in (World, "tick"), (Board, "steps"):
            monkeypatch.setattr(owner, name, self._counted(getattr(owner, name), cancel_at))

    def _counted(self, function, cancel_at):
        def counted(*arguments):
            self.work += 1
            if self.work >= cancel_at:
                self.cancelled.set()
            return function(*arguments)

        return counted


def slow_level(seed):
    """Return a level whose stored solution takes long to replay, and the most work between two checks."""
    rng = random.Random(seed)
    if seed % 2:
        return Puzzle(random_board(seed, 4, 5), solution="".join(rng.choices("NESW", k=3000))), 2
    steps = [rng.choice([f"goto:{rng.randrange(14)},{rng.randrange(10)}", "wait:9000"]) for _ in range(20)]
    keys = random_document(seed, marks="####c=^b~~h@ow") | {"solution": " ".join(steps)}
    return read_level(json.dumps(keys)), 4000


@pytest.mark.parametrize("job", [solve_level, judge, analyze_level, route_report])
def test_cancelled_work_stops_within_one_press_or_one_trial_move(job, rounds):
    cancelled = 0
    for seed in range(0, rounds(50, 100), 2 if job is route_report else 1):
        (level, slack), cancel_at = slow_level(seed), random.Random(seed).choice([1, 3, 30, 300])
        with pytest.MonkeyPatch.context() as patch, suppress(GaveUpError):
            job(level, budget := Stopwatch(patch, cancel_at))
        assert budget.work <= cancel_at + slack, seed
        cancelled += budget.cancelled.is_set()
    assert cancelled > rounds(5, 10)


@pytest.mark.parametrize("job", [solve_level, analyze_level])
@pytest.mark.parametrize("side", [False, True])
def test_a_search_holds_no_more_than_its_megabytes(job, side):
    level = read_level(json.dumps(side_level(200, 60, "##=", 0.08))) if side else room((20, 10, 20), 12)
    megabytes = 1 if side else 4
    job(level, Budget(positions=2))
    tracemalloc.start()
    found = job(level, Budget(megabytes=megabytes))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert getattr(found, "result", found).reason == f"the limit of {megabytes} MB was reached"
    # The level's own tables are not counted.
    assert peak < (1.5 * megabytes + side) * 2**20


def test_the_statistics_fit_in_the_megabytes_too():
    level = room((10, 8, 10), 6)
    positions = analyze_level(level, Budget()).positions
    report = analyze_level(level, Budget(megabytes=positions * 70 / 2**20))
    assert (report.status, report.lost_share) == ("unsolvable", None)
    assert "MB" in str(report.cut_short)


def test_a_click_in_a_stored_solution_is_held_to_the_megabytes():
    level = read_level(json.dumps(side_level(200, 60, "##=", 0.08, solution="goto:199,59")))
    verdict = judge(level, Budget(megabytes=1))
    assert (verdict.result.reason, verdict.false_claims) == ("the limit of 1 MB was reached", [])


@pytest.mark.parametrize("keys", [{"solution": "NE"}, document("g.w", solution="right:60")])
def test_check_gives_up_if_there_is_no_time_to_replay(tmp_path, keys):
    file = saved(tmp_path, base=keys) if "rows" in keys else saved(tmp_path, **keys)
    assert [run("check", file, "--seconds", seconds).status for seconds in (0, 60)] == [3, 0]


def test_a_route_that_is_too_long_for_a_replay_is_giving_up(tmp_path, monkeypatch):
    monkeypatch.setattr("ladderbox.search.routes.MOST_TICKS", 20)
    status, out, err = run("solve", file := saved(tmp_path, base=document("g........w")))
    assert (status, "takes over an hour" in out, str(file) in err) == (3, True, True)
