"""The gold box awake in a room, on a walk."""

from collections import deque
from collections.abc import Collection, Sequence

from ladderbox.core.board import Board
from ladderbox.core.pieces import WINDOW, Fill
from ladderbox.core.space import DOWN, Cell, beside, inside
from ladderbox.interaction.notice import Notice
from ladderbox.platformer.navigation.navigator import NavigatorState
from ladderbox.platformer.navigation.places import PlaceKind, goal_at, place_of
from ladderbox.platformer.walking.lanes import AXES, Lane, lane_course, walking_grid
from ladderbox.platformer.walking.reach import HIGHEST_JUMP, generous, reach
from ladderbox.platformer.walking.walks import Leg, route_to
from ladderbox.play.camera import Camera
from ladderbox.play.side_game import SideGame
from ladderbox.scene.projection import Viewpoint
from ladderbox.scene.quads import Quads, joined
from ladderbox.scene.side import marks
from ladderbox.scene.sounds import Sound
from ladderbox.search.budget import Budget, GaveUpError

SWING_SECONDS = 0.6
# A route round corners is planned between two frames, so it is given up after this long.
_PLANNING_SECONDS = 0.5
_NO_TURN = Notice(
    "It can turn only where it woke", "Run back, or press $switch_view to put it back there.", True
)


class Awake:
    """The hero in one lane of a room, which is played as a side level. A turn starts another.

    The lane's own x always grows east or south. `mirrored` says that the camera sees it from behind.
    """

    game: SideGame
    last_cell: Cell  # the last in which the hero stood

    def __init__(
        self, board: Board, camera: Camera, quarter: int, sounds: list[Sound], cell: Cell | None = None
    ) -> None:
        """Wake the gold box, and swing the camera. With `cell`, it is there already, if it could be."""
        self.board, self._camera, self._sounds = board, camera, sounds
        self._grid, self._can_turn = walking_grid(board), board.room.can_turn
        self.woke_in = min(board.gold)
        self.paused = self.looking = False
        self._legs: deque[Leg] = deque()
        self._goals: Collection[Cell] = ()
        self._reach: dict[tuple[Cell, tuple[int, ...]], set[Cell]] = {}
        could = (
            cell and self._can_turn and cell in reach(generous, self._grid, self.woke_in, [*AXES.values()])
        )
        self._enter(cell if cell and could and inside(cell, board.size) else self.woke_in, quarter)

    @property
    def cell(self) -> Cell | None:
        """The cell in which the hero stands, or None if it is in the air or has left."""
        place = place_of(self.game.world)
        standing = place and place.kind is PlaceKind.GROUND
        return self.lane.cell(place.column - 1, place.row) if place and standing else None

    @property
    def crossing(self) -> Lane:
        """The lane that a turn leads into."""
        return Lane.through(self.last_cell if self._can_turn else self.woke_in, 2 - self.lane.axis)

    @property
    def _axes(self) -> list[int]:
        """The axes along which the walk may go on, its own lane's first."""
        return [self.lane.axis, 2 - self.lane.axis] if self._can_turn else [self.lane.axis]

    @property
    def bed(self) -> Cell | None:
        """The bed in which the hero stands, if any."""
        return cell if (cell := self.cell) in self.board.beds else None

    @property
    def on_its_way(self) -> bool:
        """Whether it is following a click."""
        return bool(self._goals or self._legs) or self.game.navigator.busy

    def might_reach(self, cells: Collection[Cell]) -> bool:
        """Say whether the generous rule still allows any of some beds or windows. If not, it is proved."""
        return not self._reachable(self._axes).isdisjoint(cells)

    @property
    def stuck(self) -> bool:
        """Whether a walk has ended up with no way to any bed or window."""
        return bool(self.board.beds) and not self.might_reach(self.board.beds | self.board.cells_of(WINDOW))

    def figures(self) -> Quads:
        """Return the quads of the hero. While it stands still, a ghost shows how high it can jump."""
        world = self.game.world
        hero, ghost = world.hero, joined()
        if not (hero.vx or hero.vy or world.won or self.on_its_way) and self.cell:
            ghost = marks.jump_ghost(hero.x, hero.y, world.terrain)
        return joined(ghost, self.game.figures())

    def turn(self, quarters: int) -> None:
        """Turn on the spot into the lane that crosses there. Where it woke, that is only a choice of lane."""
        if (cell := self.cell) and (self._can_turn or cell == self.woke_in):
            self._enter(cell, self.quarter + quarters)
            return
        self._sounds.append(Sound.BLOCKED)
        if not self._can_turn:
            self.game.find_no_route(_NO_TURN)

    def look(self) -> None:
        """Look from the corner, where both lanes can be seen, or go back to the side."""
        self.looking = not self.looking
        self._camera.swing_to(Viewpoint(self.quarter, side=not self.looking, walking=not self.looking))

    def go_to(self, goals: Collection[Cell]) -> None:
        """Send the hero to the nearest of some cells or windows, round corners if need be."""
        self.stop()
        self._goals = goals

    def click(self, x: float, y: float) -> None:
        """Send the hero to a point of its lane's side level. It leaves the lane only if it must."""
        self.stop()
        self.game.go(x, y)
        if goal := goal_at(self.game.world.terrain, x, y):
            cell = self.lane.cell(goal.place.column - 1, goal.place.row)
            if cell not in self._reachable([self.lane.axis]):
                self.go_to([cell])

    def ground_under(self, cell: Cell) -> Cell:
        """Return where the hero would land from a free cell."""
        while self._grid[beside(cell, DOWN)] == Fill.AIR:
            cell = beside(cell, DOWN)
        return cell

    def places_over(self, x: int, z: int) -> list[Cell]:
        """Return the cells of a column in which the hero could stand."""
        column = [(x, y, z) for y in range(self.board.size[1])]
        return [cell for cell in column if self._grid[cell] == Fill.AIR and self.ground_under(cell) == cell]

    def stop(self) -> None:
        """Stop following a click."""
        self._goals = ()
        self._legs.clear()
        self.game.navigator.stop()

    def advance(self, seconds: float) -> None:
        if self.paused:
            return
        self.game.advance(seconds)
        self.last_cell = (cell := self.cell) or self.last_cell
        if self.game.navigator.state is NavigatorState.NO_ROUTE or self.game.world.won:
            self._legs.clear()
        if cell and not (self.game.navigator.busy or self._camera.swinging):
            if self._goals:
                self._plan(cell)
            if self._legs:
                self._take_next_leg()

    def _reachable(self, axes: Sequence[int]) -> set[Cell]:
        """Return all that the generous rule allows from the last cell, along some axes."""
        if (key := (self.last_cell, tuple(axes))) not in self._reach:
            self._reach = {known: cells for known, cells in self._reach.items() if known[0] == self.last_cell}
            self._reach[key] = set(reach(generous, self._grid, self.last_cell, axes))
        return self._reach[key]

    def _out_of_reach(self, goal: Cell, reachable: set[Cell]) -> Notice:
        """Return why the hero cannot get to a window, a bed or a cell that the generous rule rules out."""
        window = self._grid[goal] == Fill.WINDOW
        name = "The window" if window else "That bed" if goal in self.board.beds else "That place"
        # The last jump is made in a lane that has the goal, so higher ground elsewhere is no help.
        lanes = [Lane.through(goal, axis) for axis in AXES.values()]
        stands = (cell for cell in reachable if self._grid[cell] != Fill.WINDOW)
        above = min(
            (goal[1] - cell[1] for cell in stands if any(lane.holds(cell) for lane in lanes)), default=0
        )
        if above > (most := HIGHEST_JUMP + window):
            text = (
                f"It is {above} above the best place that the gold box can get to, and a jump reaches {most}."
            )
            return Notice(f"{name} is too high", text, warning=True)
        where = "from here" if self._can_turn else "in this lane"
        return Notice(f"{name} is out of reach", f"No run or jump leads there {where}.", warning=True)

    def _plan(self, start: Cell) -> None:
        goals, self._goals, axis = self._goals, (), self.lane.axis
        if (reachable := self._reachable(self._axes)).isdisjoint(goals):
            self.game.find_no_route(self._out_of_reach(min(goals, key=lambda goal: goal[1]), reachable))
            return
        try:
            self._legs += (
                route_to(self._grid, start, goals, [self._axes], Budget(_PLANNING_SECONDS).check) or ()
            )
        except GaveUpError:
            # Within this lane the navigator can take its time, since it plans a little in each frame.
            if in_lane := self._reachable([axis]).intersection(goals):
                self._legs.append(Leg(self.lane, start, min(in_lane)))
        if not self._legs and start not in goals:
            self.game.find_no_route()

    def _take_next_leg(self) -> None:
        if self._legs[0].lane.axis != self.lane.axis:
            # It turns back the way that it came, so that the camera does not wander round the room.
            self.turn(1 if self.quarter % 2 == 0 else -1)
        else:
            x, y = self.lane.spot(self._legs.popleft().end)
            self.game.go(x + 0.5, y + 0.5)

    def _enter(self, cell: Cell, quarter: int) -> None:
        side = Viewpoint(quarter, side=True, walking=True)
        rightwards = side.direction(1)
        axis = 2 - rightwards.across
        self.lane, self.mirrored = Lane.through(cell, axis), rightwards.step[axis] < 0
        self.turned_in = self.last_cell = cell
        self.quarter, self.looking = quarter, False
        self.game = SideGame(lane_course(self._grid, cell, axis), in_lane=True)
        self.game.sounds = self._sounds
        self._camera.swing_to(side, SWING_SECONDS)
