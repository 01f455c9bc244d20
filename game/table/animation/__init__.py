"""Animates moves. The game's state changes first, and the picture then catches up."""
