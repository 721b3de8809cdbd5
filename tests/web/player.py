"""Players of the game in a page. They look at what it shows, and use only real keys, clicks and touches."""

from pathlib import Path

from selenium.common import TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from ladderbox.core.moves import Walk, parse_moves
from ladderbox.levels.identity import fingerprint
from tests.support import shown

SCREEN = "game.app.router.current"


class Player(shown.Watcher):
    """Someone with a keyboard and a mouse. Places are the game's own pixels, from the bottom left."""

    def __init__(self, page):
        assert page.state == "playing", page.text
        self.page = page
        page.python(Path(shown.__file__).read_text("utf-8"))

    def until(self, test):
        try:
            return self.page.until(lambda: test(state := self.shown()) and state)
        except TimeoutException:
            raise AssertionError(f"gave up waiting; the game shows {self.shown()}") from None

    def shown(self):
        """Return what is shown, or nothing until the screen has been drawn."""
        return self.page.python(
            f"describe(game.app) if game.app.graphics.drawn is {SCREEN} else dict(text='', buttons={{}})"
        )

    def record(self, level):
        """Return the moves of a level's best win, or None."""
        program = f"getattr(game.app.progress.data.records.get({fingerprint(level)!r}), 'solution', None)"
        return self.page.python(program)

    def choose(self, button):
        self.point_at(*self.place_of(button))

    def point_at(self, x, y):
        actions = ActionBuilder(self.page.browser, duration=0)
        actions.pointer_action.move_to_location(*self._in_the_page(x, y)).click()
        actions.perform()

    def slide(self, direction):
        self.page.press(self._arrow(direction, "arrow.name"))

    def make(self, moves):
        """Make a room's moves. A walk is made by pointing at where it ends."""
        for count, move in enumerate(parse_moves(moves), 1):
            self.expect(moves=count - 1, busy=False, swinging=False)
            if isinstance(move, Walk):
                self._walk_to(move.bed)
            else:
                self.slide(move.name)

    def go_to_tile(self, x, y):
        """Point at a tile of a side level, and wait for the hero and the crates to stop."""
        projection = f"{SCREEN}.game.camera.projection({SCREEN}._view())"
        self.point_at(*self.page.python(f"{projection}.project(({x + 0.5}, {y + 0.5}, 0))[:2].tolist()"))
        moving = "g.navigator.busy or bool(g.world.crates.loose)"
        self.page.until(lambda: self.page.python(f"g = {SCREEN}.game; g.world.won or not ({moving})"))

    def _walk_to(self, bed):
        board = f"{SCREEN}.game.board"
        cell = bed or self.page.python(f"{board}.windows[0].cell({board}.size)")
        middle = [edge + 0.5 for edge in cell]
        self.point_at(
            *self.page.python(f"list(map(float, {SCREEN}.picture.scene.projection.pixel({middle})))")
        )
        if bed:
            there = f"a = {SCREEN}.game.awake; not a or (a.bed == {bed} and not a.on_its_way)"
            self.page.until(lambda: self.page.python(there))
            if "x" in self.shown():
                self.page.press("DOWN")

    def _arrow(self, direction, expression):
        """Return something about the `arrow` that sends the boxes one way."""
        return self.page.python(
            "from ladderbox.core.space import Direction; from ladderbox.interaction.actions import ARROWS;"
            f"arrow = {SCREEN}.game.arrow(Direction.{direction}); {expression}"
        )

    def _in_the_page(self, x, y):
        width, height = self.page.python("game.host.window.size")
        scale = self.page.script("return innerWidth") / width
        return round(x * scale), round((height - y) * scale)


class FingerPlayer(Player):
    """Someone with a phone."""

    def point_at(self, x, y):
        self.page.touch(self._in_the_page(x, y))

    def slide(self, direction):
        across, up = self._arrow(direction, f"{SCREEN}.game.camera.viewpoint.heading(ARROWS.index(arrow))")
        x, y = (length / 2 for length in self.shown()["size"])
        self.page.touch(*(self._in_the_page(x + far * across, y + far * up) for far in (0, x / 4, x / 2)))
