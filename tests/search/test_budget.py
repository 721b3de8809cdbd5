"""How far a search may go."""

from types import SimpleNamespace

import pytest

from ladderbox.search.budget import Budget, GaveUpError


def test_the_seconds_run_from_the_first_search_and_are_shared_with_the_rest(monkeypatch):
    now = 0
    monkeypatch.setattr("ladderbox.search.budget.time", SimpleNamespace(monotonic=lambda: now))
    budget = Budget(seconds=10)
    now = 100
    budget.start()
    now = 109
    budget.start()
    budget.check()
    now = 111
    with pytest.raises(GaveUpError, match="10 seconds"):
        budget.check()
