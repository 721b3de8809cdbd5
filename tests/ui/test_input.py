"""Keys, gamepads, sounds and reduced motion."""

import wave

import numpy as np
import pytest

from ladderbox.bundle import ASSETS
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.interaction.actions import Action
from ladderbox.platformer import buttons
from ladderbox.play.game import Game
from ladderbox.play.side_game import SideGame
from ladderbox.profile.settings import Settings
from ladderbox.scene.projection import Area
from ladderbox.scene.sounds import Sound
from ladderbox.ui.input.bindings import LAYOUTS, REBINDABLE, Bindings
from ladderbox.ui.input.gamepad import Gamepad
from ladderbox.ui.settings_forms import keys_form, settings_form
from tests.support.courses import course
from tests.support.rooms import puzzle


@pytest.fixture
def bindings():
    return Bindings(Settings(DiskStorage()))


@pytest.mark.parametrize(
    ("layout", "up", "undo"), [("QWERTY", "W", "Z"), ("AZERTY", "Z", "W"), ("QWERTZ", "W", "Y")]
)
def test_each_layout_has_no_clash_and_keeps_the_arrows(bindings, layout, up, undo):
    assert layout in LAYOUTS
    bindings.reset(layout)
    assert not any(bindings.clashes(action) for action in REBINDABLE)
    assert [bindings.in_a_level[key] for key in (up, "UP", undo)] == [Action.UP, Action.UP, Action.UNDO]
    assert bindings.hero[up] == bindings.hero["UP"] == buttons.UP


def test_a_key_is_rebound_named_and_remembered():
    (bindings := Bindings(settings := Settings(DiskStorage()))).bind(Action.HINT, "U")
    settings.flush()
    for each in bindings, Bindings(Settings(DiskStorage())):
        assert (each.in_a_level["U"], "H" in each.in_a_level) == (Action.HINT, False)
        assert each.fill("$hint again") == "U again"


def test_the_form_shows_a_clash_on_both_rows_and_refuses_a_menu_key(bindings):
    form = keys_form(bindings)
    form.press()
    form.catch_key("R")
    assert [row.label for row in form.rows() if row.warning] == ["Up", "Restart"]
    form.catch_key("ENTER")
    assert (bindings.keys[Action.UP], "kept for the menus" in form.text) == ("R", True)


def test_keys_that_are_never_wanted_together_do_not_clash(bindings):
    bindings.bind(Action.GRAPPLE, "Y")
    assert (bindings.clashes(Action.GRAPPLE), bindings.clashes(Action.REDO)) == ([], [])


def test_settings_stop_at_their_ends(bindings):
    form = settings_form(settings := Settings(DiskStorage()), bindings, float, print)
    for _ in "volume", "music", "text size", "speed", "full screen":
        form.act(Action.RIGHT, times=99)
        form.act(Action.DOWN)
    settings.flush()
    assert (
        Settings(DiskStorage()).data.volume,
        Settings(DiskStorage()).data.speed,
        Settings(DiskStorage()).data.full_screen,
    ) == (10, 3, True)


def test_a_stick_flicks_once_and_tilts_until_it_is_let_go_or_unplugged():
    events = []
    pad = Gamepad(lambda *event: events.append(event))
    for x, y in (0.2, 0.2), (0.6, 0.6), (0.5, 0.7), (0.9, 0.4), (0.9, 0):
        pad.stick(x, y)
        pad.advance(0.01)
        pad.advance(0.01)
    pad.release_all()
    assert events == [
        *[("TILT_RIGHT", True), ("TILT_UP", True), ("FLICK_UP", True)],
        *[("TILT_UP", False), ("FLICK_UP", False), ("TILT_RIGHT", False)],
    ]


@pytest.mark.parametrize("sound", Sound)
def test_every_sound_is_short_soft_and_ends_without_a_click(sound):
    longest = {Sound.CHAPTER: 2, Sound.EXAM: 2, Sound.NEW_FACE: 2, Sound.FINALE: 5}
    with wave.open(str(ASSETS / "sounds" / f"{sound}.wav")) as file:
        samples = np.frombuffer(file.readframes(10**6), "<i2") / 32768
        assert len(samples) < file.getframerate() * longest.get(sound, 1)
    assert 0.1 < np.abs(samples).max() < 0.5
    assert samples[0] == samples[-1] == 0


def test_sounds_follow_the_animation_at_its_speed():
    slow, fast = Game(puzzle()), Game(puzzle(), speed=3)
    for game in slow, fast:
        game.act(Action.RIGHT)
        game.advance(0.07)
    assert slow.sounds == [Sound.SLIDE]
    assert Sound.HOP in fast.sounds
    fast.advance(1)
    fast.act(Action.RIGHT)
    fast.act(Action.UNDO)
    assert fast.sounds[-3:] == [Sound.KNOCK, Sound.BLOCKED, Sound.UNDO]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_reduced_motion_neither_shakes_nor_flashes(reduced_motion):
    game, heights, colours = SideGame(course("g^"), reduced_motion), set(), set()
    game.held.set(buttons.RIGHT)
    for _ in range(25):
        game.advance(1 / 60)
        if game.world.hero.hurt:
            heights.add(game.camera.projection(Area(0, 0, 800, 600)).origin[1])
            colours.add(tuple(game.animation.quads(1)[0]["tint"]))
    assert Sound.HURT in game.sounds
    assert (len(heights) == 1, len(colours) == 1) == (reduced_motion, reduced_motion)


def test_the_help_names_only_a_gamepads_controls_while_one_is_in_use():
    bindings = Bindings(Settings(DiskStorage()))
    rows = [("Arrows or $left", "Run"), ("Click", "Go"), ("B, Ctrl+C", "Watch"), ("$undo", "Undo")]
    assert [keys for keys, _ in bindings.help_rows(rows)] == ["Arrows or A", "Click", "B, Ctrl+C", "Z"]
    bindings.used("PAD_A")
    assert bindings.help_rows(rows) == [("D-pad or stick", "Run"), ("B", "Undo")]
