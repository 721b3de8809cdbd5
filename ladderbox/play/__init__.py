"""A game in progress, without a window: history, the animation queue, the camera and the level list."""
