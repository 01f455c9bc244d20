"""Draws the parts of the table: dominoes, kingdoms, rows, name plates and captions."""
