"""Carries a game's variations in its exported file. Every function waits for the disk."""

from dataclasses import replace

from game.coach.analysis.variation_store import VariationStore
from game.player_data import PlayerData
from game.rules import Record

KEY = "variations"


def with_variations(data: PlayerData, record: Record) -> Record:
    """Returns the record to export, which lists the variations that are stored for its game."""
    listed = VariationStore(record.game, data.facts).as_json()
    return replace(record, extra={**record.extra, KEY: listed}) if listed else record


def take_variations(data: PlayerData, outside: Record) -> Record:
    """Stores the variations that came in a game's file, and returns the record without them."""
    if not isinstance(listed := outside.extra.get(KEY), list):
        return outside
    VariationStore(outside.game, data.facts).add_json(listed)
    return replace(outside, extra={key: value for key, value in outside.extra.items() if key != KEY})
