"""What is saved for the player: progress, settings and bookmarks."""
