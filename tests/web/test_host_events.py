"""What the page's events become, with the test host in place of a browser."""

import errno
import json
import os
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest

import ladderbox
from ladderbox.editing.my_levels import keep_in_my_levels
from ladderbox.hosts.web.events import PageEvents
from ladderbox.hosts.web.keys import key_name
from ladderbox.hosts.web.storage import WebStorage
from ladderbox.levels.sharing import share_code
from ladderbox.profile.settings import Settings
from ladderbox.ui.input.keys import Modifiers, Mouse
from tests.support import bundled
from tests.support.disk import Disk
from tests.support.rooms import puzzle


@pytest.fixture
def game(start):
    game = start()
    game.events = PageEvents(game.app, game.window, painter=Mock())
    game.downloads = {}
    game.window.can_quit, game.window.files = False, SimpleNamespace(give=game.downloads.__setitem__)
    return game


def takes(game, chord):
    """Press a key such as "ctrl+r", and return whether the game took it from the browser."""
    *held, key = chord.split("+")
    taken = game.events.key_down(key, f"Key{key.upper()}", False, *Modifiers(**dict.fromkeys(held, True)))
    game.events.key_up(f"Key{key.upper()}")
    game.wait()
    return taken


@pytest.mark.parametrize(
    ("key", "code", "name"),
    [
        ("z", "KeyW", "Z"),  # AZERTY
        ("&", "Digit1", "_1"),
        (",", "KeyM", "COMMA"),
        ("\u044f", "KeyZ", "Z"),  # Russian
        (";", "KeyQ", "Q"),  # Greek
        ("\u00f6", "Semicolon", "SEMICOLON"),
        ("?", "Slash", "QUESTION"),
        ("8", "Numpad8", "NUM_8"),
        ("+", "NumpadAdd", "NUM_ADD"),
        ("ArrowUp", "Numpad8", "UP"),
        ("PageDown", "PageDown", "PAGEDOWN"),
        ("Shift", "ShiftRight", "RSHIFT"),
        (" ", "Space", "SPACE"),
    ],
)
def test_a_key_has_the_name_that_it_has_on_a_desktop(key, code, name):
    assert key_name(key, code) == name


def test_the_browsers_own_keys_do_nothing_in_a_room(game):
    game.router.open(puzzle())
    assert takes(game, "ArrowLeft")
    game.presses("NESW")
    before = game.expect(busy=False)
    chords = "ctrl+r command+r ctrl+l ctrl+w ctrl+s ctrl+- ctrl+Tab ctrl+PageUp ctrl+v F5 F11 F12 shift+Tab"
    for chord in *chords.split(), "alt+ArrowLeft", "command+ArrowLeft", "AudioVolumeUp":
        assert not takes(game, chord), chord
    assert game.expect() == before
    assert takes(game, "ctrl+z")
    assert game.expect()["moves"] == before["moves"] - 1


def test_the_editor_takes_its_shortcuts_and_a_text_field_the_carets_keys(game, home):
    game.router.edit(level=puzzle(title="Mine"))
    assert not game.events.is_typing()
    takes(game, "d")
    assert game.events.is_typing()
    game.events.edited(0, " teh")
    game.events.edited(2, "he")
    assert takes(game, "command+ArrowLeft")
    game.events.pasted("All ")
    takes(game, "Enter")
    game.until(lambda state: "All Mine the" in state["text"] and "dialog" not in state)
    assert takes(game, "ctrl+p")
    assert (game.downloads["all-mine-the.png"][:4], (home / "pictures").exists()) == (b"\x89PNG", False)


def test_a_key_is_released_under_the_name_that_it_went_down_with_and_never_repeats():
    events = PageEvents(app := Mock(), Mock(), Mock())
    for key, repeat in ("/", False), ("?", True):
        events.key_down(key, "Slash", repeat, *Modifiers())
    events.key_up("Slash")
    events.key_up("KeyA")
    assert app.method_calls == [call.key_down("SLASH", Modifiers()), call.key_up("SLASH")]


def test_a_second_button_of_the_mouse_is_pressed_and_released():
    events, held = PageEvents(app := Mock(), Mock(), Mock()), Modifiers(shift=True)
    for bits in 1, 1, 3, 2, 0:
        events.mouse(5, 6, bits, *held)
    assert app.method_calls == [
        call.pointer_down(5, 6, Mouse.LEFT, held),
        call.pointer_moved(5, 6, Mouse.LEFT),
        call.pointer_down(5, 6, Mouse.RIGHT, held),
        call.pointer_up(5, 6, Mouse.LEFT),
        call.pointer_up(5, 6, Mouse.RIGHT),
    ]


def test_a_gamepads_stick_and_buttons_work_the_menu(game):
    for pressed, down in (None, 1), (None, 0), (13, 0), (None, 0), (0, 0):
        buttons = [float(number == pressed) for number in range(17)]
        game.events.gamepad_changed(0, json.dumps({"buttons": buttons, "across": 0, "down": down}))
        game.wait(frames=3)
    game.expect(screen="FolderScreen")


def test_a_link_opens_its_code_and_any_other_fragment_is_ignored(game):
    game.events.navigation.followed_link("#top")
    assert "Quit" not in game.expect(screen="TitleScreen")["buttons"]
    code = share_code(puzzle(title="From a friend"))
    game.events.navigation.followed_link("#" + code.replace("-", "%2D"))
    game.expect(title="From a friend")
    game.events.navigation.followed_link("#" + code[:-9])
    game.expect(dialog="This link cannot be played")


def test_an_untitled_link_has_a_heading(game):
    game.events.navigation.followed_link("#" + share_code(puzzle(title="")))
    game.expect_text("Untitled")
    assert game.screen.subject == "Untitled"


def test_a_links_code_is_in_the_address_until_back_has_left_what_it_opened(game):
    navigation = game.events.navigation
    navigation.followed_link(
        link := "#" + ladderbox.share_code(ladderbox.Pack([puzzle(title="One")], "Mine"))
    )
    game.click("One")
    game.router.show_settings()
    for screen in "DialogScreen", "PuzzleScreen", "PackScreen":
        game.expect(screen=screen)
        assert (navigation.fragment(), navigation.can_go_back()) == (link, True)
        navigation.go_back()
    game.expect(screen="TitleScreen")
    assert (navigation.fragment(), navigation.can_go_back()) == ("", False)


def test_work_that_cannot_be_stored_can_be_downloaded_and_the_page_asks_until_it_is_saved(game, monkeypatch):
    disk, navigation = Disk(monkeypatch), game.events.navigation
    game.router.edit(level=puzzle(title="Mine"))
    game.wait()
    assert game.events.may_close()
    disk.full = True
    game.keys("R", "ctrl+S")
    assert "Save a copy" not in game.expect(dialog="Not saved")["buttons"]
    game.click("Download")
    level = game.screen.editor.level
    assert ladderbox.loads(game.downloads.pop("mine.json").decode()).start == level.start
    assert not game.events.may_close()

    navigation.go_back()
    game.expect(dialog="Leave without saving?")
    assert not navigation.can_go_back()
    game.click("Download")
    disk.full = False
    assert (list(game.downloads), game.events.may_close()) == (["mine.json"], True)


def test_the_page_asks_before_it_closes_on_a_pack_that_is_not_saved(game, home, monkeypatch):
    keep_in_my_levels(home, puzzle(title="Mine"))
    game.router.make_pack()
    assert game.events.may_close()
    game.click("Mine")
    assert not game.events.may_close()
    game.expect(screen="PackMakerScreen")
    (disk := Disk(monkeypatch)).full = True
    game.keys("K")
    game.click("Save")
    assert not game.events.may_close()
    game.expect(dialog="Not saved")
    disk.full = False
    game.keys("ESCAPE", "K")
    game.click("Save")
    assert game.events.may_close()


@pytest.mark.parametrize(("error", "words"), [(errno.ENOSPC, "storage is full"), (errno.EROFS, "refuses")])
def test_a_failure_of_the_storage_speaks_of_the_browser(game, home, monkeypatch, error, words):
    monkeypatch.setattr("ladderbox.levels.files.BROWSER_FOLDER", home)
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(error, "the disk's words")))
    game.router.open(puzzle())
    text = game.expect_text(words)["text"]
    assert ("Profiles can save" in text, "disk" in text, "progress.json" in text) == (True, False, False)


def test_a_packs_site_leads_to_its_pack_from_the_title(game, tmp_path):
    pack = ladderbox.Pack([puzzle(title="One"), bundled.level("The ladder")], "Attic rooms")
    (file := tmp_path / "levels.json").write_text(pack.dumps())
    game.router.open_site(pack, file)
    game.keys("ESCAPE")
    game.expect_text("Attic rooms")
    game.click("Play")
    game.click("The ladder")
    game.keys("ESCAPE", "ESCAPE")
    game.click("Continue")
    game.expect(title="The ladder")
    game.keys("ESCAPE")
    game.expect(screen="PackScreen")


def test_a_levels_site_names_no_file_and_has_only_the_title_above_it(game, tmp_path):
    (file := tmp_path / "levels.json").write_text(ladderbox.dumps(level := puzzle(title="One")))
    game.router.open_site(level, file)
    assert "JSON" not in game.expect(title="One")["text"]
    game.keys("ESCAPE")
    game.expect(screen="TitleScreen")
    game.click("Continue")
    game.expect(title="One")


def test_a_dropped_level_is_continued_after_its_copy_has_gone(game, start, tmp_path):
    (file := tmp_path / "dropped.json").write_text(ladderbox.dumps(puzzle(title="Dropped")))
    game.events.dropped(json.dumps([str(file)]))
    game.expect(title="Dropped")
    file.unlink()
    (later := start()).click("Continue")
    later.expect(title="Dropped")


def test_a_level_that_is_deleted_is_handed_over_since_the_player_cannot_reach_the_folder(game, home):
    path, _ = keep_in_my_levels(home, puzzle(title="Mine"))
    contents = path.read_bytes()
    game.router.show_my_levels()
    game.wait()
    game.screen.open(game.screen.entries[0])
    next(button for button in game.screen.dialog.buttons if button.label == "Delete").then()
    game.expect_text("in your downloads")
    assert (game.downloads, path.exists()) == ({"mine.json": contents}, False)


def test_a_side_level_pauses_while_its_context_is_lost_and_every_picture_is_then_painted_again(game):
    game.router.open(bundled.side_levels()[0])
    game.keys("RIGHT")
    game.events.set_context_lost(True)
    game.events.set_hidden(False)
    frames, ticks = game.window.frames_shown, game.screen.game.ticks
    game.wait(frames=5)
    assert (game.window.frames_shown, game.screen.game.ticks) == (frames, ticks)

    painter = game.host.painter
    game.events.set_context_lost(False)
    game.wait(frames=30)
    painter.onto, painter.copy = Mock(wraps=painter.onto), Mock()
    painter.losses += 1
    game.app.draw()
    painted, copied = ({each.args[0] for each in mock.mock_calls} for mock in (painter.onto, painter.copy))
    assert len(copied) > 2
    assert copied <= painted


def test_a_save_waits_for_the_page_unless_the_game_waits_for_it(home):
    settings = Settings(storage := WebStorage(page := Mock(folder=str(home))))
    settings.set("volume", 1)
    settings.set("music", 2)
    assert (home.exists(), page.saveSoon.call_count) == (False, 1)
    storage.save_all()
    settings.set("volume", 3)
    assert settings.flush() == []
    assert (Settings(storage).data.volume, Settings(storage).data.music) == (3, 2)
