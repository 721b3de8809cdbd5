"""The cues that make a room readable: stone that fades, heights, what floats, and the ceiling."""

from dataclasses import replace

import numpy as np
import pytest

from ladderbox.core.grid import Grid
from ladderbox.core.pieces import STONE, Fill
from ladderbox.core.room import LARGEST_ROOM
from ladderbox.core.sight import hidden_stone
from ladderbox.core.space import Direction
from ladderbox.levels.board import Board
from ladderbox.scene.art import Art
from ladderbox.scene.cues.ceiling import ceiling_matters
from ladderbox.scene.cues.see_through import MOST_FADED, stone_in_the_way
from ladderbox.scene.motion import Poses
from ladderbox.scene.offline.room_pictures import OfflineRenderer
from ladderbox.scene.projection import Area, Viewpoint
from ladderbox.scene.quads import DepthTest, joined, visible_faces
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.themes import THEMES
from ladderbox.search.visibility import hidden_things
from tests.scene.test_scene import MORNING, VIEWPOINTS, cast
from tests.support import bundled
from tests.support.rooms import lane, puzzle, random_board

DUCK = bundled.level("Duck").start
CORNER = Viewpoint().projection


def scene_of(board, camera=CORNER):
    projection = camera.fitted(board.room.size, Area(0, 0, 1200, 1200))
    return RoomScene(board.room, MORNING, projection, ceiling=ceiling_matters(board))


def decals(board):
    return scene_of(board).decals()


def figures(board, camera=CORNER):
    return scene_of(board, camera).figures(Poses.at_rest(board))


def fading(board, camera=CORNER):
    """Return the cells of the stone that fades, and of the stone that is outlined."""
    return [sorted(map(tuple, np.argwhere(mask).tolist())) for mask in stone_in_the_way(board.room, camera)]


def cells_with(art, made):
    """Return the cells in which the quads of this sprite have their middles."""
    made = made[made["art"] == art]
    return sorted(map(tuple, np.floor(made["corner"] + (made["u"] + made["v"]) / 2 + 1e-3).tolist()))


def test_the_stone_that_decides_duck_is_listed_and_shows_in_greyscale():
    assert hidden_things(DUCK) == [(STONE, (0, 0, 1))]
    grid = DUCK.grid()
    grid[0, 0, 1] = Fill.AIR
    without = Board.from_grid(grid, DUCK.room.windows, headroom=2)
    one, other = (OfflineRenderer(board, MORNING, CORNER, (240, 240)) for board in (DUCK, without))
    x, y, _ = one.scene.projection.project((0.5, 0.5, 1.5)).astype(int)
    difference = np.subtract(*(np.asarray(each.still().convert("L"), int) for each in (one, other)))
    assert (np.abs(difference[228 - y : 252 - y, x - 12 : x + 12]) > 30).sum() > 60


@pytest.mark.parametrize("viewpoint", VIEWPOINTS)
def test_a_solid_mass_hides_no_stone(viewpoint):
    grid = Grid((4, 4, 4))
    grid.cells[:3, :3, 1:] = Fill.STONE
    assert not len(hidden_stone(grid, viewpoint.projection.towards_viewer))


@pytest.mark.parametrize("camera", [each.projection for each in VIEWPOINTS])
def test_hidden_stone_is_what_rays_seldom_hit(camera):
    """Stone with a bare face that no ray hits is listed, and stone with half a face in sight is not."""
    grid = Grid((5, 4, 5))
    grid.cells[np.random.default_rng(2).random(grid.size) < 0.4] = Fill.STONE
    stone, faces = grid.find(Fill.STONE), visible_faces(camera)
    step = 0.125
    x, y, _ = camera.project(np.divide(grid.size, 2))
    pixels = np.mgrid[-4:4:step, -4:4:step].reshape(2, -1).T + (x + 0.01, y + 0.02)
    depths = cast(np.array(stone), camera, pixels)
    hits = np.bincount(depths[np.isfinite(depths).any(axis=1)].argmax(axis=1), minlength=len(stone))
    shown = hits * step**2 / max(camera.axes[2] @ face.normal for face in faces)
    facing = [face.normal for face in faces if camera.axes[2] @ face.normal > 0.1]
    bare = {cell for cell in stone if any(tuple(np.add(cell, normal)) not in stone for normal in facing)}
    unseen = {cell for cell, share in zip(stone, shown, strict=True) if share == 0} & bare
    listed = set(map(tuple, hidden_stone(grid, camera.towards_viewer).tolist()))
    assert unseen
    assert unseen <= listed
    assert all(shown[stone.index(cell)] < 0.5 for cell in listed)


PILLAR = [["..", ".#"], ["..", ".#"]]


@pytest.mark.parametrize("view", [Viewpoint(), Viewpoint(isometric=True)])
def test_stone_fades_where_it_hides_stone_and_that_is_outlined_with_its_number(view):
    board = Board.from_layers([["#.", ".#"], PILLAR[1]], 4)
    assert fading(board, view.projection) == [[(1, 1, 1)], [(0, 0, 0)]]
    made = figures(board, view.projection)
    assert cells_with(Art.DIGIT_1, made[made["show"] == DepthTest.ALWAYS]) in ([(0, 0, 1)], [(1, 0, 0)])
    assert cells_with(Art.DIGIT_2, made) == [(1, 2, 1)]
    assert fading(board, view.turned(1).projection) == [[], []]


@pytest.mark.parametrize(("title", "stone"), [("Sleepwalker", (2, 1, 2)), ("Top of the pile", (1, 1, 3))])
def test_a_pillar_fades_to_show_the_empty_place_behind_it(title, stone):
    board = bundled.level(title).start
    assert fading(board.changed(board.room.opened.grid.copy())) == [[stone], []]


def test_stone_that_hides_nothing_is_whole():
    assert fading(Board.from_layers([["#..", "...", "..#"], ["#..", "...", "..."]], 4)) == [[], []]


def test_a_mass_does_not_fade_for_a_hollow_that_it_would_still_hide():
    assert fading(Board.from_layers([[".##", "###", "###"], *[["###"] * 3] * 2], 4)) == [[], []]


def test_a_box_shows_its_own_colour_through_faded_stone():
    def blue_less_red(layers):
        renderer = OfflineRenderer(Board.from_layers(layers, 3), MORNING, CORNER, (200, 200))
        x, y, _ = renderer.scene.projection.project((1.7, 1.75, 2)).astype(int)
        red, _, blue = renderer.still().getpixel((x, 200 - y))
        return blue - red

    stone_behind, gold_behind = (blue_less_red([[f"{mark}.", ".#"], PILLAR[1]]) for mark in "#g")
    assert gold_behind < 0 < stone_behind


@pytest.mark.parametrize(
    ("layers", "outlined"), [([["g#", ".."]], False), ([["g#", "#."], ["#.", ".."]], True)]
)
def test_a_box_is_outlined_only_if_most_of_it_is_hidden(layers, outlined):
    assert bool(cells_with(Art.GOLD_SKETCH, figures(Board.from_layers(layers, 3)))) == outlined


def test_from_the_games_camera_no_cube_lines_up_with_one_that_is_near_it():
    steps = np.argwhere(np.ones((3, 1, 3))) + (1, 0, 1)
    assert np.abs(CORNER.project(steps)[:, 0]).min() > 0.15


def test_the_largest_room_is_searched_to_its_top_and_little_of_it_fades():
    grid = Grid(LARGEST_ROOM)
    grid.cells[::2, :, ::2] = Fill.STONE
    assert hidden_stone(grid, Viewpoint(isometric=True).projection.towards_viewer)[:, 1].max() == 29
    assert all(0 < len(cells) <= MOST_FADED for cells in fading(Board.from_grid(grid)))


def test_tops_and_sills_bear_their_heights():
    layers = [["#.#g"], *[["..#."]] * 11]
    board = puzzle(size=[4, 13, 1], layers=layers, windows=[{"wall": "north", "at": 1, "y": 7}]).start
    made = joined(decals(board), figures(board))
    digits = {digit: cells_with(Art.DIGIT_0 + digit, made) for digit in range(10)}
    assert {digit: cells for digit, cells in digits.items() if cells} == {
        1: [(0, 1, 0), (2, 12, 0)],
        2: [(2, 12, 0)],
        7: [(1, 7, 0)],
    }


def test_floating_stone_marks_the_surface_under_it():
    made = decals(lane("##. ... .#g"))
    assert cells_with(Art.FOOTPRINT, made) == [(0, 0, 0), (1, 1, 0)]
    assert cells_with(Art.DASHES, made) == [(0, 0, 0), (0, 1, 0), (1, 1, 0)]


@pytest.mark.parametrize("headroom", [1, 2])
def test_one_sign_tells_of_a_headroom_of_two(headroom):
    made = decals(lane(".... .... .... ..#. .#.. #... ...g", headroom=headroom))
    assert len(cells_with(Art.HEADROOM_SIGN, made)) == headroom - 1


@pytest.mark.parametrize(
    ("picture", "headroom", "matters"),
    [
        ("... ... gc.", 1, False),
        ("... gcc", 1, True),
        ("... ... g.#", 2, False),
        ("... g.#", 2, True),
        ("..# .## g##", 1, True),
        ("..# ... g..", 1, False),
        ("g.# #.. #..", 1, True),
    ],
)
def test_the_ceiling_has_a_cornice_when_it_matters(picture, headroom, matters):
    scene = scene_of(lane(picture, headroom=headroom))
    bare = RoomScene(scene.room, MORNING, scene.projection)
    assert (len(scene.solids()) > len(bare.solids())) == matters


def test_where_the_ceiling_is_left_out_raising_it_changes_no_press():
    left_out = changed = 0
    for seed in range(150):
        low = random_board(seed, 4, 4)
        matters, (width, height, depth) = ceiling_matters(low), low.room.size
        high = low.resized((width, height + 2, depth))
        left_out += not matters
        for index in np.random.default_rng(seed).integers(4, size=8):
            low, high = (board.after(list(Direction)[index].name) for board in (low, high))
            if low.placed != high.placed:
                assert matters, seed
                changed += 1
                break
    assert min(left_out, changed) > 10


def test_a_floating_gate_marks_the_cell_under_it_and_a_pile_has_one_number():
    made = figures(Board.from_side("=..", ".=.", ".=g"))
    assert cells_with(Art.FOOTPRINT, made) == [(0, 0, 0)]
    assert cells_with(Art.DASHES, made) == [(0, 0, 0), (0, 1, 0)]
    assert [cells_with(Art.DIGIT_0 + digit, made) for digit in (1, 2, 3)] == [[], [(1, 1, 0)], [(0, 2, 0)]]


def test_a_cloud_has_its_height_and_a_shadow_and_hovers_even_on_stone():
    made = figures(Board.from_side("o..", ".o.", ".#g"))
    assert cells_with(Art.FOOTPRINT, made) == [(0, 0, 0), (1, 1, 0)]
    assert [cells_with(Art.DIGIT_0 + digit, made) for digit in (2, 3)] == [[(1, 1, 0)], [(0, 2, 0)]]
    assert set(cells_with(Art.CLOUD_PUFF, made)) == {(0, 2, 0), (1, 1, 0)}
    assert made["corner"][made["art"] == Art.CLOUD_PUFF, 1].min() > 1.15
    assert not cells_with(Art.CLOUD, made)


def test_a_gate_does_not_hide_the_number_of_a_sill():
    windows = [{"wall": "north", "at": 0, "y": 2}]
    arts = figures(puzzle(size=[2, 4, 1], layers=[[".g"], [".."], ["=."]], windows=windows).start)["art"]
    assert np.flatnonzero(arts == Art.PLAQUE)[0] > np.flatnonzero(arts == Art.GATE).max()


@pytest.mark.parametrize("sill", [0, 2])
def test_daylight_shows_at_the_window_and_marks_no_cell(sill):
    windows = [{"wall": "north", "at": 1, "y": sill}]
    board = puzzle(size=[3, 4, 5], layers=[["..."] * 4 + ["..g"]], windows=windows).start
    lit, unlit = (
        OfflineRenderer(board, replace(MORNING, daylight=colour), CORNER, (200, 200))
        for colour in ("#ffffff", "#000000")
    )
    light = np.subtract(*(np.asarray(each.still().convert("L"), int) for each in (lit, unlit)))
    floor = lit.scene.projection.project([(1.5, 0, z + 0.5) for z in range(5)]).astype(int)
    assert light.max() > 60
    assert light[200 - floor[:, 1], floor[:, 0]].max() < 40


@pytest.mark.parametrize(("south", "cell"), [(".", (0, 0, 1)), ("#", (1, 0, 0))])
def test_the_number_of_stone_under_a_marker_is_on_a_bare_side(south, cell):
    made = decals(puzzle(layers=[["#...", f"{south}...", "...g"]], glue=[[0, 1, 0]]).start)
    assert cells_with(Art.DIGIT_1, made[made["v"][:, 1] > 0]) == [cell]
    assert (0, 1, 0) not in cells_with(Art.DIGIT_1, made)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_each_course_of_stone_is_lighter_than_the_last_in_greyscale(theme):
    renderer = OfflineRenderer(lane("... #.. #.. #.g"), theme, CORNER, (120, 160))
    x, y, _ = renderer.scene.projection.project([(0.5, y + 0.5, 1) for y in range(3)]).astype(int).T
    assert np.diff(np.asarray(renderer.still().convert("L"), int)[160 - y, x]).min() > 10


def test_the_sky_shows_through_the_gardens_walls_but_not_through_its_hedge():
    board, size = Board.from_layers([["...", "..g"]], 4), (300, 300)
    renderer = OfflineRenderer(board, THEMES["garden"], CORNER, size)
    x, y, _ = renderer.scene.projection.project([(0.5, 3.5, 0), (1.5, 0.6, 0)]).astype(int).T
    picture = np.asarray(renderer.still(), int)
    trellis, hedge = (
        picture[296 - y : 304 - y, x - 4 : x + 4].mean(axis=(0, 1)) for x, y in zip(x, y, strict=True)
    )
    assert trellis[2] > trellis[0] + 50
    assert hedge[1] > hedge[2] + 20


@pytest.mark.parametrize("neighbour", "#c")
@pytest.mark.parametrize(("rows", "free_axis"), [(["gx", ".."], 2), (["g.", "x."], 0)])
def test_a_gold_box_shows_its_face_on_the_side_that_is_free(rows, free_axis, neighbour):
    board = Board.from_layers([[row.replace("x", neighbour) for row in rows]], 2)
    scene = RoomScene(board.room, MORNING, CORNER.fitted(board.size, Area(0, 0, 600, 600)))
    made = scene.figures(Poses.at_rest(board))
    (eyes,) = made[made["art"] == Art.EYES]
    assert (eyes["corner"] + (eyes["u"] + eyes["v"]) / 2)[free_axis] > 0.9
