"""The window's size, held keys, sticks and the pace of frames, without a window."""

from itertools import pairwise

import numpy as np
import pytest

from ladderbox.hosts.desktop import window_size
from ladderbox.hosts.shading import SpriteLayers
from ladderbox.platformer.buttons import RIGHT
from ladderbox.play.side_game import SideGame
from ladderbox.scene.art import Art
from ladderbox.scene.quads import QUAD
from ladderbox.ui.frame_pacer import AT_REST, FULL_RATE, HIDDEN, FramePacer
from ladderbox.ui.input.gamepad import Gamepad
from ladderbox.ui.input.key_repeat import KeyRepeat
from tests.support.courses import course, platform

FRAME = 1 / 60


@pytest.mark.parametrize(
    ("screen", "scale", "size"),
    [
        ((1920, 1080), 1, (1280, 720)),
        ((3840, 2160), 2, (2560, 1440)),
        ((1024, 600), 1, (1008, 520)),
        ((1366, 768), 1.5, (1342, 648)),
    ],
)
def test_the_window_follows_the_display_scale_as_far_as_it_fits(screen, scale, size):
    assert window_size.fitted(window_size.USUAL, screen, scale) == size


def test_a_held_key_waits_repeats_speeds_up_and_stops():
    repeat, times = KeyRepeat(), []
    repeat.hold("Z", lambda: times.append(frame * FRAME))
    for frame in range(240):
        repeat.release("Z" if frame == 180 else "X")
        repeat.advance(FRAME)
    gaps = [after - before for before, after in pairwise(times)]
    assert 0.3 < times[0] < 0.4
    assert gaps[0] > 3 * gaps[-1]
    assert 2.9 < times[-1] < 3


def test_one_slow_frame_does_not_turn_a_tap_into_a_repeat():
    repeat, calls = KeyRepeat(), []
    repeat.hold("Z", lambda: calls.append(1))
    repeat.advance(5)
    assert calls == []


def flicks(*moments):
    """Return the flicks that a stick gives. Each moment is a place, with a frame between its x and y."""
    events, y = [], 0
    pad = Gamepad(lambda name, down: events.append(name) if down and "FLICK" in name else None)
    for x, next_y in moments:
        pad.stick(x, y)
        pad.advance(FRAME)
        pad.stick(x, y := next_y)
        pad.advance(FRAME)
    return [name.removeprefix("FLICK_") for name in events]


def test_a_flick_is_judged_by_x_and_y_together():
    assert [flicks((x, y)) for x, y in [(0.6, 0.8), (-0.6, -0.8), (0.9, -0.2)]] == [
        ["UP"],
        ["DOWN"],
        ["RIGHT"],
    ]


def test_a_stick_that_springs_back_past_the_middle_is_one_press():
    assert flicks((0, 1), (0, -0.7), (0, 0), (0, 0), (0, 0)) == ["UP"]


def test_a_stick_that_is_pushed_the_other_way_and_held_is_another_press():
    assert flicks((0, 1), *[(0, -1)] * 5, (0, 0), (0, -1)) == ["UP", "DOWN", "DOWN"]


def test_frames_are_drawn_only_for_a_change_or_input_and_never_when_hidden():
    pacer = FramePacer()
    drawn = [pacer.should_draw(looks, FRAME) for looks in "aaab" + "b" * 9]
    assert (drawn, pacer.interval) == ([True, False, False, True] + [False] * 9, AT_REST)
    pacer.wake()
    assert (pacer.interval, pacer.should_draw("b", FRAME)) == (FULL_RATE, True)
    pacer.hidden = True
    assert (pacer.interval, pacer.should_draw("c", FRAME)) == (HIDDEN, False)


def test_a_side_level_is_at_rest_only_when_nothing_in_it_moves():
    still, ferry = (
        SideGame(course("g....")),
        SideGame(course("..... g....", platforms=[platform([0, 1], [3, 1])])),
    )
    for _ in range(30):
        still.advance(0.1)
        ferry.advance(0.1)
    assert (still.at_rest, ferry.at_rest) == (True, False)
    still.held.set(RIGHT)
    still.advance(FRAME)
    assert not still.at_rest


def test_a_quad_finds_its_sprite_however_often_the_texture_has_grown():
    class Listed(SpriteLayers):
        def make_texture(self, layers):
            self.texture = [None] * layers

        def write(self, art, layer):
            self.texture[layer] = art

    sheet, rng, sizes = Listed(64), np.random.default_rng(1), set()
    for _ in range(200):
        quads = np.zeros(rng.integers(1, 30), QUAD)
        quads["art"] = rng.integers(0, len(Art), len(quads))
        layers = sheet.placed(quads)["art"].astype(int)
        assert [sheet.texture[layer] for layer in layers] == quads["art"].tolist()
        sizes.add(len(sheet.texture))
    assert min(sizes) < len(Art) / 4
    assert max(sizes) == len(Art)
