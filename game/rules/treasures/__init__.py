"""The rules of The Lost Treasures: finding a treasure with a block of four terrains, and setting a gem on it."""
