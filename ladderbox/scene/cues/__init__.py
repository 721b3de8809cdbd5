"""What is drawn only so that a room can be read: its heights, faded stone, ceiling, ghosts and guides."""
