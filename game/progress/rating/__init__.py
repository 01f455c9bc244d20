"""Each player's rating, which is calculated from the saved games."""
