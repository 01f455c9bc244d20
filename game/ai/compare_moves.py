"""Compares two moves by playing the game to its end after each, using the AI's compiled Cython code."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from game.ai import compiled_kernel, weights
from game.ai.rollout_scores import Contrast, FinalScores, final_scores_of, shares_of
from game.ai.search_limits import SearchLimits
from game.rules import Move, Phase, Position

_FEWEST_DECKS, _MOST_DECKS = 48, 240
_DUEL_ROW_COST = 2


def solved_game(position: Position, move: Move, best: Callable[[Position], Move]) -> FinalScores:
    """Plays `move`, finishes the game with the moves that `best` chooses, and returns the final scores.

    It is for endgames in which no domino is hidden, so one game is enough.
    """
    seat, shares, now = position.mover, shares_of(position), position.play(move)
    while now.phase is not Phase.OVER:
        if now.round == position.round:
            shares = shares_of(now)
        elif now.round == position.round + 1:
            row = now.this_row
            shares = tuple(frozenset(e.domino.number for e in row if e.seat == each) for each in range(len(shares)))
        if now.phase is Phase.DEAL:
            now = now.show_row(domino.number for domino in now.unseen)
        else:
            now = now.play(best(now) if now.offers_a_choice else now.legal_moves[0])
    return final_scores_of(now, seat, shares)


def sampled_games(position: Position, plans: list[tuple[int, int]], rows: int, limits: SearchLimits) -> Contrast:
    """Plays the game to its end after each of two `plans`, over the same shuffled decks, and returns the final scores.

    A plan is a placement and the pick that follows it, each encoded as an integer. `rows` limits the work: the number
    of decks is chosen so that about that many rows of picks are simulated for each plan.
    """
    rules, to_come = position.rules, position.rows_to_come
    cost = max(1, to_come) * rules.kings_each * (_DUEL_ROW_COST if rules.size > 5 else 1)
    decks = min(max(rows // cost, _FEWEST_DECKS), _MOST_DECKS) // 2 * 2 if to_come else 1
    # A pick changes who gets what, and near the end so may any move. Then neither game can copy the other's picks.
    is_free = position.phase is Phase.PICK or to_come <= 2
    numbers, threads = weights.for_rules(rules, compiled_kernel.SHAPES), min(limits.threads, decks)

    def share(first: int) -> list[list[dict[str, Any]]]:
        games, found = compiled_kernel.PairedGames(position, numbers, limits.seed), []
        for deck in range(first, decks, threads):
            limits.check()
            found.append(games.play_pair(plans, deck, is_free))
        return found

    with ThreadPoolExecutor(threads, "paired games") as pool:
        shares = list(pool.map(share, range(threads)))
    pairs = [shares[deck % threads][deck // threads] for deck in range(decks)]
    return Contrast(*([_final_scores(position, pair[side]) for pair in pairs] for side in range(2)))


def _final_scores(position: Position, raw: dict[str, Any]) -> FinalScores:
    """Converts `raw`, the scores that the compiled code returns for one simulated game, to FinalScores."""
    seats, row = position.rules.players, position.next_row
    held: Sequence[int] = raw["slots"][:seats]
    shares = tuple(frozenset(slot.domino.number for bit, slot in enumerate(row) if own >> bit & 1) for own in held)
    goals = raw["goals"][: len(position.rules.tiles)]
    return FinalScores(raw["terrains"], goals, raw["discards"], raw["totals"][:seats], shares)
