"""A room's idea in the editor, building the rest of a room, and making packs."""

import json
from dataclasses import replace
from functools import partial

import ladderbox
from ladderbox.core.pieces import STONE
from ladderbox.core.space import Direction
from ladderbox.editing import room_edits
from ladderbox.editing.building import Builder
from ladderbox.editing.commands import Command
from ladderbox.editing.editor import Editor
from ladderbox.editing.findings import findings, solution_warning
from ladderbox.editing.ideas import EventChip, chips, idea_rows, with_need
from ladderbox.editing.my_levels import my_levels, my_levels_folder
from ladderbox.editing.pack_maker import PackMaker
from ladderbox.editing.room_tools import RoomTools
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.packs.opening import open_file
from ladderbox.search.budget import GaveUpError
from ladderbox.search.reasons import Limit, NearestRoom, OverLimit
from tests.support.commands import saved
from tests.support.players import PatientWorker
from tests.support.rooms import LEG_UP, puzzle

STEP = "gold.hop_on_box"


def answered(level):
    editor = Editor(level, worker := PatientWorker(), DiskStorage())
    worker.answer()
    return editor, worker


def test_an_edit_that_opens_a_way_round_is_reported_and_played_once():
    editor, worker = answered(puzzle())
    tools = RoomTools(editor)
    assert chips(editor) == (EventChip(STEP, False), EventChip("crate.step", False))
    editor.edit(partial(with_need, event=STEP, needed=True))
    assert (chips(editor)[0], findings(editor).verdict.heading) == (EventChip(STEP, True), "Solvable, par 2")
    editor.edit(partial(room_edits.with_piece, piece=STONE, cells=[(3, 0, 0)]))
    worker.answer()
    assert (chips(editor)[0].avoidable, findings(editor).verdict.heading) == (True, "There is a way round")
    won = []
    for _ in range(400):
        tools.advance(0.05)
        won.append(tools.board.won)
    assert (tools.line_name, any(won), any(won[200:]), tools.scrubbed) == ("Way round", True, False, 0)


def test_a_won_test_is_recorded_and_can_be_stepped_through_beside_the_shortest():
    editor, worker = answered(puzzle())
    idea_rows(editor, "NSNE", [])[1].press()
    worker.answer()
    assert ("Your line", "strays at move 2") in [fact[:2] for fact in findings(editor).facts]
    (tools := RoomTools(editor)).act(Command.NEXT_LINE)
    assert (tools.line_name, tools.solution_length) == ("Your line", 4)
    assert room_edits.turned(editor.level).intended == "EWES"


def test_a_line_that_stops_winning_goes_to_a_backup_once(tmp_path):
    editor = Editor.of_file(
        path := saved(tmp_path, intended="NSNE"), worker := PatientWorker(), DiskStorage()
    )
    editor.edit(partial(room_edits.changed, windows=[ladderbox.Window(Direction.W, 1, 0)]))
    worker.answer()
    assert "Your line does not win" in solution_warning(editor)
    editor.save()
    editor.edit(partial(replace, note="Again"))
    editor.save()
    assert ladderbox.load(path).intended is None
    assert [json.loads(file.read_text())["intended"] for file in tmp_path.glob("*.bak")] == ["NSNE"]


def test_a_line_that_is_dropped_is_backed_up_though_the_files_solution_is_the_solvers(tmp_path):
    editor = Editor.of_file(saved(tmp_path, intended="NSNE"), worker := PatientWorker(), DiskStorage())
    worker.answer()
    editor.save()
    editor.edit(partial(replace, intended=None))
    editor.save()
    assert [json.loads(file.read_text())["intended"] for file in tmp_path.glob("*.bak")] == ["NSNE"]


def test_building_the_rest_keeps_the_authors_work_and_is_one_step_of_undo():
    editor, worker = answered(before := replace(room_edits.new_room(), title="Mine", needs=("gold.ride",)))
    (builder := Builder(editor, worker)).start()
    worker.answer()
    assert builder.update().heading.startswith("Built")
    worker.answer()
    assert (editor.level.title, editor.level.start.gold) == ("Mine", before.start.gold)
    assert EventChip("gold.ride", True) in chips(editor)
    editor.document.undo()
    assert editor.level == before


def test_out_of_time_the_nearest_room_is_put_in_as_one_step_of_undo():
    editor, worker = answered(room_edits.new_room())
    before, near = editor.level, puzzle(layers=[["....", "g.#.", ".c.."]])
    (builder := Builder(editor, worker)).start()
    worker.waiting.pop()[0].set_exception(
        GaveUpError(OverLimit(Limit.SECONDS, 30), NearestRoom(2, puzzle=near))
    )
    assert "the nearest room had par 2" in builder.update().heading
    assert editor.level.start == near.start != before.start
    editor.document.undo()
    assert editor.level == before


def test_a_pack_is_made_reordered_and_loses_no_level_without_a_backup():
    my_levels_folder(DiskStorage().folder).mkdir(parents=True)
    for title in "abc":
        (my_levels_folder(DiskStorage().folder) / f"{title}.json").write_text(
            json.dumps(LEG_UP | {"title": title})
        )
    (my_levels_folder(DiskStorage().folder) / "d.json").write_text(json.dumps(LEG_UP | {"windows": []}))
    maker = PackMaker(DiskStorage().folder)
    a, _, c = maker.entries
    for entry in a, c:
        maker.toggle(entry)
    maker.move(c, -1)
    pack, path, backup = maker.save()
    assert ([open_file(path).title_of(n) for n in range(2)], backup) == (["c", "a"], None)
    assert [entry.refresh() or entry.pack is not None for entry in my_levels(DiskStorage().folder)].count(
        True
    ) == 1
    again = PackMaker(DiskStorage().folder, open_file(path), path)
    assert [entry.title for entry in again.entries] == ["c", "a", "b"]
    (my_levels_folder(DiskStorage().folder) / "a.json").write_text(
        json.dumps(LEG_UP | {"title": "a", "note": "New"})
    )
    again = PackMaker(DiskStorage().folder, open_file(path), path)
    again.toggle(again.entries[2])
    assert [entry.level.note for entry in again.chosen] == ["", "New"]
    again.toggle(again.entries[0])
    pack, _, backup = again.save()
    assert (len(pack.items), len(open_file(backup).items)) == (1, 2)
