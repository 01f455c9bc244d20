"""The logic of the analysis screen, where the player sees how good each move in a game is and tries other moves."""
