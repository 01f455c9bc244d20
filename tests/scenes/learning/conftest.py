import pytest

from game.ai import engine, win_chances
from game.ai.levels import SearchLevel


@pytest.fixture(autouse=True)
def brisk_coach(monkeypatch):
    """What these screens do must hold at any effort."""
    monkeypatch.setattr(engine, "ANALYSIS", SearchLevel(rows=100, win=0))
    monkeypatch.setattr(engine, "CHANCES", SearchLevel(rows=100, win=200))
    monkeypatch.setattr(win_chances, "_MOST_BLOCKS", 1)
    monkeypatch.setattr(engine, "DUEL", SearchLevel(rows=50, win=0))
    monkeypatch.setattr(engine, "CONTRAST_ROWS", 100)
