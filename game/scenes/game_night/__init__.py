"""Help at a table with the cardboard game."""
