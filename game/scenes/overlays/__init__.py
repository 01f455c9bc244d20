"""Overlays: dialogs, menus and panels that open on top of another screen."""
