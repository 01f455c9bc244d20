"""Helping at a game that is played with a real box: entering its moves or its finished kingdoms."""
