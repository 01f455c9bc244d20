"""Draws the computer coach's advice, such as move ratings and highlights, over the kingdoms and domino rows."""
