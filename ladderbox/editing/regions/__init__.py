"""Selecting a part of a level, and moving, copying, pasting, mirroring or deleting it."""
