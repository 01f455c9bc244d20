"""The campaign's screens: the map, the briefing before a challenge, and the results after it."""
