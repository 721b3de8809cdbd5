"""Playing levels, on the test host."""

import json

import ladderbox
from ladderbox.bundle import PUZZLES
from ladderbox.levels.packs.opening import open_code
from ladderbox.platformer.buttons import GRAPPLE
from ladderbox.profile.progress import Completion
from ladderbox.ui.input.keys import Mouse
from tests.support.commands import saved
from tests.support.courses import document


def test_a_side_levels_hint_is_written_in_details_shared_and_shown_by_h(start, tmp_path):
    game = start("edit", path := saved(tmp_path, base=document("g..w")))
    game.keys("D", "DOWN", "DOWN", "DOWN")
    game.type("Spend no $jump.")
    game.keys("ESCAPE", "ctrl+S")
    assert ladderbox.load(path).hint == "Spend no $jump."
    game.paste(ladderbox.share_code(ladderbox.load(path)))
    assert "Spend" not in game.expect(screen="SideScreen")["text"]
    game.keys("H")
    game.expect_text("Spend no $jump.")
    game.click("Action.HINT")
    game.until(lambda state: "Spend" not in state["text"])


def test_a_win_leads_to_the_next_puzzle_and_no_key_leaks(start):
    game = start("play", PUZZLES)
    game.presses(game.screen.level.solution + "SWSW")
    game.app.key_down("DOWN")
    game.expect(card="Win", moves=2)
    assert (game.host.audio.heard[-1], game.host.audio.music) == ("win", game.screen.level.theme)
    game.keys("ENTER")
    game.expect(title="Full stop")
    game.app.key_up("DOWN")
    game.keys("F1")
    assert game.expect(card="Help")["moves"] == 0
    game.keys("DOWN", "ESCAPE", "ESCAPE")
    game.click("A leg up")
    game.expect(screen="PuzzleScreen", title="A leg up")


def test_a_win_after_watching_par_is_hollow_and_undo_does_not_fill_it(start):
    game = start("play", PUZZLES)
    solution = game.screen.level.solution
    game.presses("EW" + solution)
    game.expect_text("over par")
    game.keys("P")
    game.expect_text("A shortest solution")
    game.keys("ESCAPE", "R")
    game.expect(moves=0)
    game.presses(solution)
    game.expect_text("to fill the star")
    game.keys("R")
    game.expect(moves=0)
    game.keys("Z", "Z")
    game.presses(solution[-1])
    game.expect_text("to fill the star")


def test_turned_resized_and_from_the_side(start):
    game = start("play", PUZZLES)
    game.window.size = 640, 700
    game.keys("Q", "TAB", "RIGHT")
    game.expect(gold=[[0, 0, 0]], size=[640, 700])


def test_a_drag_is_measured_from_where_the_pointer_was(start):
    game = start("play", PUZZLES)
    game.drag((700, 320), (520, 320), Mouse.RIGHT)
    game.expect(angles=[127, 30], moves=0)


def test_a_changed_file_is_reloaded(start, tmp_path):
    game = start("play", saved(tmp_path))
    saved(tmp_path, size=[4, 4])
    game.expect_text("size: found [4, 4]")
    saved(tmp_path, title="<b>Mine</b>", layers=[["g...", "....", "...c"]])
    game.expect(gold=[[0, 0, 0]])
    game.expect_text("<b>Mine</b>")
    game.keys("ESCAPE")
    game.expect(screen="FolderScreen")
    saved(tmp_path)
    game.keys("ENTER")
    game.expect(gold=[[0, 0, 1]])


def test_watching_par_and_leaving_at_once_still_counts_as_help(start, tmp_path):
    game = start("play", path := saved(tmp_path, par=2, solution="NE"))
    game.presses("SNE")
    game.expect_text("1 move over par")
    game.keys("P")
    game.expect_text("A shortest solution")
    game.keys("ESCAPE", "ESCAPE")
    assert game.app.progress.data.last is None
    for completion in Completion.HINTED_PAR, Completion.AT_PAR:
        game = start("play", path)
        game.presses("NE")
        game.expect(card="Win")
        assert game.app.progress.completion(game.screen.entry) is completion


def test_a_hint_then_par_is_shown_then_endless(start):
    game = start("play", PUZZLES)
    game.keys("H")
    game.expect_text("A nudge")
    game.keys("H")
    game.expect_text("You can win in 2 moves")
    game.presses("NEN")
    game.expect_text("1 move over par")
    game.keys("P")
    game.expect_text("A shortest solution")
    game.expect(card="Win", moves=3)
    game.keys("ESCAPE", "ESCAPE")
    game.click("Endless")
    game.keys("ENTER")
    game.expect(screen="PuzzleScreen", title="Gentle room 1")
    gold = game.expect(moves=0)["gold"]
    game = start()
    game.click("Endless")
    game.keys("ENTER", "ENTER")
    game.expect(title="Gentle room 1", gold=gold)
    game.expect_text("0 par")


def test_undo_and_backspace_repeat_while_held_and_a_press_does_not(start, tmp_path):
    game = start("play", saved(tmp_path))
    game.presses("EWEWEW")
    game.app.key_down("Z")
    game.expect(moves=0)
    game.app.key_down("RIGHT")
    game.wait(frames=60)
    game.expect(moves=1)
    game = start("edit", saved(tmp_path))
    game.keys("D")
    game.app.key_down("BACKSPACE")
    game.until(lambda _: game.screen.under.editor.level.title == "")


def test_a_room_at_rest_is_not_drawn_again_and_a_press_is(start, tmp_path):
    game = start("play", saved(tmp_path))

    def drawn_in(frames):
        before = game.window.frames_shown
        game.wait(0.001, frames)
        return game.window.frames_shown - before

    game.wait(0.1, frames=5)
    at_rest = drawn_in(50)
    game.app.key_down("RIGHT")
    pressed = drawn_in(1)
    game.app.set_hidden(True)
    assert (at_rest, pressed, drawn_in(5), game.host.audio.music) == (0, 1, 0, None)


def test_a_swipe_turns_one_page_and_zooms_the_editor_by_all_of_it(start, tmp_path):
    def swipe(game):
        for amount in 0.1, 0.6, 2.5, 1, 0.3:
            game.app.scrolled(600, 400, 0, -amount)

    (game := start("play", PUZZLES)).keys("ESCAPE")
    swipe(game)
    assert game.screen.chosen == 10
    (game := start("edit", saved(tmp_path))).app.scrolled(600, 400, 0, 3)
    game.wait(1)
    game.app.scrolled(600, 400, 0, 3)
    game.wait(1)
    scale = game.screen.tools.projection.scale
    swipe(game)
    assert round(scale / game.screen.tools.projection.scale, 2) == round(1.2**4.5, 2)


def test_a_side_level_pauses_when_the_focus_or_the_gamepad_goes(start, tmp_path):
    game = start("play", saved(tmp_path, base=document("g" + "." * 99)))
    for lose in (
        lambda: game.app.set_focus(False),
        lambda: game.app.gamepad_unplugged(game.app.gamepad_plugged()),
    ):
        game.app.key_down("RIGHT")
        ticks = game.expect(held=2)["ticks"]
        lose()
        game.wait(frames=30)
        assert game.expect_text("Paused")["ticks"] == ticks


def test_a_pack_is_reloaded_shared_as_shown_and_replaced_by_its_revision(start, home, tmp_path):
    def write(*lengths):
        levels = [document("g" + "." * n + "w", title=title) for n, title in zip(lengths, "AB", strict=False)]
        path.write_text(json.dumps({"format": 2, "mode": "pack", "title": "Mine", "levels": levels}))

    def copied():
        author.keys("C")
        author.expect(dialog="The code is copied")
        author.keys("ENTER")
        return author.window.clipboard

    path = tmp_path / "pack.json"
    write(1)
    author, friend = start("play", path), start()
    friend.paste(copied())
    friend.keys("K", "ENTER", "ENTER")
    friend.app.key_down("RIGHT")
    friend.expect(card="Win")
    write(2, 3)
    author.expect_text("0 of 2 solved")
    friend.paste(copied())
    friend.expect_text("The version that it replaces is kept as mine.json.1.bak")
    friend.keys("ENTER")
    friend.expect_text("Changed since solved")
    assert sorted(file.name for file in (home / "levels").iterdir()) == ["mine.json", "mine.json.1.bak"]


def test_a_packs_code_offers_the_levels_that_were_edited_since(start, home):
    (home / "levels").mkdir(parents=True)
    saved(home / "levels", base=document("g..w"), title="A")
    (game := start()).click("My levels")
    game.keys("P", "ENTER", "K", "ENTER")
    game.expect(screen="PackScreen")
    saved(home / "levels", base=document("g.....w"), title="Renamed")
    game.keys("C")
    game.expect(dialog="Update the pack first?")
    game.keys("ENTER")
    game.expect(dialog="The code is copied")
    game.keys("ENTER")
    game.expect_text("Renamed")
    assert open_code(game.window.clipboard).title_of(0) == "Renamed"


def test_a_gamepad_has_both_the_hint_and_the_grapple(start):
    game = start("play", next(PUZZLES.glob("3-*/08-*")))
    (pad := game.app.gamepad_plugged()).button("x", True)
    pad.trigger("righttrigger", 1)
    assert game.screen.level.hint in game.expect(held=GRAPPLE)["text"]
