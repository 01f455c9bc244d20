"""How often each trophy comes by accident, and how often to somebody who tries for it.

By accident: Knights play each other, and each seat is judged in turn as if it were a person's. By trying: a Duke with
one fixed idea plays Peasants. No game is played for a trophy of the campaign, the daily deal, a Dynasty or company.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game import ai
from game.progress.trophies import TROPHIES
from game.progress.trophies.trophy import SeatResult
from game.progress.trophies.trophy_collection import earned_by
from game.rules import Deal, Game, Keep, Kingdom, Move, Pick, Place, Player, Position, Record, Rules, SetGem, Terrain
from game.rules.deal import with_drawn_quests
from game.rules.dominoes import Mark
from game.rules.regions import regions
from game.rules.scoring import gain
from game.rules.treasures.blocks import blocks_completed
from game.storage.games.game_summary import GameSummary

Idea = Callable[[Position, Move], float]  # How well a move serves it.

THREE, DUEL, GIANTS = Rules(3, row=3), Rules(2, 7), Rules(4, row=5, giants=True)
TREASURES = Rules(4, treasures=True)
SETUPS: dict[str, Callable[[int], Rules]] = {
    "2": lambda _seed: Rules(2),
    "3": lambda _seed: THREE,
    "4": lambda _seed: Rules(4),
    "duel": lambda _seed: DUEL,
    "giants": lambda _seed: GIANTS,
    "quests": partial(with_drawn_quests, Rules(4)),
    "treasures": lambda _seed: TREASURES,
}


def _after(position: Position, place: Place) -> Kingdom:
    assert position.in_hand
    return position.kingdoms[position.mover].with_domino(position.in_hand, place)


def hoard(terrain: Terrain, per_crown: int, position: Position, move: Move) -> float:
    if isinstance(move, Pick):
        domino = position.rules.dominoes[move.number]
        return sum(1 + per_crown * face.crowns for face in (domino.a, domino.b) if face.terrain is terrain)
    if isinstance(move, Place):
        return max((len(r.squares) for r in regions(_after(position, move)) if r.terrain is terrain), default=0)
    return 0


def every_terrain(position: Position, move: Move) -> float:
    if not isinstance(move, Pick):
        return 0
    crowned = {region.terrain for region in regions(position.kingdoms[position.mover]) if region.crowns}
    domino = position.rules.dominoes[move.number]
    return any(face.crowns and face.terrain not in crowned for face in (domino.a, domino.b))


def keep_to_a_corner(position: Position, move: Move) -> float:
    return not isinstance(move, Place) or min(*move.a, *move.b) >= 0


def pick_lowest(position: Position, move: Move) -> float:
    """Until it has led the way for long enough."""
    return -move.number if isinstance(move, Pick) and position.round < 9 else 0


def invite_giants(position: Position, move: Move) -> float:
    if isinstance(move, Pick):
        return position.rules.dominoes[move.number].mark is Mark.GIANT and len(position.kingdoms[0].giants) < 4
    return isinstance(move, Keep)


def hunt_gems(position: Position, move: Move) -> float:
    kingdom = position.kingdoms[position.mover]
    if isinstance(move, Pick):
        domino = position.rules.dominoes[move.number]
        return any(blocks_completed(kingdom, domino, place) for place in kingdom.placements(domino))
    if isinstance(move, Place):
        return len(position.treasures_for(move))
    return isinstance(move, SetGem) and move.gem not in kingdom.gem_kinds


def play_well(_position: Position, _move: Move) -> float:
    return 0


TRIES: dict[str, tuple[Rules, Idea]] = {
    "great_lake": (Rules(4), partial(hoard, Terrain.LAKE, 0)),
    "frog_prince": (Rules(4), partial(hoard, Terrain.SWAMP, 1)),
    "gold_rush": (Rules(4), partial(hoard, Terrain.MINE, 1)),
    "rainbow": (Rules(4), every_terrain),
    "cornerstone": (Rules(2, middle_kingdom=False), keep_to_a_corner),
    "early_bird": (THREE, pick_lowest),
    "wildwood": (Rules(4), partial(hoard, Terrain.FOREST, 1)),
    "sleepover": (GIANTS, invite_giants),
    "crown_jewels": (TREASURES, hunt_gems),
    "hundred": (Rules(4), play_well),
    "mighty": (DUEL, play_well),
}


def with_idea(idea: Idea, position: Position, seed: int) -> Move:
    """Duke's move if it serves the idea as well as any, and otherwise the richest of those that do."""
    worths = {move: idea(position, move) for move in position.legal_moves}
    most = max(worths.values())
    if worths[dukes := ai.choose(position, "duke", seed)] == most:
        return dukes
    kingdom, domino = position.kingdoms[position.mover], position.in_hand
    serving = [move for move, worth in worths.items() if worth == most]
    return max(serving, key=lambda move: gain(kingdom, domino, move) if domino and isinstance(move, Place) else 0)


def play(rules: Rules, seed: int, level: str, idea: Idea | None = None) -> Record:
    game = Game.start(rules, Deal.for_rules(rules, seed))
    while not game.is_over:
        position = game.position
        tries = idea and position.mover == 0
        game = game.play(with_idea(idea, position, seed) if idea and tries else ai.choose(position, level, seed))
    return Record(game, (Player("", level),) * rules.players)


def earned(record: Record, seat: int) -> list[str]:
    players = tuple(Player("") if each == seat else player for each, player in enumerate(record.players))
    return earned_by(SeatResult.of(GameSummary.of(replace(record, players=players)), seat))


def by_accident(setup: str, games: int) -> dict[str, float]:
    records = [play(SETUPS[setup](seed), seed, "knight") for seed in range(games)]
    seats = [(record, seat) for record in records for seat in range(len(record.players))]
    counts = Counter(key for record, seat in seats for key in earned(record, seat))
    return {trophy.key: counts[trophy.key] / len(seats) for trophy in TROPHIES}


def by_trying(key: str, games: int) -> float:
    rules, idea = TRIES[key]
    return sum(key in earned(play(rules, seed, "peasant", idea), 0) for seed in range(games)) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="for each set-up, and for each try")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    accidents = {setup: by_accident(setup, options.games) for setup in SETUPS}
    tries = {key: by_trying(key, options.games) for key in TRIES}
    if options.json:
        print(json.dumps({"by_accident": accidents, "by_trying": tries}))
        return
    print(f"{'':22}", *(f"{name:>6}" for name in (*SETUPS, "trying")))
    for trophy in TROPHIES:
        shares = [*(each[trophy.key] for each in accidents.values()), tries.get(trophy.key)]
        print(f"{trophy.metal.value:7}{trophy.key:15}", *(" " * 6 if s is None else f"{s:6.1%}" for s in shares))


if __name__ == "__main__":
    main()
