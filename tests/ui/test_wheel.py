"""Which scroll events count as steps."""

import math

import pytest

from ladderbox.ui.input.wheel import Wheel

# It speeds up, and then glides for a second and a half.
SWIPE = [0, 0.1, 0.5, 1, 4, *(6 * math.exp(-index / 20) for index in range(90)), 1, -0.1]


def steps(wheel, events, start=0, apart=1 / 60):
    return sum(wheel.is_step(*event, start + index * apart) for index, event in enumerate(events))


@pytest.mark.parametrize("way", [1, -1])
def test_each_swipe_is_one_step_and_each_notch_after_it_is_another(way):
    wheel, swipe = Wheel(), [(0, way * amount) for amount in SWIPE]
    assert [steps(wheel, swipe, start) for start in (0, 2)] == [1, 1]
    assert steps(wheel, [(0, way)] * 5, start=4) == 5


def test_a_slow_wheel_on_a_mac_steps_though_its_notches_are_small():
    assert steps(Wheel(), [(0, 0.1)] * 3, apart=0.3) == 3


def test_a_swipe_to_the_side_is_no_step():
    assert steps(Wheel(), [(amount, amount / 9) for amount in SWIPE]) == 0
