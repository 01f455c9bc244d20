"""The daily deal, a game that is the same for everyone on a given date, and each player's results in it."""
