"""Players' progress across games: profiles, statistics, ratings, trophies, the campaign and the game of the day."""
