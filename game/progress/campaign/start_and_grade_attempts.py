"""Starts attempts at campaign challenges, and works out the stars that they earn.

An attempt is an ordinary game record.
"""

from dataclasses import replace

from game.i18n import N_
from game.play.characters import with_characters
from game.play.player_names import colours_of
from game.play.setup.new_game import new_id, now
from game.progress.campaign.challenge import Challenge
from game.progress.campaign.challenge_files import load
from game.rules import Player, Record
from game.rules.game_kind import ChallengeGame, challenge_id

MOST_WITH_HELP = 2
HINT_COST = N_(
    "A hint shows a good move for your goals. With hints you can earn two stars this time, but not the third. "
    "Undo is always free."
)


def start(challenge: Challenge, player: Player) -> Record:
    """Returns a new game in which `player` attempts a campaign challenge.

    A repeat attempt can earn as many stars as the first, because the player is meant to learn the challenge's deck.
    """
    game, seated = challenge.game, with_characters((player, *challenge.rivals))
    players = tuple(
        replace(each, colour=colour, head_start=points)
        for each, colour, points in zip(seated, colours_of(seated), game.position.head_starts, strict=True)
    )
    unused = tuple(number for number in game.rules.dominoes if number not in game.deal.deck)
    return Record(
        game=replace(game, deal=replace(game.deal, deck=game.deal.deck + unused)),
        players=players,
        id=challenge_id(new_id()),
        started=now(),
        ai_seed=challenge.seed,
        challenge=challenge.key,
        prelude=len(game.moves),
    )


def challenge_of(record: Record) -> Challenge | None:
    """Returns the challenge that a game is an attempt at, or None.

    If the challenge has changed since the game began, this is the earlier version on which it was played. It is None
    if the game matches no version's set-up.
    """
    versions = load().versions(record.kind.key) if isinstance(record.kind, ChallengeGame) else ()
    return next((challenge for challenge in versions if _is_set_by(challenge, record)), None)


def is_attempt(record: Record) -> bool:
    """Whether a game is an attempt at a challenge that was started on this computer, and not imported from a file."""
    return isinstance(record.kind, ChallengeGame) and record.kind.started_here and challenge_of(record) is not None


def stars(record: Record) -> int:
    """Returns the stars earned by a finished attempt at a campaign challenge, or 0 for any other game.

    A player who took a hint gets at most `MOST_WITH_HELP`. It does not check that the game was played on this computer.
    """
    challenge = challenge_of(record)
    if challenge is None or not record.game.is_over:
        return 0
    earned = challenge.stars_at(record.game.position)
    return min(earned, MOST_WITH_HELP) if record.assisted else earned


def _is_set_by(challenge: Challenge, record: Record) -> bool:
    given, game = challenge.game, record.game
    return (
        game.positions[0] == given.positions[0]
        and game.deal.begins_with(given.deal)
        and game.moves[: len(given.moves)] == given.moves
        and record.players[0].is_here
        and [(p.level, p.rating) for p in record.players[1:]] == [(p.level, p.rating) for p in challenge.rivals]
        and record.ai_seed == challenge.seed
    )
