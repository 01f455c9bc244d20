"""Each sentence of advice after a missed goal is true of its game. The checks use only the rules."""

from dataclasses import replace

from game import i18n
from game.progress import campaign
from game.progress.campaign import SEAT, GoalKind
from game.progress.campaign.coaching.advice import Fault, _Faults, advice_on
from game.rules import Discard, Keep, Phase, Pick, Place, Send, SetGem
from game.rules.bonuses import BonusState
from game.rules.dominoes import Mark
from game.rules.regions import regions
from game.rules.scoring import points_now
from tests.progress.challenge_games import goals_at_the_edge, random_games


class Facts:
    """Checks one remark. Each method is named after the fault that it checks."""

    def __init__(self, said, goal, game, prelude):
        self.said, self.goal, self.end = said, goal, game.position
        self.turns = list(zip(game.positions, game.moves, game.positions[1:], strict=False))[prelude:]
        self.own = [turn for turn in self.turns if turn[0].seat == SEAT]
        self.in_round = [turn for turn in self.own if turn[0].round == said.round]
        self.kingdom, self.quests = self.end.kingdoms[SEAT], game.rules.quests_in_play

    def placing(self):
        [turn] = (turn for turn in self.in_round if turn[0].in_hand == self.said.domino)
        return *turn, [turn[0].play(move) for move in turn[0].legal_moves]

    def passing(self):
        """The dominoes that were picked in that round while the named one was free."""
        wanted = Pick(self.said.domino.number)
        assert wanted not in [move for _, move, _ in self.own]
        return [at.rules.dominoes[move.number] for at, move, _ in self.in_round if wanted in at.legal_moves]

    def picking(self):
        [at] = (at for at, move, _ in self.in_round if move == Pick(self.said.domino.number))
        return at

    def rivals_placing(self):
        [(at, after)] = ((at, after) for at, _, after in self.turns if at.in_hand == self.said.domino)
        assert at.seat != SEAT
        return at.kingdoms[at.seat], after.kingdoms[at.seat]

    def pieces(self, kingdom=None):
        return [each for each in regions(kingdom or self.kingdom) if each.terrain is self.said.terrain]

    def is_described(self, region):
        return (len(region.squares), region.crowns) == (self.said.squares, self.said.crowns)

    def faces(self, domino):
        return [face for face in (domino.a, domino.b) if face.terrain is self.said.terrain]

    def better_spot(self):
        *_, after, others = self.placing()
        wanted = points_now(after.kingdoms[SEAT], self.quests) + self.said.points
        return self.said.points > 0 and wanted in [points_now(each.kingdoms[SEAT], self.quests) for each in others]

    def discarded(self):
        return self.placing()[1] == Discard()

    def lone_gap(self):
        at, _, after, _ = self.placing()
        gaps = after.kingdoms[SEAT].holes - at.kingdoms[SEAT].holes
        return gaps and all(map(self.kingdom.is_empty, gaps))

    def split(self):
        pieces = self.pieces()
        totals = sum(len(each.squares) for each in pieces), sum(each.crowns for each in pieces)
        return len(pieces) > 1 and totals == (self.said.squares, self.said.crowns)

    def no_crown(self):
        return any(self.is_described(each) and not each.points for each in self.pieces())

    def covered(self):
        cost = points_now(replace(self.kingdom, giants=()), self.quests) - points_now(self.kingdom, self.quests)
        return cost == self.said.points > 0

    def left_crown(self):
        return self.passing() and self.pieces() and any(face.crowns for face in self.faces(self.said.domino))

    def left_land(self):
        return self.faces(self.said.domino) and not all(map(self.faces, self.passing()))

    def gift(self):
        old, new = (points_now(each, self.quests) for each in self.rivals_placing())
        return self.passing() and new - old == self.said.points > 0

    def gift_to_region(self):
        old, new = (max([0, *(each.points for each in self.pieces(own))]) for own in self.rivals_placing())
        return self.passing() and new - old == self.said.points > 0

    def spots_that_keep_the_bonus(self):
        at, _, after, others = self.placing()
        assert at.bonus_state(self.said.tile, SEAT) is BonusState.POSSIBLE
        assert after.bonus_state(self.said.tile, SEAT) is BonusState.LOST
        assert not self.end.scores[SEAT].points_for(self.said.tile)
        return [each for each in others if each.bonus_state(self.said.tile, SEAT) is not BonusState.LOST]

    def bonus_spot(self):
        return isinstance(self.placing()[1], Place) and self.spots_that_keep_the_bonus()

    def bonus_lost(self):
        return not self.spots_that_keep_the_bonus()

    def quest_spot(self):
        *_, after, others = self.placing()
        got, *possible = (self.said.tile.points_in(each.kingdoms[SEAT]) for each in (after, *others))
        return max(possible) - got == self.said.points > 0

    def quest_square(self):
        place, quest = self.placing()[1], self.goal.quest

        def with_terrain_on(square):
            land = (
                (at, face._replace(terrain=self.said.terrain) if at == square else face)
                for at, face in self.kingdom.land
            )
            return replace(self.kingdom, land=tuple(land))

        return any(quest.points_in(with_terrain_on(at)) > quest.points_in(self.kingdom) for at in (place.a, place.b))

    def giants_stayed(self):
        return len(self.kingdom.giants) == self.said.crowns > 0

    def kept_giant(self):
        return any(move == Keep() and isinstance(at.legal_moves[0], Send) for at, move, _ in self.in_round)

    def left_footprints(self):
        has_giant = any(at.kingdoms[SEAT].giants for at, _, _ in self.in_round)
        return self.passing() and has_giant and self.said.domino.mark is Mark.FOOTPRINTS

    def picked_giant(self):
        marks = [slot.domino.mark for slot in self.picking().next_row if slot.seat is None]
        return self.said.domino.mark is Mark.GIANT and set(marks) != {Mark.GIANT}

    def skull(self):
        spoiled = (each for each in self.pieces() if each.squares & self.kingdom.skulls)
        return self.said.points > 0 and self.said.points in [len(each.squares) * each.crowns for each in spoiled]

    def missed_treasure(self):
        *_, after, others = self.placing()
        return after.phase is not Phase.GEM and any(each.phase is Phase.GEM for each in others)

    def same_gem(self):
        taken = ((at, move.gem) for at, move, _ in self.in_round if isinstance(move, SetGem))
        return any(
            {gem} == set(at.supply.offer) & at.kingdoms[SEAT].gem_kinds != set(at.supply.offer) for at, gem in taken
        )

    def few_gems(self):
        return len(self.kingdom.gem_kinds) < self.goal.number

    def rivals_gems(self):
        return any(len(rival.gem_kinds) == 5 for rival in self.end.kingdoms[1:])

    def picked_misfit(self):
        return not all(rival.placements(self.said.domino) for rival in self.picking().kingdoms[1:])

    def all_fitted(self):
        return sum(map(len, self.end.discards[1:])) < self.goal.number

    def next_region(self):
        wanted = self.said.squares, self.goal.points - self.said.points
        return self.said.points > 0 and wanted in [(len(each.squares), each.points) for each in self.pieces()]

    def best_region(self):
        most = max(each.points for each in self.pieces())
        return any(self.is_described(each) and each.points == most for each in self.pieces())

    def no_region(self):
        return not self.pieces()

    def rivals_region(self):
        return any(self.is_described(each) for rival in self.end.kingdoms[1:] for each in self.pieces(rival))

    def few_crowns(self):
        return self.kingdom.crowns == self.said.crowns

    def few_quest_points(self):
        return self.said.tile.points_in(self.kingdom) == self.said.points

    def no_bonus(self):
        return not self.end.scores[SEAT].points_for(self.said.tile)


def test_every_sentence_is_true_of_its_game_for_every_kind_of_goal():
    kinds, examples = set(), {}
    for game, prelude in random_games():
        for goal in goals_at_the_edge(game.position, harder=True):
            found = {said for _cost, said in _Faults(game, prelude).bearing_on(goal)}  # Any of them may be told.
            assert found
            kinds.add(goal.kind)
            for said in found:
                assert getattr(Facts(said, goal, game, prelude), said.kind.name.lower())(), (said, goal, game.moves)
                assert "round 0" not in said.text()
                examples[said.kind] = said
    assert (kinds, set(examples)) == (set(GoalKind), set(Fault))
    english = {said.text() for said in examples.values()}
    i18n.set_language("ro")
    assert not english & {said.text() for said in examples.values()}


def test_a_player_who_avoids_crowns_is_told_of_one_that_was_passed_over():
    challenge = campaign.load().get("crownless-wood")
    game = challenge.game
    while not game.is_over:
        game = game.play(game.position.legal_moves[0])  # The top domino of a row has the fewest crowns.
    advice = advice_on(challenge.goals[2], game, len(challenge.game.moves))
    assert (
        advice.text()
        == "In round 3, you did not pick the forest and wheat domino (24), which had a crown for your forest."
    )
