"""The game as a website: making its files, and writing or serving them. Start with `building.py`."""
