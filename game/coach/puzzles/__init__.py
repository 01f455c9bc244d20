"""Puzzles: the player's own mistakes to try again, and the endgames that come with the game."""
