"""Theme, text, widgets and tweens. Nothing here knows of Kingdomino."""
