"""Serves the browser page in `assets/page/`, and tells it about a game, since it holds no rule itself."""
