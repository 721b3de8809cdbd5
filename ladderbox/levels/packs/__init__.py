"""Packs: several levels in one file or one code."""
