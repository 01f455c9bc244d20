"""The coach with giants and quests."""

from game import ai, coach
from game.coach.puzzles.puzzle import Puzzle
from game.coach.review import review_file
from game.rules import Cover, Keep, Phase, Rules, Send
from tests.support import random_game, record_of


def test_a_giants_moves_are_graded_kept_and_made_into_puzzles():
    whole = random_game(Rules(2, row=5, giants=True).with_quests(["grandeur", "bleak_king"]), 56)
    sent = next(index for index, move in enumerate(whole.moves) if isinstance(move, Send))
    game = whole.until(sent + 2)
    sending, receiving = grades = coach.grade(game, sent), coach.grade(game, sent + 1)
    review_file.save(game, grades)
    review = coach.Review(game)
    assert review.grades == grades
    assert (type(receiving.best), receiving.seat) == (Cover, 1 - sending.seat)
    summary = review.summary(sending.seat)
    assert (summary.lost_with_giants, summary.lost_in_placements) == (sending.lost, 0)
    puzzle = Puzzle(record_of(game, ["duke", "duke"]), sent)
    assert puzzle.start().game.position.phase is Phase.SEND
    assert puzzle.grade(Keep(), ai.Stop()).lost > 0
