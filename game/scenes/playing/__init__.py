"""A game, its count and its replay."""
