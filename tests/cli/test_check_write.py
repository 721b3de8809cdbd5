"""`ladderbox check --write`, while the author is still at work on the file."""

from ladderbox.search.verdict import judge
from tests.support.commands import run, saved


def test_a_file_that_changes_during_the_search_is_not_written(tmp_path, monkeypatch):
    def judge_during_an_edit(level, budget):
        saved(tmp_path, title="Newer")
        return judge(level, budget)

    monkeypatch.setattr("ladderbox.cli.check.judge", judge_during_an_edit)
    outcome = run("check", "--write", path := saved(tmp_path))
    assert outcome.status == 2
    assert "changed during the search" in outcome.err
    assert path.read_bytes() == saved(tmp_path, "newer.json", title="Newer").read_bytes()
