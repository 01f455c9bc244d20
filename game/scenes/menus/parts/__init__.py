"""Widgets and pictures that the menu screens are built from."""
