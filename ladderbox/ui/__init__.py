"""The whole game as the player meets it: input, widgets, screens and the router. Start with `app.py`."""
