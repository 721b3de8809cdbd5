"""Importing Tiled maps. They are all written here, by the format's description."""

import base64
import gzip
import json
import random
import re
import struct
import zlib
from contextlib import suppress

import pytest

import ladderbox
from ladderbox.editing import side_edits
from ladderbox.levels.loader import load_unfinished, read_level
from ladderbox.levels.tiled.importing import import_map
from tests.support.commands import run

CLASSES = ["Stone", "ladder", "window", "start", "coin"]
TILES = "".join(f'<tile id="{n}" {("class", "type")[n % 2]}="{name}"/>' for n, name in enumerate(CLASSES))
TILESET = f'name="t" tilewidth="16" tileheight="16" tilecount="9" columns="3">{TILES}</tileset>'
FLIPPED = 0xA0000000
NUMBERS = [0, 2, 0, 3, 4, 2 | FLIPPED, 5, 6, 1, 1, 1 | FLIPPED, 1]
ROWS = [".h.w", "gh..", "####"]


def data(numbers, packing="csv"):
    raw = struct.pack(f"<{len(numbers)}I", *numbers)
    if packing == "csv":
        return 'encoding="csv"', ",".join(map(str, numbers))
    packed = {"": raw, "zlib": zlib.compress(raw), "gzip": gzip.compress(raw), "zstd": raw}[packing]
    return 'encoding="base64"' + f' compression="{packing}"' * bool(packing), base64.b64encode(
        packed
    ).decode()


def layer(numbers=NUMBERS, packing="csv", keys='name="Ground"'):
    how, text = data(numbers, packing)
    return f'<layer id="1" {keys} width="4" height="3"><data {how}>\n{text}\n</data></layer>'


def tmx(
    *layers, tileset=f'<tileset firstgid="1" {TILESET}', infinite=0, size=(4, 3), orientation="orthogonal"
):
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.10" tiledversion="1.10.2" '
        f'orientation="{orientation}" renderorder="right-down" width="{size[0]}" height="{size[1]}" '
        f'tilewidth="16" tileheight="16" infinite="{infinite}" nextlayerid="9" nextobjectid="9">'
        f"{tileset}{''.join(layers)}</map>"
    )


def tmj(**keys):
    ground = {"type": "tilelayer", "name": "Ground", "opacity": 1, "visible": True, "width": 4, "height": 3}
    sizes = {"width": 4, "height": 3, "tilewidth": 16, "tileheight": 16, "nextobjectid": 1, "version": "1.10"}
    rest = {
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "layers": [ground | {"data": NUMBERS} | keys],
    }
    return json.dumps(sizes | rest | {"tilesets": [{"firstgid": 1, "source": "tiles.tsx"}]})


def imported(tmp_path, text, *flags):
    (tmp_path / "tiles.tsx").write_text(f"<tileset {TILESET}")
    (tmp_path / "map.tmx").write_bytes(text if isinstance(text, bytes) else text.encode())
    outcome = run("import", tmp_path / "map.tmx", "-o", tmp_path / "out.json", *flags)
    written = tmp_path / "out.json"
    return outcome, json.loads(written.read_text())["rows"] if written.exists() else None


@pytest.mark.parametrize(
    "text",
    [
        *(tmx(layer(packing=packing)) for packing in ("csv", "", "zlib", "gzip")),
        tmx(layer(), tileset='<tileset firstgid="1" source="tiles.tsx"/>'),
        tmx(f'<group name="A"><group name="B">{layer()}</group></group>'),
        "\ufeff" + tmx(layer()).replace("\n", "\r\n"),
        tmj(),
        tmj(encoding="base64", compression="zlib", data=data(NUMBERS, "zlib")[1]),
    ],
    ids=["csv", "base64", "zlib", "gzip", "external", "groups", "windows", "json", "json-zlib"],
)
def test_however_a_map_is_saved_it_reads_the_same_and_lists_what_is_left_out(tmp_path, text):
    outcome, rows = imported(tmp_path, text)
    assert (outcome.status, rows) == (0, ROWS)
    assert '1 tile of the unknown class "coin"' in outcome.out
    assert 'layer "Ground": 1 tile with no class' in outcome.out


def test_a_class_comes_before_the_layers_tile_and_a_hidden_layer_must_be_asked_for(tmp_path):
    hidden = layer([9, *[0] * 11], keys='name="Wet" visible="0"')
    outcome, rows = imported(tmp_path, tmx(layer(), hidden), "--layer", "ground=spikes")
    assert (rows, "1 tile hidden in Tiled" in outcome.out) == ([".h.w", "gh^^", "####"], True)
    assert imported(tmp_path, tmx(layer(), hidden), "--layer", "Wet=water")[1][0] == "~h.w"


def test_an_infinite_map_is_cut_to_what_is_in_it_and_offsets_add_up(tmp_path):
    chunks = "".join(
        f'<chunk x="{x}" y="-2" width="2" height="2">{numbers}</chunk>'
        for x, numbers in [(-2, "0,4,0,1"), (0, "0,0,1,1")]
    )
    ground = f'<layer name="a" width="4" height="3"><data encoding="csv">{chunks}</data></layer>'
    point = '<object id="1" type="window" x="4" y="-24"><point/></object>'
    window = f'<objectgroup name="o" offsetx="8" offsety="0">{point}</objectgroup>'
    assert imported(tmp_path, tmx(ground, f'<group offsetx="8" offsety="0">{window}</group>', infinite=1))[
        1
    ] == [
        "g.w",
        "###",
    ]


def test_objects_cover_the_tiles_that_they_are_drawn_over(tmp_path):
    objects = (
        '<object id="1" class="stone" x="0" y="32" width="64" height="16"/>'
        '<object id="2" gid="3" x="48" y="16" width="16" height="16"/>'
        '<object id="3" name="Start" x="2" y="4" width="12" height="28"/>'
        '<object id="4" gid="2" x="16" y="0" width="32" height="16" rotation="90"/>'
        '<object id="5" x="0" y="0"><polyline points="0,0 9,9"/></object>'
        '<object id="6" class="stone" x="0" y="0" width="16" height="16" rotation="30"/>'
        '<object id="7" class="crate" x="99" y="0"><point/></object>'
    )
    outcome, rows = imported(tmp_path, tmx(f'<objectgroup name="Things">{objects}</objectgroup>'))
    assert rows == ROWS
    assert all(words in outcome.out for words in ("1 polyline", "at a slant", "outside its edges"))


def test_a_level_with_no_start_is_written_for_the_editor_to_finish(tmp_path):
    outcome, rows = imported(tmp_path, tmx(layer([0, 0, 0, 3, *[0] * 4, *[1] * 4])))
    assert (outcome.status, rows, "no start" in outcome.out) == (0, ["...w", "....", "####"], True)
    with pytest.raises(ladderbox.PuzzleError, match="there is no start"):
        ladderbox.load(tmp_path / "out.json")
    level = side_edits.mirrored(load_unfinished(tmp_path / "out.json"))
    assert side_edits.with_start(level, (3, 1)).finished().document()["rows"] == ["w...", "...g", "####"]


REFUSED = {
    "Zstandard": tmx(layer(packing="zstd")),
    "old XML format": tmx('<layer name="a" width="1" height="1"><data><tile gid="1"/></data></layer>'),
    "gone.tsx cannot be read": tmx(layer(), tileset='<tileset firstgid="1" source="gone.tsx"/>'),
    "which is not a file": tmx(layer(), tileset='<tileset firstgid="1" source="."/>'),
    'the map is "isometric"': tmx(layer(), orientation="isometric"),
    "over the limit of 1024 x 256": tmx(size=(1025, 3)),
    "unpacked, its layers are over the limit": tmx(
        layer().replace(data(NUMBERS)[1], base64.b64encode(zlib.compress(bytes(2**24 + 4))).decode())
    ),
    "too few tiles": tmx(layer(NUMBERS[:-1])),
    "is damaged": tmx(layer())[:-9],
    "too few tiles, or too many": tmj(height=10**12),
    "a name or a number": tmj(name=None),
    "number in it is damaged": tmj(data=["x"] * 12),
    "nothing in it was recognised": tmx(layer([9] * 12)),
    "this is a Tiled tileset": f"<tileset {TILESET}",
    "not a Tiled map": '{"format": 1}',
    "UTF-16": tmx(layer()).encode("utf-16"),
    "the file is empty": "",
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_map_that_cannot_be_read_gets_its_cause(tmp_path, message):
    outcome, rows = imported(tmp_path, REFUSED[message])
    assert (outcome.status, rows) == (2, None)
    assert message in outcome.err


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("Grond=stone", 'did you mean "Ground"'),
        ("Ground=ston", 'did you mean "stone"'),
        ("Ground", "NAME=TILE"),
    ],
)
def test_a_wrong_layer_flag_is_explained(tmp_path, flag, message):
    assert message in imported(tmp_path, tmx(layer()), "--layer", flag)[0].err


def test_a_damaged_map_gives_a_level_or_our_own_error(tmp_path, rounds):
    rng, opened = random.Random(1), 0
    (tmp_path / "tiles.tsx").write_text(f"<tileset {TILESET}")
    stone = '<object id="1" class="stone" x="9" y="0" width="9" height="8"/>'
    thing = f'<objectgroup name="Things">{stone}</objectgroup>'
    maps = [tmj(), tmx(layer(packing="zlib")), tmx(f'<group name="A" offsetx="16">{layer()}</group>', thing)]
    for _ in range(count := rounds(400, 40_000)):
        word = rng.choice(list(re.finditer(rng.choice([r"[\w.]+|\S", '"[^"]*"']), text := rng.choice(maps))))
        other = rng.choice(["", "0", "-1", "1.5", "1e99", "9" * 12, "nan", "x", "null", "[]", "{}", "true"])
        (path := tmp_path / "map.tmx").write_text(text[: word.start()] + other + text[word.end() :])
        with suppress(ladderbox.PuzzleError):
            level = import_map(path, {}).level
            opened += 1
            assert ladderbox.dumps(read_level(saved := ladderbox.dumps(level))) == saved
    assert 0 < opened < count
