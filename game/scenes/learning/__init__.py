"""The screens for learning the game: the tutorial, game reviews, the analysis board and puzzles."""
