"""The Records screen, which shows each player's ratings, statistics and trophies in several tabs."""
