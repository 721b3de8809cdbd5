"""Which commands a level offers: on its toolbar, as prompts, and in its menu."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from ladderbox.interaction.actions import CAMERA_ACTIONS, Action
from ladderbox.interaction.dialog import Button, Dialog, FormRow
from ladderbox.play.game import Game
from ladderbox.ui.input.bindings import Bindings
from ladderbox.ui.widgets.toolbar import JUMP, RUN, Prompt, ToolbarButton

UNDO = ToolbarButton(Action.UNDO, "undo", "Undo", "$undo")
RESTART = ToolbarButton(Action.RESTART, "restart", "Restart", "$restart")
HINT = ToolbarButton(Action.HINT, "bulb", "Hint", "$hint")
MENU = ToolbarButton(Action.MENU, "menu", "Menu", "$menu")
_TURNS = (
    ToolbarButton(Action.TURN_LEFT, "turn_left", "Turn left", "$turn_left"),
    ToolbarButton(Action.TURN_RIGHT, "turn_right", "Turn right", "$turn_right"),
)


def puzzle_toolbar(game: Game) -> tuple[ToolbarButton, ...]:
    if game.awake and game.board.beds:
        return UNDO._replace(label="Back to bed"), RESTART, HINT, MENU
    if game.awake:
        return ToolbarButton(Action.SWITCH_VIEW, "undo", "Go back", "$switch_view"), RESTART, HINT, MENU
    history = game.history
    return (
        UNDO._replace(enabled=history.can_undo),
        RESTART._replace(enabled=history.now.count > 0),
        HINT,
        MENU,
    )


def puzzle_prompts(game: Game, by_touch: bool) -> tuple[Prompt, ...]:
    """Return what the gold box can do just now, with the most pressing first."""
    if game.won or game.playback.busy:
        return ()
    if not (awake := game.awake):
        return (Prompt("$wake", "Wake", Action.WAKE),) if game.board.can_wake else ()
    in_a_new_bed = awake.bed not in (None, awake.woke_in) and not awake.on_its_way
    return (
        *([Prompt("\u2193", "Sleep here", Action.SLEEP)] if in_a_new_bed else []),
        Prompt("$turn_left, $turn_right", "Turn", Action.TURN_RIGHT),
        *([Prompt("", "Tap where to go")] if by_touch else [JUMP, RUN]),
    )


def puzzle_menu(game: Game) -> tuple[ToolbarButton, ...]:
    if game.awake:
        return *_TURNS, ToolbarButton(Action.LOOK, "iso_view", "Look round the corner", "$look")
    viewpoint, corner = game.camera.viewpoint, ("iso_view", "Look from the corner")
    side = corner if viewpoint.side else ("side_view", "Look from the side")
    top = corner if viewpoint.top else ("top_view", "Look from the top")
    return (
        ToolbarButton(Action.REDO, "redo", "Redo", "$redo", game.history.can_redo),
        *_TURNS,
        ToolbarButton(Action.SWITCH_VIEW, *side, "$switch_view"),
        ToolbarButton(Action.TOP_VIEW, *top, "$top_view"),
    )


def menu_dialog(
    commands: Callable[[], Sequence[ToolbarButton]],
    act: Callable[[Hashable], None],
    resume: Callable[[], None] | None,
    bindings: Bindings,
) -> Dialog:
    """Return a menu of commands. It stays open for those that may be wanted several times."""

    def choose(command: ToolbarButton) -> None:
        # On a phone the menu would hide what they did.
        if command.action in (*CAMERA_ACTIONS, Action.REDO) and not bindings.by_touch:
            act(command.action)
        else:
            menu.chosen = Button(command.label, partial(act, command.action))

    def rows() -> list[FormRow]:
        return [
            FormRow(
                each.label,
                "" if bindings.by_touch else bindings.fill(each.key),
                press=partial(choose, each),
                icon=each.icon,
                faint=not each.enabled,
            )
            for each in commands()
        ]

    menu = Dialog("Menu", "", [Button("Play on", resume)], rows, aside=True, is_menu=True)
    menu.focus_on(-1)
    return menu
