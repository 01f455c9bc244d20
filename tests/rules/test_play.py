from collections import Counter
from dataclasses import FrozenInstanceError, replace

import pytest
from hypothesis import given, settings, strategies

from game.rules import DOMINOES, Discard, Game, IllegalMove, Phase, Pick, Place, Refusal, Rules, Square
from game.rules.notation import parse_kingdom, parse_move
from tests.rules.refereed import refereed_game
from tests.support import EVERY_SETUP, random_game, seeds, setup_name

FACES = {number: (str(domino.a), str(domino.b)) for number, domino in DOMINOES.items()}
switches = strategies.fixed_dictionaries(
    dict.fromkeys(("middle_kingdom", "harmony", "sudden_end"), strategies.booleans())
)


def test_the_box_holds_48_dominoes_and_39_crowns():
    faces = [face for pair in FACES.values() for face in pair]
    assert list(DOMINOES) == list(range(1, 49))
    assert Counter(face[0] for face in faces) == {"W": 26, "F": 22, "L": 18, "G": 14, "S": 10, "M": 6}
    assert Counter(face[0] for face in faces for _ in range(int(face[1]))) == dict.fromkeys("FLGS", 6) | {
        "W": 5,
        "M": 10,
    }


@pytest.mark.parametrize("setup", EVERY_SETUP, ids=setup_name)
@settings(max_examples=10)
@given(seed=seeds, options=switches)
def test_random_games_agree_with_a_brute_force_referee(setup, seed, options):
    refereed_game(replace(setup, **options), seed)


@given(seed=seeds, moves=strategies.integers(4, 90))
def test_a_move_is_refused_exactly_when_it_is_not_listed(seed, moves):
    position = random_game(Rules(), seed, moves).position
    squares = [Square(x, y) for x in range(-5, 6) for y in range(-5, 6)]
    tries = [Discard(), *map(Pick, DOMINOES), *(Place(a, b) for a in squares for b in a.neighbours())]
    assert {move for move in tries if position.refusal(move) is None} == set(position.legal_moves)


@pytest.mark.parametrize(
    ("rows", "move", "reason"),
    [
        (["CC F0 F0"], "place 1,0 1,1", Refusal.SQUARE_TAKEN),
        (["CC F0 F0"], "place 0,0 0,1", Refusal.SQUARE_TAKEN),
        (["CC L0 L0"], "place 1,1 2,1", Refusal.NO_MATCHING_SIDE),
        (["CC F0 F0"], "place 3,1 3,2", Refusal.NO_MATCHING_SIDE),
        (["CC F0 F0 F0"], "place 4,0 5,0", Refusal.TOO_WIDE),
        (["CC", "F0", "F0", "F0"], "place 0,-1 0,-2", Refusal.TOO_TALL),
        (["CC"], "place 1,0 0,1", Refusal.HALVES_APART),
        (["CC F0 F0"], "place 3,0 4,0", None),
    ],
)
def test_a_refused_placement_carries_its_reason(rows, move, reason):
    assert parse_kingdom(rows, 5).refusal(DOMINOES[3], parse_move(move)) is reason


def test_a_refused_pick_carries_its_reason_and_changes_nothing():
    game = random_game(Rules(), 1, 1)
    with pytest.raises(IllegalMove) as refused:
        game.play(game.moves[0])
    assert refused.value.refusal is Refusal.ALREADY_CLAIMED
    assert game == random_game(Rules(), 1, 1)
    assert random_game(Rules(), 1, 4).position.refusal(Discard()) is Refusal.MUST_PLACE


def test_a_sudden_end_voids_the_open_row():
    game = random_game(Rules(sudden_end=True), 3)
    first = game.moves.index(Discard())
    assert game.positions[first].next_row
    assert not game.positions[first + 1].next_row
    assert not any(isinstance(move, Pick) for move in game.moves[first:])
    assert (game.position.phase, game.position.round) == (Phase.OVER, game.positions[first].round)


def test_positions_cannot_be_changed_and_hold_no_deck():
    game = random_game(Rules(), 2, 9)
    with pytest.raises(FrozenInstanceError):
        game.position.turn = 0
    with pytest.raises(TypeError):
        game.position.kingdoms[0].faces[Square(4, 4)] = DOMINOES[1].a
    shown = len(game.position.seen)
    other = replace(game.deal, deck=game.deal.deck[:shown] + game.deal.deck[shown:][::-1])
    assert Game.start(Rules(), other).play_all(game.moves).position == game.position
