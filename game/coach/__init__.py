"""The coach: hints, grades and reviews. All of it thinks, so call it off the window's thread."""

from game.coach.grades import Grade, SeatReport, Verdict, grade, grade_answer, summarise
from game.coach.hints import Hint, hint
from game.coach.par import par
from game.coach.reasons import Reason, Why
from game.coach.review import Review

__all__ = [
    "Grade",
    "Hint",
    "Reason",
    "Review",
    "SeatReport",
    "Verdict",
    "Why",
    "grade",
    "grade_answer",
    "hint",
    "par",
    "summarise",
]
