"""The application's actions, such as starting, importing or deleting a game. None of them needs a window."""
