"""Opening Tiled's files. A map, a tileset or a template, in XML or JSON, becomes data in the JSON layout."""

import io
import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from xml.parsers import expat

from ladderbox.core.errors import Problem, PuzzleError

# This bounds a map's file, each file that it refers to, and its layers once they are unpacked.
MOST_BYTES = 16 * 1024 * 1024
TOO_LARGE = "over the limit of 16 MB"
SAVE_AGAIN = "save it again from Tiled"
TOO_DEEP = Problem("", "its groups or brackets are nested too deeply")
# Parsed, 16 MB of brackets would fill 1 GB. So a file's markup is weighed first, by what each mark costs.
# The tiles of an XML layer are kept as text, and cost little.
_WEIGHTS = {b'"': 1, b"'": 1, b"{": 4, b"[": 4, b"<": 4, b"</": -4, b'<tile gid="': -5, b"<tile/>": -4}
_MOST_WEIGHT = 1_000_000
_DEEPEST = 200

_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_LISTED = {"tileset", "tile", "object", "chunk"}


class TiledNode(dict[str, Any]):
    """A JSON object or an XML element, whose values are checked as they are asked for."""

    __slots__ = ()

    def text(self, key: str) -> str:
        value = self.get(key, "")
        if not isinstance(value, str):
            raise _bad(key, "text")
        return value

    def number(self, key: str, default: float = 0) -> float:
        try:
            value = float(self.get(key, default))
        except (TypeError, ValueError, OverflowError):
            raise _bad(key, "a number") from None
        if not abs(value) < 2**32:
            raise _bad(key, "a number that Tiled can hold")
        return value

    def whole(self, key: str, default: float = 0) -> int:
        return int(self.number(key, default))

    def child(self, key: str) -> "TiledNode":
        value = self.get(key, TiledNode())
        if not isinstance(value, TiledNode):
            raise _bad(key, "an object")
        return value

    def children(self, key: str) -> Iterator["TiledNode"]:
        values = self.get(key, [])
        if not isinstance(values, list) or not all(isinstance(value, TiledNode) for value in values):
            raise _bad(key, "a list of objects")
        return iter(values)


def _bad(key: str, wanted: str) -> PuzzleError:
    return PuzzleError(Problem("", f'a value of "{key}" is not {wanted}', SAVE_AGAIN))


def parse(data: bytes) -> TiledNode:
    """Return what is in a file of Tiled's, or raise PuzzleError with the cause."""
    if len(data) > MOST_BYTES:
        raise PuzzleError(Problem("", f"the file is {TOO_LARGE}"))
    if sum(data.count(mark) * weight for mark, weight in _WEIGHTS.items()) > _MOST_WEIGHT:
        raise PuzzleError(Problem("", "it has too many objects, chunks or other parts", "remove some"))
    try:
        # This skips a byte order mark too.
        first = data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1]
        if first == b"<":
            return _XmlReader(data.lstrip()).root
        if first == b"{":
            # Equal numbers share their memory, as a layer may have millions.
            whole, decimal = lru_cache(2**16)(int), lru_cache(2**16)(float)
            root: TiledNode = json.loads(
                data, object_pairs_hook=_without_nulls, parse_int=whole, parse_float=decimal
            )
            return root
    except PuzzleError:
        raise
    except UnicodeDecodeError:
        raise PuzzleError(Problem("", "it is not UTF-8 text", SAVE_AGAIN)) from None
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise PuzzleError(Problem("", f"it is damaged: {error}", SAVE_AGAIN)) from None
    if not first:
        raise PuzzleError(Problem("", "the file is empty"))
    return TiledNode()


def _without_nulls(pairs: list[tuple[str, Any]]) -> TiledNode:
    return TiledNode(pair for pair in pairs if pair[1] is not None)


class _XmlReader:
    """Builds `root` from XML, with each element under the key that it has in Tiled's JSON."""

    def __init__(self, data: bytes) -> None:
        self.root = TiledNode()
        self._open: list[tuple[str, TiledNode]] = []
        self._text = io.StringIO()
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = lambda text: self._text.write(text)
        parser.StartDoctypeDeclHandler = self._refuse_entities
        parser.Parse(data, True)

    def _refuse_entities(self, name: str, system: str | None, public: str | None, defines: int) -> None:
        if defines:
            raise PuzzleError(
                Problem("", "its DOCTYPE has definitions, which Tiled never writes", SAVE_AGAIN)
            )

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) > _DEEPEST:
            raise PuzzleError(TOO_DEEP)
        node = TiledNode(attributes)
        outer, parent = self._open[-1] if self._open else ("", TiledNode())
        if not outer:
            self.root, node["type"] = node, tag
        elif tag == "tile" and "id" not in node:
            self._text.write(f"{node.get('gid', 0)},")
        elif tag == "data":
            parent |= node
            node = parent
        elif tag == "image":
            parent |= {"image" + key.removeprefix("source"): value for key, value in attributes.items()}
        elif tag in _LAYERS:
            node["type"] = _LAYERS[tag]
            _append(parent, "layers", node)
        elif tag in _LISTED and outer != "template":
            _append(parent, tag + "s", node)
        else:
            parent[tag] = node
        if tag in ("data", "chunk"):
            self._text = io.StringIO()
        self._open.append((tag, node))

    def _end(self, tag: str) -> None:
        _, node = self._open.pop()
        if tag in ("data", "chunk"):
            node["data"], self._text = self._text.getvalue().strip(), io.StringIO()


def _append(parent: TiledNode, key: str, node: TiledNode) -> None:
    if not isinstance(parent.get(key), list):
        parent[key] = []
    parent[key].append(node)
