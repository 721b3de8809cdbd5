"""The plan of a room that is shown during a walk."""

from unittest.mock import Mock

from ladderbox.platformer.walking.lanes import Lane
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Area
from ladderbox.scene.themes import THEMES
from ladderbox.ui.widgets.lane_plan import Plan, lay_out_plan
from ladderbox.ui.widgets.panel import Panel
from tests.support.rooms import puzzle


def test_every_marker_shows_and_a_crate_lies_on_its_bed():
    markers = {"beds": [[0, 0, 0], [2, 0, 2]], "glue": [[1, 0, 0]], "buttons": [[3, 1, 0]]}
    board = puzzle(layers=[["g..#", "=...", "..c."]], targets=[[1, 0, 1]], **markers).start
    panel = Mock(Panel)
    panel.by_touch = False
    lay_out_plan(
        panel, Plan(board, 0, Lane(0, 0), Lane(2, 0), (0, 0, 0), THEMES["morning"]), Area(0, 0, 150, 150)
    )
    arts = [call.args[0] for call in panel.sprite.call_args_list]
    places = {call.args[0]: call.args[1] for call in panel.sprite.call_args_list}
    assert {Art.GLUE, Art.TARGET, Art.GATE_TOP} <= set(arts)
    assert arts.index(Art.BUTTON) > arts.index(Art.STONE_TOP)
    assert Art.BED not in arts[arts.index(Art.CRATE) :]
    assert places[Art.BED].holds(*places[Art.CRATE].centre)
    assert places[Art.CRATE].width < 0.75 * places[Art.BED].width
