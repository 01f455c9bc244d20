"""Imports the profiles and progress that versions 1.0 and 2.0 stored."""
