"""Who and what made the game."""

# Each is a heading, and what goes under it.
CREDITS = (
    ("Rules", "After Ladder Box, by fengjiongmax"),
    ("Rooms", "Designed by language models, with the solver"),
    ("Art and music", "Drawn and played by the game's own scripts"),
    ("Text", "Set in Source Sans Pro"),
    ("Built on", "arcade, numpy, numba and Pyodide"),
)
