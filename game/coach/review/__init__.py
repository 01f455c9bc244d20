"""The review of a whole game, with a grade for every decision."""
