"""The house from the title to the ending, on each device alone."""

import re

import pytest

from ladderbox.core.moves import Walk, parse_moves
from ladderbox.platformer.buttons import BY_NAME
from ladderbox.platformer.replay import parse_replay
from ladderbox.platformer.tuning import TILE
from ladderbox.platformer.walking.walks import route_of
from ladderbox.play.campaign import Campaign
from ladderbox.profile.progress import Completion
from ladderbox.ui.input.touch import Held
from ladderbox.ui.widgets.lane_plan import GoTo
from tests.play.test_side_campaign import pushes_of
from tests.support.shown import describe
from tests.support.sitting import KEYS

KEY_WORDS, PAD_WORDS = r"Enter|Esc|Space|Tab|Shift|Ctrl|F\d+", "Start|Select|[LR][BT3]|D-pad"


class Keys:
    """Someone who plays each level's own solution. `foreign` matches the words of other devices."""

    foreign = f"Tap|Touch|{PAD_WORDS}"
    hero = "LEFT", "RIGHT", "UP", "DOWN", "SPACE", "X", "C"
    enter, turn, hint, help = "ENTER", "Q", "H", "F1"

    def __init__(self, game):
        self.game = game

    def set(self, control, down):
        (self.game.app.key_down if down else self.game.app.key_up)(control)

    def use(self, control):
        self.set(control, True)
        self.set(control, False)

    def go_on(self):
        self.use(self.enter)

    def ask_for_a_hint(self):
        self.use(self.hint)

    def open_help(self):
        self.use(self.help)

    def close_help(self):
        self.use(self.help)

    def win(self, screen):
        if screen.level.mode == "side":
            self.run_through(screen.level)
        else:
            for move in parse_moves(screen.level.solution):
                (self.walk if isinstance(move, Walk) else self.slide)(move)
        assert any(screen.on_update(0.1) or screen.card for _ in range(200)), screen.level.title

    def slide(self, direction):
        self.use(KEYS[direction.name])

    def run_through(self, level):
        self.hold(level.solution)

    def walk(self, move):
        room = self.game.screen.game
        legs = route_of(room.board, move)
        self.use(self.hero[4])
        for leg in legs:
            while room.awake.lane != leg.lane or room.awake.mirrored:
                self.use(self.turn)
            self.hold(leg.replay)
        if move.bed:
            self.use("DOWN")
        self.wait_while(lambda: room.awake and not room.won)

    def hold(self, replay):
        down = 0
        for buttons, ticks in [*parse_replay(replay), (0, 1)]:
            for button, control in zip(BY_NAME.values(), self.hero, strict=True):
                if (buttons ^ down) & button:
                    self.set(control, bool(buttons & button))
            down = buttons
            for _ in range(ticks):
                self.game.screen.on_update(1 / 60)

    def wait_while(self, test):
        assert any(not test() or self.game.screen.on_update(0.1) for _ in range(2000))


class Gamepad(Keys):
    foreign = f"Tap|Touch|Click|{KEY_WORDS}"
    hero = "LEFT", "RIGHT", "UP", "DOWN", "a", "b", "righttrigger"
    enter, turn, hint, help = "a", "leftshoulder", "x", "rightstick"

    def __init__(self, game):
        super().__init__(game)
        self.set = game.app.gamepad_plugged().button


class Mouse(Keys):
    def choose(self, button):
        self.game.click(button)

    def go_on(self):
        state = self.game.until(lambda _: True)
        if "Action.CONFIRM" in state["buttons"]:
            self.choose("Action.CONFIRM")
        elif state["screen"] == "TitleScreen":
            self.choose("Play")
        else:
            self.game.wait(0.25, frames=4)

    def ask_for_a_hint(self):
        self.choose("Action.HINT")

    def open_help(self):
        self.choose("Action.MENU")
        self.choose("How to play")

    def close_help(self):
        self.choose("Action.HELP")

    def slide(self, direction):
        self.choose(f"Action.{KEYS[direction.name]}")

    def run_through(self, level):
        game = self.game
        for column, row, way in pushes_of(level):
            if (game.screen.game.world.hero.x / TILE - column - 0.5) * way > 0:
                game.click_tile(column - way + 0.5, row + 0.5)
            game.click_tile(column + 0.5, row + 0.5)
        game.click_tile(*(edge + 0.5 for edge in min(level.start.windows)))

    def walk(self, move):
        room = self.game.screen.game
        goal = move.bed or route_of(room.board, move)[-1].end
        self.choose("Action.WAKE")
        self.choose(str(GoTo(goal)))
        self.wait_while(lambda: room.awake and room.awake.on_its_way)
        if move.bed:
            self.choose("Action.SLEEP")
        self.wait_while(lambda: room.awake and not room.won)


class Fingers(Mouse):
    foreign = f"Click|{KEY_WORDS}|{PAD_WORDS}"
    hero = tuple(BY_NAME)
    run_through = Keys.run_through

    def __init__(self, game):
        super().__init__(game)
        game.use_a_phone((390, 844))

    def choose(self, button):
        self.game.tap(button)

    def set(self, control, down):
        place = describe(self.game.app)["buttons"][str(Held(f"TOUCH_{control.upper()}"))]
        (self.game.app.finger_down if down else self.game.app.finger_up)(self.hero.index(control), *place)


def foreign_words(player):
    """Return the words on the screen that name another device. A level's note is written for all of them."""
    game = player.game
    game.app.draw()
    heading = getattr(game.screen, "heading", ())
    texts = [words for panel in game.screen.panels for _, words in panel.texts if words not in heading]
    return [words for words in texts if re.search(rf"\b({player.foreign})\b|\$", words)]


@pytest.mark.thorough
@pytest.mark.parametrize("device", [Keys, Gamepad, Mouse, Fingers])
def test_one_device_leads_from_the_title_to_the_ending_and_no_other_is_named(start, device):
    player, won, foreign = device(game := start()), [], []
    while "Thank you for playing" not in game.until(lambda _: True)["text"]:
        if hasattr(screen := game.screen, "level"):
            assert screen.level.title not in won
            won.append(screen.level.title)
            for step in player.ask_for_a_hint, player.open_help, player.close_help:
                step()
                foreign += foreign_words(player)
            player.win(screen)
        foreign += foreign_words(player)
        player.go_on()
    campaign = Campaign(game.app.progress, game.app.settings)
    assert {campaign.entries[stop].title for stop in [*campaign.path, campaign.last_stop]} < set(won)
    assert set(foreign) == set()


def test_keys_win_every_star_from_a_fresh_profile(start):
    player, ending = Keys(game := start()), None
    player.go_on()
    # The path comes first, and ends in the tally. Then each challenge is picked from the map.
    while True:
        screen = game.screen
        if ending and hasattr(screen, "campaign"):
            if not (stop := screen.campaign.next_stop()):
                break
            screen.campaign.jump_to(stop)
        if hasattr(screen, "level"):
            player.win(screen)
        game.app.draw()
        if "Thank you for playing" in (text := describe(game.app)["text"]):
            ending = text
        player.go_on()
    completions = Campaign(game.app.progress, game.app.settings).completions
    assert "of 90 stars" in ending
    assert set(completions.values()) == {Completion.AT_PAR}
