"""`replay`, `render`, and what the commands do with bad input or no display."""

import sys
from unittest.mock import patch

import pytest
from PIL import Image

import ladderbox
from tests.support import bundled
from tests.support.commands import run, saved, spawn
from tests.support.rooms import DATA, puzzle

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def test_replay(tmp_path):
    assert run("replay", saved(tmp_path), "n", "--json").json == {
        "won": False,
        "crates": [[1, 0, 0]],
        "gold": [[0, 0, 0]],
        "boxes": [[0, 0, 0, "g"], [1, 0, 0, "c"]],
    }
    assert run("replay", saved(tmp_path), "NE") == (0, f"{puzzle().start.after('NE')}\n\nWon.\n", "")


def test_replay_says_when_a_climb_is_all_that_is_left():
    file = DATA / "format-1" / "climb.json"
    assert "can wake and climb out along" in run("replay", file, ladderbox.load(file).solution).out


def test_render_draws_the_view_and_the_moves_that_are_asked_for(tmp_path):
    for name, flags in {"a": (), "b": ("--view", "side"), "c": ("--moves", "N")}.items():
        run(
            "render", saved(tmp_path), "-o", tmp_path / f"{name}.png", "--width", 160, "--height", 120, *flags
        )
    assert len({Image.open(tmp_path / f"{name}.png").tobytes() for name in "abc"}) == 3


def test_a_gif_plays_the_stored_solution(tmp_path):
    run("render", saved(tmp_path, solution="NE"), "-o", tmp_path / "a.gif", "--width", 160, "--height", 120)
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames > 15
        assert gif.info["duration"] == 900
        gif.seek(3)
        assert gif.info["duration"] == 40


def test_a_gifs_sky_is_not_a_few_hard_bands(tmp_path):
    room = bundled.file("The ladder")
    run("render", room, "-o", tmp_path / "a.gif", "--moves", "E", "--width", 320, "--height", 240)
    with Image.open(tmp_path / "a.gif") as gif:
        assert len(gif.crop((0, 0, 1, 240)).getcolors()) > 15


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("replay a.json NX", "MOVES: letter 2"),
        ("replay missing.json N", "missing.json: cannot be read"),
        ("replay . N", "it is a folder"),
        ("render a.json -o a.jpg", "must end in .png or .gif"),
        ("render a.json -o a.gif", "give --moves"),
        ("render a.json -o a.gif --moves " + "NS" * 100, "over the limit"),
        ("render a.json -o nowhere/a.png", "cannot be written"),
        ("play missing.json", "missing.json: cannot be read"),
        ("dance", "No such command"),
    ],
)
def test_bad_input_exits_2_with_a_message(tmp_path, monkeypatch, words, expected):
    monkeypatch.chdir(saved(tmp_path).parent)
    with patch("ladderbox.cli.play._run", side_effect=AssertionError("no window may open")):
        outcome = run(*words.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert expected in outcome.err


def test_a_strangers_text_cannot_act_on_the_terminal(tmp_path):
    outcome = run("check", saved(tmp_path, **{"\x9b2J\u202e": 1}))
    assert outcome.status == 2
    assert not {"\x9b", "\u202e"} & set(outcome.err)


@on_linux
def test_no_display():
    outcome = spawn("-m", "ladderbox")
    assert outcome.status == 2
    cause, commands = outcome.err.splitlines()
    assert "display" in cause or "OpenGL" in cause
    assert "render" in commands


@on_linux
def test_no_opengl_library():
    hide = """
import pyglet.lib
real = pyglet.lib.load_library
pyglet.lib.load_library = lambda *names, **more: real(*(n.replace("GL", "NoGL") for n in names), **more)
from ladderbox.cli import main
main()"""
    outcome = spawn("-c", hide)
    assert (outcome.status, len(outcome.err.splitlines())) == (2, 2)
    assert "apt install libgl1" in outcome.err


def test_without_arcade_it_says_how_to_install_it(display):
    hide = "import sys; sys.modules['arcade'] = None; from ladderbox.cli import main; main()"
    outcome = spawn("-c", hide, DISPLAY=display)
    assert (outcome.status, len(outcome.err.splitlines())) == (2, 2)
    assert f"{sys.executable} run.py install" in outcome.err


@pytest.mark.skipif(sys.platform == "win32", reason="only Mesa can be told to act as an old driver")
def test_an_old_driver(display):
    outcome = spawn("-m", "ladderbox", DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
    assert (outcome.status, len(outcome.err.splitlines())) == (2, 2)
    assert "OpenGL 3.3" in outcome.err
