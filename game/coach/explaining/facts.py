"""A fact that sets two moves apart, in no language."""

from dataclasses import dataclass
from enum import Enum

from game.rules import Square, Terrain


class FactKind(Enum):
    """A fact's `better` and `worse` are one figure, taken after each move. The values are stored in reviews.

    Points are *in the subject*, which is the fact's terrain or else its goal. A domino is *to come* if the mover holds
    it, can still pick it, or has not seen it. A square is *free* if a domino could still cover it.
    """

    # Placements.
    SCORES = "scores"  # Points gained at once.
    JOINS = "joins"  # The same, where only the better move joins `count` regions.
    ATTACHES = "attaches"  # The same, where only the better move adds to a region.
    PLACE_FOR = "place_for"  # The most points that the one of `dominoes` could gain next.
    PLACE_IN_CASE = "place_in_case"  # The same, for one that the mover may not get.
    NO_FIT = "no_fit"  # The one of `dominoes` fits only after the better move.
    ROOM = "room"  # Free squares beside the lit region, with `count` squares or `crowns` crowns of it to come.
    SPACE = "space"  # The same, within two steps of the region with most to hope for, and keeping the goal if any.
    ONE_PIECE = "one_piece"  # The size of the largest region that can grow, with `crowns` to come.
    PIECES = "pieces"  # The separate regions of the terrain, with `count` squares or `crowns` crowns of it to come.
    ROWS = "rows"  # The kingdom's height. The lit squares, near the terrain, are out of reach after the worse move.
    COLUMNS = "columns"  # The same, for its width.
    CASTLE_ROOM = "castle_room"  # Free squares within two steps of the castle, with `count` of the terrain to come.
    NOOK = "nook"  # Free squares beside the domino once it is laid, of those that keep the goal if there is one.
    LINK = "link"  # The most that one more square could gain, which after the better move joins regions.
    CHANCES = "chances"  # Of `count` dominoes to come, those that could gain points.
    HOLES = "holes"  # Squares that can never be covered.
    FITS = "fits"  # Of `count` dominoes to come, those that can be laid, and keep the goal if there is one.
    CASTLE_SIDES = "castle_sides"  # Free squares beside the castle; with a terrain, `count` of it are to come.
    POCKETS = "pockets"  # The separate patches that the free squares make.
    TIGHT_GAP = "tight_gap"  # Of `count` dominoes to come, the fewest that fit a dead end as it stands.

    # Bonuses and quests.
    GIVES_UP = "gives_up"  # The goals are lost after the worse move only.
    FORCES = "forces"  # They cannot outlast `dominoes` after the worse move, and can after the better.
    LOSES = "loses"  # Points gained at once, which for the worse move are fewer than none.
    QUEST_ROOM = "quest_room"  # Free squares that would meet the quest.
    QUEST_WAYS = "quest_ways"  # The ways in which a domino could lie on one of those.
    BARE_REGION = "bare_region"  # The size of the largest region that can still grow to meet Bleak King.
    BARE_ROOM = "bare_room"  # Free squares beside regions that can.

    # Picks. The figures are those of the two dominoes, in the kingdom as it stands.
    PICK_SCORES = "pick_scores"  # The most points that it could gain.
    PAIRS = "pairs"  # The same, together with the one of `dominoes`.
    CROWNS = "crowns"  # Its crowns of the terrain, with `count` squares to come.
    LAND = "land"  # The largest region that it can be part of, with `crowns` to come.
    SERVES = "serves"  # Its halves that the quest can use.
    PICK_FORCES = "pick_forces"  # The goals can outlast the hand `dominoes`, and not the hand `others`.
    DISCARDED = "discarded"  # The worse domino will fit nowhere, and the better can.
    BY_THE_CASTLE = "by_the_castle"  # Only the worse domino fits nowhere but beside the castle.
    BRINGS_A_GIANT = "brings_a_giant"  # Only the worse has a giant; `count` is what the cheapest crown costs.
    FOOTPRINTS = "footprints"  # Only the better can send a giant away; `count` is what the dearest covers.
    ORDER = "order"  # Its place in the row, with `crowns` of the terrain or `count` halves for the quest to come.

    # Either, where a discard ends the game.
    ENDS_EARLY = "ends_early"  # The hand `dominoes` can be laid so as to force a discard, and the hand `others` cannot.

    # A giant's moves.
    COSTS = "costs"  # Points that the giant takes at once, from any terrain.
    FREES = "frees"  # Points gained at once.
    GROWING_CROWN = "growing_crown"  # Only the better move leaves a crown free where `count` squares are to come.
    LEADER = "leader"  # The points on the plate of the seat that is sent it: `rival`, and `count` for the worse move.
    HARM = "harm"  # The least that it costs the seat that is sent it, who is `rival` for the better move.

    # What the engine expects, from the games that it played out.
    WAITS = "waits"  # The worse domino would be left for the mover's other king, and the better would go to `rival`.
    SECOND_PICK = "second_pick"  # The mover gets the one of `dominoes` too, worth `count`, or else `rival` does.
    LEAVES = "leaves"  # `rival` gets `dominoes`, worth `worse`, for `others`, worth `better`, and ends `count` up.
    FOISTS = "foists"  # The same, where the one of `others` fits nowhere in that kingdom as it stands.
    LEAVES_THE_TURN = "leaves_the_turn"  # The same, where they gain no points at once but an earlier turn.
    LEAVES_A_BONUS = "leaves_a_bonus"  # The same, where only they let the rival keep the goal.
    TIES_THE_PICK = "ties_the_pick"  # The same, because after the worse placement the mover picks `others`.
    ODDS = "odds"  # Of ten games, those in which the goal paid.
    ESTIMATE = "estimate"  # The subject ends `count` points higher. With none, the best rival ends so much lower.


@dataclass(frozen=True, slots=True)
class Fact:
    why: FactKind
    better: int = 0
    worse: int = 0
    count: int = 0
    crowns: int = 0
    terrain: Terrain | None = None
    goals: tuple[str, ...] = ()  # The keys of bonuses or quests.
    rival: int | None = None
    dominoes: tuple[int, ...] = ()
    others: tuple[int, ...] = ()
    squares: tuple[tuple[int, Square], ...] = ()  # To light, each with its seat.
