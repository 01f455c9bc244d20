import random

import pytest
from hypothesis import given

from game.coach.rule_lessons import RuleLesson, lessons_for
from game.coach.tutorial_lessons import LEARNER, RULES, good_move, progress_at, tutorial
from game.progress import campaign
from game.rules import Phase, Pick, Player, Rules
from tests.support import seeds


@given(seeds)
def test_with_any_legal_choices_no_domino_moves_or_changes_owner(seed):
    """The tutorial is left and taken up again after every move, which is where a script would show its seams."""
    chance, game, owners, hidden = random.Random(seed), tutorial("Ana").game, {}, len(RULES.bonuses)
    while not game.is_over:
        before = game.position
        progress = progress_at(game.positions)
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


@pytest.mark.parametrize("moves", ["nonsense", "pick 99", "discard;;", "pick 43;pick 5;pick 10"])
def test_a_place_that_makes_no_sense_starts_again(moves):
    position = tutorial("Ana", moves).game.position
    assert (position.round, position.phase, position.seat) == (0, Phase.PICK, LEARNER)


@pytest.mark.parametrize(
    ("rules", "head_start", "expected"),
    [
        (Rules(), 0, ""),
        (Rules(3, row=3), 0, ""),
        (Rules(), 5, "HEAD_START"),
        (Rules(2), 0, "TWO_KINGS"),
        (Rules(2, 7), 0, "TWO_KINGS MIGHTY_DUEL"),
        (Rules(3, row=4), 0, "SPARE_DOMINO"),
        (Rules(3, row=5, giants=True), 0, "GIANTS"),
        (Rules(2, row=5, giants=True), 0, "TWO_KINGS GIANTS"),
    ],
)
def test_a_game_has_a_lesson_for_each_rule_that_the_tutorial_lacks(rules, head_start, expected):
    lessons = lessons_for(rules, [Player("Ana", head_start=head_start)], is_challenge=False)
    assert [lesson.name for lesson in lessons] == expected.split()


def test_the_first_province_has_no_rule_without_a_lesson():
    for challenge in campaign.load().of(campaign.PROVINCES[0]):
        record = campaign.start(challenge, Player("Ana"))
        lessons = lessons_for(challenge.rules, record.players, is_challenge=True)
        assert lessons[:2] == [RuleLesson.GOAL, RuleLesson.TURNS]
        assert (RuleLesson.HEAD_START in lessons) == any(record.game.position.head_starts)
        assert not (challenge.rules.sudden_end or challenge.rules.quests)
