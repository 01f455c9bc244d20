"""The menu screens: the main menu, new game set-up, the daily deal and the list of saved games."""
