"""Turns a position that the player sets up by hand into an ordinary game, by finding moves that lead to it."""
