"""The menu's profiles, on the test host."""

from ladderbox.interaction.actions import Action
from ladderbox.play.endless import DIFFICULTIES
from tests.support import bundled


def click(game, label):
    """Click a dialog's row or button."""
    dialog = game.screen.dialog
    index = [each.label for each in (*dialog.rows(), *dialog.buttons)].index(label)
    game.click(str((index, Action.CONFIRM)))


def listed(game):
    game.expect(dialog="Profiles")
    return [row[:2] for row in game.screen.dialog.rows() if "solved" in row.value]


def with_one_win(start):
    game = start("play", bundled.file("A leg up"))
    game.presses(game.screen.level.solution)
    return start()


def test_a_profile_is_added_by_keys_and_plays_by_itself(start):
    game = with_one_win(start)
    game.click("Profiles")
    game.keys("DOWN", "ENTER")
    game.type("$undo/..")
    game.keys("ENTER")
    state = game.expect(screen="TitleScreen")
    assert ("$undo/.." in state["text"], "Continue" in state["text"]) == (True, False)
    game.router.open(level := bundled.level("Full stop"))
    game.presses(level.solution)
    (game := start()).click("Profiles")
    assert listed(game) == [("Player 1", "1 level solved"), ("$undo/..", "Playing  \u00b7  1 level solved")]
    game.keys("ENTER", "ENTER")
    assert "Player 1" in game.expect(screen="TitleScreen")["text"]


def test_starting_afresh_asks_first_and_is_undone_by_mouse(start):
    (game := with_one_win(start)).click("Profiles")
    click(game, "Player 1")
    click(game, "Start afresh")
    game.expect(dialog="Start afresh?")
    game.keys("ENTER")
    assert listed(game) == [("Player 1", "Playing  \u00b7  1 level solved")]
    for label in "Player 1", "Start afresh", "Start afresh":
        click(game, label)
    assert listed(game) == [("Player 1", "Playing  \u00b7  0 levels solved")]
    for label in "Bring one back", "Player 1", "Player 1 (2)", "Choose":
        click(game, label)
    game.expect_text("Continue")


def test_a_gamepad_alone_adds_renames_and_removes(start):
    def press(names):
        for name in names.split():
            pad.button(name, True)
            pad.button(name, False)
            game.wait()

    pad = (game := start()).app.gamepad_plugged()
    game.router.show_profiles()
    press("down a down right a left a a up a")
    game.expect_text("Baa")
    game.router.show_profiles()
    press("down a left left a down down a down a")
    assert [name for name, _ in listed(game)] == ["Player 1", "Ba"]
    press("down a left left left left a left a b")
    assert "Player 1" in game.expect(screen="TitleScreen")["text"]
    assert [profile.name for profile in game.app.profiles.removed()] == ["Ba"]


def test_many_profiles_go_on_pages(start):
    game = start()
    for _ in range(7):
        game.app.profiles.add("")
    game.click("Profiles")
    assert len(listed(game)) == 6
    game.keys("RIGHT")
    assert [name for name, _ in listed(game)] == ["Player 7", "Player 8"]


def test_endless_stops_for_one_profile_and_goes_on_for_the_next(start):
    game = start()
    game.router.show_endless()
    game.app.key_down("ENTER")
    ordered = [answer for answer, *_ in game.host.jobs.waiting]
    game.router.show_title()
    game.router.show_profiles()
    for key in "DOWN", "ENTER", "ENTER":
        game.app.key_down(key)
    assert {answer.cancelled() for answer in ordered} == {True}
    game.click("Endless")
    game.keys("ENTER")
    game.expect(title="Gentle room 1")
    profiles = game.app.profiles
    assert [bool(profiles.progress_of(each.id).data.last) for each in profiles.present()] == [False, True]


def test_a_room_of_endless_that_waits_for_one_profile_is_not_served_to_another(start):
    first, caption = (game := start()).app.progress, DIFFICULTIES[0].caption
    first.keep_ready(caption, bundled.level("A leg up"))
    game.click("Profiles")
    game.keys("DOWN", "ENTER")
    game.type("Bo")
    game.keys("ENTER")
    game.app.progress.keep_ready(caption, own := bundled.level("Full stop"))
    game.host.jobs.answer = lambda: None
    game.click("Endless")
    game.keys("ENTER")
    game.expect(screen="PuzzleScreen")
    assert (game.screen.level.start, caption in first.data.ready) == (own.start, True)
