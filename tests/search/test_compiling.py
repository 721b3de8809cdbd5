"""The cache of compiled code."""

import pickle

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


@pytest.mark.parametrize("index", [b"", NAMES_A_LOST_CLASS], ids=["cut short", "from an earlier release"])
def test_a_cache_that_cannot_be_read_is_made_again(tmp_path, index):
    def output():
        return spawn(tmp_path / "program.py", NUMBA_CACHE_DIR=str(tmp_path)).out

    (tmp_path / "program.py").write_text(PROGRAM)
    assert output() == "compiling\n42\n"
    next(tmp_path.rglob("*.nbi")).write_bytes(index)
    assert [output(), output()] == ["compiling\n42\n", "42\n"]
