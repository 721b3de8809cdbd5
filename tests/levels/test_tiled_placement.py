"""Where the tiles, objects and templates of a Tiled map land. Each map is 4 x 3 cells of 16 pixels."""

import json

import pytest
from PIL import Image

from ladderbox.levels.tiled.importing import import_map

ON_ITS_SIDE, MIRRORED = 0x20000000, 0x80000000
TILES = '<tile id="0" type="spikes"/><tile id="1" class="water"/>'


def rows(folder, layers, size=(16, 16), keys="", inside=TILES, map_keys=""):
    (folder / "map.tmx").write_text(
        f'<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16" {map_keys}>'
        f'<tileset firstgid="1" tilewidth="{size[0]}" tileheight="{size[1]}" {keys}>{inside}</tileset>'
        f"{layers}</map>"
    )
    return rows_in(folder / "map.tmx")


def rows_in(path):
    return " ".join(import_map(path, {}).level.document()["rows"])


def bottom_row(*numbers):
    text = ",".join(map(str, [*[0] * 8, *numbers, 0, 0, 0][:12]))
    return f'<layer width="4" height="3"><data encoding="csv">{text}</data></layer>'


def objects(*keys, layer=""):
    return f"<objectgroup {layer}>{''.join(f'<object {each}/>' for each in keys)}</objectgroup>"


@pytest.mark.parametrize(
    ("number", "tileset", "expected"),
    [
        (1, {"size": (48, 16)}, ".... .... ^^^."),
        (1 | MIRRORED, {"size": (48, 16)}, ".... .... ^^^."),
        (1 | ON_ITS_SIDE, {"size": (48, 16)}, "^... ^... ^..."),
        (1, {"size": (8, 8)}, ".... .... ^..."),
        (1, {"inside": '<tileoffset x="32" y="-16"/>' + TILES}, ".... ..^. ...."),
        (1, {"size": (48, 32), "keys": 'tilerendersize="grid"'}, ".... .... ^..."),
        (
            1,
            {"inside": '<tile id="0" type="spikes"><image width="32" height="32"/></tile>'},
            ".... ^^.. ^^..",
        ),
        (1, {"inside": '<tile id="0" type="spikes"><image source="tall.png"/></tile>'}, "^... ^... ^..."),
        (
            1,
            {"inside": '<tile id="0" type="spikes" width="16" height="32"><image source="tall.png"/></tile>'},
            ".... ^... ^...",
        ),
    ],
)
def test_a_tile_covers_the_cells_under_its_picture(tmp_path, number, tileset, expected):
    Image.new("RGB", (16, 48)).save(tmp_path / "tall.png")
    assert rows(tmp_path, bottom_row(number), **tileset) == expected


def test_what_tiled_draws_in_front_wins(tmp_path):
    assert rows(tmp_path, bottom_row(1, 2), (32, 16)).endswith("^~~.")
    assert rows(tmp_path, bottom_row(1, 2), (32, 16), map_keys='renderorder="left-up"').endswith("^^~.")
    both = 'type="spikes" y="16" width="16" height="16"', 'type="water" width="16" height="48"'
    assert rows(tmp_path, objects(*both)) == "~... ^... ~..."
    assert rows(tmp_path, objects(*both, layer='draworder="index"')) == "~... ~... ~..."


def test_the_first_start_in_the_file_is_kept(tmp_path):
    assert rows(tmp_path, objects('type="start" x="40" y="40"', 'type="start" y="8"')) == ".... .... ..g."


@pytest.mark.parametrize(
    ("keys", "tileset", "expected"),
    [
        ('gid="1"', {}, ".... ..^. ...."),
        ('gid="1" width="32"', {}, ".... ..^^ ...."),
        ('gid="1" type="ladder"', {}, ".... ..h. ...."),
        ('gid="1" width="32" rotation="180"', {}, ".... .... ^^.."),
        ('gid="1" width="32" rotation="-90"', {}, ".^.. .^.. ...."),
        ('gid="1"', {"keys": 'objectalignment="topright"'}, ".... .... .^.."),
        ('gid="1" width="32" height="32"', {"keys": 'objectalignment="center"'}, ".... .^^. .^^."),
        ('gid="1" width="32"', {"inside": '<tileoffset x="-16" y="0"/>' + TILES}, ".... ^^.. ...."),
        (
            'gid="1" width="64" height="32"',
            {"keys": 'objectalignment="bottom" fillmode="preserve-aspect-fit"'},
            ".^^. .^^. ....",
        ),
    ],
)
def test_a_tile_object_covers_the_cells_under_its_picture(tmp_path, keys, tileset, expected):
    assert rows(tmp_path, objects(f'x="32" y="32" {keys}'), **tileset) == expected


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ('type="ladder" x="24" height="32"', ".h.. .h.. ...."),
        ('type="spikes" y="20" width="32"', ".... ^^.. ...."),
        ('type="spikes" y="32" width="32"', ".... ^^.. ...."),
        ('type="plank" y="32" width="32"', ".... .... ==.."),
        ('type="start" x="24" y="32"', ".... .g.. ...."),
        ('type="window" x="64" y="0"', "...w .... ...."),
    ],
)
def test_an_object_with_no_width_or_height_takes_the_cells_that_it_is_in_or_on(tmp_path, keys, expected):
    assert rows(tmp_path, objects(keys)) == expected


@pytest.mark.parametrize("template", ["a.tx", "a.tj"])
@pytest.mark.parametrize("tileset", ["b.tsx", "b.tsj", "old.json"])
@pytest.mark.parametrize("in_json", [False, True])
def test_a_copy_of_a_template_changes_only_what_it_states(tmp_path, template, tileset, in_json):
    files = {
        "b.tsx": '<tileset tilewidth="16" tileheight="16"><tile id="1" type="ladder"/></tileset>',
        "b.tsj": '{"type": "tileset", "tiles": [{"id": 1, "class": "ladder"}]}',
        "old.json": '{"tilewidth": 16, "tileheight": 16, "tiles": {"1": {"type": "ladder"}}}',
        "t/a.tx": f'<template><tileset firstgid="1" source="../{tileset}"/>'
        '<object gid="2" width="32" height="16"/></template>',
        "t/a.tj": json.dumps(
            {
                "tileset": {"firstgid": 1, "source": f"../{tileset}"},
                "object": {"gid": 2, "width": 32, "height": 16, "type": "", "visible": True},
            }
        ),
    }
    (tmp_path / "parts/t").mkdir(parents=True)
    for name, text in files.items():
        (tmp_path / "parts" / name).write_text("\ufeff" + text, encoding="utf-8")

    def top_row(**changes):
        copy = {"template": f"parts/t/{template}", "x": 16, "y": 16} | changes
        if not in_json:
            keys = " ".join(f'{key}="{value}"' for key, value in copy.items())
            return rows(tmp_path, f"<group>{objects(keys)}</group>")[:4]
        document = {"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16}
        document["tilesets"] = [{"firstgid": 1, "tiles": [{"id": 1, "type": "water"}]}]
        document["layers"] = [{"type": "group", "layers": [{"type": "objectgroup", "objects": [copy]}]}]
        (tmp_path / "map.tmj").write_text(json.dumps(document))
        return rows_in(tmp_path / "map.tmj")[:4]

    assert top_row() == top_row(type="", width=48) == ".hh."
    assert top_row(width=48, height=16) == ".hhh"
    assert top_row(type="stone") == ".##."
    assert top_row(gid=2 | MIRRORED) == ".~~."
    assert top_row(rotation=270) == "h..."


def test_an_empty_layer_adds_nothing_to_an_infinite_map(tmp_path):
    chunk = f'<chunk x="-16" y="-16" width="3" height="1">{MIRRORED},1,2</chunk>'
    layers = "".join(
        f'<layer width="4" height="3" class="stone"><data encoding="csv">{text}</data></layer>'
        for text in ("\n", chunk)
    )
    assert rows(tmp_path, layers, map_keys='infinite="1"') == "^~"


def test_the_offsets_of_a_layer_and_its_group_add_up_both_ways(tmp_path):
    layer = bottom_row(1).replace("<layer", '<layer offsetx="16" offsety="-16"')
    assert rows(tmp_path, f'<group offsetx="32" offsety="-16">{layer}</group>') == "...^ .... ...."
