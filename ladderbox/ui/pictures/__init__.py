"""Pictures that are painted once and kept: a room, a side level's tiles, and thumbnails."""
