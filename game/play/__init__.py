"""A game in progress: its host, its seats and how it begins. Nothing here knows a file, a window or a socket."""
