"""The window, its screens and its input. Only this folder imports arcade."""
