"""Widgets and pictures that the overlays are built from."""
