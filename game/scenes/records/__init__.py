"""The Records screen, which shows the household's scoreboard, and each player's statistics and trophies."""
