"""The base classes of all screens, the stack that holds them, and their background work."""
