"""What is saved for the player: progress, settings and bookmarks, and the thread that writes them."""
