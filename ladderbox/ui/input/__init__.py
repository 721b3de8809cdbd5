"""Turning keys, gamepads and the wheel into actions."""
