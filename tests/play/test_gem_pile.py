"""The pile of gems is as secret as the deck, and a win by five gems is credited wherever totals are compared."""

from dataclasses import replace

import pytest

from game.net.client.host_verifier import HostVerifier
from game.net.protocol.errors import Refused
from game.net.protocol.replies import GameNews
from game.play import assistance
from game.play.events import GemsShown, Moved, Synced, move_events
from game.play.player_view import GameView
from game.play.setup.dynasty import next_in_dynasty
from game.play.setup.game_copies import with_full_deck
from game.play.setup.secure_shuffle import with_secret_deal
from game.rules import ALL_GEMS, Dynasty, Gem, Record, Rules, SetGem
from game.storage.games.game_summary import GameSummary, parse_summary, summary_text
from tests.games import fresh
from tests.support import random_game, record_of

DUEL = Rules(2, 7, treasures=True)


@pytest.fixture(scope="module")
def game():
    """The first seat wins it with five gems, at 56 points to 61."""
    return random_game(DUEL, 42)


@pytest.fixture
def step(game):
    return next(index for index, move in enumerate(game.moves) if isinstance(move, SetGem))


def test_a_view_learns_each_gem_only_as_it_is_turned_up(game, step):
    view = GameView([0], lambda *_move: None)
    view.hear(Synced.of(game.until(0)))
    told = [move_events(game.positions[n], n, move, game.positions[n + 1]) for n, move in enumerate(game.moves)]
    for event in (event for events in told for event in events):
        view.hear(event)
    assert view.positions == game.positions
    assert told[step] == [Moved(game.positions[step].mover, step, game.moves[step]), GemsShown(game.deal.gems[2:3])]


def test_undoing_a_gem_is_help_because_the_next_one_has_been_seen(game, step):
    assert assistance.undo_shows_too_much(game.until(step + 1), game.until(step))
    assert not assistance.undo_shows_too_much(game.until(step), game.until(step - 1))


def test_a_network_games_pile_does_not_come_from_its_seed():
    piles = {with_secret_deal(fresh(DUEL)).game.deal.gems for _ in range(3)} | {fresh(DUEL).game.deal.gems}
    assert len(piles) == 4 and all(sorted(pile, key=ALL_GEMS.index) == list(ALL_GEMS) for pile in piles)


def test_a_host_cannot_change_a_gem_that_was_shown_before_an_undo(game, step):
    def news(game, undos):
        return GameNews(record_of(game).without_secrets(), undos, None)

    verifier = HostVerifier(news(game.until(step + 1), 0), [(0, step)])
    verifier.see(news(game.until(step), 1))
    other = next(gem for gem in (Gem.RED, Gem.PINK) if gem is not game.deal.gems[2])
    with pytest.raises(Refused):
        verifier.see(news(game.until(step + 1).on_deal(replace(game.deal, gems=(*game.deal.gems[:2], other))), 1))


def test_a_record_without_its_last_refill_can_be_played_on(game, step):
    data = record_of(game.until(step + 1)).to_json(hide_deck=True)
    whole = with_full_deck(Record.from_json(data | {"gems": data["gems"][:2]})).game
    assert whole.has_whole_deal and whole.deal.gems[:2] == game.deal.gems[:2]
    assert len(whole.position.supply.offer) == 2


def test_a_dynasty_and_a_summary_credit_the_winner_and_show_the_score_unchanged(game):
    record = replace(record_of(game), dynasty=Dynasty("d", 1))
    assert next_in_dynasty(record).dynasty.earlier == ((62, 61),)
    summary = parse_summary(summary_text(GameSummary.of(record)), assisted=False, own=True)
    assert (summary.totals, summary.credited_totals, summary.ranks, summary.rules) == ((56, 61), (62, 61), (1, 2), DUEL)
