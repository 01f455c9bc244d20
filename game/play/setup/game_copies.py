"""Games that are made from other games: played again, taken over, or brought in from outside."""

import random
from contextlib import suppress
from dataclasses import replace

from game.play import assistance
from game.play.characters import in_character
from game.play.setup.new_game import new_id, now
from game.rules import Deal, DealCode, Player, Record, Unreadable
from game.rules.game_kind import ChallengeGame, challenge_id
from game.rules.record import HUMAN

STAND_IN = "knight"


def same_deal_again(record: Record) -> Record:
    return taken_over(record, 0)


def taken_over(record: Record, move_count: int, seat: int | None = None) -> Record:
    """A new, assisted game that goes on from a moment of this one, with a person in `seat`. It is no challenge."""
    players = tuple(
        replace(player, level=HUMAN, rating=None, elsewhere=False) if index == seat else stood_in_for(player)
        for index, player in enumerate(record.players)
    )
    players = tuple(
        named if before.is_elsewhere and not player.is_human else player
        for before, player, named in zip(record.players, players, in_character(players), strict=True)
    )
    branch = replace(record, game=record.game.until(move_count), players=players, extra={}, challenge=None)
    branch = replace(branch, prelude=min(record.prelude, move_count), dealt_by_hand=False)
    return assistance.on_deal(replace(as_local_copy(branch), started=now(), daily=None, dynasty=None), seen_before=True)


def stood_in_for(player: Player) -> Player:
    """In a game at this computer alone, an opponent takes the place of a friend elsewhere, but not their name."""
    if not player.is_elsewhere:
        return player
    return replace(player, elsewhere=False, level=STAND_IN, name="", character=None)


def as_local_copy(record: Record) -> Record:
    """A record from outside, as a game of our own that can be played to its end."""
    return replace(with_full_deck(record), id=new_id(), started=record.started or now())


def as_twin(record: Record) -> Record:
    """A game of our own under a new id, so that it can go on apart from its file. A try at a challenge stays one."""
    copy = assistance.as_second_copy(as_local_copy(record))
    is_try = isinstance(record.kind, ChallengeGame) and record.kind.started_here
    return replace(copy, id=challenge_id(copy.id)) if is_try else copy


def with_full_deck(record: Record) -> Record:
    """With every domino in its deck, and with a deal code only if that is true."""
    game, code = record.game, code_of(record)
    if missing := [number for number in game.rules.dominoes if number not in game.deal.deck]:
        random.SystemRandom().shuffle(missing)
        game = replace(game, deal=code.deal if code else Deal((*game.deal.deck, *missing), game.deal.opening))
    return replace(record, game=game, deal=str(code) if code else None)


def code_of(record: Record) -> DealCode | None:
    """The record's deal code, if it really names this game's rules and deal."""
    with suppress(Unreadable):
        code, deal = DealCode.parse(record.deal or ""), record.game.deal
        named = code.deal
        if code.rules == record.game.rules and Deal(named.deck[: len(deal.deck)], named.opening) == deal:
            return code
    return None
