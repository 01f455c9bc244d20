"""A game in progress, and all that is kept between runs. Nothing here needs a window."""
