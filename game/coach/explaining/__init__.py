"""Explains why one move is better than another.

It finds where the extra points come from, such as a terrain or a bonus, and then a concrete reason to tell the player.
"""
