"""Paints with WebGL 2, through `js/painter.js`."""

import json
import weakref
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import count
from typing import Any

import numpy as np

from ladderbox.hosts.seams import Badge, Font, HostWindow, Icon, Plate, Shape
from ladderbox.hosts.shading import SAMPLERS, SpriteLayers, oversampling, shader_sources, view_uniforms
from ladderbox.hosts.web.layers import Layers
from ladderbox.hosts.web.lettering import css_font
from ladderbox.scene.art import Art, portrait_parts, sprite_size_for
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import QUAD, Quads
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.themes import Theme, Tint
from ladderbox.scene.typefaces import Typeface

_HEADER = "#version 300 es" + "".join(
    f"\nprecision highp {kind};" for kind in ("float", "int", "sampler2D", "sampler2DArray")
)
_WINDOW = 0
_numbers = count(_WINDOW + 1)


class WebPicture:
    """A picture that the page keeps under a number, for as long as this object lives."""

    def __init__(self, page: Any, size: tuple[int, int], with_depth: bool = False) -> None:
        self.number, self.size = next(_numbers), size
        page.newPicture(self.number, *size, with_depth)
        weakref.finalize(self, page.deletePicture, self.number)


class WebPainter:
    """The browser's `Painter`."""

    def __init__(self, page: Any, window: HostWindow) -> None:
        self._page, self._window, self.losses = page, window, 0
        self._target: WebPicture | None = None  # With None, it is the window.
        self._clip: Area | None = None
        self._solids: WebPicture | None = None
        self._solids_of_size = lru_cache(maxsize=2)(lambda size: WebPicture(page, size, with_depth=True))
        self._shapes = Layers(_described)
        self._set_up()

    def recover(self) -> None:
        """Begin again, now that the browser has given back a context in which nothing is left."""
        self.losses += 1
        self._set_up()

    def _set_up(self) -> None:
        fields = [(name, QUAD[name].itemsize // 4) for name in QUAD.names or ()]
        self._page.setUp(json.dumps(fields), json.dumps(SAMPLERS), *shader_sources("stamp", _HEADER))
        self._program, self._sky = cache(self._compile), cache(self._load_sky)
        self._sprites = lru_cache(maxsize=3)(self._new_sprites)
        self._views: dict[int, object] = {}

    def paint_sky(self, theme: Theme, solids: WebPicture | None = None) -> None:
        """Fill the target with a theme's sky, with `solids` laid over it if given."""
        self._page.paintBackdrop(self._program("backdrop"), self._sky(theme).number, solids and solids.number)

    def paint_room(self, scene: RoomScene, quick: bool = False) -> None:
        width, height = self._size
        times = oversampling((width, height), quick)
        self._solids = self._solids_of_size((width * times, height * times))
        with self.onto(self._solids, fill=(0, 0, 0, 0)):
            self._paint_solids(scene, density=times)
        self.paint_sky(scene.theme, self._solids)
        self.paint(scene.decals(), scene.projection)

    def paint_room_over(self, scene: RoomScene, backdrop: Any) -> None:
        self._solids = self._solids_of_size(backdrop.size)
        with self.onto(self._solids):
            self.copy(backdrop)
            self._paint_solids(scene, density=1)
        self.copy(self._solids)
        self.paint(scene.decals(), scene.projection)

    def paint(self, quads: Quads, projection: Projection) -> None:
        assert self._solids
        program = self._program("quad", FEATHERED=1, AMONG_SOLIDS=1)
        self._page.useDepthOf(self._solids.number, program, self._solids.size[0] // self._size[0])
        self._draw(quads, projection, program, feather=True)

    def paint_flat(self, quads: Quads, projection: Projection, feather: bool = True) -> None:
        self._draw(quads, projection, self._program("quad", FEATHERED=int(feather), AMONG_SOLIDS=0), feather)

    def paint_shapes(self, layer: Hashable, shapes: Sequence[Shape]) -> None:
        self._page.paintShapes(self._shapes.as_json(layer, shapes))

    def new_picture(self, size: tuple[int, int]) -> WebPicture:
        return WebPicture(self._page, size)

    @contextmanager
    def onto(self, picture: Any, fill: Tint | None = None) -> Iterator[None]:
        with self._aimed(picture, None):
            if fill:
                self._page.fill(*map(float, fill))
            yield

    def copy(self, picture: Any, left: int = 0, bottom: int = 0) -> None:
        self._page.copy(picture.number, left, bottom)

    def pixels(self, picture: Any) -> bytes:
        with self.onto(picture):
            return bytes(self._page.pixels().to_bytes())

    @contextmanager
    def clipped(self, area: Area) -> Iterator[None]:
        with self._aimed(self._target, area):
            yield

    @property
    def _size(self) -> tuple[int, int]:
        return self._target.size if self._target else self._window.size

    @contextmanager
    def _aimed(self, target: WebPicture | None, clip: Area | None) -> Iterator[None]:
        before = self._target, self._clip
        self._aim(target, clip)
        try:
            yield
        finally:
            self._aim(*before)

    def _aim(self, target: WebPicture | None, clip: Area | None) -> None:
        self._target, self._clip = target, clip
        self._page.aim(target.number if target else _WINDOW)
        if clip:
            self._page.clip(*map(round, clip))

    def _paint_solids(self, scene: RoomScene, density: int) -> None:
        program = self._program("quad", FEATHERED=0, AMONG_SOLIDS=0)
        self._page.clearDepth()
        self._draw(scene.solids(), scene.projection, program, feather=False, density=density, solid=True)

    def _draw(
        self,
        quads: Quads,
        projection: Projection,
        program: int,
        feather: bool,
        density: int = 1,
        solid: bool = False,
    ) -> None:
        if not len(quads):
            return
        if self._views.get(program) != (view := (projection, density, self._size, feather)):
            self._views[program] = view
            self._page.setUniforms(program, json.dumps(view_uniforms(*view)))
        sheet = self._sprites(sprite_size_for(projection.scale * density))
        self._page.paintQuads(program, sheet.number, sheet.placed(quads).tobytes(), solid)

    def _compile(self, name: str, **defines: int) -> int:
        self._page.newProgram(number := next(_numbers), *shader_sources(name, _HEADER, **defines))
        return number

    def _load_sky(self, theme: Theme) -> WebPicture:
        rows = np.pad(theme.sky(), ((0, 0), (0, 0), (0, 1)), constant_values=255)
        sky = self.new_picture((rows.shape[1], rows.shape[0]))
        self._page.setPixels(sky.number, rows.tobytes())
        return sky

    def _new_sprites(self, side: int) -> "_Sprites":
        return _Sprites(self._page, side)


class _Sprites(SpriteLayers):
    def __init__(self, page: Any, side: int) -> None:
        super().__init__(side)
        self._page, self.number = page, next(_numbers)
        weakref.finalize(self, page.deleteSprites, self.number)

    def make_texture(self, layers: int) -> None:
        self._page.deleteSprites(self.number)
        self._page.newSprites(self.number, self.side, layers)

    def write(self, art: Art, layer: int) -> None:
        self._page.loadSprite(self.number, layer, _image_of(art), self.side)


def _image_of(art: Art) -> str:
    return f"sprites/{art.name.lower()}"


def _described(shape: Shape) -> dict[str, object]:
    """Return a shape as `js/painting/shapes.js` takes it."""
    placed = {"area": [float(edge) for edge in shape.area], "colour": shape.colour}
    match shape.what:
        case Plate(radius):
            return placed | {"radius": radius}
        case Icon(name, angle):
            return placed | {"images": [f"icons/{name}"], "angle": float(angle)}
        case Badge(text):
            font = Font(round(shape.area.width * (0.62 if len(text) < 3 else 0.45)), Typeface.TITLE)
            return placed | {"badge": text, "font": css_font(font)}
        case Art() as art:
            backing, parts = portrait_parts(art)
            return placed | {"images": [_image_of(part) for part in parts], "backing": backing}
        case picture:
            assert isinstance(picture, WebPicture)
            return placed | {"picture": picture.number}
