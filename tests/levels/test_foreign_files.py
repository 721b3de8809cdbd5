"""A file that is not a level is called what it is."""

import gzip
import io
import json
import zipfile

import pytest
from PIL import Image

import ladderbox
from tests.support.rooms import LEG_UP


def zipped():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("a.json", json.dumps(LEG_UP))
    return file.getvalue()


def picture():
    Image.new("RGB", (4, 4)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


TILED = {"type": "map", "width": 2, "height": 1, "layers": [{"data": [1, 0]}], "tilesets": []}
FILES = {
    "a zip archive": zipped(),
    "an archive": gzip.compress(b"{}"),
    "a picture": picture(),
    "a Tiled map": json.dumps(TILED),
    "a Tiled map, and": b'<?xml version="1.0"?>\n<map width="2"></map>',
    "XML or a web page": b"<!DOCTYPE html><html></html>",
    "the game's saved progress": '{"format": 1, "records": {}}',
    "JSON, but not a level": '{"name": "a package", "version": "1.0"}',
}


@pytest.mark.parametrize("kind", FILES)
def test_it_gets_one_line_that_names_its_kind(kind):
    with pytest.raises(ladderbox.PuzzleError, match=f"^this is {kind}[^\\n]*$"):
        ladderbox.loads(FILES[kind])


def test_a_level_with_a_stray_key_is_still_a_level():
    with pytest.raises(ladderbox.PuzzleError, match='unknown key "tilesets"'):
        ladderbox.loads(json.dumps(LEG_UP | {"tilesets": []}))
