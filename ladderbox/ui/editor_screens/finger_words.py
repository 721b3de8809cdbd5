"""The editor's tips and messages, reworded for someone with no keys and no mouse."""

_PHRASES = {
    " Right click removes.": " Two fingers pan and zoom.",
    " A right click always does that.": "",
    ", Shift+drag fills a rectangle, and right click removes.": ". Two fingers pan and zoom.",
    "Q and E show the other walls; Shift adds a window.": "Turn to reach the other walls.",
    "Page Up chooses a layer in mid-air.": "Choose a layer to put it in mid-air.",
    " L shows all the layers again.": "",
    " Shift+T tests from the pointer instead.": "",
    " Shift+click adds a point.": "",
    ", or with Shift,": "",
    " R rotates it first, M mirrors it, and Esc gives up.": " You can rotate or mirror it first.",
    " R rotates it, M mirrors it, and Esc lets go.": "",
    " N chooses it, for J and K to step through.": "",
    "K goes on": "It goes on",
    "J steps back": "You can step back",
    "Ctrl+V pastes it,": "You can paste it",
    "Esc, or any change,": "Any change",
    "press I": "open Idea",
    "press Z": "undo",
    "Z brings": "Undo brings",
    "Point at": "Tap",
    "Click": "Tap",
    "click": "tap",
}


def for_a_finger(words: str) -> str:
    for phrase, instead in _PHRASES.items():
        words = words.replace(phrase, instead)
    return words
