"""The game server. The same code hosts one table on a player's computer, and many for `kingdomino serve`."""
