"""The public functions and classes that check a program's arguments and then call the game's own code."""
