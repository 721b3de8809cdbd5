"""Painting scenes with OpenGL, and caching the pictures that seldom change."""
