"""Runs the real game, and writes what it is showing to a file after each frame, for `driver.py` to read."""

import json
import sys
from pathlib import Path

import pyglet

from ladderbox.app import launch
from ladderbox.cli import main


def describe(window):
    screen = window.router.current
    panel = screen.top_panel
    state = {
        "screen": type(screen).__name__,
        "size": window.size,
        "full_screen": window.fullscreen,
        "texts": [text.text for text in panel._texts.values()]
        + [
            text.text
            for other in (window.graphics.readout, window.banner.panel)
            for text in other._texts.values()
        ],
        "buttons": {
            str(getattr(name, "title", name) if not isinstance(name, str) else name): [
                edge * panel.unit for edge in area.centre
            ]
            for area, name in panel._buttons + window.graphics.readout._buttons
        },
    }
    if campaign := getattr(screen, "campaign", None):
        state |= {"here": campaign.entries[campaign.here].title, "walking": campaign.walking}
        stops = [(area, name) for area, name in panel._buttons if name in campaign.entries]
        state["buttons"] |= {campaign.entries[s].title: [e * panel.unit for e in a.centre] for a, s in stops}
    if dialog := getattr(screen, "dialog", None):
        state["dialog"] = dialog.heading
    if tools := getattr(screen, "tools", None):
        state |= {"origin": tools.projection.origin, "matrix": tools.projection.matrix.tolist()}
    if not hasattr(screen, "game"):
        return state
    game = screen.game
    state |= {"title": screen.entry.title, "card": type(screen.card).__name__}
    hero_game = game if hasattr(game, "world") else game.awake and game.awake.game
    if hero_game:
        hero = hero_game.world.hero
        state |= {"x": hero.x / 3600, "held": hero.held, "ticks": hero_game.ticks}
        state |= {"progress": hero_game.navigator.state.name}
    if hasattr(game, "history"):
        state["swinging"] = game.camera.swinging
        state["angles"] = screen.picture.scene.projection.yaw, screen.picture.scene.projection.pitch
        ghosts = game.ghosts()
        state |= {
            "moves": game.history.now.count,
            "gold": sorted(game.board.gold),
            "busy": game.playback.busy,
            "ghost_gold": ghosts and sorted(ghosts.board.gold),
        }
    return state


def open_probed_window(*arguments, open_window=launch.open_window):
    window = open_window(*arguments)
    frame = window.frame

    def frame_and_report(seconds):
        frame(seconds)
        if window.closed:
            return
        report.with_suffix(".new").write_text(json.dumps(describe(window)))
        report.with_suffix(".new").replace(report)

    pyglet.clock.unschedule(window.frame)
    window.frame = frame_and_report
    pyglet.clock.schedule_once(window.frame, 0)
    return window


if __name__ == "__main__":
    report = Path(sys.argv.pop(1))
    launch.open_window = open_probed_window
    main()
