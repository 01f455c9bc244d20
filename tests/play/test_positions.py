"""Positions that are set up by hand."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from game.play.game_night.painted_kingdom import PaintedKingdom
from game.play.game_night.typed_squares import after_key
from game.play.positions import history_search
from game.play.positions.history_search import game_leading_to
from game.play.positions.painted_position import ImpossiblePosition, PaintedPosition
from game.play.positions.position_draft import PositionDraft, record_at
from game.rules import Player, Record, Rules, Slot
from tests.play.positions import decisions, painted_from
from tests.support import EVERY_GIANT_SETUP, EVERY_SETUP, random_game, setup_name

TWO, GIANTS = Rules(2), Rules(2, row=5, giants=True)


@pytest.mark.parametrize("rules", [*EVERY_SETUP, *EVERY_GIANT_SETUP], ids=setup_name)
def test_a_history_is_found_for_positions_of_real_games(rules):
    for seed in range(8):
        real = decisions(random_game(rules, seed))
        for position in (real[seed], random.Random(seed).choice(real), real[-1 - seed]):
            found = game_leading_to(painted_from(position)).position
            assert painted_from(found) == painted_from(position)
            assert (found.phase, found.mover) == (position.phase, position.mover)
            assert set(found.legal_moves) == set(position.legal_moves)
            assert [each.total for each in found.scores] == [each.total for each in position.scores]
            assert list(map(len, found.discards)) == list(map(len, position.discards))


def test_a_position_is_an_ordinary_helped_record_with_a_whole_deck():
    painted = painted_from(decisions(random_game(GIANTS, 1))[30])
    record = record_at(painted, (Player("Ana"), Player("", "duke")))
    assert Record.from_bytes(record.to_bytes()) == record
    assert (record.assisted, record.rated, record.prelude) == (True, False, len(record.game.moves))
    assert sorted(record.game.deal.deck) == sorted(GIANTS.dominoes)


def position(first, second="c", to_place=(), next_row=(13, 14, 15, 16), rules=TWO, least_round=0):
    """Kingdoms as they are typed, with "/" at the end of a line. A domino with a king is (number, seat)."""

    def kingdom(text):
        painted = PaintedKingdom(5)
        for line in text.split("/"):
            for key in line:
                painted = after_key(painted, key, rules)
            while painted.cursor and painted.cursor.x:
                painted = after_key(painted, "x", rules)
        return painted.kingdom

    def row(slots):
        pairs = (each if isinstance(each, tuple) else (each, None) for each in slots)
        return tuple(Slot(rules.dominoes[number], seat) for number, seat in pairs)

    return PaintedPosition(rules, (kingdom(first), kingdom(second)), row(to_place), row(next_row), least_round)


ALL_WAIT = ((30, 0), (31, 1), (32, 0), (33, 1))
ONE_DONE = {"to_place": ALL_WAIT[1:], "next_row": ((13, 0), 14, 15, 16)}


@pytest.mark.parametrize(
    ("painted", "seat", "reason"),
    [
        (position("cw", **ONE_DONE), 0, "one square too few or too many"),
        (position("cxww", **ONE_DONE), 0, "not joined to its castle"),
        (position("cf1f1", **ONE_DONE), 0, "cannot be divided into dominoes"),
        (position("cwwll", "cffff", ALL_WAIT), 0, "cannot have been built"),
        (position("cwm3", "cwm3", ALL_WAIT), None, "more of some square"),
        (position("cwm3", to_place=((48, 1), *ALL_WAIT[:3])), None, "Domino 48 cannot be in a row"),
        (position("cwf", **ONE_DONE), None, "Domino 13 cannot be in a row"),
        (position("cwwww", "cff", ALL_WAIT), 1, "1 domino short for round 2. Nothing can have been discarded"),
        (position("cww", to_place=ALL_WAIT[2:]), None, "Only the king who is about to pick"),
        (position("cww", to_place=ALL_WAIT[1:], next_row=()), None, "Choose the next row"),
        (position("cww", next_row=((13, 0), (14, 0), (15, 1), (16, 1))), None, "Every king has picked"),
        (position("cwm3", **ONE_DONE), None, "need lower dominoes"),
        (position("cw1*g", rules=GIANTS, **{**ONE_DONE, "next_row": ((13, 0), 14, 17, 18)}), None, "the giants"),
        (position("c", to_place=(*ALL_WAIT[:2], (40, 0), (41, 1)), rules=GIANTS), None, "set aside"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_position_is_refused_with_its_reason(painted, seat, reason, monkeypatch):
    monkeypatch.setattr(history_search, "SWAPS", 5000)
    with pytest.raises(ImpossiblePosition) as refused:
        game_leading_to(painted)
    assert reason in refused.value.reason
    assert refused.value.seat == seat


def test_sudden_end_allows_no_earlier_discard():
    real = next(each for each in decisions(random_game(TWO, 3)) if any(each.discards))
    with pytest.raises(ImpossiblePosition, match="Sudden end"):
        game_leading_to(replace(painted_from(real), rules=replace(TWO, sudden_end=True)))


@pytest.mark.parametrize("players", [2, 3, 5])
def test_no_clicks_give_a_seat_too_many_kings_and_the_turn_goes_where_it_is_given(players):
    draft, chance = PositionDraft(), random.Random(players)
    for _seat in range(players - 2):
        draft.add()
    draft.begin()
    rules = draft.seating.rules
    for _step in range(1500):
        slots, seat = (*draft.position.to_place, *draft.position.next_row), chance.randrange(players)
        match chance.randrange(8):
            case 0:
                draft.choose_to_place(chance.sample(range(1, 9), chance.randint(0, rules.kings)))
            case 1:
                draft.choose_next_row(chance.sample(range(11, 18), chance.choice((0, rules.slots, rules.slots))))
            case 2 if draft.position.mover is not None:
                draft.give_turn(seat)
                assert draft.position.mover == seat
            case _ if slots:
                draft.put_king(chance.choice(slots).domino.number, seat)
        standing = [slot.seat for slot in (*draft.position.to_place, *draft.position.next_row)]
        assert max(map(standing.count, range(players))) <= rules.kings_each
        assert all(slot.seat is not None for slot in draft.position.to_place)


def with_a_slip(painted, chance):
    """The position with one square, giant, domino or the round changed at random."""
    rules, kingdoms, seat = painted.rules, list(painted.kingdoms), chance.randrange(painted.rules.players)
    kingdom, domino = kingdoms[seat], chance.choice(list(rules.dominoes.values()))
    land, in_rows = list(kingdom.land), [slot.domino for slot in (*painted.to_place, *painted.next_row)]
    match chance.randrange(5):
        case 0 if land and not kingdom.giants:
            index = chance.randrange(len(land))
            land[index] = land[index][0], domino.a
            kingdoms[seat] = replace(kingdom, land=tuple(land))
        case 1 if rules.giants and kingdom.crowns:
            kingdoms[seat] = kingdom.with_giant(chance.choice(list(kingdom.free_crowns)))
        case 2 if painted.to_place and domino not in in_rows:
            slots = painted.to_place[0]._replace(domino=domino), *painted.to_place[1:]
            return replace(painted, to_place=tuple(sorted(slots, key=lambda slot: slot.domino.number)))
        case 3:
            return replace(painted, to_place=painted.to_place[1:])
        case _:
            return replace(painted, least_round=painted.round + 1)
    return replace(painted, kingdoms=tuple(kingdoms))


@pytest.mark.parametrize("rules", [*EVERY_SETUP, *EVERY_GIANT_SETUP], ids=setup_name)
def test_a_position_with_a_slip_is_reached_exactly_or_refused(rules, monkeypatch):
    monkeypatch.setattr(history_search, "SWAPS", 1000)
    chance, real = random.Random(1), decisions(random_game(rules, 1))
    for _slip in range(15):
        painted = with_a_slip(painted_from(chance.choice(real)), chance)
        with suppress(ImpossiblePosition):
            found = painted_from(game_leading_to(painted).position)
            assert replace(found, least_round=0, opener=0) == replace(painted, least_round=0, opener=0)
            assert (found.round, found.mover) == (painted.round, painted.mover)
