"""The labels on a level's card in a gallery."""

from itertools import combinations

import pytest

from ladderbox.scene.projection import Area
from ladderbox.ui.text_fitting import shortened


@pytest.fixture
def label(display):
    # The widgets import arcade, which needs the libraries that a display needs.
    from ladderbox.app.widgets.cards import SOFT, label_level_card

    return lambda sheet, card, title, line, icon: label_level_card(sheet, card, title, line, SOFT, icon)


class Sheet:
    """A panel that notes where things go. Each letter is half as wide as it is high."""

    def __init__(self):
        self.laid = {}

    def measure(self, size, bold=False):
        return lambda words: len(words) * size / 2

    def fitted(self, words, width, size, bold=False):
        return shortened(words, width, self.measure(size))

    def text(self, words, x, top, size, colour=None, bold=False):
        self.laid[words] = Area(x, top - size, self.measure(size)(words), size)

    def icon(self, name, x, y, size, colour):
        self.laid[name] = Area(x - size / 2, y - size / 2, size, size)

    def plate(self, area, colour, radius):
        pass


@pytest.mark.parametrize("width", [120, 174, 260])
@pytest.mark.parametrize("line", ["Par 8", "Target 0:15  -  best 0:15.0", "Changed " * 20])
def test_a_mark_covers_no_text_and_no_text_leaves_the_card(label, width, line):
    sheet, card = Sheet(), Area(30, 40, width, width + 50)
    label(sheet, card, "A long title " * 9, line, "star")
    assert len(sheet.laid) == 3
    assert all(area.within(card) == area for area in sheet.laid.values())
    for one, other in combinations(sheet.laid.values(), 2):
        assert min(one.within(other)[2:]) <= 0


def test_a_long_score_is_shown_whole(label):
    label(sheet := Sheet(), Area(0, 0, 174, 224), "Run", "Target 0:15  -  best 0:15.0", "tick")
    assert "Target 0:15  -  best 0:15.0" in sheet.laid
