"""What a side level tells the player while a click is being planned."""

from ladderbox.platformer.navigation.navigator import Navigator, NavigatorState
from ladderbox.play.side_game import SideGame
from tests.support import bundled


def test_finding_a_way_shows_until_a_late_route_begins(monkeypatch):
    level = bundled.level("Night ferry")
    game = SideGame(level.start)
    row = next(row for row in level.rows if "w" in row)
    plan = Navigator.plan
    # The search begins, and then a second goes by, in which the platforms move on.
    monkeypatch.setattr(Navigator, "plan", lambda *_: None)
    game.click(row.index("w") + 0.5, len(level.rows) - level.rows.index(row) - 0.5)
    next(game.navigator._work)
    for _ in range(10):
        game.advance(0.1)
    plan(game.navigator)
    assert game.navigator.state is NavigatorState.GOING

    for _ in range(19):
        game.advance(0.1)
        assert (game.notice.heading, game.ticks) == ("Finding a way\u2026", 0)
    game.advance(0.1)
    game.advance(0.1)
    assert game.notice is None
