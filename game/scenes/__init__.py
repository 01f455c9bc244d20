"""The game's screens, in a folder for each feature, and the code that they share. No screen imports another."""
