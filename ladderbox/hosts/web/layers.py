"""Layers of shapes or of text, as the JSON in which they go to the page."""

import json
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Layers(Generic[Item]):
    """Keeps each layer's JSON until its items change, since making it costs more than painting it."""

    def __init__(self, describe: Callable[[Item], object]) -> None:
        self._describe = describe
        self._kept: dict[Hashable, tuple[list[Item], str]] = {}

    def as_json(self, layer: Hashable, items: Sequence[Item]) -> str:
        if layer not in self._kept or self._kept[layer][0] != items:
            self._kept[layer] = list(items), json.dumps([self._describe(item) for item in items])
        return self._kept[layer][1]
