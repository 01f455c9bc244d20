"""The coach, which gives hints, grades moves and reviews games.

It runs the AI's search, which is slow, so call it from a background thread.
"""

from game.coach.daily_par import par
from game.coach.evaluate_moves import evaluate, explain
from game.coach.explaining.explanation import Explanation
from game.coach.grades import Grade, SeatReport, Verdict, grade, grade_answer, grade_move, summarise
from game.coach.hints import Hint, hint
from game.coach.review.game_review import Review
from game.coach.tempting_moves import explained_best

__all__ = [
    "Explanation",
    "Grade",
    "Hint",
    "Review",
    "SeatReport",
    "Verdict",
    "evaluate",
    "explain",
    "explained_best",
    "grade",
    "grade_answer",
    "grade_move",
    "hint",
    "par",
    "summarise",
]
