"""The daily deal, and each player's results in it."""
