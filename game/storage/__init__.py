"""Stores everything that is kept between runs, such as settings and saved games. `game.play` never imports it."""
