"""Choosing the players and the rules, and creating a new game from them."""
