"""The tutorial, reviews and puzzles."""
