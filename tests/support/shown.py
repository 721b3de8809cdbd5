"""What the game is showing, as plain values, on any host."""

from ladderbox.interaction.actions import Action


def describe(app):
    screen, graphics = app.router.current, app.graphics
    panel = screen.top_panel
    panels = panel, graphics.readout, *([app.banner.panel] if app.banner.notice else [])
    state = {
        "screen": type(screen).__name__,
        "size": list(graphics.window.size),
        # The lines of a paragraph follow each other, so a phrase is found wherever it is broken.
        "text": " ".join(line.words for each in panels for line in each.lines),
        "buttons": {
            str(getattr(name, "title", name) if not isinstance(name, str) else name): [
                edge * panel.unit for edge in area.centre
            ]
            for area, name in panel.buttons + graphics.readout.buttons
        },
    }
    if campaign := getattr(screen, "campaign", None):
        state |= {"here": campaign.entries[campaign.here].title, "walking": campaign.walking}
        stops = [(area, name) for area, name in panel.buttons if name in campaign.entries]
        state["buttons"] |= {campaign.entries[s].title: [e * panel.unit for e in a.centre] for a, s in stops}
    if dialog := getattr(screen, "dialog", None):
        state["dialog"] = dialog.heading
        labels = [each.label for each in (*dialog.rows(), *dialog.buttons)]
        named = [(a, n[0]) for a, n in panel.buttons if isinstance(n, tuple) and n[1] is Action.CONFIRM]
        state["buttons"] |= {
            labels[i]: [edge * panel.unit for edge in a.centre] for a, i in named if i < len(labels)
        }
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


class Watcher:
    """The ways to wait for something to be shown. A subclass gives `until`."""

    def expect(self, **wanted):
        return self.until(lambda state: all(state.get(key) == value for key, value in wanted.items()))

    def expect_text(self, part):
        return self.until(lambda state: part in state["text"])

    def place_of(self, button):
        return self.until(lambda state: button in state["buttons"])["buttons"][button]
