"""A small user interface toolkit: theme, drawing, text, widgets and easing. It knows nothing about Kingdomino."""
