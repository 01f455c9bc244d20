"""The screens for playing a game, showing its final scores and replaying it."""
