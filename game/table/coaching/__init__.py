"""Draws the coach's advice on the table."""
