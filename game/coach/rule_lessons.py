"""The pictured lessons that come before a person's first game with a rule, and which games each belongs to."""

from collections.abc import Sequence
from enum import Enum

from game.rules import Player, Rules
from game.rules.options import DUEL_SIZE


class RuleLesson(Enum):
    """A few pictured pages about one rule. The value is stored for each person who has been shown it."""

    GOAL = "lesson-goal"
    TURNS = "lesson-turns"
    TWO_KINGS = "lesson-two-kings"
    MIGHTY_DUEL = "lesson-mighty-duel"
    SPARE_DOMINO = "lesson-spare-domino"
    GIANTS = "lesson-giants"
    TREASURES = "lesson-treasures"
    HEAD_START = "lesson-head-start"


def lessons_for(rules: Rules, players: Sequence[Player], *, is_challenge: bool) -> list[RuleLesson]:
    """Returns the lessons that explain a game, in the order in which to show them.

    A challenge has the basic ones too, because a child may go straight to the campaign without the tutorial.
    """
    applies = {
        RuleLesson.GOAL: is_challenge,
        RuleLesson.TURNS: is_challenge,
        RuleLesson.TWO_KINGS: rules.kings_each > 1,
        RuleLesson.MIGHTY_DUEL: rules.size == DUEL_SIZE,
        RuleLesson.SPARE_DOMINO: rules.slots > rules.kings,
        RuleLesson.GIANTS: rules.giants,
        RuleLesson.TREASURES: rules.treasures,
        RuleLesson.HEAD_START: any(player.head_start for player in players),
    }
    return [lesson for lesson in RuleLesson if applies[lesson]]
