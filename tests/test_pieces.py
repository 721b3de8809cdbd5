"""Every row of the table of pieces, through every part of the game. A new piece is tested here unasked."""

import json
import random
from functools import cache

import jsonschema
import numpy as np
import pytest
from PIL import Image

import ladderbox
from ladderbox.core.pieces import PIECES, STONE, Fill, Kind
from ladderbox.core.room import Window
from ladderbox.core.space import DOWN, Direction, beside
from ladderbox.editing import room_edits
from ladderbox.editing.editor import Editor
from ladderbox.editing.room_tools import RoomTools
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.identity import fingerprint
from ladderbox.levels.loader import read_code
from ladderbox.levels.schema import PuzzleFile, json_schema
from ladderbox.levels.sharing import share_code
from ladderbox.levels.writing import dumps
from ladderbox.scene.offline.rendering import picture_of
from ladderbox.scene.projection import Viewpoint
from tests.support.commands import spawn
from tests.support.kernel_check import check_against_the_rules
from tests.support.players import PatientWorker
from tests.support.rooms import puzzle, random_board

WITHOUT = puzzle()
SCHEMA = jsonschema.Draft202012Validator(json_schema(PuzzleFile))
each_piece = pytest.mark.parametrize("piece", PIECES, ids=lambda piece: piece.name)


def with_one(piece, level=WITHOUT, cell=(3, 0, 2)):
    if piece.kind is Kind.WINDOW:
        return room_edits.with_window(level, Window(Direction.N, cell[0], cell[1]))
    return room_edits.with_piece(level, piece, [cell])


def changed_pixels(one, other):
    return (np.abs(np.asarray(one, int) - np.asarray(other, int)).max(axis=2) > 30).sum()


@each_piece
def test_it_survives_a_file_and_a_share_code_and_changes_the_fingerprint(piece):
    level = with_one(piece)
    assert len(level.start.cells_of(piece)) == len(WITHOUT.start.cells_of(piece)) + 1
    assert ladderbox.loads(dumps(level)) == read_code(share_code(level)) == level
    assert fingerprint(level) != fingerprint(WITHOUT)
    SCHEMA.validate(json.loads(dumps(level)))


@each_piece
def test_it_survives_turns_a_mirror_a_resize_and_an_unrelated_edit(piece):
    level = with_one(piece)
    cells = level.start.cells_of(piece)

    turned = room_edits.turned(level)
    assert turned.start.cells_of(piece) == {(2 - z, y, x) for x, y, z in cells}
    assert room_edits.turned(room_edits.turned(room_edits.turned(turned))) == level
    assert room_edits.mirrored(level).start.cells_of(piece) == {(z, y, x) for x, y, z in cells}
    assert room_edits.resized(room_edits.resized(level, (7, 5, 6)), (4, 4, 3)) == level
    assert room_edits.erased(room_edits.with_piece(level, STONE, [(0, 0, 0)]), [(0, 0, 0)]) == level


@each_piece
def test_the_editor_places_it_and_erases_it(piece):
    tools = RoomTools(Editor(room_edits.changed(WITHOUT, windows=()), PatientWorker(), DiskStorage()))
    before = tools.level
    tools.choose(tools.palette[PIECES.index(piece)])
    point = (0.5, 1.5, 0) if piece.kind is Kind.WINDOW else (3.5, 0, 2.5)
    tools.press(pixel := tuple(tools.projection.project(point)[:2]))
    assert len(tools.level.start.cells_of(piece)) == len(before.start.cells_of(piece)) + 1
    tools.press(pixel, erasing=True)
    assert tools.level == before


@cache
def picture_with(piece):
    return picture_of(with_one(piece) if piece else WITHOUT, "", Viewpoint(), (200, 200))


@each_piece
def test_pillow_draws_it_and_it_looks_like_no_other(piece):
    for other in None, *(other for other in PIECES if other is not piece):
        assert changed_pixels(picture_with(piece), picture_with(other)) > 30


SCREENSHOTS = """
import sys
from pathlib import Path
from ladderbox.hosts.desktop.launch import open_window
from ladderbox import load
window = open_window()
import arcade
for file in Path().glob("*.json"):
    window.app.router.open(load(file))
    window.app.router.current.on_draw()
    arcade.get_image().convert("RGB").save(file.with_suffix(".bmp"))
"""


def test_opengl_draws_each(display, tmp_path):
    for name, level in {"without": WITHOUT, **{piece.name: with_one(piece) for piece in PIECES}}.items():
        (tmp_path / f"{name}.json").write_text(dumps(level))
    assert spawn("-c", SCREENSHOTS, cwd=tmp_path, DISPLAY=display).err == ""
    room = {file.stem: Image.open(file).crop((320, 20, 1000, 620)) for file in tmp_path.glob("*.bmp")}
    for piece in PIECES:
        assert changed_pixels(room[piece.name], room["without"]) > 500, piece


@each_piece
def test_the_kernel_presses_it_as_the_rules_do(piece, rounds):
    for seed in range(rounds(12, 100)):
        level = ladderbox.Puzzle(random_board(seed, 5, 6))
        grid = level.start.grid()
        places = [cell for cell in grid.find(Fill.AIR) if grid[beside(cell, DOWN)] == Fill.STONE]
        for cell in random.Random(seed).sample(places, min(3, len(places))):
            level = with_one(piece, level, cell)
        check_against_the_rules(level.start, 12)
