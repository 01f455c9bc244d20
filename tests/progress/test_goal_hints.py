"""Hints in a challenge work towards its goals, and give a reason that is true."""

import random
import time
from dataclasses import replace

import pytest

from build_scripts.measure_hints import follow_hints
from game import ai
from game.progress import campaign
from game.progress.campaign import SEAT, GoalKind
from game.progress.campaign.coaching.goal_hints import Reason, goal_hint, reason_for
from game.progress.campaign.goals import parse_goal
from game.rules import Phase, Pick
from game.rules.bonuses import BonusState
from game.rules.dominoes import Mark
from game.rules.regions import regions
from game.rules.scoring import gain, points_gained
from game.rules.treasures.blocks import blocks_completed
from tests.progress.challenge_games import goals_at_the_edge, random_games
from tests.progress.test_campaign import FIRST, needs_kernel, played

NAMES = ("Ana", "Ilinca")


@needs_kernel
def test_following_the_hints_meets_a_goal_that_playing_for_points_misses():
    assert follow_hints(campaign.load().get("ferryman"))[0] == 3


@needs_kernel
def test_the_hint_follows_the_goals_and_needs_no_deck():
    position = played(moves=1).game.position
    blind = replace(FIRST, game=None, seed=None, proof=())
    lake = tuple(parse_goal(f"size lake {size}", FIRST.rules) for size in (3, 4, 5))
    for_forest, for_lake = (goal_hint(each, position, ms=None) for each in (blind, replace(blind, goals=lake)))
    assert (for_forest.move, for_forest.text(NAMES)) == (Pick(24), "Pick this one. It has a crown for your forest.")
    assert (for_lake.move, for_lake.text(NAMES)) == (Pick(7), "Pick this one. It can make your lake bigger.")


def test_a_search_keeps_to_its_time_and_can_be_stopped():
    challenge, stop = campaign.load().get("hermit"), ai.Stop()
    position = challenge.game.position
    started = time.thread_time()
    assert goal_hint(challenge, position, ms=1).move in position.legal_moves
    assert time.thread_time() - started < 1
    stop.set()
    with pytest.raises(ai.Stopped):
        goal_hint(challenge, position, stop)


def test_a_hint_plays_on_over_refills_of_the_offer():
    challenge = campaign.load().get("dragons-hoard")
    game = challenge.game
    while (
        place := next((each for each in game.position.legal_moves[::-1] if _finds(game.position, each)), None)
    ) is None:
        game = game.play(game.position.legal_moves[0])
    at = game.play(place).position
    hint = goal_hint(challenge, at, ms=None)
    assert hint.move.gem not in at.kingdoms[SEAT].gem_kinds
    assert hint.text(NAMES).endswith("You do not have this gem yet.")


def _finds(position, move):
    return position.seat == SEAT and position.play(move).phase is Phase.GEM


def is_true(said, at, move):
    after, quests = at.play(move), at.rules.quests_in_play
    old, new = at.kingdoms[SEAT], after.kingdoms[SEAT]
    domino = at.rules.dominoes[move.number] if isinstance(move, Pick) else None
    left = [slot.domino for slot in at.next_row if slot.seat is None and slot.domino != domino]
    faces = [face for face in (domino.a, domino.b) if face.terrain is said.terrain] if domino else []

    def own(kingdom):
        return [each for each in regions(kingdom) if each.terrain is said.terrain]

    def worthy(kingdom):
        return sum(each.points >= said.points for each in regions(kingdom))

    def gains(kingdom):
        return [gain(kingdom, domino, place, quests) for place in kingdom.placements(domino)]

    return {
        Reason.GROWS: lambda: any(len(each.squares) == said.squares for each in own(new) if each not in own(old)),
        Reason.WORTH: lambda: any(each.points == said.points for each in own(new) if each not in own(old)),
        Reason.NEW_REGION: lambda: worthy(new) > worthy(old),
        Reason.QUEST: lambda: said.tile.points_in(new) - said.tile.points_in(old) == said.points > 0,
        Reason.KEEPS_QUEST: lambda: said.tile.points_in(new) == said.tile.points_in(old) > 0,
        Reason.KEEPS_BONUS: lambda: after.bonus_state(said.tile, SEAT) is not BonusState.LOST,
        Reason.NO_GAP: lambda: not new.holes - old.holes,
        Reason.SCORES: lambda: points_gained(old, new, quests) == said.points > 0,
        Reason.CAN_GROW: lambda: faces and old.placements(domino),
        Reason.HAS_CROWN: lambda: any(face.crowns for face in faces),
        Reason.CROWNS: lambda: domino.crowns == said.crowns > 0,
        Reason.CAN_QUEST: lambda: any(
            said.tile.points_in(old.with_domino(domino, place)) > said.tile.points_in(old)
            for place in old.placements(domino)
        ),
        Reason.FITS: lambda: old.placements(domino) and not all(map(old.placements, left)),
        Reason.FOOTPRINTS: lambda: domino.mark is Mark.FOOTPRINTS and old.giants,
        Reason.DENIES: lambda: faces,
        Reason.LEAVES_MISFIT: lambda: not all(rival.placements(each) for rival in at.kingdoms[1:] for each in left),
        Reason.CAN_SCORE: lambda: max(gains(old)) == said.points > 0,
        Reason.RIVAL_WANTS: lambda: any(said.points in gains(rival) for rival in at.kingdoms[1:]),
        Reason.PICKS_FIRST: lambda: domino == at.next_row[0].domino and at.rows_to_come,
        Reason.CHEAPEST: lambda: all(
            points_gained(new, at.play(other).kingdoms[SEAT], quests) <= 0 for other in at.legal_moves
        ),
        Reason.FREES_CROWN: lambda: new.crowns == old.crowns + 1,
        Reason.FINDS_TREASURE: lambda: after.phase is Phase.GEM and len(new.land) > len(old.land),
        Reason.CAN_FIND_TREASURE: lambda: any(blocks_completed(old, domino, place) for place in old.placements(domino)),
        Reason.NEW_GEM: lambda: move.gem not in old.gem_kinds,
        Reason.BEST_CHANCE: lambda: True,
    }[said.kind]()


def test_every_reason_is_true_of_its_move():
    told = set()
    for game, prelude in random_games():
        goals, chance = list(goals_at_the_edge(game.position, harder=True)), random.Random(len(game.moves))
        for at in game.positions[prelude:]:
            if at.seat == SEAT and at.offers_a_choice:
                for goal in (
                    *chance.sample(goals, 2),
                    *(each for each in goals if each.quest or each.kind is GoalKind.GEMS),
                ):
                    said = reason_for([goal], at, move := chance.choice(at.legal_moves))
                    assert is_true(said, at, move), (goal, said, move, game.moves)
                    told.add(said.kind)
    assert told == set(Reason)
