"""The labels on a level's card in a gallery."""

from itertools import combinations

import pytest

from ladderbox.hosts.seams import Icon
from ladderbox.scene.projection import Area
from ladderbox.ui.widgets.cards import label_level_card
from ladderbox.ui.widgets.panel import SOFT
from tests.support.host import new_app


def laid_out(home, card, title, line):
    """Return the area of each text and icon on a card."""
    app, host = new_app(home)
    host.window.size, panel = (960, 660), app.graphics.hud
    panel.begin()
    label_level_card(panel, card, title, line, SOFT, "star")
    texts = {
        w: Area(x, baseline - 3, round(host.lettering.width(w, font)), font.pixels)
        for w, x, baseline, font, _ in panel.lines
    }
    return texts | {shape.what.name: shape.area for shape in panel.shapes if isinstance(shape.what, Icon)}


@pytest.mark.parametrize("width", [120, 174, 260])
@pytest.mark.parametrize("line", ["Par 8", "Target 0:15  -  best 0:15.0", "Changed " * 20])
def test_a_mark_covers_no_text_and_no_text_leaves_the_card(home, width, line):
    laid = laid_out(home, card := Area(30, 40, width, width + 50), "A long title " * 9, line)
    assert len(laid) == 3
    assert all(area.within(card) == area for area in laid.values())
    for one, other in combinations(laid.values(), 2):
        assert min(one.within(other)[2:]) <= 0


def test_a_long_score_is_shown_whole(home):
    assert "Target 0:15  -  best 0:15.0" in laid_out(
        home, Area(0, 0, 174, 224), "Run", "Target 0:15  -  best 0:15.0"
    )
