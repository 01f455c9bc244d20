"""Setting up and running a game. This package uses no files, windows or sockets."""
