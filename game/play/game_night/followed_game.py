"""Records a game that is played with physical dominoes, where the user types in each row as it is dealt.

The order of the undealt dominoes is unknown, so the stored deck lists them lowest first. Each row that was typed is
stored highest first, so it can still be told from those after an undo, even once the game has been saved and reopened.
The gems that have not been turned up are stored in the order of the box.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from game.i18n import _
from game.play.setup.new_game import new_id, now
from game.rules import Deal, Game, Gem, Player, Position, Record, Rules, SetGem
from game.rules.dominoes import LETTERS
from game.rules.gems import gems_without
from game.rules.json_fields import shown

_LABEL = re.compile(r"\d+|[^\W\d_]+")


def followed_game(
    players: tuple[Player, ...], rules: Rules, opening: tuple[int, ...], row: Sequence[int], offer: Sequence[Gem] = ()
) -> Record:
    pile = _pile_beginning_with(offer) if rules.treasures else ()
    deal = Deal(_deck_beginning_with(sorted(row, reverse=True), rules), opening, pile)
    game = Game.start(rules, deal, tuple(player.head_start for player in players))
    return Record(game, players, id=new_id(), started=now(), dealt_by_hand=True)


def with_row(game: Game, due: Position, row: Sequence[int]) -> Deal:
    """Returns the game's deal with the deck reordered so that the dominoes numbered in `row` are dealt at `due`.

    `due` is a position in the game that is waiting for a new row. Later rows that were typed and then undone are kept,
    as far as the first that shares a domino with `row`.
    """
    later = takewhile(set(row).isdisjoint, typed_rows(game, due)[1:])
    typed = (number for each in (row, *later) for number in sorted(each, reverse=True))
    return replace(game.deal, deck=_deck_beginning_with((*game.deal.deck[: len(due.seen)], *typed), game.rules))


def typed_rows(game: Game, due: Position) -> list[tuple[int, ...]]:
    """Returns the rows that were typed earlier for `due`, a position that is waiting for a row, and for later ones."""
    rest, length, rows = list(game.deal.deck[len(due.seen) :]), game.rules.row, []
    while rest != sorted(rest):
        rows.append(tuple(sorted(rest[:length])))
        del rest[:length]
    return rows


def _deck_beginning_with(dealt: Sequence[int], rules: Rules) -> tuple[int, ...]:
    return *dealt, *(number for number in rules.dominoes if number not in dealt)


def with_refill(game: Game, gems: Sequence[Gem]) -> Deal:
    """Returns the game's deal with the pile reordered so that `gems` are the next to be turned up."""
    return replace(game.deal, gems=_pile_beginning_with((*game.position.supply.shown, *gems)))


def with_offer(game: Game, offer: Sequence[Gem]) -> Deal:
    """Returns the game's deal with the pile reordered so that the same moves lead to another `offer`."""
    taken = [move.gem for move in game.moves if isinstance(move, SetGem)]
    shown = list(game.position.supply.shown)
    # Of two gems that are alike the older is taken, so those that are left are the last of their kind.
    left = [index for index, gem in enumerate(shown) if shown[:index].count(gem) >= taken.count(gem)]
    kept = Counter(offer) & Counter(shown[index] for index in left)
    added = (Counter(offer) - kept).elements()
    for index in left:
        if kept[shown[index]]:
            kept[shown[index]] -= 1
        else:
            shown[index] = next(added)
    return replace(game.deal, gems=_pile_beginning_with(shown))


def _pile_beginning_with(shown: Sequence[Gem]) -> tuple[Gem, ...]:
    return *shown, *gems_without(shown)


def before_open_row(game: Game) -> Position | None:
    """Returns the position just before the row now on offer was dealt, or None unless it is still untouched."""
    now = game.position
    if not now.next_row or any(slot.seat is not None for slot in now.next_row):
        return None
    if now.round == 0:
        return Position.start(now.rules, now.opening, now.head_starts)
    last = max(index for index, position in enumerate(game.positions) if position.seen != now.seen)
    return game.positions[last].play(game.moves[last])


def read_row(text: str, due: Position, most: int | None = None) -> tuple[tuple[int, ...], str]:
    """Parses the domino numbers or letters that the user typed for the row that the position `due` is waiting for.

    Returns the valid dominoes' numbers, and an error message about the first invalid one, or "".
    `most` is the row's length, if that is not the number of dominoes dealt.
    """
    most = most or due.rules.row
    row: list[int] = []
    problems: list[str] = []
    for word in _LABEL.findall(text.upper()):
        letters = word if set(word) <= LETTERS.keys() else [word]  # Letters need no space between them.
        for label in letters:
            number = int(label) if label.isdecimal() else LETTERS.get(label, 0)
            if problem := _objection(number, row, due, most):
                problems.append(problem.format(value=shown(label), count=most))
            else:
                row.append(number)
    return tuple(row), problems[0] if problems else ""


def _objection(number: int, row: Sequence[int], due: Position, most: int) -> str:
    if number not in due.rules.dominoes:
        return _("{value} is not a domino of this game.")
    if number in due.seen:
        return _("{value} has been dealt already.")
    if number in row:
        return _("{value} is in this row twice.")
    return _("{value} is one too many: a row has {count} dominoes.") if len(row) == most else ""
