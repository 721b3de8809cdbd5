"""A level in progress, with no window: its history, animation and hints; the campaign; Endless."""
