"""`ladderbox check --write`, while the author is still at work on the file."""

import json

import pytest

import ladderbox
from ladderbox.levels.limits import MOST_BYTES
from ladderbox.search.verdict import judge
from tests.support.commands import run, saved
from tests.support.rooms import LEG_UP, puzzle


def test_a_file_that_changes_during_the_search_is_not_written(tmp_path, monkeypatch):
    def judge_during_an_edit(level, budget):
        saved(tmp_path, title="Newer")
        return judge(level, budget)

    monkeypatch.setattr("ladderbox.api.checking.judge", judge_during_an_edit)
    outcome = run("check", "--write", path := saved(tmp_path))
    assert outcome.status == 2
    assert "changed during the search" in outcome.err
    assert path.read_bytes() == saved(tmp_path, "newer.json", title="Newer").read_bytes()


@pytest.mark.parametrize("solution", ["WSWNE", "SSS"], ids=["longer", "losing"])
def test_an_authors_solution_that_is_replaced_is_kept_in_a_backup(tmp_path, solution):
    file = saved(tmp_path, solution=solution)
    before = file.read_bytes()
    status, out, _ = run("check", "--write", file)
    assert (status, ladderbox.load(file).solution) == (0, "NE")
    assert f"the stored solution was replaced; the file as it was is kept in {file}.1.bak" in out
    assert (tmp_path / "a.json.1.bak").read_bytes() == before


def test_a_message_with_a_code_in_it_is_kept_too_and_a_plain_file_needs_no_backup(tmp_path):
    (mail := tmp_path / "mail.txt").write_text(text := f"Here it is: {ladderbox.share_code(puzzle())} Enjoy!")
    assert run("check", "--write", mail, saved(tmp_path)).status == 0
    assert [spare.read_text() for spare in tmp_path.glob("*.bak")] == [text]


@pytest.mark.parametrize(("spare", "status"), [(30, 0), (0, 2)])
def test_a_file_at_the_size_limit_stays_readable(tmp_path, spare, status):
    def compact(note):
        return json.dumps(LEG_UP | {"note": note}, separators=(",", ":"))

    (file := tmp_path / "a.json").write_text(compact("x" * (MOST_BYTES - len(compact("")) - spare)))
    outcome = run("check", "--write", file)
    assert (outcome.status, f"{file}: it would be over the limit" in outcome.err) == (status, not spare)
    assert ladderbox.load(file).par == (2 if spare else None)


def test_a_pack_is_backed_up_if_any_of_its_levels_loses_a_solution(tmp_path):
    levels = [LEG_UP | {"solution": "SSS"}, LEG_UP]
    before = (file := saved(tmp_path, base={"format": 3, "mode": "pack", "levels": levels})).read_bytes()
    assert run("check", "--write", file).status == 0
    assert (tmp_path / "a.json.1.bak").read_bytes() == before != file.read_bytes()
