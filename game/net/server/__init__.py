"""The host's side: the same server runs one table at home, and many for `kingdomino serve`."""
