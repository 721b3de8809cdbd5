"""The editor's screens: its picture, HUD and keys, and its questions about files."""
