"""The edges worth trying from a place: where each leads, and its moves, from plain to contrived."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from ladderbox.platformer import tuning
from ladderbox.platformer.course import Ability, Spot
from ladderbox.platformer.grapple import anchors_near
from ladderbox.platformer.navigation.moves import JumpToGrab, Leap, Move, Roll, Stride, Swing, TakeOff, middle
from ladderbox.platformer.navigation.places import Place, PlaceKind, can_stand
from ladderbox.platformer.navigation.survey import Arc, Survey, reach, rise
from ladderbox.platformer.platforms import Platform
from ladderbox.platformer.tuning import TILE
from ladderbox.platformer.world import World

_WAITS = 0, 20, 45, 90
_LONGEST_WAIT = 3600
_RESTING = PlaceKind.GROUND, PlaceKind.LADDER, PlaceKind.WATER, PlaceKind.PLATFORM


class Option(NamedTuple):
    """An untried edge of the graph. `moves` returns the moves that might make it, in the order to try."""

    name: object  # the target, if that is a place known beforehand
    towards: Spot
    cost: float  # a guess, in ticks
    moves: Callable[[], list[Move]]
    length: int = 0  # a leap's length, in columns


class Options:
    """Lists the options of the hero as it stands in `world`, at `place`."""

    def __init__(self, world: World, place: Place, survey: Survey, aims: list[Spot], hatches: bool) -> None:
        """With `hatches`, the hero lines up with a ladder that it cannot otherwise get down."""
        self._aims, self._hatches = aims, hatches
        self._world, self._place, self._survey = world, place, survey
        hero = world.hero
        self._time, self._abilities = world.time, world.course.abilities
        self._timetable = world.terrain.timetable
        self._spot = (
            (place.column, place.row) if place.kind is PlaceKind.GROUND else (hero.x // TILE, hero.y // TILE)
        )
        self._waits = _WAITS if world.terrain.nearby and place.kind in _RESTING else (0,)
        self._on_plank = (
            place.kind is PlaceKind.GROUND and world.terrain.tile(place.column, place.row - 1).ledge
        )
        speeds = {
            PlaceKind.WATER: tuning.WATER_LEAP_SPEED + 90,
            PlaceKind.BOUNCE: hero.vy,
            PlaceKind.FLUNG: hero.vy,
        }
        # Starting part of the way up a cell is like jumping higher.
        up = (
            speeds.get(place.kind, tuning.JUMP_SPEED)
            + (place.kind is not PlaceKind.GROUND) * (hero.y % TILE) // 24
        )
        double = Ability.DOUBLE_JUMP in self._abilities and (hero.air_jump or place.kind in _RESTING)
        self._arc = Arc(up // 20 * 20, max(tuning.RUN_SPEED, abs(hero.vx + hero.drift) // 60 * 60), double)

    def all(self, windows: list[Spot]) -> Iterator[Option]:
        """Yield every option. `windows` are the windows that are worth leaping at."""
        place, terrain = self._place, self._world.terrain
        if place.kind is PlaceKind.LINE:
            yield from self._swings()
            return
        yield from self._steps()
        if place.kind is PlaceKind.WATER and terrain.tile(place.column, place.row + 1).wet:
            return
        yield from self._leaps(windows)
        yield from self._boardings()
        if self._abilities & {Ability.WALL_JUMP, Ability.WALL_CLIMB}:
            yield from self._wall_jumps()
        if Ability.GRAPPLE in self._abilities:
            yield from self._throws()

    def _steps(self) -> Iterator[Option]:
        """Yield the options that need no jump: walking, swimming, climbing, riding and rolling."""
        (kind, column, row, _), terrain = self._place, self._world.terrain
        targets = []
        if kind is PlaceKind.PLATFORM:
            yield Option("ride", self._spot, 10, lambda: [Stride(None)])
        if kind in (PlaceKind.GROUND, PlaceKind.WATER):
            beside = [(column - 1, row), (column + 1, row)]
            if kind is PlaceKind.WATER:
                beside += [(column, row - 1), (column, row + 1)]
            for spot in beside:
                if terrain.tile(*spot).wet:
                    targets.append(Place(PlaceKind.WATER, *spot))
                elif spot[1] == row and can_stand(terrain, *spot):
                    targets.append(Place(PlaceKind.GROUND, *spot))
        if kind in (PlaceKind.GROUND, PlaceKind.LADDER):
            for rung in row - 1, row + (kind is PlaceKind.LADDER):
                if terrain.tile(column, rung).climbable:
                    targets.append(Place(PlaceKind.LADDER, column, rung))
                elif rung > row and can_stand(terrain, column, rung):
                    targets.append(Place(PlaceKind.GROUND, column, rung))
        for target in targets:
            yield Option(target, target[1:3], 7.5, partial(self._step_moves, target))
        if kind is PlaceKind.GROUND and Ability.ROLL in self._abilities:
            for way in -1, 1:
                if terrain.tile(column + way, row - 1).hurts:
                    yield Option(("roll", way), (column + 3 * way, row), 45, partial(list, [Roll(way)]))

    def _step_moves(self, target: Place) -> list[Move]:
        moves: list[Move] = [Stride(target, wait) for wait in self._waits]
        onto_ladder = self._place.kind is PlaceKind.GROUND and target.kind is PlaceKind.LADDER
        return [*moves, Stride(target, centred=True)] if self._hatches and onto_ladder else moves

    def _leaps(self, windows: list[Spot]) -> Iterator[Option]:
        (column, row), arc, terrain = self._spot, self._arc, self._world.terrain
        # What can be walked to needs no leap.
        left = right = column
        if self._place.kind is PlaceKind.GROUND and len(self._waits) == 1:
            while column - left < 12 and can_stand(terrain, left - 1, row):
                left -= 1
            while right - column < 12 and can_stand(terrain, right + 1, row):
                right += 1
        targets = [
            target
            for target in self._survey.landings(column, row, arc)
            if not (target.kind is PlaceKind.GROUND and target.row == row and left <= target.column <= right)
        ]
        for x, y in windows:
            if y - row <= rise(arc) + 0.9 and abs(x - column) <= reach(arc, y - row - 1):
                targets.append(Place(PlaceKind.WINDOW, x, y))
        single = set(
            self._survey.landings(column, row, arc._replace(double=False)) if arc.double else targets
        )
        for target in targets:
            across, up = abs(target.column - column), target.row - row
            # Leaps near the limit of reach cost more, since a nearer take-off will usually turn up.
            strain = across / reach(arc, up - (target.kind is PlaceKind.WINDOW))
            cost = max(7.5 * across, 12 * abs(up) ** 0.5) + 14 + 60 * strain**3
            cost += 8 * across * (target not in single)
            # A leap down also costs more if it starts short of the edge.
            cost += 25 * (up < 0 and column != (right if target.column > column else left) and across > 1)
            yield Option(target, target[1:3], cost, partial(self._leap_moves, target), across)

    def _leap_moves(self, target: Place) -> list[Move]:
        (column, row), kind = self._spot, self._place.kind
        way = 1 if target.column >= column else -1
        across, up = abs(target.column - column), target.row - row
        vias = [column, column - way, target.column - way, target.column + way]
        if kind not in _RESTING:
            return [Leap(target, TakeOff(way), via) for via in [None, *vias]]

        edge, brink = TILE // 2, 2 * TILE
        terrain, on_foot = self._world.terrain, target.kind is PlaceKind.GROUND
        # The hero jumps no higher than it needs, and lands at a run if the floor and the route both go on.
        hold = 3 + 5 * max(0, up) + 2 * across if on_foot and up <= 1 and across <= 3 else 99
        going_on = any(way * (aim[0] - target.column) > 2 for aim in self._aims[:1])
        onward = way * (on_foot and going_on and can_stand(terrain, target.column + way, target.row))
        plain = [
            Leap(target, TakeOff(way * bool(across), hold=hold), None, onward),
            Leap(target, TakeOff(way, edge)),
        ]
        if up < 0 or (target.kind is PlaceKind.WINDOW and up == 0):
            through = self._on_plank and across < 2
            plain.insert(0, Leap(target, TakeOff(way, hold=-through), None, 0 if through else onward))
        moves: list[Move] = [*plain, Leap(target, TakeOff(way, brink, stand=-way * 400))]
        if self._arc.double and up < 3:
            # An early double jump gains height, which may clear something on the way.
            moves.insert(1, Leap(target, TakeOff(way), high=True))
        if up > 0:
            # A column is worth rising through only if it is open at the height of the target.
            clear = partial(self._is_open, rows=range(max(row + 1, target.row - 1), target.row + 1))
            moves += [Leap(target, TakeOff(stand=0), via) for via in filter(clear, dict.fromkeys(vias))]
            # These moves jump out past the end of an overhang, and back onto it.
            for via in filter(clear, (target.column + side * out for out in (1, 2) for side in (-way, way))):
                side = 1 if via > column else -1
                moves += [Leap(target, TakeOff(side, run, 0), via) for run in (brink, TILE * 3 // 4)]
        else:
            moves += [Leap(target, TakeOff(side, hold=0), column + side) for side in (way, -way) if up]
            moves += [Leap(target, TakeOff(way, edge), via) for via in vias[2:] if up]
        runs_and_holds = [(1, 99), (TILE, 99), *product((edge, brink), (10,) if up > 0 else (2, 10))]
        moves += [Leap(target, TakeOff(way, run, -way * 400, hold)) for run, hold in runs_and_holds]
        for wait in self._waits[1:]:
            moves += [move._replace(take_off=move.take_off._replace(wait=wait)) for move in plain]
        return moves

    def _is_open(self, column: int, rows: range) -> bool:
        """Return whether a column is inside the level and has no solid tile in these rows."""
        terrain = self._world.terrain
        return 0 <= column < terrain.grid.size[0] and not any(terrain.tile(column, row).solid for row in rows)

    def _boardings(self) -> Iterator[Option]:
        """Yield an option to board each platform nearby, except the one that the hero is riding."""
        column, row = self._spot
        riding = self._place.detail[0] if isinstance(self._place.detail, tuple) else None
        for platform in self._world.course.platforms_near(
            slice(column - 6, column + 6), slice(row - 8, row + 4)
        ):
            if id(platform) != riding:
                yield Option(("board", id(platform)), self._spot, 40, partial(self._boarding_moves, platform))

    def _boarding_moves(self, platform: Platform) -> list[Move]:
        """Return leaps onto a platform, timed for the moments when it will be nearest."""
        (column, row), chances = self._spot, []
        longest = min(platform.period, _LONGEST_WAIT) if self._place.kind in _RESTING[:3] else 1
        for wait in range(0, longest, max(8, longest // 100)):
            left, bottom = platform.at(self._timetable.at(self._time + wait + 35))
            across, up = (left + platform.width * TILE / 2 - middle(column)) / TILE, bottom / TILE + 1 - row
            gap = abs(across) - platform.width / 2
            if -8 < up < rise(self._arc) - 0.1 and gap < reach(self._arc, round(up)) - 1.5:
                chances.append((max(gap, 1.5) + abs(up) / 3 + wait / 150, wait, 1 if across > 0 else -1))
        return [
            Leap(platform, TakeOff(way, run, wait=wait))
            for _, wait, way in sorted(chances)[:8]
            for run in (0, TILE // 2)
        ]

    def _wall_jumps(self) -> Iterator[Option]:
        (column, row), terrain = self._spot, self._world.terrain
        width, height, _ = terrain.grid.size
        grounded = self._place.kind is PlaceKind.GROUND
        for way in -1, 1:
            # Where the floor goes on, only the next column counts, since the hero can walk up to the wall.
            far = 2 if grounded and can_stand(terrain, column + way, row) else 9
            columns = [x for x in range(column + way, column + way * far, way) if -1 <= x <= width]
            if any(terrain.tile(x, min(height, y)).solid for x in columns for y in (row + 1, row + 2)):
                runs = [0, TILE // 2] if grounded else [0]
                doubles = [False, True] if self._arc.double else [False]
                moves = [JumpToGrab(way, TakeOff(way, run), double) for double, run in product(doubles, runs)]
                yield Option(("wall", way), (column, row + 2), 45, partial(list, moves))

    def _throws(self) -> Iterator[Option]:
        (column, row), terrain, place = self._spot, self._world.terrain, self._place
        for anchor in anchors_near(terrain, column * TILE, row * TILE, 11):
            way = 1 if anchor[0] >= column else -1
            # From the ground, a throw is tried only where the floor ends or right beneath the anchor.
            if (
                place.kind is PlaceKind.GROUND
                and anchor[0] != column
                and can_stand(terrain, column + way, row)
            ):
                continue
            for soonest in 0, 18, 33:
                move = JumpToGrab(
                    way, TakeOff(way, TILE // 2 * (anchor[0] != column)), self._arc.double, anchor, soonest
                )
                yield Option(("throw", anchor, soonest), anchor, 70 + soonest, partial(list, [move]))

    def _swings(self) -> Iterator[Option]:
        anchor = self._world.hero.anchor
        assert anchor
        for way, reel, passes, late in product((-1, 1), (0, 14, 35, 70), (1, 2), (False, True)):
            swing = Swing(way, reel, passes, late)
            yield Option(
                swing,
                (anchor[0] + 4 * way, anchor[1] - 1),
                40 + reel + 90 * (passes - 1),
                partial(list, [swing]),
            )
