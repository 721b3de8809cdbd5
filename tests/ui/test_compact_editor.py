"""Making levels by touch, in the editor's compact layout."""

import re

import pytest

from ladderbox.editing.answers import Answers
from ladderbox.editing.commands import Command
from ladderbox.editing.room_edits import new_room
from ladderbox.editing.side_edits import new_side_level, painted
from ladderbox.editing.tools import ERASER
from ladderbox.interaction.actions import Action
from ladderbox.levels.sharing import share_code
from ladderbox.platformer.tiles import STONE
from tests.support import bundled
from tests.support.sitting import KEYS

UPRIGHT, SIDEWAYS = (390, 844), (844, 390)


@pytest.fixture
def edit(start):
    def edit(level, size=UPRIGHT):
        game = start()
        game.router.edit(level=level)
        game.use_a_phone(size)
        return game

    return edit


def pixel(game, *point):
    return tuple(game.screen.tools.projection.project(point)[:2].tolist())


def tap_point(game, *point):
    game.swipe(place := pixel(game, *point), place)


def choose(game, name):
    game.tap("Command.PALETTE")
    game.tap(str(next(item for item in game.screen.tools.palette if item.name == name)))


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_a_finger_makes_tests_saves_and_shares_a_room(start, size):
    game = start("edit")
    game.use_a_phone(size)
    game.tap("Puzzle")
    game.expect_text("Not finished yet")
    editor, empty = game.screen.editor, game.screen.editor.level
    choose(game, "Window")
    assert editor.level == empty
    tap_point(game, 4.5, 0.5, 0)
    game.expect_text("Solvable, par 2")

    game.tap("Command.TEST")
    for letter in editor.answers.result.moves:
        game.tap(f"Action.{KEYS[letter]}")
    game.expect(card="Win")
    game.tap("Action.CONFIRM")

    for button in "Action.MENU", "Save":
        game.tap(button)
    game.expect(dialog="Name your level")
    game.type("By thumb")
    game.tap("Save")
    assert '"By thumb"' in editor.file.path.read_text()
    game.window.address = "https://example.org/"
    for button in "Action.MENU", "Copy link":
        game.tap(button)
    assert game.window.clipboard == f"https://example.org/#{share_code(editor.level)}"


def test_two_fingers_pan_and_zoom_and_leave_the_level_and_its_history_alone(edit):
    game = edit(level := new_side_level())
    tools, (x, y) = game.screen.tools, pixel(game, 10.5, 5.5, 0)
    scale = tools.projection.scale
    game.app.finger_down(1, x - 20, y)
    assert tools.level != level
    game.app.finger_down(2, x + 20, y)
    game.app.finger_moved(1, x - 40, y + 30)
    game.app.finger_moved(2, x + 40, y + 30)
    game.app.finger_up(2, x + 40, y + 30)
    game.app.finger_moved(1, x, y)
    game.app.finger_up(1, x, y)
    assert (tools.level, tools.editor.document.can_undo) == (level, False)
    assert tools.projection.scale == pytest.approx(2 * scale)
    assert pixel(game, 10.5, 5.5, 0) == pytest.approx((x, y + 30))


def test_a_finger_that_rolls_a_little_places_one_piece(edit):
    game = edit(level := new_side_level())
    x, y = pixel(game, 10.9, 5.5, 0)
    game.swipe((x, y), (x + 7, y))
    assert game.screen.tools.level == painted(level, [(10, 5)], STONE)


def test_erase_goes_back_to_the_piece_and_add_stands_in_for_shift_once(edit):
    game = edit(new_room())
    tools = game.screen.tools
    choose(game, "Window")
    game.tap("Command.ERASE")
    assert tools.item is ERASER
    game.tap("Command.ERASE")
    tap_point(game, 4.5, 0.5, 0)
    game.tap("Command.ADD")
    tap_point(game, 2.5, 0.5, 0)
    assert (len(tools.level.start.room.windows), tools.adding) == (2, False)


def test_a_finger_lays_out_a_platform(edit):
    game = edit(new_side_level())
    # A route among platforms takes seconds to find, and is not what is tested.
    game.host.jobs.answer = lambda: None
    choose(game, "Platform")
    game.swipe(pixel(game, 4.5, 4.5, 0), pixel(game, 9.5, 4.5, 0))
    game.tap("Command.ADD")
    tap_point(game, 9.5, 8.5, 0)
    game.tap("Command.PLATFORM")
    game.tap(str((0, Action.RIGHT)))
    game.tap("Done")
    (platform,) = game.screen.tools.level.start.platforms
    assert (platform.path, platform.width) == (((4, 4), (9, 4), (9, 8)), 3)


def test_the_open_answers_follow_the_solver_and_lead_to_the_solution(edit):
    game = edit(bundled.level("A leg up"))
    game.expect_text("Solvable")
    game.app.finger_down(0, *(place := game.place_of("Command.ANSWERS")))
    game.screen.editor.edit(lambda _: bundled.level("The ladder"))
    game.app.finger_up(0, *place)
    assert game.screen.dialog.heading == "Thinking\u2026"
    game.tap("Solution")
    game.tap("Command.LATER")
    assert game.screen.tools.scrubbed == 2


@pytest.mark.parametrize("level", [new_room(), new_side_level()], ids=["room", "side"])
def test_no_tip_speaks_of_keys_or_mice_to_a_finger(edit, level):
    game = edit(level)
    actions = [*game.screen.tools.palette, Command.LAYER_UP, Command.ALL_LAYERS, Command.SELECT_ALL]
    said = set()
    for action in *actions, Command.COPY, Command.PASTE:
        game.screen.act(action)
        game.app.draw()
        said.update(game.screen.top_panel.said)
    assert len(said) > len(game.screen.tools.palette)
    assert [words for words in said if re.search(r"[Cc]lick|Shift|Ctrl|Esc|Page|\b[B-Z]\b", words)] == []


def test_the_keys_that_the_menu_names_work_in_it(edit):
    game = edit(level := bundled.level("A leg up"))
    game.tap("Action.MENU")
    game.keys("M")
    assert game.screen.editor.level.start == level.start.mirrored()
    game.tap("Action.MENU")
    game.keys("ctrl+LCTRL", "ctrl+S")
    game.expect_text("Saved.")


@pytest.mark.parametrize("in_a_page", [False, True])
def test_a_page_does_not_offer_the_key_that_its_browser_keeps(start, in_a_page):
    game = start()
    game.window.files = object() if in_a_page else None
    game.router.edit(level=new_room())
    assert ("Ctrl+N" in game.expect_text("Ctrl+O")["text"]) != in_a_page
    game.screen.act(Action.MENU)
    assert ("Ctrl+N" in [row.value for row in game.screen.dialog.rows()]) != in_a_page


def test_a_known_verdict_is_shown_while_the_solver_is_compiled_for_the_rest(edit, monkeypatch):
    game = edit(bundled.level("A leg up"))
    game.host.jobs.compiling = True
    monkeypatch.setattr(Answers, "pending", True)
    game.expect_text("Solvable")


def test_a_build_goes_on_under_a_dialog_and_stops_when_the_editor_is_left(edit, monkeypatch):
    game = edit(new_room())
    monkeypatch.setattr(game.host.jobs, "answer", lambda: None)
    game.keys("G")
    game.tap("Build")
    screen = game.screen
    game.tap("Command.ANSWERS")
    game.tap("Close")
    game.expect_text("Building")
    game.router.show_title()
    game.router.show(screen)
    game.expect_text("Not finished yet")
