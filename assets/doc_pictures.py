"""Draw the pictures of docs/how-it-works.md with the game's own painter: python assets/doc_pictures.py"""

from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import ladderbox as lb
from ladderbox.scene import figures
from ladderbox.scene.motion import Poses
from ladderbox.scene.offline.room_pictures import OfflineRenderer
from ladderbox.scene.projection import Viewpoint
from ladderbox.scene.themes import theme_named

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
LANE = lb.Board.from_side("g....", "#.c#.")


def in_a_row(pictures: dict[str, Image.Image], columns: int) -> Image.Image:
    """Return pictures of one size side by side, each with its caption."""
    width, height = next(iter(pictures.values())).size
    sheet = Image.new("RGB", (width * columns, height * -(-len(pictures) // columns)), "#1f2a52")
    for index, (caption, picture) in enumerate(pictures.items()):
        row, column = divmod(index, columns)
        sheet.paste(picture, (column * width, row * height))
        corner = (column + 1) * width - 12, row * height + 8
        ImageDraw.Draw(sheet).text(
            corner, caption, "white", anchor="ra", font_size=16, stroke_width=2, stroke_fill="#1f2a52"
        )
    return sheet


def press() -> Image.Image:
    boards = enumerate([LANE, *LANE.ticks("E")])
    pictures = {
        f"tick {number}" if number else "before": lb.render(each, width=230, height=230)
        for number, each in boards
    }
    return in_a_row(pictures, 4)


def draw_order() -> Image.Image:
    board = lb.Board.from_layers([["###", "..."], ["...", "..."]])
    at_rest = Poses.at_rest(lb.Board.from_side("gc"))
    poses = replace(at_rest, at=np.array([(1, 0.4, 1), (1.6, 1, 0)]), size=np.ones((2, 3)))
    renderer = OfflineRenderer(board, theme_named(""), Viewpoint(isometric=True).projection, (1100, 1100))
    projection = renderer.scene.projection
    bodies = figures.bodies(poses, projection)
    camera = lb.Projector(board.size)
    cells = poses.at.tolist()
    orders = {
        "by depth: wrong": sorted(cells, key=lambda cell: camera.project(cell)[2]),
        "lane by lane: right": camera.draw_order(cells),
    }
    pictures = {
        name: renderer.canvas.copy()
        .paint(bodies[[cells.index(cell) for cell in order]].ravel(), projection)
        .image()
        .crop((400, 300, 800, 640))
        for name, order in orders.items()
    }
    return in_a_row(pictures, 2)


def side_view() -> Image.Image:
    level = lb.loads('{"format": 1, "mode": "side", "rows": [' + '"........", ' * 4 + '"g..#...w"]}')
    moments = {"move": "right:10", "jump": "right:10 right+jump:12", "fall": "right:10 right+jump:34"}
    return in_a_row(
        {name: lb.render(level, moves=moves, width=300, height=260) for name, moves in moments.items()}, 3
    )


if __name__ == "__main__":
    lb.render(LANE, width=420, height=300).save(FOLDER / "how-grid.png", optimize=True)
    for name, drawing in ("press", press), ("order", draw_order), ("side", side_view):
        drawing().save(FOLDER / f"how-{name}.png", optimize=True)
    # The graph is of the room that its page shows.
    page = (FOLDER.parent / "catches.md").read_text("utf-8")
    (FOLDER / "positions.png").unlink(missing_ok=True)
    room = lb.loads(page.split("```")[1].removeprefix("json"))
    assert isinstance(room, lb.Puzzle)
    lb.analyze(room, picture=FOLDER / "positions.png")
