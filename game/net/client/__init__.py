"""The client's side of network play: connecting, checking that the host is honest, and saving seats for later."""
