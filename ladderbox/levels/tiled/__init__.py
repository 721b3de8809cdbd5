"""Making side levels from the maps of Tiled, the level editor."""
