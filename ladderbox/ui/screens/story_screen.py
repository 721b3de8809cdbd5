"""The screen that plays the campaign's opening or its ending."""

from collections.abc import Callable, Hashable

from ladderbox.interaction.actions import Action
from ladderbox.play.campaign import Campaign
from ladderbox.play.tally import tally
from ladderbox.scene.faces import wearing
from ladderbox.scene.house.story import Story
from ladderbox.ui.input.keys import Mouse
from ladderbox.ui.pictures.house_picture import house_of, paint_house
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.panel import Panel
from ladderbox.ui.widgets.story_hud import CREDITS, lay_out_caption, lay_out_tally


class StoryScreen(Screen):
    """Plays a `Story`, and then calls `then`. Any key or click skips to its end, or to its tally."""

    def __init__(
        self, context: Context, story: Story, campaign: Campaign, then: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self._story, self._campaign, self._then = story, campaign, then
        self._seconds, self.music, self._house = 0.0, story.music, house_of(campaign)
        self._chosen: Hashable = Action.CONFIRM  # of the tally's two buttons

    @property
    def _over(self) -> bool:
        return self._seconds >= self._story.seconds

    @property
    def cursor(self) -> Hashable:
        return self._chosen if self._over else None

    def move_cursor(self, name: Hashable) -> None:
        self._chosen = name

    def act(self, action: Hashable) -> None:
        if not self._over:
            self._finish()
        elif action in (Action.LEFT, Action.RIGHT):
            self._chosen = CREDITS if action is Action.RIGHT else Action.CONFIRM
        elif action in (Action.CONFIRM, Action.BACK):
            self._then()
        elif action == CREDITS:
            self.router.show_credits()

    def press(self, control: str, shift: bool = False) -> None:
        if self._over and self.bindings.in_menus.get(control) is Action.CONFIRM:
            self.act(self._chosen)
        elif self._over:
            super().press(control, shift)
        # F11 is for the window, and a stick may drift.
        elif control != "F11" and not control.startswith("TILT_"):
            self._finish()

    def repeats(self, control: str) -> bool:
        return False

    def on_mouse_release(self, x: float, y: float, button: Mouse) -> None:
        if self._over:
            super().on_mouse_release(x, y, button)
        else:
            self._finish()

    def on_update(self, seconds: float) -> None:
        if self._over:
            return
        # A slow first frame must not eat the opening.
        before, self._seconds = self._seconds, self._seconds + min(seconds, 0.25)
        self.speaker.drain(
            [sound for at, sound in self._story.sounds.items() if before <= at < self._seconds]
        )
        if self._over:
            self._finish()

    def appearance(self) -> float:
        return self._story.moment(self._seconds, self.settings.data.reduced_motion)

    def on_draw(self) -> None:
        if self._over or self.settings.data.reduced_motion:
            self.graphics.hud_cache.draw((self, self.appearance()), self._paint)
        else:
            self._paint()
        self.graphics.hud.show(self._lay_out, self.hovered)

    def _finish(self) -> None:
        self._seconds = self._story.seconds
        if not self._story.tally:
            self._then()

    def _paint(self) -> None:
        painter, size = self.graphics.painter, self.window.size
        view, sky, house, figures = self._story.shot(self._house, self.appearance(), size[0] / size[1])
        paint_house(painter, house, sky, projection := view.projection(size), size)
        painter.paint_flat(wearing(figures, self.progress.face), projection)

    def _lay_out(self, panel: Panel) -> None:
        if self._over and self._story.tally:
            lay_out_tally(panel, tally(self._campaign), self._chosen)
        else:
            lay_out_caption(panel, self._story, self.appearance(), self.settings.data.reduced_motion)
