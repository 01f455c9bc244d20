"""Helps with a game that is played with physical dominoes, by recording its moves or scoring its finished kingdoms."""
