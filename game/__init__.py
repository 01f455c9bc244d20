"""Kingdomino for the desktop: an unofficial, fan-made version."""

__version__ = "1.0.0"
