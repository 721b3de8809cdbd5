"""`ladderbox check`."""

import ladderbox
from tests.support.commands import run, saved
from tests.support.rooms import UNSOLVABLE


def test_a_wrong_solution_or_par_is_a_no(tmp_path):
    assert run("check", saved(tmp_path, solution="NE", par=2)).status == 0
    assert run("check", saved(tmp_path, solution="N")).status == 1
    assert run("check", saved(tmp_path, solution="NE", par=3)).status == 1


def test_a_sandbox_passes_with_a_remark(tmp_path):
    outcome = run("check", saved(tmp_path, layers=[["c...", "....", "...."]]))
    assert outcome.status == 0
    assert "sandbox" in outcome.out


def test_bad_input_outranks_a_no_and_every_file_is_checked(tmp_path):
    saved(tmp_path, "a.json", size=[])
    saved(tmp_path, "b.json", solution="N")
    (tmp_path / "empty").mkdir()
    outcome = run("check", tmp_path / "empty", tmp_path, "--json")
    assert outcome.status == 2
    assert [verdict["status"] for verdict in outcome.json] == ["bad_input", "bad_input", "failed"]
    assert "a.json: size" in outcome.err


def test_par_must_be_the_least(tmp_path):
    outcome = run("check", saved(tmp_path, solution="WNE", par=3))
    assert outcome.status == 1
    assert "but it is 2" in outcome.out


def test_a_no_outranks_giving_up(tmp_path):
    hard, wrong = saved(tmp_path, "a.json"), saved(tmp_path, "b.json", solution="N")
    assert run("check", hard, "--positions", 2).status == 3
    assert run("check", hard, wrong, "--positions", 2).status == 1
    assert run("check", saved(tmp_path, **UNSOLVABLE)).status == 1


def test_a_winning_solution_proves_a_level_but_not_its_par(tmp_path):
    assert run("check", saved(tmp_path, solution="NE"), "--positions", 2).status == 0
    assert run("check", saved(tmp_path, solution="NE", par=2), "--positions", 2).status == 3


def test_write_stores_the_solution_and_keeps_the_rest(tmp_path):
    path = saved(tmp_path, note="\u00e9", par=9)
    assert run("check", "--write", path, "--json").json[0]["written"]
    level = ladderbox.load(path)
    assert (level.solution, level.par, level.note) == ("NE", 2, "\u00e9")
    assert not run("check", "--write", path, "--json").json[0]["written"]


def test_write_leaves_an_unsolvable_file_alone(tmp_path):
    before = saved(tmp_path, **UNSOLVABLE).read_bytes()
    assert run("check", "--write", tmp_path).status == 1
    assert (tmp_path / "a.json").read_bytes() == before
