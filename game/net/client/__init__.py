"""The client's side of network play: connecting, checking the host, and remembering seats."""
