"""The coach: hints, grades and reviews. All of it thinks, so call it off the window's thread."""

from game.session.coach.grades import Grade, Summary, Verdict, grade, grade_answer, summarise
from game.session.coach.hints import Hint, hint
from game.session.coach.par import par
from game.session.coach.reasons import Reason, Why
from game.session.coach.review import Review

__all__ = [
    "Grade",
    "Hint",
    "Reason",
    "Review",
    "Summary",
    "Verdict",
    "Why",
    "grade",
    "grade_answer",
    "hint",
    "par",
    "summarise",
]
