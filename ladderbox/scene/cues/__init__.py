"""What is drawn only so that a room can be read: its ceiling, ghosts and guides."""
