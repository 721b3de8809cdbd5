"""Which screen comes next."""

from ladderbox.editing.room_edits import new_room
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.playlist import Entry
from ladderbox.levels.sharing import share_code
from ladderbox.play.endless import DIFFICULTIES
from ladderbox.profile.progress import Progress
from tests.support.rooms import puzzle


def test_a_room_of_endless_that_is_continued_leads_back_to_endless(start):
    progress = Progress(DiskStorage())
    progress.begin(Entry(DIFFICULTIES[0].caption, puzzle()))
    progress.flush()
    game = start()
    game.click("Continue")
    game.expect(screen="PuzzleScreen", title="A leg up")
    game.keys("ESCAPE")
    assert game.until(lambda state: state["screen"] != "PuzzleScreen")["screen"] == "EndlessScreen"


def test_a_pasted_level_that_is_unfinished_is_refused_with_the_reason(start):
    (game := start()).paste(share_code(new_room()))
    assert "no window to leave by" in game.expect(dialog="What was pasted cannot be played")["text"]


def test_the_game_comes_back_where_it_was_killed_and_the_map_is_walked(start, home):
    game = start()
    game.keys("ENTER")
    game.expect(screen="StoryScreen")
    game.keys("ENTER")
    game.expect(title="Daylight")
    game.presses("EN")
    game.expect(card="Win")
    game.keys("ENTER")
    game.presses("SW")
    gold = game.expect(title="Full stop", moves=2, busy=False)["gold"]
    game.until(lambda _: '"SW"' in (home / "progress.json").read_text())

    (home / "settings.json").write_text("{")
    game = start()
    game.expect_text("settings was damaged")
    game.click("Continue")
    game.expect(title="Full stop", gold=gold)
    game.keys("Z")
    game.expect(moves=1)
    game.keys("ESCAPE", "UP", "LEFT")
    game.expect(screen="MapScreen", here="Daylight")
    game.click("Full stop")
    game.expect(here="Full stop")
    game.click("Action.CONFIRM")
    game.expect(title="Full stop", moves=1)


def test_a_gamepad_works_in_play_on_the_map_and_in_menus(start):
    game, seen = start(), ""
    pad = game.app.gamepad_plugged()
    for control in (
        "a",
        "a",
        (1, 0),
        "b",
        (1, 0),
        (0, 1),
        "a",
        "start",
        (-1, 0),
        "b",
        (0, -1),
        (0, -1),
        (0, -1),
        "a",
        "b",
    ):
        for down in True, False:
            pad.button(control, down) if isinstance(control, str) else pad.dpad(
                *(way * down for way in control)
            )
        game.wait(2, frames=2)
        seen += type(game.screen).__name__[0]
    assert (seen, game.app.bindings.fill("$undo"), len(game.app.progress.data.records)) == (
        "SPPPPPPMMTTTTET",
        "B",
        1,
    )


def test_the_credits_are_a_page_that_the_title_opens(start):
    (game := start()).click("Credits")
    assert "fengjiongmax" in game.expect(screen="CreditsScreen")["text"]
    game.keys("ESCAPE")
    game.expect(screen="TitleScreen")
