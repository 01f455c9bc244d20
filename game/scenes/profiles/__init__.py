"""The people of the house: choosing one, and changing, merging or hiding a profile."""
