"""The game table: the on-screen view of the kingdoms and domino rows, with its animation and the players' input.

It holds no game rules.
"""
