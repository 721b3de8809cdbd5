"""The desktop host. Only this folder imports arcade or pyglet."""
