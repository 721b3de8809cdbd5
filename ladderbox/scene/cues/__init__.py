"""What is drawn only so that a room can be read: its ceiling, hidden stone, ghosts and guides."""
