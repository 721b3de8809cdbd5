"""What keys and the pointer mean in a room, where that depends on whether the gold box is awake."""

import math

from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.play import walk_input
from ladderbox.play.attempt import Attempt
from ladderbox.scene.projection import Projection
from ladderbox.ui.input.bindings import Bindings
from ladderbox.ui.input.hero_input import HeroInput
from ladderbox.ui.input.keys import CAMERA_BUTTONS, SHIFTS, Mouse

_SHORTEST_SWIPE = 28  # in layout units


class RoomInput:
    """Steers the hero and the camera itself. For anything else, a method returns the action that is meant."""

    def __init__(self, attempt: Attempt, bindings: Bindings) -> None:
        self._attempt, self._game, self._bindings = attempt, attempt.game, bindings
        self._hero = HeroInput(bindings)
        self._swipe_from: tuple[float, float] | None = None

    def press(self, control: str, shift: bool) -> Action | None:
        game, bindings = self._game, self._bindings
        action = bindings.level_action(control, shift)
        if awake := game.awake:
            awake.paused = False
            # A key is the hero's, unless it is for looking, for sleeping or, in a walk, for undoing.
            own = (Action.UP, Action.DOWN, Action.UNDO) if awake.board.beds else (Action.UP,)
            if (plain := bindings.level_action(control)) in own and control != bindings.keys[Action.JUMP]:
                return plain
            awake.stop()
            return None if self._hero.key(awake.game, control, True, awake.mirrored) else action
        if bindings.wakes(control) and game.board.can_wake:
            return Action.WAKE
        if action in ARROWS and shift:
            game.previewing = action
            return None
        return action

    def release(self, control: str) -> None:
        if awake := self._game.awake:
            self._hero.key(awake.game, control, False, awake.mirrored)
        else:
            self._hero.release(None)
        if control in SHIFTS:
            self._game.previewing = None

    def release_all(self) -> None:
        self._game.previewing = self._swipe_from = None
        self._attempt.shown_game.camera.let_go()
        self._hero.release(self._game.awake.game if self._game.awake else None)

    def pointer_down(self, x: float, y: float, button: Mouse, projection: Projection) -> None:
        if self._game.awake and not self._attempt.replay:
            self._game.awake.paused = False
            if button is Mouse.LEFT:
                walk_input.click(self._game, projection, x, y)
        elif button is Mouse.LEFT:
            self._swipe_from = x, y
        elif not self._attempt.shown_game.awake:
            self._attempt.shown_game.camera.grab()

    def pointer_up(
        self, x: float, y: float, button: Mouse, projection: Projection, unit: float
    ) -> Action | None:
        if button in CAMERA_BUTTONS:
            self._attempt.shown_game.camera.let_go()
        elif self._swipe_from:
            dx, dy = x - self._swipe_from[0], y - self._swipe_from[1]
            self._swipe_from = None
            if math.hypot(dx, dy) >= _SHORTEST_SWIPE * unit:
                return ARROWS[self._game.camera.viewpoint.swiped(dx, dy)]
            if not self._attempt.replay:
                walk_input.click(self._game, projection, x, y)
        return None
