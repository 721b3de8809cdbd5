"""The side view: the hero, its tiles and its abilities. Start with `world.py`, and its `tick`."""
