"""The words for why a search ended with no solution."""

import pytest

from ladderbox.core.pieces import CRATE
from ladderbox.search.reasons import Limit, NearestRoom, OverLimit


@pytest.mark.parametrize(
    ("nearest", "faults"),
    [
        (NearestRoom(5), ""),
        (NearestRoom(5, ("ride",)), " and lacked ride"),
        (NearestRoom(5, hidden=CRATE), " and hid a crate"),
        (NearestRoom(5, ("ride",), CRATE), " and lacked ride and hid a crate"),
    ],
)
def test_the_nearest_room_is_told_with_each_of_its_faults(nearest, faults):
    assert str(nearest) == f"the nearest room had par 5{faults}"


def test_a_limit_is_told_with_its_unit():
    told = [str(OverLimit(limit, amount)) for limit in Limit for amount in (1, 2)]
    amounts = "1 second", "2 seconds", "1 position", "2 positions", "1 MB", "2 MB"
    assert told == [f"the limit of {amount} was reached" for amount in amounts]
