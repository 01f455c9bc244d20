"""Defines a fact: one concrete difference between two moves, held as data so that it can be worded in any language."""

from dataclasses import dataclass
from enum import Enum

from game.rules import Square, Terrain


class FactKind(Enum):
    """The kinds of difference between two moves that the coach can point out. The values are stored in review files.

    The comment on each kind says what a `MoveFact` of that kind measures. Its `better` and `worse` fields hold that
    measurement after each move. Points are counted only in the fact's *subject*: its terrain, or else its bonus or
    quest (its *goal*). A domino is *to come* if the player holds it, can still pick it, or has not seen it. A square is
    *free* if a domino could still cover it.
    """

    # Placements.
    SCORES = "scores"  # Points gained at once.
    JOINS = "joins"  # The same, where only the better move joins `count` regions.
    ATTACHES = "attaches"  # The same, where only the better move adds to a region.
    PLACE_FOR = "place_for"  # The most points that the domino in `dominoes` could gain next.
    PLACE_IN_CASE = "place_in_case"  # The same, for one that the mover may not get.
    NO_FIT = "no_fit"  # The domino in `dominoes` fits only after the better move.
    ROOM = "room"  # Free squares beside the highlighted region, with `count` squares or `crowns` crowns to come.
    SPACE = "space"  # The same, within two steps of the most promising region, and keeping the goal if any.
    ONE_PIECE = "one_piece"  # The size of the largest region that can grow, with `crowns` to come.
    PIECES = "pieces"  # The separate regions of the terrain, with `count` squares or `crowns` crowns of it to come.
    ROWS = "rows"  # The kingdom's height. The worse move puts the highlighted squares out of reach.
    COLUMNS = "columns"  # The same, for its width.
    CASTLE_ROOM = "castle_room"  # Free squares within two steps of the castle, with `count` of the terrain to come.
    NOOK = "nook"  # Free squares beside the domino once it is placed, of those that keep the goal if there is one.
    LINK = "link"  # The most that one more square could gain, which after the better move joins regions.
    CHANCES = "chances"  # Of `count` dominoes to come, those that could gain points.
    HOLES = "holes"  # Squares that can never be covered.
    FITS = "fits"  # Of `count` dominoes to come, those that can be placed, and keep the goal if there is one.
    CASTLE_SIDES = "castle_sides"  # Free squares beside the castle; with a terrain, `count` of it are to come.
    POCKETS = "pockets"  # The separate patches that the free squares make.
    TIGHT_GAP = "tight_gap"  # Of `count` dominoes to come, the fewest that fit a dead end as it stands.

    # Bonuses and quests.
    GIVES_UP = "gives_up"  # The goals are lost after the worse move only.
    FORCES = "forces"  # Placing `dominoes` must lose the goals after the worse move, but not after the better.
    LOSES = "loses"  # Points gained at once, which for the worse move are negative.
    QUEST_ROOM = "quest_room"  # Free squares that would meet the quest.
    QUEST_WAYS = "quest_ways"  # The ways in which a domino could lie on one of those.
    BARE_REGION = "bare_region"  # The size of the largest region that can still grow to meet Bleak King.
    BARE_ROOM = "bare_room"  # Free squares beside regions that can.

    # Picks. The figures are those of the two dominoes, in the kingdom as it stands.
    PICK_SCORES = "pick_scores"  # The most points that it could gain.
    PAIRS = "pairs"  # The same, together with the domino in `dominoes`.
    CROWNS = "crowns"  # Its crowns of the terrain, with `count` squares to come.
    LAND = "land"  # The largest region that it can be part of, with `crowns` to come.
    SERVES = "serves"  # Its halves that the quest can use.
    PICK_FORCES = "pick_forces"  # The goals can be kept when placing `dominoes`, but not when placing `others`.
    DISCARDED = "discarded"  # The worse domino will fit nowhere, and the better can.
    BY_THE_CASTLE = "by_the_castle"  # Only the worse domino fits nowhere but beside the castle.
    BRINGS_A_GIANT = "brings_a_giant"  # Only the worse has a giant; `count` is what the cheapest crown costs.
    FOOTPRINTS = "footprints"  # Only the better can send a giant away; `count` is the most that this wins back.
    ORDER = "order"  # Its place in the row, with `crowns` of the terrain or `count` halves for the quest to come.

    # Picks or placements, where a discard ends the game.
    ENDS_EARLY = "ends_early"  # `dominoes` can be placed so as to force a discard, and `others` cannot.

    # A giant's moves.
    COSTS = "costs"  # Points that the giant takes at once, from any terrain.
    FREES = "frees"  # Points gained at once.
    GROWING_CROWN = "growing_crown"  # Only the better move leaves a crown free where `count` squares are to come.
    LEADER = "leader"  # The score so far of the seat that gets the giant: `rival`, or `count` for the worse move.
    HARM = "harm"  # The least that the giant costs the seat that gets it, who is `rival` for the better move.

    # What the engine expects, from the games that it played out.
    WAITS = "waits"  # The worse domino would be left for the mover's other king, and the better would go to `rival`.
    SECOND_PICK = "second_pick"  # The mover also gets the domino in `dominoes`, worth `count`, or else `rival` does.
    LEAVES = "leaves"  # `rival` gets `dominoes` (worth `worse`), not `others` (worth `better`), and gains `count`.
    FOISTS = "foists"  # The same, where the domino in `others` fits nowhere in that kingdom as it stands.
    LEAVES_THE_TURN = "leaves_the_turn"  # The same, where they gain no points at once but an earlier turn.
    LEAVES_A_BONUS = "leaves_a_bonus"  # The same, where only they let the rival keep the goal.
    TIES_THE_PICK = "ties_the_pick"  # The same, because after the worse placement the mover picks `others`.
    ODDS = "odds"  # Of ten games, those in which the goal paid.
    ESTIMATE = "estimate"  # The subject ends `count` points higher or, with no subject, the best rival that much lower.


@dataclass(frozen=True, slots=True)
class MoveFact:
    """One concrete difference between a better and a worse move. `FactKind` says what the fields mean for each kind."""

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
    squares: tuple[tuple[int, Square], ...] = ()  # The (seat, square) pairs to highlight.
