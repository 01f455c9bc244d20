"""Builds, checks and times the downloads."""
