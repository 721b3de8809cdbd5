"""The version of the level format, and the limits of a file. A room's are in `core/room.py`."""

# This is the newest version. A level is written in the oldest that has all its pieces.
FORMAT = 2
MOST_BYTES = 2 * 1024 * 1024
MOST_LEVELS = 200  # in a pack
LARGEST_SIDE_LEVEL = (1024, 256)
MOST_PLATFORMS = 128
MOST_POINTS = 32
WIDEST_PLATFORM = 64
PLATFORM_SPEEDS = 0.1, 20
