import random

import pytest
from hypothesis import given

from game.coach.tutorial_lessons import LEARNER, RULES, good_move, progress_at, tutorial
from game.rules import Phase, Pick
from tests.support import seeds


@given(seeds)
def test_with_any_legal_choices_no_domino_moves_or_changes_owner(seed):
    """The tutorial is left and taken up again after every move, which is where a script would show its seams."""
    chance, game, owners, hidden = random.Random(seed), tutorial("Ana").game, {}, len(RULES.bonuses)
    while not game.is_over:
        before = game.position
        progress = progress_at(before)
        assert (progress.lesson is not None) == (before.seat == LEARNER)
        assert len(progress.hidden_bonuses) <= hidden
        hidden = len(progress.hidden_bonuses)
        if progress.lesson:
            assert progress.lesson.words.count(".") == 1
            assert good_move(before) in before.legal_moves
        if isinstance(move := chance.choice(before.legal_moves), Pick):
            owners[move.number] = before.mover
        game = game.play(move)
        if not game.is_over and len(game.moves) % 7 == 0:
            game = tutorial("Ana", ";".join(map(str, game.moves))).game
        for seat, (old, new) in enumerate(zip(before.kingdoms, game.position.kingdoms, strict=True)):
            assert new.laid[: len(old.laid)] == old.laid
            assert all(owners[laid.domino.number] == seat for laid in new.laid)
    assert hidden == 0


@pytest.mark.parametrize("moves", ["nonsense", "pick 99", "discard;;"])
def test_a_place_that_makes_no_sense_starts_again(moves):
    position = tutorial("Ana", moves).game.position
    assert (position.round, position.phase, position.seat) == (0, Phase.PICK, LEARNER)
