"""The look that a theme gives to a side level."""

import numpy as np
import pytest
from PIL import Image

from ladderbox.platformer.tiles import AIR
from ladderbox.scene.art import Art
from ladderbox.scene.decor import decor_of
from ladderbox.scene.offline.canvas import Canvas
from ladderbox.scene.projection import Area
from ladderbox.scene.side.backdrop import furnishings
from ladderbox.scene.side.camera import flat_projection
from ladderbox.scene.side.fittings import hangings, spikes
from ladderbox.scene.side.tiles import still_tiles
from ladderbox.scene.themes import THEMES
from tests.support.courses import course, random_course

EVERYWHERE = slice(0, 99)


@pytest.mark.parametrize("seed", range(6))
def test_furniture_and_props_are_only_in_empty_air(seed):
    level, theme = random_course(seed, marks="####h=", largest=40, platforms=0), THEMES["library"]
    things = furnishings(level, theme, EVERYWHERE, EVERYWHERE)
    things = things[np.isin(things["art"], decor_of(theme).props + decor_of(theme).furniture)]
    assert len(things)
    for x, y, _ in things["corner"] + (things["u"] + things["v"]) / 2:
        assert level.grid[int(x), int(y), 0] == AIR.code


@pytest.mark.parametrize("name", THEMES)
def test_ground_is_far_darker_than_air_in_greyscale(name):
    level, projection, size = course("g... #### ####", sky=2), flat_projection(10), (40, 48)
    tiles = still_tiles(level, THEMES[name], projection, Area(0, 0, *size))
    picture = Canvas(size, Image.new("RGB", size), oversample=1).paint(tiles, projection).image()
    grey = np.asarray(picture.convert("L"))
    assert grey[4:24].mean() > grey[-14:].mean() + 50


@pytest.mark.parametrize("name", THEMES)
def test_a_window_has_a_dark_edge_on_any_wall(name):
    level, projection, size = course("..... ..w.. ..... g....", sky=1), flat_projection(40), (200, 190)
    tiles = still_tiles(level, THEMES[name], projection, Area(0, 0, *size))
    picture = Canvas(size, Image.new("RGB", size), oversample=1).paint(tiles, projection).image()
    across = np.asarray(picture.convert("L"), int)[size[1] - round(projection.project((2.5, 2.5, 0))[1])]
    assert max(across[72:80].min(), across[120:128].min()) < across[46:54].min() - 80


def test_no_furniture_stands_behind_the_start():
    theme = THEMES["morning"]
    for start in range(12):
        things = furnishings(
            course("." * start + "g" + "." * (11 - start), sky=4), theme, EVERYWHERE, EVERYWHERE
        )
        furniture = things[np.isin(things["art"], decor_of(theme).furniture)]
        lefts = furniture["corner"][:, 0]
        assert len(furniture)
        assert ((lefts > start + 1) | (lefts + furniture["u"][:, 0] < start)).all()


@pytest.mark.parametrize(
    ("picture", "art", "points"),
    [
        ("... ... g^.", Art.SPIKES, [0, 1]),
        (".#. .^. g..", Art.SPIKES, [0, -1]),
        ("... ..^ g..", Art.SPIKES, [-1, 0]),
        ("... .^. g..", Art.SPIKED_BALL, [0, 1]),
    ],
)
def test_spikes_point_away_from_what_holds_them(picture, art, points):
    (made,) = spikes(course(picture).grid.with_shell[:, :, 1], EVERYWHERE, EVERYWHERE)
    assert (made["art"], made["v"][:2].tolist()) == (art, points)


@pytest.mark.parametrize(("above", "hung"), [("#", True), ("=", False)])
def test_a_chandelier_hangs_only_from_stone(above, hung):
    codes = course(f".{above}. ... .o. g..").grid.with_shell[:, :, 1]
    assert (Art.CHANDELIER in hangings(codes, THEMES["morning"], EVERYWHERE, EVERYWHERE)["art"]) == hung
