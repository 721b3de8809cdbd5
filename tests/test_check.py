"""`ladderbox check`."""

from tests.commands import run, saved


def test_every_bundled_level_passes():
    outcome = run("check", "--json")
    assert outcome.status == 0
    assert len(outcome.json) >= 10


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
    assert [verdict["status"] for verdict in outcome.json] == [2, 2, 1]
    assert "a.json: size" in outcome.err
