"""The screens, in a folder for each part of the game, and beside them what they share. No screen imports another."""
