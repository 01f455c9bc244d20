import pytest

from game.ai import engine, win_chances
from game.ai.levels import SearchLevel


@pytest.fixture(autouse=True)
def brisk_analysis(monkeypatch):
    """What these tests check must hold at any effort."""
    monkeypatch.setattr(engine, "ANALYSIS", SearchLevel(rows=200, win=0))
    monkeypatch.setattr(engine, "DUEL", SearchLevel(rows=200, win=0))
    monkeypatch.setattr(engine, "CHANCES", SearchLevel(rows=200, win=200))
    monkeypatch.setattr(win_chances, "_MOST_BLOCKS", 1)
    monkeypatch.setattr(engine, "CONTRAST_ROWS", 0)
