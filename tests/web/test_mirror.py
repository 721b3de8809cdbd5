"""What a screen reader and the Tab key find in the page."""

import json
from collections import Counter
from dataclasses import replace
from unittest.mock import Mock

import pytest

from ladderbox.hosts.web.events import PageEvents
from ladderbox.hosts.web.mirror import NOWHERE
from ladderbox.interaction.actions import Action
from ladderbox.interaction.notice import Notice
from ladderbox.levels.sharing import share_code
from ladderbox.scene.house.ending import ENDING
from ladderbox.ui.input.keys import Modifiers
from tests.support import bundled
from tests.support.host import ScriptedWindow
from tests.support.rooms import puzzle
from tests.support.sitting import KEYS
from tests.ui.test_layouts import play, screens


class Reader:
    """Someone with a keyboard and a screen reader. It stands in for the page."""

    def __init__(self, game):
        self.game, self.outlines = game, []
        game.window.show_outline = lambda outline: self.outlines.append(json.loads(outline))
        self.events = PageEvents(game.app, game.window, painter=Mock())
        game.app.wake()

    def __getitem__(self, part):
        self.game.wait(frames=2)
        return self.outlines[-1][part]

    @property
    def labels(self):
        return [label for _, label, *_ in self["buttons"]]

    def number_of(self, label):
        return self["buttons"][self.labels.index(label)][0]

    def tab_to(self, label):
        self.events.mirror.focused(self.number_of(label))

    def press(self, *keys):
        """Press keys by the browser's names, and return whether the game took them all."""
        taken = []
        for key in keys:
            code = {" ": "Space", "Shift": "ShiftLeft"}.get(key, key)
            taken.append(self.events.key_down(key, code, False, *Modifiers()))
            self.events.key_up(code)
            self.game.wait()
        return all(taken)


@pytest.fixture
def game(start, monkeypatch):
    monkeypatch.setattr(ScriptedWindow, "has_tab", False)
    return start()


@pytest.fixture
def reader(game):
    return Reader(game)


def every_screen(game):
    """Go to each of a player's screens, and then to those that have no need to fit a phone."""
    yield from screens(game)
    game.router.show_map()
    game.router.tell(ENDING, game.screen.campaign, game.router.show_title)
    game.screen.act(Action.CONFIRM)
    yield "tally"
    game.router.open(bundled.level("A leg up"))
    game.screen.act(Action.MEASURE)
    yield "inspector"
    game.router.keep(puzzle())
    game.router.make_pack()
    yield "pack maker"


@pytest.mark.parametrize("on_a_phone", [False, True])
def test_every_button_of_every_screen_has_a_name_of_its_own(game, reader, on_a_phone):
    if on_a_phone:
        game.use_a_phone((667, 340))
    for screen in every_screen(game):
        labels = Counter(reader.labels)
        assert labels, screen
        unclear = [label for label, n in labels.items() if n > 1 or not any(map(str.isalpha, label))]
        assert unclear == [], screen


def test_the_title_names_the_level_and_the_status_has_a_hint_a_dialog_a_banner_and_the_win(game, reader):
    game.router.open(level := bundled.level("A leg up"))
    assert (reader["subject"], reader["news"]) == ("A leg up", ["A leg up", level.note])
    reader.press("h")
    game.expect_text(level.hint[:20])
    assert level.hint[:20] in " ".join(reader["news"])
    game.router.copy_solution(game.screen.entry)
    assert (reader["subject"], reader["news"][0]) == ("A leg up", "Nothing to copy yet")
    reader.press("Escape")
    game.app.banner.advance(99, lambda: Notice("No room", "The disk is full."))
    assert reader["news"][-2:] == ["No room", "The disk is full."]
    game.presses(level.solution)
    game.expect(card="Win")
    assert reader["news"][0] == "Solved"
    reader.press("r")
    assert "Solved" not in reader["news"]


def test_the_page_hears_nothing_while_only_the_picture_or_a_timer_moves(game, reader):
    play(game, "3-*/08-*")
    game.app.key_down("RIGHT")
    game.wait(frames=2)
    outlines, frames = len(reader.outlines), game.window.frames_shown
    game.wait(frames=20)
    assert (len(reader.outlines), game.window.frames_shown) == (outlines, frames + 20)
    reader.press("p")
    assert "Paused" in reader["news"]


def test_in_a_room_tab_is_the_pages_and_another_key_looks_from_the_side(game, reader):
    game.router.open(puzzle())
    assert not reader.press("Tab")
    reader.press("f")
    assert game.screen.game.camera.viewpoint.side
    reader.press("m")
    assert "Look from the corner: F" in reader.labels
    game.app.bindings.bind(Action.HINT, "F")
    assert game.app.bindings.fill("$switch_view") == "G"


def test_space_presses_the_focused_button_until_another_key_takes_the_focus_back(game, reader):
    game.router.open(level := bundled.level("A leg up"))
    game.presses(level.solution[0])
    game.expect(moves=1, busy=False)
    reader.tab_to("Undo")
    undo = reader.number_of("Undo")
    reader.press("Shift", " ")
    game.expect(moves=0, busy=False)
    assert (reader.number_of("Undo"), reader["refocus"]) == (undo, False)
    reader.outlines.clear()
    reader.press("y", " ")
    game.expect(moves=1, busy=False)
    assert (reader.outlines[0]["refocus"], reader.outlines[0]["cursor"]) == (True, NOWHERE)


def test_in_a_dialog_the_focus_and_the_cursor_follow_each_other(game, reader):
    reader.tab_to("Settings")
    reader.press("Enter")
    reader.tab_to(next(label for label in reader.labels if label.startswith("Music:")))
    before = game.screen.dialog.row.value
    reader.press("ArrowLeft")
    assert f"Music: {before}" not in reader.labels
    reader.tab_to("Music, next")
    reader.press("Enter")
    assert f"Music: {before}" in reader.labels
    reader.tab_to("Done")
    reader.press("ArrowDown")
    assert (reader["cursor"], reader["refocus"]) == (reader["buttons"][0][0], True)


def test_shift_for_going_back_leaves_a_menu_open(game, reader):
    game.router.open(puzzle())
    reader.press("m", "Shift")
    assert "Play on" in reader.labels


def test_a_button_of_the_last_screen_is_not_pressed_on_the_next(game, reader):
    game.router.show_faces()
    back = reader.number_of("Back")
    game.router.show_map()
    reader.events.mirror.pressed(back)
    game.expect(screen="MapScreen")
    reader.events.mirror.pressed(reader.number_of("Menu"))
    game.expect(screen="TitleScreen")


def test_in_a_browser_tab_and_enter_win_a_room_whose_words_stay_text(page, server):
    words = "<img src=x onerror=alert(1)>"
    level = bundled.level("A leg up")
    page.visit(f"{server.game}index.html#{share_code(replace(level, title=words, note=words + '!'))}")
    status = "return document.querySelector('[role=status]').textContent"
    page.until(lambda: words + "!" in page.script(status))
    assert (page.browser.title, page.script("return document.images.length")) == (
        f"{words} \u2013 Ladderbox",
        0,
    )
    for letter in level.solution:
        for _ in range(20):
            if page.browser.switch_to.active_element.accessible_name == f"Slide {KEYS[letter].lower()}":
                break
            page.press("TAB")
        page.press("ENTER")
    page.until(lambda: "Solved" in page.script(status))

    # Words that a screen has twice are in the page twice, however often it is shown.
    outline = {"subject": "", "news": [], "texts": ["Z", "Z"], "buttons": [], "cursor": 0, "refocus": False}
    shown = f"""for _ in range(3): game.host.window.show_outline({json.dumps(outline)!r})
import js; js.document.querySelectorAll("#mirror p").length"""
    assert page.python(shown) == 2
