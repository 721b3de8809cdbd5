"""Rooms for tests: drawn as little pictures, read from the recorded data, or made at random."""

import json
import random
from pathlib import Path

import ladderbox
from benchmarks.heavy_levels import room
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Window
from ladderbox.core.space import Direction
from ladderbox.levels.board import Board
from tests.support.bundled import at_least

_RECORDS = {
    "bed-rooms.jsonl": 11,
    "piece-presses.jsonl": 60,
    "piece-rooms.jsonl": 20,
    "presses.jsonl": 294,
    "solved.jsonl": 50,
    "format-1/replays.jsonl": 24,
}
ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"

LEG_UP = {
    "format": 1,
    "title": "A leg up",
    "size": [4, 4, 3],
    "layers": [["....", "g.#.", ".c.."]],
    "windows": [{"wall": "east", "at": 0, "y": 2}],
}
# The gates can open in two moves, but only a slower way leaves a win.
GATE_ROOM = {
    "format": 3,
    "size": [4, 4, 4],
    "layers": [["#...", "....", ".c..", "..gc"], ["...=", "....", "....", "...."]],
    "windows": [{"wall": "west", "at": 2, "y": 0}],
    "buttons": [[3, 0, 1]],
}
UNSOLVABLE = {"windows": [{"wall": "east", "at": 1, "y": 3}]}


def puzzle(**changes):
    return ladderbox.loads(json.dumps(LEG_UP | changes))


def recorded(name, key="puzzle"):
    """Return the levels in a file of records, each with its record."""
    records = at_least(_RECORDS[name], map(json.loads, (DATA / name).read_text().splitlines()))
    return [(ladderbox.loads(json.dumps(record[key])), record) for record in records]


def lane(picture, window=None, **rules):
    """Return a room one cell deep, seen from the south. `window` is the height of one in the east wall."""
    return Board.from_side(picture, windows=[] if window is None else [Window("east", 0, window)], **rules)


def drawn(board):
    return " ".join(board.side().split())


def random_board(seed, largest=6, most_boxes=10):
    """Crowded, with floating stone, stacks and low windows, so that the rare rules come up."""
    rng = random.Random(seed)
    size = width, height, depth = rng.randint(2, largest), rng.randint(2, largest), rng.randint(1, largest)
    grid = Grid(size)
    cells = [(x, y, z) for x in range(width) for y in range(height) for z in range(depth)]
    for cell in rng.sample(cells, int(len(cells) * rng.uniform(0, 0.25))):
        grid[cell] = Fill.STONE
    for _ in range(rng.randint(1, most_boxes)):
        if not (free := grid.find(Fill.AIR)):
            break
        x, y, z = rng.choice(free)
        while grid[x, y - 1, z] == Fill.AIR:
            y -= 1
        grid[x, y, z] = Fill.GOLD if rng.random() < 0.25 else Fill.CRATE
    walls = rng.choices(list(Direction), k=rng.randint(1, 3))
    windows = dict.fromkeys(Window(w, rng.randrange(size[w.across]), rng.randrange(height)) for w in walls)
    floor = [cell for cell in grid.find(Fill.AIR) if cell[1] == 0]
    targets = rng.sample(floor, min(len(floor), len(grid.find(Fill.CRATE)), rng.choice([0, 0, 1])))
    return Board.from_grid(grid, windows, targets=targets, headroom=rng.choice([1, 1, 2]))


def endless_room():
    """Return a puzzle that is as large as a room can be, and whose search has no end in sight."""
    return room((64, 32, 64), 256)


def mixed_board(seed, largest=5, most_boxes=8):
    """As `random_board`, with iron, clouds, glue, gates and buttons among the rest."""
    board, rng = random_board(seed, largest, most_boxes), random.Random(-seed)
    grid = board.grid()
    for cell in grid.find(Fill.CRATE)[len(board.targets) :]:
        grid[cell] = rng.choice([Fill.CRATE, Fill.IRON, Fill.CLOUD])
    for cell in grid.find(Fill.STONE):
        grid[cell] = rng.choice([Fill.STONE, Fill.GATE])
    if free := grid.find(Fill.AIR):
        grid[rng.choice(free)] = Fill.CLOUD
    ground = [(x, y, z) for x, y, z in grid.find(Fill.AIR) if grid[x, y - 1, z] == Fill.STONE]
    rng.shuffle(ground)
    buttons = rng.choice([1, 1, 2])
    return board.changed(grid, buttons=ground[:buttons], glue=ground[buttons : buttons + rng.randrange(4)])


def bed_board(seed, largest=5):
    """As `mixed_board`, with one gold box, which is in one of several beds."""
    board, rng = mixed_board(seed, largest, 5), random.Random(seed + 0.5)
    grid = board.grid()
    grid.cells[grid.cells == Fill.GOLD] = Fill.CRATE
    ground = [(x, y, z) for x, y, z in grid.find(Fill.AIR) if grid[x, y - 1, z] == Fill.STONE]
    free = sorted(set(ground) - board.glue - board.buttons)
    beds = rng.sample(free, min(len(free), 3))
    for cell in beds[:1]:
        grid[cell] = Fill.GOLD
    return board.changed(grid, beds=beds)
