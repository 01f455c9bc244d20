"""What a player's games add up to: statistics, and the daily deal."""
