"""The campaign's screens: the map, a challenge's card, and its stars."""
