"""Projection, picking and draw order, each held against a ray cast that knows nothing of them."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from ladderbox.bundle import ASSETS
from ladderbox.core.pieces import Fill
from ladderbox.core.space import Direction, inside
from ladderbox.scene.art import Art
from ladderbox.scene.motion import Motion, Poses
from ladderbox.scene.offline.canvas import Canvas
from ladderbox.scene.offline.room_pictures import OfflineRenderer
from ladderbox.scene.picking import pick
from ladderbox.scene.projection import VIEWS, Area, Viewpoint, draw_order
from ladderbox.scene.quads import cuboids
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.themes import THEMES
from tests.support.rooms import lane, puzzle, random_board
from tests.support.strategies import boards, directions

VIEWPOINTS = [Viewpoint.named(view, quarter) for quarter in range(4) for view in VIEWS]
viewpoints = st.sampled_from(VIEWPOINTS)
MORNING = THEMES["morning"]


def cast(cubes, projection, pixels):
    """For each pixel and each unit cube, the depth at which the ray enters it, or -inf for a miss."""
    origin = projection.unproject(0, 0)
    steps = np.array([projection.unproject(1, 0), projection.unproject(0, 1)]) - origin
    starts = origin + np.asarray(pixels) @ steps
    near, far = np.inf, -np.inf
    for axis, towards in enumerate(projection.axes[2] + 1e-12):
        one, other = ((cubes[:, axis] + side - starts[:, axis, None]) / towards for side in (0, 1))
        near, far = np.minimum(near, np.maximum(one, other)), np.maximum(far, np.minimum(one, other))
    return np.where(near > far + 1e-6, near, -np.inf)


def mid_move(board, direction, count=12):
    ticks = list(board.steps(direction))
    motion = Motion(board, direction, ticks)
    return [motion.poses(seconds) for seconds in np.linspace(0, motion.slide_seconds, count) if ticks]


@given(viewpoints, st.tuples(*[st.floats(-70, 70)] * 3))
def test_unproject_undoes_project(viewpoint, point):
    projection = viewpoint.projection.fitted((5, 4, 3), Area(10, 20, 800, 600))
    assert projection.unproject(*projection.project(point)) == pytest.approx(point, abs=1e-9)


@pytest.mark.parametrize("quarter", range(-1, 5))
def test_arrows_follow_the_screen(quarter):
    corner, side = Viewpoint(quarter), Viewpoint(quarter, side=True)
    assert np.sign([corner.heading(arrow) for arrow in range(4)]).tolist() == [
        [1, 1],
        [1, -1],
        [-1, -1],
        [-1, 1],
    ]
    assert np.round([side.heading(arrow) for arrow in range(4)]).tolist() == [
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
    ]
    for view in corner, side:
        assert [view.swiped(*view.heading(arrow)) for arrow in range(4)] == [0, 1, 2, 3]
        assert [view.swiped(*way) for way in [(0, 9), (9, 0), (0, -9), (-9, 0)]] == [0, 1, 2, 3]


def test_each_sprite_has_a_file_and_each_file_a_name():
    named, drawn = {art.name.lower() for art in Art}, {file.stem for file in ASSETS.glob("sprites/*.png")}
    assert named - drawn == set(), "list a drawing of that name in assets/, and run assets/draw.py"
    assert drawn - named == set(), "name it in Art, or delete its drawing and its file"


def test_up_is_north_at_first():
    assert Viewpoint().direction(0) is Direction.N


@given(boards, viewpoints, st.integers(20, 4000), st.integers(20, 4000))
def test_the_room_fits_any_window(board, viewpoint, width, height):
    projection = viewpoint.projection.fitted(board.room.size, Area(0, 0, width, height))
    solids = RoomScene(board.room, MORNING, projection).solids()
    for s, t in (0, 0), (0, 1), (1, 0), (1, 1):
        seen = projection.project(solids["corner"] + s * solids["u"] + t * solids["v"])[:, :2]
        assert (seen > -0.5).all()
        assert (seen < (width + 0.5, height + 0.5)).all()


@given(boards, viewpoints)
def test_picking_finds_what_a_ray_hits(board, viewpoint):
    projection = viewpoint.projection.fitted(board.room.size, Area(0, 0, 100, 100))
    grid = board.grid()
    cubes = np.argwhere(grid.cells != Fill.AIR)
    pixels = np.random.default_rng(0).uniform(20, 80, (25, 2))
    for pixel, depths in zip(pixels, cast(cubes, projection, pixels), strict=True):
        hit = pick(grid, projection, *pixel)
        if depths.max() == -np.inf:
            assert hit is None or not inside(hit.cell, grid.size)
        else:
            assert hit.cell == tuple(cubes[depths.argmax()])
            point = projection.unproject(*pixel, depths.max())
            assert np.dot(point - hit.cell - 0.5, hit.normal) == pytest.approx(0.5)


@settings(max_examples=200)
@given(boards, directions)
def test_boxes_never_cut_through_each_other_or_stone(board, direction):
    stone = np.argwhere(board.room.grid.cells == Fill.STONE)
    for poses in mid_move(board, direction, 30):
        gaps = np.abs(poses.at[:, None] - np.concatenate([poses.at, stone])).max(axis=2)
        np.fill_diagonal(gaps, 1)
        assert (
            gaps[poses.leaving < 1][:, np.append(poses.leaving < 1, [True] * len(stone)).astype(bool)].min()
            > 0.999
        )
        assert (poses.size <= 1 + 1e-9).all()


@given(boards, directions)
def test_an_animation_ends_where_the_rules_do(board, direction):
    motion = Motion(board, direction, list(board.steps(direction)))
    last, after = motion.poses(motion.seconds), board.after(direction.name)
    assert {tuple(at) for at in last.at[last.leaving < 1]} == after.crates | after.gold


def test_draw_order_is_right_in_mid_move_where_plain_depth_is_not(rounds):
    pixels = np.array([(x + 0.3, y + 0.6) for x in range(0, 90, 2) for y in range(0, 90, 2)])
    # Sliding in one lane, and falling in the next.
    moments = [(Direction.E, (4, 4, 4), np.array([[1.7, 1, 0], [1, 0.3, 1]]))]
    for seed in range(rounds(8, 64)):
        board, direction = random_board(seed, 4, 14), list(Direction)[seed % 4]
        moments += [
            (direction, board.room.size, poses.at[poses.leaving < 1])
            for poses in mid_move(board, direction, 5)
        ]
    depth_mistakes = 0
    for viewpoint in VIEWPOINTS:
        for direction, size, at in moments:
            projection = viewpoint.projection.fitted(size, Area(0, 0, 90, 90))
            depths = cast(at, projection, pixels)
            depths = depths[np.isfinite(depths).any(axis=1)]

            def mistakes(order, depths=depths):
                last_painted = np.where(np.isfinite(depths), np.argsort(order), -1).argmax(axis=1)
                return (last_painted != depths.argmax(axis=1)).sum()

            assert mistakes(draw_order(at, direction, projection)) == 0
            depth_mistakes += mistakes(np.argsort(projection.project(at)[:, 2]))
    assert depth_mistakes > 0


@pytest.mark.parametrize("viewpoint", VIEWPOINTS)
def test_painted_pixels_show_what_a_ray_hits(viewpoint):
    """Stone is painted black as solids, and each box its own red, as a figure."""
    board = random_board(11, 5, 14)
    projection = viewpoint.projection.fitted(board.room.size, Area(0, 0, 90, 90))
    stone = np.argwhere(board.room.grid.cells == Fill.STONE)
    room = Canvas((90, 90), Image.new("RGB", (1, 1)), oversample=1)
    room.paint(cuboids(stone, (1, 1, 1), projection, Art.PLAIN, (0, 0, 0, 1)).ravel(), projection, solid=True)
    pixels = np.array([(x + 0.5, 89.5 - y) for y in range(90) for x in range(90)])
    moments = mid_move(board, Direction.E, 6)
    assert moments
    for poses in moments:
        order = draw_order(poses.at, Direction.E, projection)
        boxes = cuboids(
            poses.at[order], (1, 1, 1), projection, Art.PLAIN, [((i + 1) / 255, 0, 0, 1) for i in order]
        )
        boxes["light"] = 1
        painted = room.copy().paint(boxes.ravel(), projection).pixels[..., 0].ravel()
        depths = cast(np.concatenate([poses.at, stone]), projection, pixels)
        seen = np.where(np.isfinite(depths).any(axis=1), depths.argmax(axis=1) + 1, 0)
        seen[seen > len(poses.at)] = 0
        # Only a pixel on the edge of a box may go either way.
        seen = seen.reshape(90, 90)
        on_edge = np.any([np.roll(seen, way, axis) != seen for way in (-1, 1) for axis in (0, 1)], axis=0)
        assert (seen > 0).sum() > 100
        assert (painted.reshape(90, 90) == seen)[~on_edge].all()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"layers": [["c##", "###", "###"]]}, {"layers": [[".##", "###", "###"]]}),
        ({"targets": [[0, 0, 0]]}, {}),
        ({"windows": [{"wall": "north", "at": 0, "y": 0}]}, {}),
    ],
)
def test_what_stone_hides_shows_through(one, other):
    def picture(changes):
        floor = changes.get("layers", [[".##", "###", "###"]])[0]
        layers = [floor, ["###"] * 3, ["###"] * 3, ["...", "...", "..c"]]
        board = puzzle(**{"size": [3, 4, 3], "windows": [], **changes, "layers": layers}).start
        return np.asarray(OfflineRenderer(board, MORNING, Viewpoint().projection, (240, 240)).still(), int)

    assert (np.abs(picture(one) - picture(other)).max(axis=2) > 40).sum() > 40


def test_in_side_view_a_far_lane_is_higher_and_darker():
    board = puzzle(layers=[["c...", "....", "c..."]]).start
    projection = Viewpoint(side=True).projection
    figures = RoomScene(board.room, MORNING, projection).figures(Poses.at_rest(board))
    far, near = figures[figures["art"] == Art.CRATE]
    assert far["light"][0] < 0.9 * near["light"][0]
    assert projection.project(far["corner"])[1] > projection.project(near["corner"])[1] + 0.3


def test_landing_squashes_and_raises_dust():
    moments = mid_move(lane("c... #..."), Direction.E, 30)
    assert min(poses.size[0, 1] for poses in moments) < 0.85
    assert any(len(poses.dust) for poses in moments)


@pytest.mark.parametrize("name", THEMES)
def test_themes_stay_distinct_in_greyscale(name):
    def grey(colour):
        return Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0))

    theme = THEMES[name]
    assert grey(theme.floor) > grey(theme.wall) + 15
    assert grey(theme.wall) > grey(theme.stone) + 30
