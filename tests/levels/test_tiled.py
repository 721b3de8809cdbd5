"""Importing Tiled maps. They are all written here, by the format's description."""

import base64
import gzip
import json
import random
import re
import struct
import tracemalloc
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
    if packing == "xml":
        return "", "".join(f'<tile gid="{number}"/>' if number else "<tile/>" for number in numbers)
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
        *(tmx(layer(packing=packing)) for packing in ("csv", "", "zlib", "gzip", "xml")),
        tmx(layer(), tileset='<tileset firstgid="1" source="tiles.tsx"/>'),
        tmx(f'<group name="A"><group name="B">{layer()}</group></group>'),
        "\ufeff" + tmx(layer()).replace("\n", "\r\n"),
        tmj(),
        tmj(encoding="base64", compression="zlib", data=data(NUMBERS, "zlib")[1]),
        tmx(layer()).replace("UTF-8", "UTF-16").encode("utf-16"),
        "\ufeff\n" + tmj(chunks=None, offsetx=None),
        tmx(layer(), '<imagelayer name="Sky"/><properties><property type="color" value=""/></properties>'),
        re.sub(r' (infinite|tilecount|columns|next\w+|renderorder)="[^"]*"', "", tmx(layer())).replace(
            "\n<map", '<!DOCTYPE map SYSTEM "map.dtd"><map'
        ),
    ],
    ids=[
        *("csv", "base64", "zlib", "gzip", "xml", "external", "groups", "windows", "json", "json-zlib"),
        *("utf-16", "json-bom", "unset", "old"),
    ],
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
    "gone.tx cannot be read": tmx('<objectgroup><object template="gone.tx"/></objectgroup>'),
    "map.tmx: this is not a Tiled template": tmx('<objectgroup><object template="map.tmx"/></objectgroup>'),
    "gone.tsx cannot be read": tmx(layer(), tileset='<tileset firstgid="1" source="gone.tsx"/>'),
    "it is not a file": tmx(layer(), tileset='<tileset firstgid="1" source="."/>'),
    'the map is "isometric"': tmx(layer(), orientation="isometric"),
    "over the limit of 1024 x 256": tmx(size=(1025, 3)),
    "layers are over the limit of 16 MB": tmj(width=2048, height=2049),
    "too many objects": tmx("<a/>" * 250_000),
    "nested too deeply": tmx("<group>" * 300),
    "brackets are nested": '{"layers": ' + "[" * 200_000,
    "DOCTYPE has definitions": '<!DOCTYPE map [<!ENTITY a "aa">]><map/>',
    "no width or height": tmx(layer(), size=(0, 3)),
    "overlap thousands deep": tmx(
        "<objectgroup>" + '<object type="stone" width="1e6" height="1e6"/>' * 5000 + "</objectgroup>",
        size=(1024, 256),
    ),
    "too few tiles": tmx(layer(NUMBERS[:-1])),
    "is damaged": tmx(layer())[:-9],
    "too few tiles, or too many": tmj(
        encoding="base64", compression="zlib", data=data([1] * 9999, "zlib")[1]
    ),
    '"name" is not text': tmj(name=[]),
    'layer "Ground": its tiles are damaged': tmj(data=["x"] * 12),
    "nothing in it was recognised": tmx(layer([9] * 12)),
    "this is a Tiled tileset": f"<tileset {TILESET}",
    "not a Tiled map": '{"format": 1}',
    "not UTF-8": tmj().replace("Ground", "Gr\xfcnd").encode("latin-1"),
    "the file is empty": "",
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_map_that_cannot_be_read_gets_its_cause(tmp_path, message):
    outcome, rows = imported(tmp_path, REFUSED[message])
    assert (outcome.status, rows) == (2, None)
    assert message in outcome.err


@pytest.mark.parametrize(("side", "count"), [(16, 3), (16, 5000), (512, 16), (2048, 1)])
def test_an_infinite_map_that_is_too_large_is_refused_in_little_memory(tmp_path, side, count):
    stone = base64.b64encode(zlib.compress(b"\1\0\0\0" * side**2)).decode()
    chunks = "".join(
        f'<chunk x="{n * 10**6 % 10**9}" y="0" width="{side}" height="{side}">{stone}</chunk>'
        for n in range(count)
    )
    text = tmx(f'<layer><data encoding="base64" compression="zlib">{chunks}</data></layer>', infinite=1)
    tracemalloc.start()
    try:
        outcome, _ = imported(tmp_path, text)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert "over the limit of 1024 x 256" in outcome.err
    assert peak < 100 * 2**20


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
    (tmp_path / "a.tx").write_text('<template><object type="stone" width="16" height="16"/></template>')
    copy = '<objectgroup><object template="a.tx" gid="1" x="9" y="20" rotation="90"/></objectgroup>'
    chunk = '<layer><data encoding="csv"><chunk x="-2" y="0" width="2" height="1">1,2</chunk></data></layer>'
    maps = [tmj(), tmx(layer(packing="zlib")), tmx(f'<group name="A" offsetx="16">{layer()}</group>', thing)]
    maps.append(tmx(chunk, copy, infinite=1))
    for _ in range(count := rounds(400, 40_000)):
        word = rng.choice(list(re.finditer(rng.choice([r"[\w.]+|\S", '"[^"]*"']), text := rng.choice(maps))))
        other = rng.choice(["", "0", "-1", "1.5", "1e99", "9" * 12, "nan", "x", "null", "[]", "{}", "true"])
        (path := tmp_path / "map.tmx").write_text(text[: word.start()] + other + text[word.end() :])
        with suppress(ladderbox.PuzzleError):
            level = import_map(path, {}).level
            opened += 1
            assert ladderbox.dumps(read_level(saved := ladderbox.dumps(level))) == saved
    assert 0 < opened < count


def test_python_imports_what_the_command_does(tmp_path):
    text = tmx(layer([0, 0, 0, 3, 0, 0, 5, 6, 1, 1, 1, 1]), layer([6] + [0] * 11, keys='name="Rungs"'))
    outcome, rows = imported(tmp_path, text, "--layer", "Rungs=ladder", "--json")
    found = ladderbox.import_map(str(tmp_path / "map.tmx"), {"rungs": "ladder"})
    assert found.level.rows == rows == ["h..w", "....", "####"]
    assert [list(found.size), found.left_out, found.lacks] == [
        outcome.json[key] for key in ("size", "left_out", "lacks")
    ]
    assert ladderbox.check(found.level).status == "bad_input"
    for use in ladderbox.solve, ladderbox.SideLevel.play:
        with pytest.raises(ladderbox.PuzzleError, match="no start"):
            use(found.level)
