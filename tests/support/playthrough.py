"""Plays the campaign from its stored solutions, by sending key and mouse events to a real window.

It runs in a process of its own, and keeps its own time, so that all the levels take seconds.
"""

from ladderbox.app.launch import open_window
from ladderbox.core.moves import OUT, Walk, parse_moves
from ladderbox.platformer.buttons import BY_NAME
from ladderbox.platformer.replay import parse_replay
from ladderbox.platformer.walking.walks import route_of

window = open_window()
window.router.show_title()
from arcade import key  # noqa: E402  (the game sets pyglet's options first)

window.set_size(320, 240)
# As the event loop does, so that an event is handled when it is sent.
window._enable_event_queue = False
PRESSES = {"N": key.UP, "E": key.RIGHT, "S": key.DOWN, "W": key.LEFT}
BUTTONS = dict(
    zip(BY_NAME.values(), (key.LEFT, key.RIGHT, key.UP, key.DOWN, key.SPACE, key.X, key.C), strict=True)
)


def tap(symbol):
    window.dispatch_event("on_key_press", symbol, 0)
    window.dispatch_event("on_key_release", symbol, 0)


def hold(replay):
    down = 0
    for buttons, ticks in [*parse_replay(replay), (0, 1)]:
        for button, symbol in BUTTONS.items():
            if (buttons ^ down) & button:
                window.dispatch_event("on_key_press" if buttons & button else "on_key_release", symbol, 0)
        down = buttons
        for _ in range(ticks):
            window.dispatch_event("on_update", 1 / 60)


def play(screen):
    level = screen.level
    if not hasattr(level, "par"):
        hold(level.solution)
        return
    for move in parse_moves(level.solution) + [OUT] * level.start.room.climb:
        if isinstance(move, Walk):
            walk(screen.game, move)
        else:
            tap(PRESSES[move.name])


def walk(game, move):
    legs = route_of(game.board, move)
    tap(key.SPACE)
    for leg in legs:
        while game.awake.lane != leg.lane or game.awake.mirrored:
            tap(key.Q)
        hold(leg.replay)
    if move.bed:
        tap(key.DOWN)
    while game.awake and not game.won:
        window.dispatch_event("on_update", 0.1)


tap(key.ENTER)
ending = None
# The path comes first, and ends in the credits. Then each challenge is picked from the map.
while True:
    screen = window.router.current
    if hasattr(screen, "dialog"):
        ending = screen.dialog.heading
    if ending and hasattr(screen, "campaign"):
        if not (stop := screen.campaign.next_stop()):
            break
        screen.campaign.jump_to(stop)
    if hasattr(screen, "level"):
        play(screen)
        for _ in range(200):
            window.dispatch_event("on_update", 0.1)
            if screen.card:
                break
        assert screen.card, f"{screen.level.title} was not won"
    window.dispatch_event("on_draw")
    tap(key.ENTER)
print(ending)
