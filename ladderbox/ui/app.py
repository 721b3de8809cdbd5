"""The game as a host sees it: input and time go in, and it paints when its picture has changed."""

from collections.abc import Callable

from ladderbox.hosts.seams import Host
from ladderbox.play.winning import Earned, Outcome
from ladderbox.profile.profiles import Profiles
from ladderbox.profile.progress import Progress
from ladderbox.profile.saves import Saves
from ladderbox.profile.settings import Settings
from ladderbox.scene.projection import Area
from ladderbox.ui.frame_pacer import FULL_RATE, FramePacer
from ladderbox.ui.graphics import Graphics
from ladderbox.ui.input.bindings import Bindings
from ladderbox.ui.input.gamepad import Gamepad
from ladderbox.ui.input.key_repeat import KeyRepeat
from ladderbox.ui.input.keys import NO_MODIFIERS, Modifiers, Mouse
from ladderbox.ui.input.pinch import Pinching
from ladderbox.ui.input.touch import Fingers
from ladderbox.ui.input.wheel import Wheel
from ladderbox.ui.router import GameRouter
from ladderbox.ui.screens.screen import Screen
from ladderbox.ui.speaker import Speaker
from ladderbox.ui.widgets import win_hud
from ladderbox.ui.widgets.banner import Banner
from ladderbox.ui.widgets.panel import Panel
from ladderbox.ui.widgets.scale import Scale


class App:
    """The whole game. It starts with no screen: ask its `router` for the first before any frame or input."""

    def __init__(self, host: Host, settings: Settings) -> None:
        self._window, self.settings, self.profiles = host.window, settings, Profiles(host.storage)
        self.bindings, self.speaker = Bindings(settings, host.window.has_tab), Speaker(host.audio, settings)
        scale = Scale(host.window, settings)
        self.graphics, self.saves = Graphics(host, scale, self.bindings), Saves(self.profiles, settings)
        self.router = GameRouter(
            host, self.graphics, self.bindings, self.speaker, self.profiles, settings, self.saves
        )
        self.banner = Banner(Panel(host, scale, self.bindings))
        self.pacer, self._repeat, self._wheel = FramePacer(), KeyRepeat(), Wheel()
        self._gamepads: list[Gamepad] = []
        self._fingers, self._pinching = Fingers(self._on_control), Pinching()
        # Some desktops never say who has the focus, so the window has it until it is told otherwise.
        self._focused, self._pointer = True, (0.0, 0.0)
        self._updated_at: float | None = None  # It is None until the first frame.

    @property
    def progress(self) -> Progress:
        """That of the profile in play."""
        return self.profiles.progress

    # Frames.

    def frame(self) -> None:
        """Let the time since the last frame pass, paint if anything has changed, and ask for the next."""
        began, seconds = self._window.now(), self._catch_up()
        screen = self.router.current
        self.graphics.thumbnails.allow_one()
        if self._repeat.held is not None:
            self.pacer.wake()
        if self.pacer.should_draw((screen, screen.appearance(), self.banner.notice), seconds):
            self.draw()
            self._window.flip()
        self._window.next_frame_in(max(0, began + self.pacer.interval - self._window.now()))

    def draw(self) -> None:
        self.router.current.on_draw()
        self.banner.draw()
        self.graphics.drawn = self.router.current

    def wake(self) -> None:
        """Have a frame painted at once. Input calls this first, since it must not get time from before it."""
        resting = self.pacer.interval > FULL_RATE
        self.pacer.wake()
        if resting and self._updated_at is not None:
            self._catch_up()
            self._window.next_frame_in(0)

    def warm_up(self) -> None:
        """Have a win's letters made now, so that the first does not wait for them."""
        if self.router.current.top_panel is not self.graphics.card:
            outcome = Outcome("0123456789 moves, par", "A new best! That is over par.")
            win, room = win_hud.Win(outcome, Earned(), (win_hud.AGAIN,), "Next"), Area(320, 0, 0, 0)
            win_hud.lay_out(self.graphics.card, win, room)
            self.graphics.card.begin()

    def keep_place(self) -> None:
        """Note where the player has got to. Before quitting, call this and then `saves.flush`."""
        if self.router.started:
            self.router.current.keep_place()

    def _catch_up(self) -> float:
        """Update for the time that has passed since the last update, and return it."""
        now = self._window.now()
        seconds, self._updated_at = 0 if self._updated_at is None else now - self._updated_at, now
        self.router.current.on_update(seconds)
        self._window.keep_full_screen(self.settings.data.full_screen)
        for pad in self._gamepads:
            pad.advance(seconds)
        self._repeat.advance(seconds)
        self.speaker.keep_music(self.router.current.music)
        self.saves.advance(seconds)
        self.banner.advance(seconds, lambda: self.profiles.take_news() or self.settings.take_news())
        return seconds

    # Keys and gamepads.

    def key_down(self, key: str, held: Modifiers = NO_MODIFIERS) -> None:
        screen = self._woken()
        self._note_focus(True)
        self.bindings.used(key)
        self._hold(key, lambda: screen.on_key_press(key, held))
        if held.command:
            # A Mac does not report the release of a key that was pressed with Command.
            self._repeat.release()
            if key == "Q":
                self.router.quit()
        elif key == "F11" and not screen.catches_keys:
            self.settings.set("full_screen", not self.settings.data.full_screen)

    def key_up(self, key: str) -> None:
        self._woken().release(key)
        self._repeat.release(key)

    def typed(self, text: str) -> None:
        self._woken().on_text(text)

    def gamepad_plugged(self) -> Gamepad:
        """Return what a new gamepad's events are to be given to."""
        self._gamepads.append(Gamepad(self._on_control))
        return self._gamepads[-1]

    def gamepad_unplugged(self, pad: Gamepad) -> None:
        self._gamepads.remove(pad)
        pad.release_all()
        self._woken().pause()

    def _on_control(self, control: str, down: bool) -> None:
        if not down:
            self.key_up(control)
        # Every program gets a gamepad's input, so a press without the focus may be meant for another.
        elif self._focused:
            screen = self._woken()
            self.bindings.used(control)
            if control.startswith("TILT_"):
                screen.press(control)
            else:
                self._hold(control, lambda: screen.press(control))

    def _hold(self, control: str, press: Callable[[], object]) -> None:
        """Make a press, and repeat it while it is held if the screen wants. Any other press ends a repeat."""
        screen = self.router.current

        def again() -> None:
            if self.router.current is screen and screen.repeats(control):
                press()
            else:
                self._repeat.release()

        self._repeat.release()
        if screen.repeats(control):
            self._repeat.hold(control, again)
        press()

    # The pointer.

    def pointer_moved(self, x: float, y: float, buttons: Mouse = Mouse.NONE) -> None:
        self.bindings.used("MOUSE")
        self._move_pointer(x, y, buttons)

    def pointer_down(
        self, x: float, y: float, button: Mouse = Mouse.LEFT, held: Modifiers = NO_MODIFIERS
    ) -> None:
        self.bindings.used("MOUSE")
        self._press_pointer(x, y, button, held)

    def pointer_up(self, x: float, y: float, button: Mouse = Mouse.LEFT) -> None:
        if button:
            self._woken().on_mouse_release(x, y, button)

    def pointer_left(self) -> None:
        self._woken().on_mouse_leave()

    def scrolled(self, x: float, y: float, across: float, up: float) -> None:
        self.bindings.used("MOUSE")
        screen = self._woken()
        if self._wheel.is_step(across, up, self._window.now()) or screen.scrolls_smoothly:
            screen.on_mouse_scroll(x, y, up)

    def _move_pointer(self, x: float, y: float, buttons: Mouse) -> None:
        (last_x, last_y), self._pointer = self._pointer, (x, y)
        if buttons:
            self._woken().on_mouse_drag(x, y, x - last_x, y - last_y, buttons)
        else:
            self._woken().on_mouse_motion(x, y)

    def _press_pointer(self, x: float, y: float, button: Mouse, held: Modifiers) -> None:
        self._pointer = x, y
        if button:
            self._note_focus(True)
            self._woken().on_mouse_press(x, y, button, held)

    # Fingers. Each has a number, which stays the same until it is lifted.

    def finger_down(self, finger: int, x: float, y: float) -> None:
        self.bindings.used("TOUCH")
        self._pinching.down(finger, x, y)
        self._fingers.down(finger, self._woken().button_at(x, y))
        if finger == self._fingers.pointing:
            self._move_pointer(x, y, Mouse.NONE)
            self._press_pointer(x, y, Mouse.LEFT, NO_MODIFIERS)

    def finger_moved(self, finger: int, x: float, y: float) -> None:
        self._fingers.moved(finger, self._woken().button_at(x, y))
        if finger == self._fingers.pointing:
            self._move_pointer(x, y, Mouse.LEFT)
        if pinch := self._pinching.moved(finger, x, y):
            self.router.current.on_pinch(pinch)

    def finger_up(self, finger: int, x: float, y: float) -> None:
        if finger == self._fingers.pointing:
            self.pointer_up(x, y)
            self.pointer_left()
        self._fingers.up(finger)
        self._pinching.up(finger)

    def finger_cancelled(self, finger: int) -> None:
        """Forget a finger that the system has taken over, with whatever it had begun."""
        if finger == self._fingers.pointing:
            self._woken().on_deactivate()
            self.pointer_left()
        self._fingers.up(finger)
        self._pinching.up(finger)

    # The window.

    def dropped(self, paths: list[str], copies: bool = False) -> None:
        """Open what was dropped. `copies` says that the files are not the player's own, and will not last."""
        self.wake()
        self.router.open_dropped(paths, copies)

    def set_focus(self, focused: bool) -> None:
        screen = self._woken()
        self._note_focus(focused)
        if not focused:
            self._repeat.release()
            screen.on_deactivate()

    def set_hidden(self, hidden: bool) -> None:
        screen, self.pacer.hidden = self._woken(), hidden
        self._keep_quiet()
        if hidden:
            screen.pause()

    def _note_focus(self, focused: bool) -> None:
        """Record whether the window is in front. A key or a click shows that it is, whatever was said."""
        self._focused = focused
        self._keep_quiet()

    def _keep_quiet(self) -> None:
        # This does not wait for a frame, since a host may give a hidden window none.
        self.speaker.silence(self.pacer.hidden or not self._focused)

    def _woken(self) -> Screen:
        self.wake()
        return self.router.current
