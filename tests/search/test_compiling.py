"""The cache of compiled code."""

import importlib
import pickle
import sys

import numba
import pytest

from tests.support.commands import spawn

PROGRAM = """
from ladderbox.search.compiling import announcing, compiled
@compiled
def double(number):
    return 2 * number
with announcing(lambda: print("compiling")):
    print(double(21))
"""
NAMES_A_LOST_CLASS = pickle.dumps(numba.__version__) + b"cladderbox.search.kernel\nStore\n."


def test_a_damaged_cache_is_made_again(tmp_path, monkeypatch, capsys):
    def output():
        importlib.import_module("program")
        del sys.modules["program"]
        return capsys.readouterr()

    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    (tmp_path / "program.py").write_text(PROGRAM + "print(double(0.5), double(True))")
    compiled = "compiling\n42\n1.0 2\n", ""
    assert output() == compiled
    # Each type of argument has a file of machine code.
    holed, cut, _ = sorted(tmp_path.rglob("*.nbc"))
    holed.write_bytes((code := holed.read_bytes())[:300] + bytes(400) + code[700:])
    cut.write_bytes(b"")
    assert output() == compiled
    next(tmp_path.rglob("*.nbi")).write_bytes(NAMES_A_LOST_CLASS)
    assert [output(), output()] == [compiled, ("42\n1.0 2\n", "")]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
def test_a_cache_on_a_full_disk_is_done_without(tmp_path):
    full = "import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
    (tmp_path / "program.py").write_text(full + PROGRAM)
    assert spawn(tmp_path / "program.py", NUMBA_CACHE_DIR=str(tmp_path))[:2] == (0, "compiling\n42\n")
