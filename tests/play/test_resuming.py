"""Coming back to a level: after a long wait, and in a room whose presses are slow."""

import random
import shutil

import pytest

import ladderbox
from benchmarks.rooms import random_room
from ladderbox.core.board import Board
from ladderbox.core.space import Direction
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.levels.playlist import Entry
from ladderbox.platformer.buttons import RIGHT
from ladderbox.platformer.replay import replayed
from ladderbox.play.game import Game
from ladderbox.play.history import History
from ladderbox.play.packed_boards import sealed
from ladderbox.play.side import recording
from ladderbox.play.side_game import SideGame
from ladderbox.profile.progress import Progress
from ladderbox.profile.settings import Settings
from tests.support.cases import thorough
from tests.support.courses import course, platform, random_buttons, random_course
from tests.support.rooms import DATA


def hold(game, buttons, ticks):
    game.held.set(buttons)
    for _ in range(ticks):
        game.advance(1 / 60)


def resumed(game):
    (again := SideGame(game.course)).restore(game.run())
    return again


def state(world):
    return world.hero, world.terrain.grid.cells.tobytes(), world.course.platforms and world.time


@pytest.mark.parametrize(
    "level",
    [
        course("g.......w", sky=3, platforms=[platform([1, 3], [5, 3])]),
        course("g.......w .........", platforms=[platform([0, 0], [1, 0])]),
        course("g.......w b########", sky=7),
    ],
    ids=["standing", "riding", "bouncing"],
)
def test_waiting_does_not_use_up_the_save(level, monkeypatch):
    monkeypatch.setattr(recording, "MOST_TICKS", 300)
    game = SideGame(level)
    for _ in range(2):
        hold(game, 0, 400)
        hold(game, RIGHT, 3)
    hold(game, 0, 400)
    assert state(resumed(game).world) == state(game.world)


@pytest.mark.parametrize("seed", [*range(4), *thorough(*range(4, 30))])
def test_any_run_with_waits_comes_back_and_still_makes_a_true_replay(seed):
    game = SideGame(random_course(seed))
    for part in range(3):
        for buttons in [RIGHT, *random_buttons(seed + part, 40)]:
            hold(game, buttons, 1)
        hold(game, 0, 130)
        before, game = game.world, resumed(game)
        assert state(game.world) == state(before) == state(replayed(game.course, game.replay()))


@pytest.fixture(scope="module")
def crowded():
    game = Game(ladderbox.Puzzle(random_room(1, (9, 5, 7), 30, 0.2, 2)))
    for action in random.Random(1).choices([*ARROWS] * 4 + [Action.RESTART], k=40) + [Action.UNDO] * 2:
        game.act(action)
    return game


def story(history):
    positions = []
    for step in [history.undo] * 45 + [history.redo] * 45:
        positions.append((history.now.board, history.now.count, history.now.press))
        step()
    return positions


def test_a_crowded_room_comes_back_with_its_undo_and_without_working_out_a_press(crowded, monkeypatch):
    mark, again = crowded.bookmark(), Game(crowded.puzzle)
    wanted = story(History.restored(crowded.puzzle.start, mark.steps, mark.undone))
    monkeypatch.delattr(Board, "steps")
    again.restore(mark)
    assert (again.board, again.bookmark()) == (crowded.board, mark)
    assert story(again.history) == wanted


def test_boards_that_are_damaged_or_for_other_steps_are_worked_out_again(crowded):
    mark, start = crowded.bookmark(), crowded.puzzle.start
    impossible = (sealed(mark.steps, [text] * len(mark.steps)) for text in ("99999c", "1#"))
    for boards in mark.boards[:-3], mark.boards.replace("1c", "2c"), "\ud800", *impossible:
        assert History.restored(start, mark.steps, mark.undone, boards).now.board == crowded.board
    other = Direction[mark.steps[0]].turned(2).name + mark.steps[1:]
    assert story(History.restored(start, other, 0, mark.boards)) == story(History.restored(start, other, 0))


def test_the_sample_with_boards_and_waits_still_opens(home, monkeypatch):
    home.mkdir()
    shutil.copy(DATA / "format-1" / "progress-with-boards-and-waits.json", home / "progress.json")
    room, side = (ladderbox.load(DATA / "format-1" / f"{name}.json") for name in ("puzzle", "side"))
    mark, run = (
        Progress(DiskStorage()).begin(Entry("", room)),
        Progress(DiskStorage()).begin(Entry("", side)).run,
    )
    (hero := SideGame(side.start)).restore(run)
    assert (hero.world.time, hero.run()) == (305, run)
    board = room.start.after(mark.steps)
    monkeypatch.delattr(Board, "steps")
    (game := Game(room)).restore(mark)
    assert game.board == board != room.start


@pytest.mark.parametrize(("name", "value"), [("window", [0, 0]), ("volume", 11), ("speed", float("nan"))])
def test_a_setting_that_could_not_be_read_back_is_refused(name, value):
    with pytest.raises(ValueError, match=name):
        (settings := Settings(DiskStorage())).set(name, value)
    settings.set("author", "Me")
    settings.flush()
    assert ((again := Settings(DiskStorage())).take_news(), again.data) == (None, settings.data)
