"""Share codes."""

import json
import quopri
import random
import sys
import textwrap
from dataclasses import replace
from urllib.parse import quote, unquote_plus

import pytest
from hypothesis import given

import ladderbox
from ladderbox import Puzzle, PuzzleError
from ladderbox.levels import sharing
from ladderbox.levels.limits import MOST_BYTES
from ladderbox.levels.loader import read_code
from ladderbox.levels.sharing import share_code
from tests.support import bundled
from tests.support.codes import sealed
from tests.support.commands import run, saved
from tests.support.rooms import DATA, LEG_UP, puzzle
from tests.support.strategies import boards

CODE = share_code(puzzle())


def unsolved(level):
    score = {"par": None} if isinstance(level, Puzzle) else {"seconds": level.target and level.target // 60}
    return replace(level, solution=None, schema="", **score)


@given(boards)
def test_any_room_comes_back_whole(board):
    level = Puzzle(board, title="Caf\u00e9 \U0001f4e6", author="A", note='"Hi"\n', theme="tide")
    assert read_code(share_code(level)) == level


def test_bundled_levels_come_back_without_their_solutions_and_rooms_fit_in_500_characters():
    for level in bundled.levels():
        assert read_code(code := share_code(level)) == unsolved(level)
        assert len(code) < 500 or not isinstance(level, Puzzle), level.title


def test_codes_of_version_1_still_open():
    for name, code in json.loads((DATA / "format-1" / "codes.json").read_text()).items():
        assert read_code(code) == replace(
            ladderbox.load(DATA / "format-1" / name).without_solution(), schema=""
        )


@pytest.mark.parametrize(
    "text",
    [
        " ".join(CODE),
        "\r\n".join(textwrap.wrap(CODE, 7)),
        "\n> ".join(textwrap.wrap(CODE, 20)),
        "\u200b".join(CODE) + "\u00a0",
        f"Try this: `{CODE}`, it is good!",
    ],
)
def test_what_a_chat_program_adds_does_no_harm(text):
    assert read_code(text) == puzzle()


def test_every_cut_and_every_wrong_letter_is_noticed():
    for length in range(4, len(CODE)):
        with pytest.raises(PuzzleError, match="cut short"):
            read_code(CODE[:length])
    for at in range(4, len(CODE) - 2):
        for letter in {"A", "B", "z", "!", "\u00e9", "", CODE[at] * 2} - {CODE[at]}:
            with pytest.raises(PuzzleError, match="mistyped"):
                read_code(CODE[:at] + letter + CODE[at + 1 :])


def test_a_newer_code_and_no_code_are_named():
    with pytest.raises(PuzzleError, match="newer Ladderbox"):
        read_code(CODE.replace("LB2", "LB3"))
    with pytest.raises(PuzzleError, match="no share code"):
        read_code("hello")


def test_a_code_may_unpack_to_the_file_limit_and_no_more():
    text = json.dumps(LEG_UP).encode()
    assert read_code(sealed(text.ljust(MOST_BYTES))) == puzzle()
    with pytest.raises(PuzzleError, match="limit of 2 MB"):
        read_code(sealed(text.ljust(MOST_BYTES + 1)))


def test_a_well_sealed_code_of_nonsense_is_refused():
    rng = random.Random(1)
    for _ in range(200):
        with pytest.raises(PuzzleError):
            read_code(f"LB1-{sharing._with_checksum(rng.randbytes(rng.randrange(40)))}=")


def test_every_command_takes_a_code(tmp_path):
    file = saved(tmp_path)
    code = run("share", file).out.strip()
    assert run("share", code, "--json").json == {"code": code}
    for command in ["solve"], ["analyze"], ["replay", "EN"]:
        assert run(command[0], code, *command[1:])[:2] == run(command[0], file, *command[1:])[:2]
    assert run("check", code).out.startswith("the code: ok")
    assert run("render", code, "-o", tmp_path / "a.png").status == 0


@pytest.mark.parametrize("text", [f"**{CODE}**", f"try this: <{CODE}> thanks", "lb2\u2013" + CODE[4:]])
def test_a_command_finds_the_code_in_a_message(text):
    assert run("share", text).out == CODE + "\n"


def test_a_code_in_a_file_is_read(tmp_path):
    (tmp_path / "code.txt").write_text(CODE, "utf-16")
    assert run("share", tmp_path / "code.txt").out == CODE + "\n"


def test_a_code_that_the_shell_has_split_is_joined_again():
    assert run("replay", CODE[:9], CODE[9:30], CODE[30:], "E", "--json") == run("replay", CODE, "E", "--json")
    outcome = run("check", CODE[:30], CODE)
    assert (outcome.status, outcome.out.count("ok")) == (2, 1)
    assert "cut short" in outcome.err


def test_a_code_that_has_lost_its_start_is_not_taken_for_a_path():
    assert "its start is missing" in run("solve", CODE[1:]).err


def test_a_code_cannot_be_written_to_and_a_file_may_look_like_one(tmp_path, monkeypatch):
    assert "--write" in run("check", CODE, "--write").err
    monkeypatch.chdir(tmp_path)
    assert run("solve", saved(tmp_path, "LB1-room").name).status == 0


@pytest.mark.parametrize("command", [["check"], ["solve"], ["play"], ["generate", "-o"]])
def test_a_name_too_long_for_a_file_is_bad_input(command):
    assert run(*command, "x" * 300 + "/a.json").status == 2


def test_a_strangers_title_is_plain_in_the_terminal():
    outcome = run("analyze", share_code(puzzle(title="\x1b[31m[bold]red\x07")))
    assert outcome.out.startswith("\ufffd[31m[bold]red\ufffd\n")


def test_several_codes_are_all_checked_and_are_refused_where_one_is_wanted():
    codes = [share_code(puzzle(title=title)) for title in "ABC"]
    message = f"Try these:\n> {codes[0]}\n{codes[1]} and {codes[2][:30]}\n{codes[2][30:]}"
    assert run("check", message).out.splitlines() == [f"code {n} of 3: ok, par 2" for n in (1, 2, 3)]
    assert run("solve", message) == (2, "", "the code: there are 3 share codes here; copy one at a time\n")
    assert read_code(f"> {codes[0]}\nThanks for {codes[0]}").title == "A"


def test_a_title_has_one_code_however_its_accents_were_typed():
    assert share_code(puzzle(title="Cafe\u0301", note="\u1112\u1161")) == share_code(
        puzzle(title="Caf\xe9", note="\ud558")
    )


@pytest.mark.parametrize(
    "send",
    [
        lambda code: f"https://example.org/?level={quote(code, safe='')}&from=me",
        unquote_plus,
        lambda code: quopri.encodestring(f"Here is my level: {code}".encode()).decode(),
        lambda code: f"Try {code[:30]}... Sorry, that was cut off. Here it is: {code}",
    ],
)
def test_a_code_of_either_version_survives_links_and_mail(send):
    old = sealed(json.dumps(LEG_UP | {"note": str(2**999)}).encode())
    assert ("+" in old, CODE[4:].isalnum()) == (True, True)
    for code in old, share_code(read_code(old)):
        assert run("share", send(code)).out == share_code(read_code(old)) + "\n"


def test_a_friend_gets_the_target_time_if_the_solution_wins():
    level = ladderbox.loads('{"format": 1, "mode": "side", "rows": ["g.......w"], "solution": "right:70"}')
    shared = read_code(share_code(level))
    assert (shared.solution, shared.target, read_code(share_code(shared)).target) == (None, 120, level.target)
    assert read_code(share_code(replace(level, solution="left:70"))).target is None


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no line break in a name")
def test_a_name_cannot_forge_a_line_and_a_title_is_cut_short(tmp_path):
    good, bad = saved(tmp_path, "a\nb.json", title="x" * 100_000), saved(tmp_path, "c\nd.json", size=1)
    outcome = run("check", good, bad)
    assert ("\nb.json" in outcome.out, "\nd.json" in outcome.err) == (False, False)
    assert run("analyze", good).out.startswith("x" * 79 + "\u2026\n")
