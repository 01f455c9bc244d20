"""Decides whether a goal that is met now can no longer be lost, whatever anyone plays and whatever is dealt.

It errs only on the side of caution: a goal may be safe for a while before it is known to be.
"""

from collections.abc import Iterable
from itertools import takewhile
from typing import assert_never

from game.ai.remaining_moves import still_to_place
from game.progress.campaign.goals import SEAT, Goal, GoalKind
from game.rules import Phase, Position, Quest
from game.rules.bonuses import BonusState
from game.rules.quests import FOUR_CORNERS, GRANDEUR, LOCAL_BUSINESS, LOST_CORNER
from game.rules.regions import regions


def secured_stars(goals: Iterable[Goal], position: Position) -> int:
    """Returns the number of stars that the player earns however the game goes on."""
    return len(list(takewhile(lambda goal: is_secured(goal, position), goals)))


def is_secured(goal: Goal, position: Position) -> bool:
    """Whether the goal is met now, and will be at the end of the game."""
    is_met = goal.progress(position).met
    if not is_met or position.phase is Phase.OVER:
        return is_met
    match goal.kind:
        case GoalKind.SIZE | GoalKind.BONUS | GoalKind.GEMS | GoalKind.RIVAL_DISCARDS:
            return True
        case GoalKind.WORTH:
            return not _regions_may_lose_points(position)
        case GoalKind.CROWNS | GoalKind.GIANTS:
            return not _giants_may_move(position)
        case GoalKind.REGIONS:  # Two regions of one terrain may still be joined into one.
            terrains = {each.terrain for each in regions(position.kingdoms[SEAT]) if each.points >= goal.points}
            return _is_final(position, SEAT) or (len(terrains) >= goal.need and not _regions_may_lose_points(position))
        case GoalKind.QUEST:
            return goal.quest is not None and _is_lasting(goal.quest, position)
        case GoalKind.DISCARDS:
            return goal.measure(position) + _dominoes_left(position, SEAT) <= goal.need
        case GoalKind.SCORE:
            return _least_score(position) >= goal.need
        case GoalKind.WIN | GoalKind.LEAD | GoalKind.WITHIN:
            return not _rivals_not_beaten(position, goal.need)
        case GoalKind.PLACE:
            return _rivals_not_beaten(position, 1) < goal.need
        case GoalKind.RIVAL_SCORE | GoalKind.RIVAL_WORTH:
            return all(_is_final(position, seat) for seat in _rivals(position))
    assert_never(goal.kind)


def _rivals(position: Position) -> range:
    return range(SEAT + 1, position.rules.players)


def _dominoes_left(position: Position, seat: int) -> int:
    played = len(position.kingdoms[seat].land) // 2 + len(position.discards[seat])
    return position.last_round * position.rules.kings_each - played


def _giants_may_move(position: Position) -> bool:
    """Whether a giant may still arrive in any kingdom, or leave one."""
    face_up = (slot.domino for slot in (*still_to_place(position), *position.next_row))
    face_down = position.unseen if position.rows_to_come else ()
    just_laid = (position.this_row[position.turn].domino,) if position.is_extra_step else ()
    return any(domino.mark for domino in (*just_laid, *face_up, *face_down))


def _regions_may_lose_points(position: Position) -> bool:
    """Whether a giant or a skull may still take points from one of the player's regions."""
    supply = position.supply
    skull_may_come = any(corner.skull for gem in (*supply.offer, *supply.unseen) for corner in gem.corners())
    skull_may_spread = bool(position.kingdoms[SEAT].skulls)
    return _giants_may_move(position) or (_is_building(position, SEAT) and (skull_may_come or skull_may_spread))


def _is_building(position: Position, seat: int) -> bool:
    """Whether a seat has a domino still to place, or a gem to set."""
    return _dominoes_left(position, seat) > 0 or (position.phase is Phase.GEM and position.mover == seat)


def _is_final(position: Position, seat: int) -> bool:
    return not _is_building(position, seat) and not _giants_may_move(position)


def _is_lasting(quest: Quest, position: Position) -> bool:
    """Whether the player keeps the points that a quest gives now."""
    kingdom = position.kingdoms[SEAT]
    if quest in LOCAL_BUSINESS.values():
        return True
    if quest is LOST_CORNER or quest in FOUR_CORNERS.values():
        return kingdom.bounds == kingdom.reach or not _dominoes_left(position, SEAT)
    return not _giants_may_move(position) if quest is GRANDEUR else _is_final(position, SEAT)


def _least_score(position: Position) -> int:
    """Returns a score below which the player cannot end."""
    rules, kingdom, score = position.rules, position.kingdoms[SEAT], position.scores[SEAT]
    quests = sum(quest.points_in(kingdom) for quest in rules.quests_in_play if _is_lasting(quest, position))
    bonuses = sum(bonus.points for bonus in rules.bonuses if position.bonus_state(bonus, SEAT) is BonusState.WON)
    return score.head_start + quests + bonuses + (0 if _regions_may_lose_points(position) else score.regions)


def _rivals_not_beaten(position: Position, lead: int) -> int:
    """Returns the number of rivals over whom the player is not sure to end with this lead."""
    most = _least_score(position) - lead
    return sum(not _is_final(position, seat) or position.scores[seat].total > most for seat in _rivals(position))
