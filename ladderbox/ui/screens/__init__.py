"""The screens of the game. Start with `screen.py`, which says what every screen is given."""
