import pytest

from game.play.game_night.followed_game import followed_game, read_row, typed_rows, with_row
from game.rules import Player, Position, Rules
from game.rules.dominoes import LETTERS

DUE = Position.start(Rules(), (0, 1, 2, 3))


@pytest.mark.parametrize("text", ["3 17 40 48", " 3,17, 40;48.", "03-17-40-48", "#3\t17\u00a040/48", "\uff13 17 40 48"])
def test_a_row_is_read_however_its_numbers_are_parted(text):
    assert read_row(text, DUE) == ((3, 17, 40, 48), "")


def test_letters_are_dominoes_only_with_giants():
    due = Position.start(Rules(4, row=5, giants=True), (0, 1, 2, 3))
    assert read_row("ac51 f 2", due) == ((LETTERS["A"], LETTERS["C"], 51, LETTERS["F"], 2), "")
    assert "not a domino" in read_row("a", DUE)[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("49", "not a domino"),
        ("0", "not a domino"),
        ("ten", "not a domino"),
        ("5 5", "twice"),
        ("5 6 7 8 9", "too many"),
    ],
)
def test_a_slip_is_named(text, cause):
    assert cause in read_row(text, DUE)[1]


def test_no_domino_is_dealt_twice():
    assert read_row("1 5", DUE.show_row((1, 2, 3, 4))) == ((5,), '"1" has been dealt already.')


def test_typed_rows_are_remembered_until_a_corrected_row_takes_one_of_their_dominoes():
    game = followed_game((Player(""),) * 4, Rules(), (0, 1, 2, 3), (9, 10, 11, 12)).game
    second = DUE.show_row((9, 10, 11, 12))
    assert typed_rows(game, second) == []
    game = game.on_deal(with_row(game, second, (1, 2, 3, 4)))  # The very dominoes that an untyped row holds.
    assert typed_rows(game, second) == [(1, 2, 3, 4)]
    assert typed_rows(game.on_deal(with_row(game, DUE, (9, 10, 11, 13))), DUE) == [(9, 10, 11, 13), (1, 2, 3, 4)]
    assert typed_rows(game.on_deal(with_row(game, DUE, (4, 10, 11, 12))), DUE) == [(4, 10, 11, 12)]
