"""The forms for the settings and the keys."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import Button, Dialog, FormRow, switch
from ladderbox.profile.settings import LOUDEST, SPEEDS, TEXT_SIZES, Settings
from ladderbox.ui.input.bindings import LAYOUTS, REBINDABLE, RESERVED, Bindings, key_name

_SWITCHES = {
    "full_screen": "Full screen",
    "reduced_motion": "Reduced motion",
    "warn_when_lost": "Warn me when a position is lost",
    "open_all": "Open every level",
}
_KEYS_TEXT = (
    "Choose an action, and press its new key. The arrows, Enter and Esc always work; the editor has its own."
)


def settings_form(
    settings: Settings,
    bindings: Bindings,
    unit_for: Callable[[float], float],
    show_keys: Callable[[], object],
) -> Dialog:
    """Return the Settings dialog. It leaves out sizes of text whose unit is no larger than the last's."""
    # The rows must not move under a finger, when it takes over from a mouse.
    has_keys = not bindings.by_touch

    def choice(label: str, name: str, options: Sequence[float], shown: Callable[[float], str]) -> FormRow:
        value = getattr(settings.data, name)
        index = min(range(len(options)), key=lambda index: abs(options[index] - value))
        return FormRow(
            label,
            shown(value),
            step=lambda way: settings.set(name, options[min(max(0, index + way), len(options) - 1)]),
        )

    def rows() -> list[FormRow]:
        chosen, clash = settings.data, any(map(bindings.clashes, REBINDABLE))
        sizes = [TEXT_SIZES[0], *(b for a, b in pairwise(TEXT_SIZES) if unit_for(b) > unit_for(a))]
        keys = FormRow("Keys", "Two clash\u2026" if clash else "Change\u2026", press=show_keys, warning=clash)
        return [
            choice("Sound", "volume", range(LOUDEST + 1), _loudness),
            choice("Music", "music", range(LOUDEST + 1), _loudness),
            choice("Text size", "text_size", sizes, "{}%".format),
            choice("Animation speed", "speed", SPEEDS, "{:g} \u00d7".format),
            *(
                switch(label, getattr(chosen, name), partial(settings.set, name))
                for name, label in _SWITCHES.items()
            ),
            *([keys] if has_keys else []),
        ]

    return Dialog("Settings", "", [Button("Done")], rows)


def _loudness(level: float) -> str:
    return f"{level} of {LOUDEST}" if level else "Off"


def keys_form(bindings: Bindings) -> Dialog:
    """Return the dialog in which the player changes the keys."""

    def take(action: Action, key: str) -> None:
        if key in RESERVED:
            form.text = "That key is kept for the menus or the desktop. Press another, or Esc."
            listen(action)
        else:
            bindings.bind(action, key)
            clash = f"{key_name(key)} now has two uses, and only one can work. Give one of them another key."
            form.text = clash if bindings.clashes(action) else _KEYS_TEXT

    def listen(action: Action) -> None:
        form.catch_key = partial(take, action)

    def row(action: Action) -> FormRow:
        clashes = [REBINDABLE[other][0] for other in bindings.clashes(action)]
        value = key_name(bindings.keys[action]) + (f" (also {clashes[0].lower()})" if clashes else "")
        return FormRow(REBINDABLE[action][0], value, press=partial(listen, action), warning=bool(clashes))

    def rows() -> list[FormRow]:
        resets = [
            FormRow("Reset all", f"for {layout}", press=partial(bindings.reset, layout)) for layout in LAYOUTS
        ]
        return [*map(row, REBINDABLE), *resets]

    form = Dialog("Keys", _KEYS_TEXT, [Button("Done")], rows, columns=2)
    return form
