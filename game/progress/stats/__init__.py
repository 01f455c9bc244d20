"""Each player's statistics, which are calculated from the saved games."""
