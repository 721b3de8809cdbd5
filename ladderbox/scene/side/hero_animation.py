"""How the hero looks: a pose for each state, and its dust. None of this affects its movement."""

import math
from collections import deque

import numpy as np

from ladderbox.core.controller import State
from ladderbox.platformer import tuning
from ladderbox.platformer.tuning import TICKS_PER_SECOND, TILE
from ladderbox.platformer.world import World
from ladderbox.scene.art import Art
from ladderbox.scene.figures import blinking
from ladderbox.scene.quads import QUAD, DepthTest, Quads
from ladderbox.scene.side.tiles import WATER
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import DAYLIGHT, WHITE, Tint, tint

EXIT_TICKS = 36
_WIDTH, _HEIGHT = 2 * tuning.HALF_WIDTH / TILE, tuning.HEIGHT / TILE
_PUFF_TICKS, _SQUASH_TICKS = 20, 10
_RED, _SPRAY = tint("#ff3b30"), tint("#d6f2ff")

Vector = tuple[float, float, float]
QuadRecord = tuple[Vector, Vector, Vector, Art, DepthTest, Tint, tuple[int, int, int, int]]


def sprite(
    corner: Vector, u: Vector, v: Vector, art: Art, colour: Tint = WHITE, alpha: float = 1
) -> QuadRecord:
    """Return one quad as a tuple. For a handful of quads, tuples are quicker to make than arrays."""
    return corner, u, v, art, DepthTest.ALWAYS, (*colour[:3], colour[3] * alpha), (1, 1, 1, 1)


def disc(x: float, y: float, size: float, art: Art, colour: Tint = WHITE, alpha: float = 1) -> QuadRecord:
    """Return a square sprite centred on (x, y)."""
    return sprite((x - size / 2, y - size / 2, -0.2), (size, 0, 0), (0, size, 0), art, colour, alpha)


def stroke(start: tuple[float, float], end: tuple[float, float], width: float, colour: Tint) -> QuadRecord:
    """Return a straight line between two points, as a thin quad."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    thin = width / max(math.hypot(dx, dy), 1e-6)
    corner = start[0] + dy * thin / 2, start[1] - dx * thin / 2, -0.2
    return sprite(corner, (dx, dy, 0), (-dy * thin, dx * thin, 0), Art.PLAIN, colour)


class HeroAnimation:
    """The hero's pose, dust and sounds, worked out from its movement. Call `update` after each tick."""

    def __init__(self, world: World, reduced_motion: bool = False) -> None:
        """Start from the hero as it is now. With `reduced_motion`, a hurt hero is red without flashing."""
        self._world, self.reduced_motion = world, reduced_motion
        self._before = self._now = world.hero.copy()
        self._clock = 0
        self._landed = -_SQUASH_TICKS, 0.0
        self._puffs: deque[tuple[float, float, float, int, Tint]] = deque(maxlen=24)
        self._wet = False
        self.sound: Sound | None = None  # what the last tick sounded like
        self.leaving = 0  # ticks since the level was won

    def update(self) -> None:
        """Compare the hero with the tick before, to choose this tick's sound and dust."""
        before, hero = self._before, self._now = self._now, self._world.hero.copy()
        self._clock += 1
        self.leaving += self._world.won
        self.sound = Sound.OUT if self.leaving == 1 else None
        if abs(hero.x - before.x) + abs(hero.y - before.y) > TILE:
            # The hero was sent back, so it must not be drawn sliding between the two places.
            self._before = hero
        if self._world.won:
            return
        wet = self._world.terrain.tile(hero.x // TILE, (hero.y + tuning.HEIGHT // 2) // TILE).wet
        if wet != self._wet and abs(before.vy) > 200:
            self._puff(0.5, -0.6, -0.2, 0.2, 0.6, colour=_SPRAY)
            self.sound = Sound.SPLASH
        elif before.vy < -300 and hero.vy >= 0 and not wet:
            self._landed = self._clock, -before.vy / tuning.TOP_FALL_SPEED
            self._puff(0, -0.7, 0.7)
            self.sound = Sound.BOUNCE if hero.vy > tuning.JUMP_SPEED else Sound.LAND
        elif hero.vy - before.vy > 300 and not hero.hurt:
            self._puff(0, -0.3, 0.3)
            self.sound = Sound.JUMP if hero.vy > 0 else None
        elif self._clock % 7 == 0 and not hero.climbing and not wet:
            if hero.state is State.MOVE:
                self._puff(0, -0.45 * hero.facing)
            elif hero.vy == before.vy == -tuning.WALL_SLIDE_SPEED:
                self._puff(0.6, 0.35 * hero.facing)
        self._wet = wet
        if hero.hurt > before.hurt:
            self.sound = Sound.HURT
        elif hero.anchor and not before.anchor:
            self.sound = Sound.GRAPPLE
        elif hero.rolling > before.rolling:
            self.sound = Sound.SLIDE

    @property
    def blinking(self) -> bool:
        return blinking(self._clock / TICKS_PER_SECOND)

    def place(self, between: float) -> tuple[float, float]:
        """Return the hero's position in tiles, `between` (0 to 1) the previous tick and the latest."""
        before, now = self._before, self._now
        x, y = before.x + (now.x - before.x) * between, before.y + (now.y - before.y) * between
        return x / TILE, y / TILE

    def quads(self, between: float) -> Quads:
        """Return the quads of the hero, its grapple line, its dust and the sparks as it leaves."""
        hero, clock = self._now, self._clock + between
        x, y = self.place(between)
        parts = []
        if hero.anchor and not self.leaving:
            anchor = hero.anchor[0] + 0.5, hero.anchor[1] + 0.5
            parts += [
                stroke((x, y + 0.4), anchor, *line) for line in [(0.11, tint("#43260f")), (0.06, DAYLIGHT)]
            ]
        if self.leaving < EXIT_TICKS:
            parts += self._body(x, y, clock)
        for puff_x, puff_y, speed, born, colour in self._puffs:
            if (age := (clock - born) / _PUFF_TICKS) < 1:
                at = puff_x + speed * (0.5 + age**0.5) / 1.5, puff_y + 0.1 + 0.25 * age
                parts.append(disc(*at, 0.24 + 0.25 * age, Art.PUFF, colour, 0.85 * (1 - age)))
        if 0 < (gone := self.leaving / EXIT_TICKS) < 1:
            for angle in range(6):
                at = (
                    x + math.cos(angle * 1.05) * (0.4 + gone),
                    y + 0.4 + math.sin(angle * 1.05) * (0.4 + gone),
                )
                parts.append(disc(*at, 0.55, Art.SPARK, DAYLIGHT, 1 - gone**2))
        return np.array(parts, QUAD)

    def _body(self, x: float, y: float, clock: float) -> list[QuadRecord]:
        hero = self._now
        stretch, lean, turn, lift = self._pose(clock)
        shrink = 1 - self.leaving / EXIT_TICKS
        width, height = _WIDTH / stretch**0.6 * shrink, _HEIGHT * stretch * shrink
        cos, sin = math.cos(turn), math.sin(turn)
        u, v = (width * cos, width * sin, 0), (lean * height - height * sin, height * cos, 0)
        middle = x + lean * height / 2, y + lift + _HEIGHT * stretch / 2
        corner = middle[0] - (u[0] + v[0]) / 2, middle[1] - (u[1] + v[1]) / 2, -0.15

        flash = _RED if hero.hurt and (self.reduced_motion or hero.hurt % 10 not in (1, 2, 3)) else WHITE
        parts = [sprite(corner, u, v, Art.GOLD, flash)]
        if not hero.rolling:
            top = corner[0] + v[0], corner[1] + v[1], corner[2]
            back, right = (0, 0, -0.65 * shrink), (corner[0] + u[0], corner[1] + u[1], corner[2])
            # The sides are edge on, except while the camera swings round to a climb.
            parts[:0] = [
                sprite(at, edge, back, Art.GOLD, flash) for at, edge in [(corner, v), (right, v), (top, u)]
            ]
        face = self._face(clock)
        look = 0.05 * hero.facing, max(-0.06, min(0.06, hero.vy / 6000))
        for art in [face, Art.PUPILS] if face is Art.EYES else [face]:
            across, up = (look[0] * 2, look[1]) if art is Art.PUPILS else (look[0], 0)
            at = corner[0] + u[0] * across + v[0] * up, corner[1] + u[1] * across + v[1] * up, corner[2]
            parts.append(sprite(at, u, v, art))

        column, row = hero.x // TILE, (hero.y + tuning.HEIGHT // 2) // TILE
        if self._world.terrain.tile(column, row).wet:
            deep = self._world.terrain.tile(column, row + 1).wet
            share = 1 if deep else min(1, max(0, (row + 1 - corner[1]) / height))
            parts.append(sprite(corner, u, (v[0] * share, v[1] * share, 0), Art.PLAIN, WATER, 0.75))
        return parts

    def _pose(self, clock: float) -> tuple[float, float, float, float]:
        """Return the body's vertical stretch, its lean, its rotation in radians and its lift in tiles."""
        hero = self._now
        lean = 0.12 * max(-1, min(1, hero.vx / tuning.RUN_SPEED))
        if self.leaving:
            return 1, 0, -hero.facing * self.leaving / 7, 0
        if hero.rolling:
            return 0.92, 0, hero.facing * math.tau * hero.rolling / tuning.ROLL_TICKS, 0.05
        if hero.hurt:
            return 1, 0, 0.25 * math.sin(clock / 2) * hero.hurt / tuning.HURT_TICKS, 0
        if hero.anchor and hero.state in (State.JUMP, State.FALL):
            pull = math.atan2(hero.x / TILE - hero.anchor[0] - 0.5, hero.anchor[1] - hero.y / TILE)
            return 1.05, 0, max(-0.9, min(0.9, pull)), 0
        if hero.climbing:
            return 1, 0, 0.13 * math.sin(hero.y / 500) * (hero.state is State.MOVE), 0
        if self._wet:
            return 1, lean, 0.06 * math.sin(clock / 17), 0.035 * math.sin(clock / 13)
        if (since := clock - self._landed[0]) < _SQUASH_TICKS:
            return 1 - 0.32 * self._landed[1] * math.sin(math.pi * since / _SQUASH_TICKS), lean, 0, 0
        match hero.state:
            case State.JUMP:
                return 1 + min(0.2, max(0, hero.vy) / 4000), lean / 2, 0, 0
            case State.FALL:
                return 1 - hero.vy / 10000, -lean / 2, 0, 0
            case State.MOVE:
                bob = abs(math.sin(clock / 2.6))
                return 0.95 + 0.07 * bob, lean, 0, 0.06 * bob
        return 1 + 0.02 * math.sin(clock / 20), 0, 0, 0

    def _face(self, clock: float) -> Art:
        hero = self._now
        if self.leaving:
            return Art.GLAD
        if hero.hurt:
            return Art.OUCH
        if hero.rolling or hero.leaning or hero.vy == self._before.vy == -tuning.WALL_SLIDE_SPEED:
            return Art.STRAIN
        return Art.BLINK if blinking(clock / TICKS_PER_SECOND) else Art.EYES

    def _puff(self, height: float, *speeds: float, colour: Tint = WHITE) -> None:
        """Add a puff of dust for each horizontal speed, `height` tiles above the hero's underside."""
        x, y = self._now.x / TILE, self._now.y / TILE + height
        self._puffs.extend((x, y, speed, self._clock, colour) for speed in speeds)
