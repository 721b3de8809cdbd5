"""Playing by touch, and the level's menu."""

import pytest

from ladderbox.bundle import PUZZLES
from ladderbox.interaction.actions import Action
from ladderbox.platformer.buttons import BY_NAME, JUMP, LEFT, RIGHT
from ladderbox.platformer.replay import parse_replay
from ladderbox.platformer.tuning import TICKS_PER_SECOND
from ladderbox.ui.input.keys import Mouse
from ladderbox.ui.input.touch import Held
from ladderbox.ui.widgets.lane_plan import GoOver

UPRIGHT, SIDEWAYS = (390, 844), (844, 390)


def level(pattern):
    return next(PUZZLES.glob(pattern))


def held(game, name):
    return game.place_of(str(Held(f"TOUCH_{name.upper()}")))


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_swipes_win_a_room(start, size):
    game = start("play", level("1-*/03-*"))
    game.use_a_phone(size)
    x, y = size[0] / 2, size[1] / 2
    for letter in game.screen.level.solution:
        across, up = {"N": (1, 1), "E": (1, -1), "S": (-1, -1), "W": (-1, 1)}[letter]
        game.swipe((x, y), (x + 50 * across, y + 30 * up))
    game.expect(card="Win")


def test_a_second_finger_or_a_cancelled_one_makes_no_move(start):
    game = start("play", level("1-*/03-*"))
    game.use_a_phone(UPRIGHT)
    ways = [(200 + 60 * across, 400 + 40 * up) for across in (-1, 1) for up in (-1, 1)]
    for way in ways:
        game.app.finger_down(1, 200, 400)
        game.swipe((200, 400), way, finger=2)
        game.app.finger_moved(1, *way)
        game.app.finger_cancelled(1)
    assert game.expect(busy=False)["moves"] == 0
    for way in ways:
        game.swipe((200, 400), way)
    assert game.expect(busy=False)["moves"] > 0


@pytest.mark.parametrize(
    ("event", "more"), [("pointer_moved", ()), ("pointer_down", ()), ("scrolled", (0, 1))]
)
def test_a_mouse_takes_over_from_a_finger(start, event, more):
    game = start("play", level("1-*/07-*"))
    game.tap("Action.RESTART")
    held(game, "jump")
    getattr(game.app, event)(5, 5, *more)
    assert str(Held("TOUCH_JUMP")) not in game.expect_text("Space")["buttons"]


def test_a_button_is_lit_while_it_is_held(start):
    game = start("play", level("1-*/07-*"))
    game.use_a_phone(UPRIGHT)
    place, panel = held(game, "left"), game.screen.top_panel
    unlit = panel.shapes
    game.app.finger_down(1, *place)
    game.wait()
    lit = [shape for shape in panel.shapes if shape not in unlit]
    assert {shape.area.holds(*place) for shape in lit} == {True}
    game.app.finger_up(1, *place)
    game.wait()
    assert panel.shapes == unlit


def test_only_its_arrows_change_a_choice(start):
    game = start()
    game.use_a_phone(UPRIGHT)
    game.router.show_settings()
    music = game.app.settings.data.music
    game.tap(str((1, None)))
    assert (game.screen.dialog.row.label, game.app.settings.data.music) == ("Music", music)
    game.tap(str((1, Action.LEFT)))
    assert game.app.settings.data.music == music - 1


def test_a_thumb_slides_between_buttons_while_another_jumps(start):
    game = start("play", level("1-*/07-*"))
    game.use_a_phone(SIDEWAYS)
    game.app.finger_down(1, *held(game, "right"))
    game.app.finger_down(2, *held(game, "jump"))
    game.expect(held=RIGHT | JUMP)
    game.app.finger_moved(1, *held(game, "left"))
    game.app.finger_up(2, 0, 0)
    game.expect(held=LEFT)
    game.app.finger_moved(1, 400, 200)
    game.expect(held=0, progress="IDLE")


@pytest.mark.parametrize(("pattern", "size"), [("3-*/08-*", UPRIGHT), ("4-*/*one-too-many*", SIDEWAYS)])
def test_the_buttons_can_play_a_side_levels_replay(start, pattern, size):
    game = start("play", level(pattern))
    game.use_a_phone(size)
    steps, down = parse_replay(game.screen.level.solution), 0
    used = {name: bit for name, bit in BY_NAME.items() if any(step.buttons & bit for step in steps)}
    places = {bit: held(game, name) for name, bit in used.items()}
    for step in steps:
        for bit, place in places.items():
            if (down ^ step.buttons) & bit:
                (game.app.finger_down if step.buttons & bit else game.app.finger_up)(bit, *place)
        down = step.buttons
        for _ in range(step.ticks):
            game.screen.on_update(1 / TICKS_PER_SECOND + 1e-9)
    assert game.screen.game.world.won


def test_a_level_shows_four_icons_and_has_the_rest_in_its_menu(start):
    game = start("play", level("1-*/03-*"))
    arrows = {f"Action.{way}" for way in ("UP", "DOWN", "LEFT", "RIGHT")}
    icons = {f"Action.{name}" for name in ("UNDO", "RESTART", "HINT", "MENU")}
    assert game.expect(moves=0)["buttons"].keys() == arrows | icons
    room, view = game.screen, game.screen.game.camera.viewpoint
    game.keys("H", "M")
    game.click("Turn left")
    assert room.game.camera.viewpoint != view
    game.expect(dialog="Menu")
    game.click_at(1200, 400)
    game.expect_text("A nudge")
    # A key that the menu names works in it.
    game.keys("M", "E")
    assert (game.screen, room.game.camera.viewpoint) == (room, view)
    game.keys("M", "LCTRL", "ctrl+C")
    game.expect(dialog="Nothing to copy yet")
    game.keys("ENTER", "M", "M")
    assert game.screen is room
    game.keys("M")
    game.click("Levels")
    game.expect(screen="FolderScreen")


def test_settings_that_are_changed_from_the_menu_apply_at_once(start):
    game = start("play", level("1-*/03-*"))
    game.keys("M")
    game.click("Settings")
    game.click("Reduced motion")
    game.click("Done")
    game.keys("Q")
    assert not game.screen.game.camera.swinging


def test_a_cancelled_finger_ends_its_stroke_in_the_editor(start):
    game = start("edit", level("1-*/01-*"))
    tools = game.screen.tools
    game.app.finger_down(1, *tools.projection.project((1.5, 0, 1.5))[:2])
    game.app.finger_cancelled(1)
    drawn = tools.level
    game.app.pointer_moved(*tools.projection.project((2.5, 0, 2.5))[:2], Mouse.LEFT)
    assert tools.level == drawn


def test_one_thumb_can_hold_the_grapple_and_slide_on_to_jump(start):
    game = start("play", level("3-*/08-*"))
    game.use_a_phone(UPRIGHT)
    game.app.finger_down(1, *held(game, "grapple"))
    game.app.finger_moved(1, *held(game, "jump"))
    game.expect(held=BY_NAME["grapple"] | JUMP)
    game.app.finger_up(1, 0, 0)
    game.expect(held=0)


@pytest.mark.parametrize("on", ["the plan", "the room"])
def test_a_tap_leads_out_of_the_lane(start, on):
    game = start("play", level("2-*/01-*"))
    game.use_a_phone(UPRIGHT)
    game.tap("Action.WAKE")
    assert game.screen.level.note in game.expect_text("Tap where to go")["text"]
    game.wait(0.1, frames=20)
    awake = game.screen.game.awake
    if on == "the plan":
        game.tap(str(GoOver(4, 2)))
        game.until(lambda _: awake.last_cell == (4, 0, 2))
    else:
        game.tap("Action.TURN_RIGHT")
        game.wait(0.1, frames=20)
        assert not awake.lane.holds((0, 0, 1))
        place = game.screen.picture.scene.projection.pixel((0.5, 0.35, 1.5))
        game.swipe(place, place)
        game.until(lambda _: awake.bed == (0, 0, 1))


def test_a_swipe_moves_on_the_map_and_turns_a_gallerys_page(start):
    game = start()
    game.app.settings.set("open_all", True)
    game.use_a_phone(UPRIGHT)
    game.router.show_map()
    game.wait()
    game.swipe((300, 400), (160, 400))
    game.expect(here="Hop to it", walking=False)
    game.swipe((200, 600), (200, 400))
    game.expect_text("The guest room")
    game.router.show_bundled_packs()
    game.wait(frames=6)
    game.keys("ENTER")
    game.expect_text("1 of 3")
    game.swipe((300, 500), (100, 500))
    game.expect_text("2 of 3")
