"""The screens for playing over a network: hosting, joining, the lobby and the game."""
