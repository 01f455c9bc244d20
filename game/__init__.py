"""Kingdomino for the desktop: an unofficial, fan-made version."""

__version__ = "2.0.0"
