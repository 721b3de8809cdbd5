"""The keyboard, gamepads and sound, as pyglet presents them."""
