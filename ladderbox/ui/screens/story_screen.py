"""The screen that plays the campaign's beginning or its ending."""

from collections.abc import Callable, Hashable, Sequence

from ladderbox.levels.world_map import Floor
from ladderbox.scene.house.building import house_quads
from ladderbox.scene.house.story import ENDING, Story
from ladderbox.scene.projection import Area
from ladderbox.scene.quads import joined
from ladderbox.scene.themes import theme_named
from ladderbox.ui.input.keys import Mouse
from ladderbox.ui.screens.screen import Context, Screen


class StoryScreen(Screen):
    """Plays a `Story`, and then calls `then`. Any key or click skips to its end."""

    def __init__(
        self, context: Context, story: Story, floors: Sequence[Floor], then: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self._story, self._floors, self._then = story, floors, then
        self._seconds, self.music = 0.0, "garden" if story is ENDING else floors[0].theme
        self._house = house_quads(
            floors, {}, dict.fromkeys(floors, story.light), set(floors if story is ENDING else ()), {}
        )

    def act(self, action: Hashable) -> None:
        self._seconds = self._story.seconds
        self._then()

    def press(self, control: str, shift: bool = False) -> None:
        # F11 is for the window, and a stick may drift.
        if control != "F11" and not control.startswith("TILT_"):
            self.act(control)

    def repeats(self, control: str) -> bool:
        return False

    def on_mouse_release(self, x: float, y: float, button: Mouse) -> None:
        self.act(button)

    def on_update(self, seconds: float) -> None:
        # A slow first frame must not eat the opening.
        before, self._seconds = self._seconds, self._seconds + min(seconds, 0.25)
        self.speaker.drain(
            [sound for at, sound in self._story.sounds.items() if before <= at < self._seconds]
        )
        if self._seconds >= self._story.seconds:
            self.act(None)

    def appearance(self) -> float:
        return self._story.moment(self._seconds, self.settings.data.reduced_motion)

    def on_draw(self) -> None:
        view, figures = self._story.shot(self._floors, self.appearance())
        self.graphics.painter.paint_sky(theme_named(self._story.sky))
        self.graphics.painter.paint_flat(
            joined(self._house, figures), view.projection(Area(0, 0, *self.window.size))
        )
