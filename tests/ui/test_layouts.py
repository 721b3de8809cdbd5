"""Every screen that a player meets, on a phone and with the largest text."""

from functools import cache, partial
from itertools import combinations

import pytest

from ladderbox.bundle import PUZZLES
from ladderbox.editing.commands import Command
from ladderbox.editing.side_edits import new_side_level, painted, with_platform
from ladderbox.editing.side_tools import PLATFORM
from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import Button, Dialog
from ladderbox.levels.playlist import Playlist
from ladderbox.platformer.platforms import Platform
from ladderbox.platformer.tiles import WINDOW
from ladderbox.scene.projection import Area
from ladderbox.search.budget import Budget
from ladderbox.search.routes import reachable_places
from ladderbox.ui.widgets.lane_plan import GoOver, GoTo
from ladderbox.ui.widgets.panel import FINGER
from tests.support import bundled
from tests.support.sitting import KEYS

THOROUGH = pytest.mark.thorough
PHONES = (390, 844), (844, 390), (360, 640), (667, 340)


@cache
def survey(course):
    return reachable_places(course, Budget())


@pytest.fixture(autouse=True)
def one_survey(monkeypatch):
    """Each walk through the screens edits the same side level, whose survey is slow."""
    monkeypatch.setattr("ladderbox.editing.answers.reachable_places", lambda course, _: survey(course))


def play(game, pattern):
    game.router.play_all(Playlist(next(PUZZLES.glob(pattern))))


def screens(game):
    """Go to each screen in turn, and yield its name."""
    router = game.router
    for name in "map", "bundled_packs", "endless", "my_levels", "faces", "credits", "settings", "profiles":
        router.show_title()
        getattr(router, f"show_{name}")()
        yield name
    router.show_title()
    yield "title"
    router.ask(
        Dialog("A heading that is rather long", "word " * 60, [Button(f"Button {n}") for n in range(5)])
    )
    yield "dialog"
    router.show_bundled_packs()
    game.wait(frames=6)
    game.screen.open(game.screen.entries[0])
    yield "pack"
    for pattern in "2-*/01-*", "3-*/08-*":
        play(game, pattern)
        yield pattern
        for action in "HINT", "MENU", "BACK", "HELP", "RIGHT", "RIGHT", "BACK", "WAKE":
            game.screen.act(Action[action])
            yield f"{pattern} after {action}"
    play(game, "1-*/01-*")
    for letter in game.screen.level.solution:
        game.screen.act(Action[KEYS[letter]])
    game.expect(card="Win")
    yield "win"
    yield from editor_screens(game)


def editor_screens(game):
    """Go to each part of the editor, with each kind of level, and yield its name."""
    game.router.edit()
    yield "new level"
    side = painted(new_side_level(), [(6, 1)], WINDOW)
    for level in bundled.level("The ladder"), side:
        game.router.edit(level=level)
        editor, kind = game.screen, type(level).__name__
        game.wait(0.5, frames=4)
        yield f"editing a {kind}"
        own = [Command.IDEA, Command.BUILD, Command.LAYER_UP]
        if level is side:
            # A route among platforms takes seconds to find, and changes no layout.
            game.host.jobs.answer = lambda: None
            game.screen.editor.edit(
                partial(with_platform, index=0, platform=Platform(((2, 3), (5, 3)), 2, 3))
            )
            own = [PLATFORM, Command.PLATFORM, Command.SAVE]
        menus = Command.PALETTE, Command.ANSWERS, Action.MENU, Action.HELP, Command.DETAILS, Command.RESIZE
        for action in *menus, Command.LATER, Command.SHARE, *own, Command.SELECT_ALL, Action.MENU:
            editor.act(action)
            game.app.wake()
            yield f"editing a {kind} after {action}"
            # Each page of a dialog is visited, by moving the focus.
            for row in range(0, len(game.screen.dialog.rows()) if game.screen is not editor else 0, 3):
                game.screen.dialog.focus_on(row)
                game.app.wake()
                yield f"editing a {kind} after {action}, at row {row}"
            game.router.show(editor)
    del game.host.jobs.answer


def faults(game):
    """Return the words that leave the window or lie on others, and the buttons that a finger would miss."""
    panel, found = game.screen.top_panel, []
    window = Area(0, 0, *game.window.size).grown(1)
    texts = [
        (words, Area(left, baseline, game.host.lettering.width(words, font), 0.7 * font.pixels))
        for words, left, baseline, font, _ in panel.lines
        if words
    ]
    # The map's marks move with the house, which is wider than a phone. The plan's floor is a picture to tap.
    in_house = getattr(getattr(game.screen, "campaign", None), "entries", ())
    buttons = [
        (name, area) for area, name in panel.buttons if name not in in_house and not isinstance(name, GoOver)
    ]
    shown = [each for each in texts if len(each[0]) > 1] + [(n, a.scaled(panel.unit)) for n, a in buttons]
    found += [
        f"{what} is cut off" for what, area in shown if area.within(window)[2:] != pytest.approx(area[2:])
    ]
    found += [
        f"{a} is on {b}" for (a, one), (b, other) in combinations(texts, 2) if min(one.within(other)[2:]) > 2
    ]
    icons = [(name, area) for name, area in buttons if isinstance(name, Action)]
    found += [
        f"{a} is on {b}" for (a, one), (b, other) in combinations(icons, 2) if min(one.within(other)[2:]) > 1
    ]
    if panel.by_touch:
        for name, area in buttons:
            # Only the plan has small marks. A touch that is half a finger off finds the nearest of them.
            (x, y), off = area.scaled(panel.unit).centre, FINGER / 2 - 1
            around = [panel.button_at(x + dx, y + dy) for dx in (-off, off) for dy in (-off, off)]
            if min(area[2:]) < FINGER - 0.01 and not all(isinstance(each, GoTo) for each in around):
                found.append(f"{name} is too small")
    return found


@pytest.mark.parametrize("size", [*PHONES[:2], *(pytest.param(size, marks=THOROUGH) for size in PHONES[2:])])
def test_on_a_phone_everything_fits_and_can_be_touched(start, size):
    game = start()
    game.use_a_phone(size)
    assert game.app.graphics.scale.unit == 1
    assert {name: found for name in screens(game) if (found := game.wait(frames=2) or faults(game))} == {}


@pytest.mark.parametrize("size", [pytest.param(PHONES[0], marks=THOROUGH), PHONES[1]])
def test_each_level_on_the_map_has_a_fingers_room_to_itself(start, size, rounds):
    game = start()
    game.app.settings.set("open_all", True)
    game.app.settings.set("reduced_motion", True)
    game.use_a_phone(size)
    game.router.show_map()
    campaign, panel, cramped = game.screen.campaign, game.screen.top_panel, []
    for stop in (stop for floor in campaign.floors[: rounds(3, 10)] for stop in floor.stops):
        campaign.jump_to(stop)
        game.app.wake()
        game.wait()
        x, y = next(area.centre for area, name in panel.buttons if name is stop)
        off = FINGER / 2 - 1
        squares = (
            [(x + dx, y + up + dy) for dx in (-off, off) for dy in (-off, off)] for up in range(-20, 21, 2)
        )
        if not any(all(panel.button_at(*corner) is stop for corner in square) for square in squares):
            cramped.append(stop.file.name)
    assert cramped == []


@pytest.mark.parametrize("size", [(960, 660), pytest.param((1280, 720), marks=THOROUGH)])
def test_the_largest_text_is_half_as_large_again_and_fits(start, size):
    game = start()
    game.window.size = size
    largest = []
    for text_size in 100, 150:
        game.app.settings.set("text_size", text_size)
        game.router.show_settings()
        game.wait()
        largest.append(
            next(line.font.pixels for line in game.screen.top_panel.lines if line.words == "Music")
        )
    assert largest[1] == pytest.approx(1.5 * largest[0], abs=1)
    assert {name: found for name in screens(game) if (found := game.wait(frames=2) or faults(game))} == {}


def test_a_phone_offers_only_the_sizes_of_text_that_it_has_room_for(start):
    game = start()
    game.use_a_phone(PHONES[0])
    game.router.show_settings()
    for _ in range(5):
        next(row for row in game.screen.dialog.rows() if row.label == "Text size").step(1)
    assert game.app.settings.data.text_size == 115
    assert {name: found for name in screens(game) if (found := game.wait(frames=2) or faults(game))} == {}
