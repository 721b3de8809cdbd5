"""Paints with OpenGL. `scene/offline/canvas.py` paints the same quads with Pillow."""

from array import array
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from typing import Any

import arcade
import numpy as np
from arcade import gl
from pyglet import gl as opengl

from ladderbox.hosts.desktop.pictures import CLAMPED, Pictures
from ladderbox.hosts.desktop.shapes import ShapeLayers
from ladderbox.hosts.seams import Shape
from ladderbox.hosts.shading import SAMPLERS, SpriteLayers, oversampling, shader_sources, view_uniforms
from ladderbox.scene.art import Art, sprite_size_for
from ladderbox.scene.offline.sprites import premultiplied
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import QUAD, Quads
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.themes import Theme, Tint

_QUAD_LAYOUT = "3f 3f 3f 1f 1f 4f 4f"
# A software renderer holds all that it has not yet painted, which for a huge room is much memory.
_BATCH = 8192
_SPRITES, _SOLIDS, _SKY = map(SAMPLERS.index, ("sprites", "solids", "sky"))


class GlPainter:
    """The desktop's `Painter`. Its pictures are framebuffers."""

    losses = 0

    def __init__(self, window: arcade.Window) -> None:
        self._shapes = ShapeLayers()
        self._context = context = window.ctx
        self._pictures = Pictures(context)
        square = gl.BufferDescription(
            context.buffer(data=array("f", [0, 0, 1, 0, 0, 1, 1, 1])), "2f", ["in_vertex"]
        )
        self._buffer = context.buffer(reserve=QUAD.itemsize, usage="stream")
        instances = gl.BufferDescription(self._buffer, _QUAD_LAYOUT, list(QUAD.names or ()), instanced=True)
        self._quads = context.geometry([square, instances], mode=gl.TRIANGLE_STRIP)
        self._screen = context.geometry([square], mode=gl.TRIANGLE_STRIP)
        self._solids: gl.Framebuffer | None = None
        self._solids_upside_down = False
        self._views: dict[int, object] = {}
        self._blank_texture = context.texture((1, 1), data=bytes(4))
        self._program, self._sky = cache(self._compile), cache(self._load_sky)
        self._sprites = lru_cache(maxsize=3)(partial(_Sprites, context))
        self._solids_buffer = lru_cache(maxsize=2)(self._make_solids_buffer)

    def paint_room(self, scene: RoomScene, quick: bool = False) -> None:
        width, height = self._context.fbo.size
        times = oversampling((width, height), quick)
        self._solids = solids = self._solids_buffer((width * times, height * times))
        self._solids_upside_down = False
        with solids.activate(), self._context.enabled_only(gl.Context.DEPTH_TEST):
            solids.clear(color=(0, 0, 0, 0))
            program = self._program("quad", FEATHERED=0, AMONG_SOLIDS=0)
            self._draw(scene.solids(), scene.projection, program, feather=False, density=times)

        self.paint_sky(scene.theme, solids.color_attachments[0])
        self.paint(scene.decals(), scene.projection)

    def paint_room_over(self, scene: RoomScene, backdrop: Any) -> None:
        """Stretching the sky and laying the solids over it would cost more than all the rest of a frame."""
        self._solids = solids = self._solids_buffer(backdrop.size)
        # They are painted as the window holds them, since `pictures.py` copies that most quickly.
        self._solids_upside_down, quads = True, scene.solids()
        program = self._program("quad", FEATHERED=0, AMONG_SOLIDS=0)
        backdrop = self._pictures.upside_down(backdrop)
        with solids.activate(), self._context.enabled_only(gl.Context.DEPTH_TEST):
            # Arcade can only clear the colour too, which the copy would paint over.
            opengl.glClear(opengl.GL_DEPTH_BUFFER_BIT)
            self._pictures.copy(backdrop)
            self._draw(quads, scene.projection, program, feather=False, upside_down=True)
        # The renderer works on the solids while the decals are made.
        self._context.flush()
        decals = scene.decals()
        self._pictures.copy(solids, turn_over=True)
        self.paint(decals, scene.projection)

    def paint_sky(self, theme: Theme, solids_texture: gl.Texture2D | None = None) -> None:
        """Fill the active framebuffer with a theme's sky, with `solids_texture` laid over it if given."""
        (solids_texture or self._blank_texture).use(_SOLIDS)
        self._sky(theme).use(_SKY)
        with self._context.enabled_only():
            self._screen.render(self._program("backdrop"))

    def paint(self, quads: Quads, projection: Projection) -> None:
        assert self._solids
        assert self._solids.depth_attachment
        self._solids.depth_attachment.use(_SOLIDS)
        program = self._program("quad", FEATHERED=1, AMONG_SOLIDS=1)
        program["oversample"] = self._solids.width // self._context.fbo.width
        program["solids_upside_down"] = self._solids_upside_down
        self._blend(quads, projection, program, feather=True)

    def paint_flat(self, quads: Quads, projection: Projection, feather: bool = True) -> None:
        program = self._program("quad", FEATHERED=int(feather), AMONG_SOLIDS=0)
        self._blend(quads, projection, program, feather)

    def paint_shapes(self, layer: Hashable, shapes: Sequence[Shape]) -> None:
        self._shapes.draw(layer, shapes)

    def new_picture(self, size: tuple[int, int]) -> gl.Framebuffer:
        return self._pictures.new(size)

    @contextmanager
    def onto(self, picture: Any, fill: Tint | None = None) -> Iterator[None]:
        self._pictures.changed(picture)
        with picture.activate():
            if fill:
                picture.clear(color_normalized=fill)
            yield
        self._context.flush()

    def copy(self, picture: Any, left: int = 0, bottom: int = 0) -> None:
        to_window = self._context.fbo.is_default
        self._pictures.copy(
            self._pictures.upside_down(picture) if to_window else picture, left, bottom, to_window
        )

    def pixels(self, picture: Any) -> bytes:
        return bytes(picture.read(components=4))

    @contextmanager
    def clipped(self, area: Area) -> Iterator[None]:
        target = self._context.fbo
        left, bottom, width, height = map(round, area)
        target.scissor = left, bottom, width, height
        try:
            yield
        finally:
            target.scissor = None

    def _blend(self, quads: Quads, projection: Projection, program: gl.Program, feather: bool) -> None:
        with self._context.enabled_only(gl.Context.BLEND):
            self._context.blend_func = gl.ONE, gl.ONE_MINUS_SRC_ALPHA
            self._draw(quads, projection, program, feather)
        self._context.blend_func = gl.BLEND_DEFAULT

    def _draw(
        self,
        quads: Quads,
        projection: Projection,
        program: gl.Program,
        feather: bool,
        density: int = 1,
        upside_down: bool = False,
    ) -> None:
        """Draw quads in batches. `density` is the framebuffer's pixels to each of the projection's."""
        if not len(quads):
            return
        view = projection, density, self._context.fbo.size, feather, upside_down
        if self._views.get(id(program)) != view:
            self._views[id(program)] = view
            for name, value in view_uniforms(*view).items():
                program[name] = value
        sprites = self._sprites(sprite_size_for(projection.scale * density))
        quads = sprites.placed(quads)
        sprites.texture.use(_SPRITES)
        for first in range(0, len(quads), _BATCH):
            if first:
                self._context.finish()
            batch = quads[first : first + _BATCH]
            self._buffer.orphan(batch.nbytes)
            self._buffer.write(batch.tobytes())
            self._quads.render(program, vertices=4, instances=len(batch))

    def _make_solids_buffer(self, size: tuple[int, int]) -> gl.Framebuffer:
        depth = self._context.depth_texture(size)
        depth.compare_func = None
        return self._pictures.new(size, depth)

    def _compile(self, name: str, **defines: int) -> gl.Program:
        vertex, fragment = shader_sources(name, "#version 330", **defines)
        program = self._context.program(vertex_shader=vertex, fragment_shader=fragment)
        for unit, sampler in enumerate(SAMPLERS):
            program.set_uniform_safe(sampler, unit)
        return program

    def _load_sky(self, theme: Theme) -> gl.Texture2D:
        sky = np.pad(theme.sky(), ((0, 0), (0, 0), (0, 1)), constant_values=255)
        return self._context.texture((sky.shape[1], sky.shape[0]), data=sky.tobytes(), **CLAMPED)


class _Sprites(SpriteLayers):
    def __init__(self, context: gl.Context, side: int) -> None:
        super().__init__(side)
        self._context = context

    def make_texture(self, layers: int) -> None:
        self.texture = self._context.texture_array((self.side, self.side, layers), **CLAMPED)

    def write(self, art: Art, layer: int) -> None:
        pixels = premultiplied(art, self.side).tobytes()
        self.texture.write(pixels, viewport=(0, 0, layer, self.side, self.side))
