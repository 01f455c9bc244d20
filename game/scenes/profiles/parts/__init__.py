"""Widgets that the profile screens share."""
