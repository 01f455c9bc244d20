"""Explains why one move is better than another, by splitting the points by cause and finding a fact for the largest."""
