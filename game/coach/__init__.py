"""The coach, which gives hints, grades moves and reviews games.

It runs the AI's search, which is slow, so call it from a background thread.
"""

from game.coach.daily_par import par
from game.coach.evaluate_moves import evaluate, explain
from game.coach.explaining.explanation import Explanation
from game.coach.explaining.points_by_cause import cause_name
from game.coach.grades import Grade, SeatReport, Verdict, grade, grade_answer, grade_move, summarise
from game.coach.hints import Hint, hint, tempting
from game.coach.review.game_review import Review

__all__ = [
    "Explanation",
    "Grade",
    "Hint",
    "Review",
    "SeatReport",
    "Verdict",
    "cause_name",
    "evaluate",
    "explain",
    "grade",
    "grade_answer",
    "grade_move",
    "hint",
    "par",
    "summarise",
    "tempting",
]
