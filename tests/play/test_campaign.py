"""The levels of the house and of the bundled packs are what they claim to be."""

from collections import deque
from itertools import accumulate

import pytest

import ladderbox
from ladderbox import Puzzle
from ladderbox.bundle import PUZZLES
from ladderbox.core.pieces import BED, BUTTON, CLOUD, CRATE, GLUE, IRON, MARKERS, STONE, TARGET, Fill
from ladderbox.core.sight import hidden_stone
from ladderbox.editing import room_edits
from ladderbox.levels.identity import fingerprint
from ladderbox.levels.world_map import read_map
from ladderbox.scene.cues.see_through import stone_in_the_way
from ladderbox.scene.projection import Viewpoint
from ladderbox.search.analysis import review
from ladderbox.search.budget import Budget
from ladderbox.search.exploration import Exploration
from tests.support import bundled
from tests.support.commands import run

FLOORS = read_map(PUZZLES)
STOPS = bundled.at_least(len(bundled.in_the_house()), (stop for floor in FLOORS for stop in floor.stops))
PATH = [stop for floor in FLOORS for stop in floor.path]
LEVELS = {stop: ladderbox.load(stop.file) for stop in STOPS}
BY_TITLE = {level.title: level for level in bundled.levels()}
ROOMS = [stop for stop in STOPS if isinstance(LEVELS[stop], Puzzle)]
# An exam may lay a false trail, so it is held to standards of its own.
EXAMS = {LEVELS[stop].title for stop in STOPS if stop.exam}
ALL_BUT_EXAMS = [room for room in bundled.rooms() if room.title not in EXAMS]
FIRST_RELEASE = set(bundled.released(1).values())
NEW_ROOMS = [room for room in ALL_BUT_EXAMS if room.title not in FIRST_RELEASE]
# These lessons of the first release are so plain that they force no event.
PLAIN = {"Daylight", "After you", "Duck"}
TEACHING = {LEVELS[stop].title for stop in STOPS if stop.lesson} | {
    *("Over the edge", "Out of reach", "Two high"),
}


def test_check_proves_every_level_of_the_house_and_of_the_packs():
    outcome = run("check", "--json")
    assert outcome.status == 0
    assert len(outcome.json) == len(BY_TITLE) > len(STOPS)
    assert not any(each["remarks"] for each in outcome.json)
    assert all(level.solution for level in BY_TITLE.values())


def test_each_floor_has_a_folder_with_its_files_in_the_order_in_which_they_are_met():
    met = []
    for floor in FLOORS:
        met += [each for stop in floor.path for each in floor.stops if stop in (each, each.behind)]
        met += floor.exams
    assert [stop.file for stop in met] == [bundled.file(level.title) for level in bundled.in_the_house()]
    assert all(stop.file.parent.name.startswith(f"{stop.floor.number + 1}-") for stop in STOPS)


def test_the_way_up_is_short_and_has_no_climb_puzzle():
    assert len(PATH) <= 58
    assert not any(LEVELS[stop].start.room.climb for stop in ROOMS)


def test_a_challenge_has_a_written_idea_and_needs():
    challenges = bundled.at_least(8, (LEVELS[stop] for stop in ROOMS if stop.behind))
    assert all(room.hint and room.needs for room in challenges)


RULES = {
    **{
        piece.name: lambda room, piece=piece: room.start.cells_of(piece)
        for piece in (CRATE, BED, GLUE, TARGET, IRON, BUTTON, CLOUD)
    },
    "twins": lambda room: len(room.start.gold) > 1,
    "headroom": lambda room: room.start.room.headroom > 1,
    "corner": lambda room: "corner" in room.needs,
    "sweeping": lambda room: any(need.endswith("swept_off") for need in room.needs),
}


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_is_first_met_in_a_lesson_that_has_a_note(rule):
    in_order = sorted(ROOMS, key=lambda stop: bundled.files().index(stop.file))
    first = next(stop for stop in in_order if RULES[rule](LEVELS[stop]))
    assert first.lesson
    assert LEVELS[first].note


def test_each_floor_has_a_look_of_its_own_and_a_side_level_and_a_bed_comes_early():
    assert len({floor.theme for floor in FLOORS}) == len(FLOORS)
    assert all(any(stop not in ROOMS for stop in floor.path) for floor in FLOORS)
    assert any(LEVELS[stop].start.cells_of(BED) for stop in PATH[:10] if stop in ROOMS)


def test_every_room_on_the_path_has_a_written_idea_and_is_short():
    rooms = [LEVELS[stop] for stop in PATH if stop in ROOMS]
    assert all(room.hint and room.par <= 14 for room in rooms)
    assert {room.title for room in rooms if not room.needs} == PLAIN
    assert len({frozenset(room.needs) for room in NEW_ROOMS}) == len(NEW_ROOMS) >= 40


def solvable(board):
    return Exploration(board, Budget()).shortest() is not None


def stripped(board, piece):
    """The board without a piece. Iron becomes a crate, and gates without their buttons never open."""
    if piece in MARKERS:
        return board.changed(markers=[marker for marker in board.room.markers if marker[1] is not piece])
    grid = board.grid()
    grid.cells[grid.cells == piece.fill] = Fill.CRATE if piece is IRON else Fill.AIR
    grid.settle()
    return board.changed(grid)


@pytest.mark.parametrize(("piece", "least"), [(IRON, 6), (CLOUD, 6), (GLUE, 6), (BUTTON, 6), (BED, 12)])
def test_no_room_can_be_won_without_its_piece(piece, least):
    boards = [room.start for room in NEW_ROOMS if room.start.cells_of(piece)]
    assert len(boards) >= least
    assert not any(solvable(stripped(board, piece)) for board in boards)


def test_eight_rooms_need_two_walks():
    def fewest_walks(board):
        (search := Exploration(board, Budget())).run()
        walks, queue = {0: 0}, deque([0])
        while not search.won[position := queue.popleft()]:
            for move, after in enumerate(search.after[position].tolist()):
                if (count := walks[position] + (is_walk := move >= 4)) < walks.get(after, count + 1):
                    walks[after] = count
                    (queue.append if is_walk else queue.appendleft)(after)
        return walks[position]

    assert sum(fewest_walks(room.start) >= 2 for room in NEW_ROOMS) >= 8


@pytest.mark.parametrize("level", ALL_BUT_EXAMS, ids=lambda level: level.title)
def test_a_room_has_no_needless_crate_hides_nothing_new_and_is_not_won_by_luck(level):
    report = review(level, Budget())
    assert report.needless_crates == []
    assert not report.hidden or level not in NEW_ROOMS
    # In any room, all that is out of sight is stone that one turn shows. It is outlined, or under stone.
    room, turned = level.start.room, Viewpoint(1, isometric=True).projection
    still_hidden = hidden_stone(room.grid, turned.towards_viewer).tolist()
    assert all(
        each["what"] == STONE.name and list(each["cell"]) not in still_hidden for each in report.hidden
    )
    outlined = stone_in_the_way(room.opened, Viewpoint(isometric=True).projection).hidden
    cells = [each["cell"] for each in report.hidden]
    assert all(outlined[x, y, z] or room.grid[x, y + 1, z] == STONE.fill for x, y, z in cells)
    assert not {"oddity", "fine_jump"}.intersection(report.mechanics)
    assert report.exact
    assert report.positions <= 50_000 or level not in NEW_ROOMS
    assert report.random_win_chance < 0.1 or level.title in TEACHING


def test_no_two_rooms_are_alike_under_turning_or_mirroring():
    def likenesses(room):
        turns = list(accumulate(range(3), lambda each, _: room_edits.turned(each), initial=room))
        return frozenset(fingerprint(each) for each in turns + [room_edits.mirrored(each) for each in turns])

    assert len(set(map(likenesses, bundled.rooms()))) == len(bundled.rooms())
