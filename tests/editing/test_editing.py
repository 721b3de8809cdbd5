"""The editor's document, its operations and its benches, without a window."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings

import ladderbox
from ladderbox import Puzzle, PuzzleError
from ladderbox.core.pieces import CRATE, GOLD, STONE, TARGET, Fill
from ladderbox.core.room import Window
from ladderbox.core.space import Direction
from ladderbox.editing import room_edits, side_edits
from ladderbox.editing import room_tools as room_tools
from ladderbox.editing import side_tools as side_tools
from ladderbox.editing.answers import Overlay
from ladderbox.editing.details import detail_rows
from ladderbox.editing.document import Document
from ladderbox.editing.editor import Editor
from ladderbox.editing.findings import findings
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import Dialog
from ladderbox.levels.loader import read_level
from ladderbox.levels.writing import dumps
from ladderbox.platformer.buttons import RIGHT
from ladderbox.platformer.course import Ability
from ladderbox.platformer.replay import replayed
from ladderbox.play.side_game import SideGame
from tests.support.edits import random_room_edit, random_side_edit
from tests.support.players import PatientWorker
from tests.support.pointer import choose, rows, stones, stroke
from tests.support.rooms import UNSOLVABLE, drawn, lane, puzzle
from tests.support.strategies import boards, seeds


@pytest.fixture
def worker():
    return PatientWorker()


@pytest.fixture
def room(worker):
    return room_tools.RoomTools(Editor(room_edits.new_room(), worker, DiskStorage()))


@pytest.fixture
def side(worker):
    return side_tools.SideTools(
        Editor(side_edits.resized(side_edits.new_side_level(), (8, 4)), worker, DiskStorage())
    )


@pytest.mark.parametrize(
    ("start", "random_edit"),
    [(room_edits.new_room(), random_room_edit), (side_edits.new_side_level(), random_side_edit)],
    ids=["puzzle", "side"],
)
@given(seed=seeds)
@settings(max_examples=25)
def test_every_edit_can_be_undone_redone_saved_and_loaded(start, random_edit, seed):
    rng, document, levels = random.Random(seed), Document(start), [start]
    for _ in range(30):
        with suppress(PuzzleError):
            document.apply(random_edit(rng, document.level))
        levels += [document.level] * (document.level != levels[-1])
        loaded = read_level(text := dumps(document.level))
        assert (loaded, dumps(loaded)) == (document.level, text)
    for level in levels[-2::-1]:
        document.undo()
        assert document.level == level
    assert not document.can_undo
    for level in levels[1:]:
        document.redo()
        assert document.level == level
    assert not document.can_redo


def test_an_edit_after_an_undo_leaves_nothing_to_redo():
    document = Document(room_edits.new_room())
    document.apply(room_edits.mirrored)
    document.undo()
    document.apply(room_edits.turned)
    document.redo()
    assert (document.can_redo, document.level) == (False, room_edits.turned(room_edits.new_room()))


@given(boards)
def test_turning_and_mirroring_keep_par_and_come_full_circle(board):
    level = Puzzle(board)
    turned, mirrored = room_edits.turned(level), room_edits.mirrored(level)
    assert room_edits.turned(room_edits.turned(room_edits.turned(turned))) == level
    assert room_edits.mirrored(mirrored) == level
    assert len({ladderbox.solve(each).par for each in (level, turned, mirrored)}) == 1


def test_boxes_drop_when_placed_and_when_their_support_goes():
    level = room_edits.with_piece(Puzzle(lane(".. .. #.")), CRATE, [(0, 2, 0), (1, 2, 0)])
    assert drawn(level.start) == ".. c. #c"
    assert drawn(room_edits.erased(level, [(0, 0, 0)]).start) == ".. .. cc"


def test_an_edit_past_a_limit_is_refused_and_changes_nothing():
    document = Document(room_edits.resized(room_edits.new_room(), (99, 1, 4)))
    assert document.level.start.room.size == (64, 1, 4)
    document.apply(partial(room_edits.with_piece, piece=CRATE, cells=np.ndindex(64, 1, 4)))
    document.apply(partial(room_edits.resized, size=(64, 2, 4)))
    before = document.level
    with pytest.raises(PuzzleError, match="limit of 256"):
        document.apply(partial(room_edits.with_piece, piece=GOLD, cells=[(0, 1, 0)]))
    assert document.level == before


def test_a_change_to_the_room_forgets_its_par_and_a_new_title_does_not():
    document = Document(puzzle(solution="EN", par=2))
    document.apply(partial(replace, title="New"))
    assert document.level.par == 2
    document.apply(partial(room_edits.with_piece, piece=STONE, cells=[(0, 0, 0)]))
    assert (document.level.solution, document.level.par) == ("EN", None)


def test_a_click_builds_on_the_face_and_a_right_click_removes(room):
    stroke(room, (3.5, 0, 1.5))
    stroke(room, (3.5, 1, 1.5))
    stroke(room, (4, 1.5, 1.5))
    assert stones(room) == [(3, 0, 1), (3, 1, 1), (4, 1, 1)]
    stroke(room, (3.5, 0.3, 2), erasing=True)
    assert stones(room) == [(3, 1, 1), (4, 1, 1)]


def test_a_drag_paints_one_layer_and_is_one_step(room):
    stroke(room, (0.5, 0, 0.5), (4.5, 0, 0.5), (0.5, 0, 0.5))
    assert stones(room) == [(x, 0, 0) for x in range(5)]
    room.editor.document.undo()
    assert (stones(room), room.editor.document.can_undo) == ([], False)


def test_a_layer_takes_floating_stone_and_reaches_what_is_covered(room):
    for _ in range(3):
        room.step_layer(1)
    stroke(room, (1.5, 2, 3.5))
    assert stones(room) == [(1, 2, 3)]
    room.step_layer(-2)
    assert room.board.room.grid.find(Fill.STONE) == []
    stroke(room, (1.5, 1, 3.5), erasing=True)
    assert (stones(room), room.level.start.gold) == ([(1, 2, 3)], frozenset())


def test_a_lone_window_moves_shift_adds_and_a_near_one_can_be_removed(room):
    choose(room, "Window")
    stroke(room, (2.5, 1.5, 0))
    stroke(room, (3.5, 2.5, 0))
    stroke(room, (0, 3.5, 1.5), shift=True)
    assert room.level.start.room.windows == (Window(Direction.N, 3, 2), Window(Direction.W, 1, 3))
    room.camera.turn(2)
    room.zoom(1.2, about=(100, 100))
    stroke(room, (3.5, 2.5, 0), erasing=True)
    assert room.level.start.room.windows == (Window(Direction.W, 1, 3),)


def test_targets_go_in_cells_and_come_out_again(room):
    choose(room, "Target")
    stroke(room, (3.5, 0, 1.5))
    assert room.level.start.room.targets == {(3, 0, 1)}
    stroke(room, (3.5, 0, 1.5), erasing=True)
    assert not room.level.start.room.targets


def test_zooming_keeps_the_point_under_the_pointer(room):
    before = room.projection.project((4, 1, 0))
    room.zoom(1.5, about=tuple(before[:2]))
    assert room.projection.project((4, 1, 0)) == pytest.approx(before)


def test_tiles_are_painted_and_filled_but_never_over_the_start(side):
    choose(side, "Water")
    stroke(side, (0.5, 1.5, 0), (2.5, 2.5, 0), shift=True)
    choose(side, "Spikes")
    stroke(side, (4.5, 3.5, 0), (7.5, 3.5, 0))
    stroke(side, (7.5, 0.5, 0), erasing=True)
    assert rows(side) == "....^^^^ ~~~..... ~g~..... #######."
    side.editor.edit(side_edits.mirrored)
    assert rows(side) == "^^^^.... .....~~~ .....~g~ .#######"


def test_a_platforms_path_is_dragged_out_bent_and_removed(side):
    choose(side, "Platform")
    stroke(side, (0.5, 3.5, 0), (4.5, 3.5, 0))
    stroke(side, (7.5, 1.5, 0), shift=True)
    stroke(side, (5.5, 3.5, 0), (5.5, 2.5, 0))
    side.change_platform(faster=0.5)
    assert (side.platform.path, side.platform.speed) == (((0, 3), (4, 2), (6, 1)), 3.5)
    for point in (0.5, 3.5, 0), (4.5, 2.5, 0):
        stroke(side, point, erasing=True)
    assert side.level.start.platforms == ()


def test_the_details_form_types_resizes_and_gives_abilities(side):
    form = Dialog("Details", rows=partial(detail_rows, side.editor))
    form.type("Hi\x1b there")
    form.delete(-3)
    form.focus_on(5)
    before = rows(side)
    for way in Action.LEFT, Action.RIGHT:
        form.act(way, times=5)
    for row in 9, 10:
        form.focus_on(row)
        form.press()
    assert (side.level.title, rows(side)) == ("Hi th", before)
    assert side.level.start.abilities == {Ability.WALL_CLIMB}


def test_an_answer_is_never_about_an_older_level(worker):
    editor = Editor(puzzle(), worker, DiskStorage())
    worker.answer()
    assert findings(editor).verdict.heading == f"Solvable, par {ladderbox.solve(puzzle()).par}"
    editor.edit(partial(replace, title="Texts change no answer"))
    assert editor.answers.review.needless_crates == []
    editor.edit(room_edits.mirrored)
    overtaken = [answer for answer, *_ in worker.waiting]
    editor.edit(lambda _: puzzle(**UNSOLVABLE))
    assert editor.answers.result is None
    assert [answer.cancelled() for answer in overtaken] == [True, True]
    worker.answer()
    assert findings(editor).verdict.heading == "Cannot be solved"


def test_an_unfinished_room_lists_its_problems(worker):
    editor = Editor(room_edits.with_piece(room_edits.new_room(), TARGET, [(0, 0, 0)]), worker, DiskStorage())
    assert "no window to leave by. There are more targets" in findings(editor).verdict.text


@pytest.mark.parametrize("overlay", [Overlay.WINDOWS, Overlay.STONES])
def test_an_overlay_gives_the_par_that_the_change_would(overlay, worker):
    editor = Editor(puzzle(), worker, DiskStorage())
    for _ in "the answers", "the overlay":
        assert editor.answers.pars(overlay) is None
        worker.answer()
    pars = editor.answers.pars(overlay)
    assert len(set(pars.values())) > 1
    for place, par in pars.items():
        if overlay is Overlay.WINDOWS:
            changed = room_edits.changed(puzzle(), windows=[place])
        else:
            changed = room_edits.with_piece(puzzle(), STONE, [place])
        assert ladderbox.solve(changed).par == (par and par.moves)


def test_the_solution_is_scrubbed_until_the_level_changes(worker):
    tools = room_tools.RoomTools(Editor(puzzle(), worker, DiskStorage()))
    worker.answer()
    tools.scrub_by(1)
    assert tools.board == puzzle().start.after(ladderbox.solve(puzzle()).moves[0])
    tools.scrub_by(99)
    assert tools.board.won
    tools.editor.edit(room_edits.mirrored)
    assert tools.board == tools.level.start


def test_a_side_level_has_its_route_and_places_and_keeps_a_winning_run_while_it_wins(side, worker):
    choose(side, "Window")
    stroke(side, (6.5, 1.5, 0))
    worker.answer()
    side.editor.answers.reachable()
    worker.answer()
    assert (5, 1) in side.editor.answers.reachable()
    side.scrub_to(side.solution_length)
    assert side.world.won

    game = SideGame(side.level.start)
    for held in [0] * 50 + [RIGHT] * 50:
        game.held.set(held)
        game.advance(1 / 60)
    side.editor.edit(partial(replace, solution=game.replay()))
    assert "wait:50" not in game.replay()
    assert replayed(side.level.start, side.editor.proved().solution).won
    choose(side, "Stone")
    stroke(side, (4.5, 1.5, 0))
    assert side.editor.proved().solution is None
