"""Defines a fact: one concrete difference between two moves, held as data so that it can be worded in any language."""

from dataclasses import dataclass
from enum import Enum

from game.rules import Square, Terrain


class FactKind(Enum):
    """The kinds of difference between two moves that the coach can point out. The values are stored in review files.

    The comment on each kind says what a `MoveFact` of that kind claims. *The region* is one of the fact's terrain, with
    its `size` and `crowns`. A square is *free* if a domino could still cover it. In a fact about the room beside a
    crownless region, `dominoes` is one that has a crown for it. What a domino *can* do is what it does where a
    sensible player would put it.
    """

    # Placements.
    SCORES = "scores"  # The better move makes the region. The moves gain `better` and `worse` points at once.
    BOTH_HALVES = "both_halves"  # Only the better matches both halves, with those points. The worse misses the terrain.
    CROWNED_HALF = "crowned_half"  # The better move matches the domino's crowned half, and the worse only the other.
    KEEPS_A_SPOT = "keeps_a_spot"  # The domino in `dominoes` can then score `better` points, or only `worse`.
    KEEPS_SPOTS = "keeps_spots"  # The same, for two dominoes between them.
    MATCHES_NEXT = "matches_next"  # Only the better move leaves a spot where both `terrains` of `dominoes` match.
    SECOND_SPOT = "second_spot"  # The same, where the worse move leaves such spots, but `others` needs their squares.
    EXTRA_SPOT = "extra_spot"  # The better move leaves more such spots. The worse covers `worse` squares of one.
    JOINS_NEXT = "joins_next"  # Only the better move leaves a spot where `dominoes` joins regions, with a crown.
    JOINS = "joins"  # Only the better move joins separate regions into the region.
    ATTACHES = "attaches"  # The better move adds to the region, and the worse starts a new one.
    RICHER_REGION = "richer_region"  # The better move adds to the region, worth `better`; the worse to one of `worse`.
    CATCHES_UP = "catches_up"  # Only the better move connects the terrain, and `dominoes` makes up the points.
    PLACE_FOR = "place_for"  # Like `KEEPS_A_SPOT`, where the `better` points come from making the region.
    TAKES_THE_PLACE = "takes_the_place"  # The same, because the worse move covers a square that the domino needs.
    WALLS_IN = "walls_in"  # Only the worse move leaves no free square beside a region with `crowns`.
    LINK = "link"  # Only after the better move could `better` squares of one domino join two regions.
    FILLS_A_LINK = "fills_a_link"  # Only the worse move puts `terrains` on a square that touches two regions.
    CUTS_THE_PATH = "cuts_the_path"  # The worse move covers a path of `better` free squares between two regions.
    OPEN_SIDES = "open_sides"  # A region has `better` free squares beside it, or `worse`.
    BLOCKS = "blocks"  # The same, because the worse move puts `terrains` on a side that the better keeps free.
    AT_THE_EDGE = "at_the_edge"  # The same, because after the worse move more of its sides face the size limit.
    DEAD_END = "dead_end"  # The worse move leaves a region only `worse` squares to spread over, the better far more.
    NO_FIT = "no_fit"  # Only after the worse move must one of `dominoes` be discarded.
    HOLE = "hole"  # The worse move leaves more squares that can never be covered.
    NARROW_GAP = "narrow_gap"  # The worse move leaves a dead end that touches only the `terrains`.
    CASTLE_SIDE = "castle_side"  # The worse move leaves fewer free squares beside the castle: `worse` of them.
    CASTLE_START = "castle_start"  # Only the worse move covers one. The terrain, if any, has no other free side.
    HEMS_IN = "hems_in"  # The same, where the worse move lies next to a free side, and leaves fewer ways out of it.
    ALONGSIDE = "alongside"  # The same, where both moves touch the castle, and only the better points away from it.
    NEEDS_THE_CASTLE = "needs_the_castle"  # `dominoes` fits only at the castle, in fewer spots after the worse move.
    NOOK = "nook"  # The better move touches far fewer free squares than the worse.
    POCKET = "pocket"  # Only the worse move seals off `worse` free squares.
    NOTCH = "notch"  # The worse move leaves one way to cover a square that joins two regions, and the better more.
    FULL_WIDTH = "full_width"  # Only the worse move makes the kingdom as wide as it may be.
    FULL_HEIGHT = "full_height"  # The same, for its height.
    SHUTS_OUT = "shuts_out"  # Only the worse move leaves the terrain with no free square beside it or the castle.

    # Bonuses and quests, which are the `goals`.
    GIVES_UP = "gives_up"  # They are lost after the worse move only. Any `size` is that of a sealed gap.
    FORCES = "forces"  # Placing `dominoes` must lose them after the worse move, but not after the better.
    FORCES_A_DISCARD = "forces_a_discard"  # The same, because the domino fits nowhere.
    UNFILLED_GAP = "unfilled_gap"  # The same, because none of them matches a gap that touches only `terrains`.
    CENTRES = "centres"  # Only the better move leaves the castle in the middle for good.
    QUEST_SCORES = "quest_scores"  # The better move scores more for the quest at once.
    QUEST_SPOILT = "quest_spoilt"  # Only the worse move loses points for it at once.
    QUEST_PLACE_FOR = "quest_place_for"  # `dominoes` can score more for it after the better move.
    QUEST_SQUARE = "quest_square"  # The worse move covers a square that could score for it, and scores nothing there.
    CROWN_PAIR = "crown_pair"  # The better move leaves more lines that lack only one crown for Grandeur.
    CROWN_LINE = "crown_line"  # The better move leaves more lines through a crown that could still be completed.
    BARE_REGION = "bare_region"  # The better move has the larger crownless region that can grow, of `size`.

    # Picks. They describe the better domino, in the kingdom as it stands.
    PICK_JOINS = "pick_joins"  # Like `PICK_SCORES`, where it joins separate regions into the region.
    PICK_GROWS = "pick_grows"  # Like `PICK_SCORES`, where it adds to a region, to make the region.
    PICK_BUILDS = "pick_builds"  # It makes the region, which can grow. The worse domino scores `worse` points more.
    PICK_SCORES = "pick_scores"  # It can score `better` points, and the worse domino only `worse`.
    PICK_MATCHES = "pick_matches"  # Only it can be placed so that both halves match. They are `terrains`.
    NOTHING_TO_MATCH = "nothing_to_match"  # The kingdom has its `terrains`, but not the worse domino's terrain.
    PICK_CROWNS = "pick_crowns"  # It has `crowns` of the terrain, and the worse domino has `worse`.
    COMMON_CROWN = "common_crown"  # The same, where the worse has crowns of `terrains`, which is far scarcer.
    COMMON_LAND = "common_land"  # It makes the region, and the worse has crowns of `terrains`, which is far scarcer.
    PAIRS = "pairs"  # With the claimed one in `dominoes` it makes the region for `better` points; the worse, `worse`.
    PICK_QUEST = "pick_quest"  # It can score more for the quest.
    SERVES = "serves"  # It has more halves that the quest can use.
    PICK_FORCES = "pick_forces"  # The goals can be kept when placing `dominoes`, but not when placing `others`.
    FILLS_THE_GAP = "fills_the_gap"  # The same, because only it matches a gap that touches only `terrains`.
    DISCARDED = "discarded"  # The worse domino will fit nowhere, and the better can.
    BY_THE_CASTLE = "by_the_castle"  # Only the worse domino fits nowhere but beside the castle.
    HARD_TO_PLACE = "hard_to_place"  # The worse domino fits on `worse` pairs of squares, and the better on far more.
    BRINGS_A_GIANT = "brings_a_giant"  # Only the worse domino has a giant. The cheapest crown is worth `better` now.
    FOOTPRINTS = "footprints"  # Only the better domino can send a giant away.
    ORDER = "order"  # It should pick ahead of `rival` next round. The worse domino can score `worse` points more.
    EARLIER = "earlier"  # The same, with nothing said of the points, which a giant would change.
    EARLY_DISCARD = "early_discard"  # The same, although it fits nowhere at present.
    TWINS = "twins"  # The same, where the two dominoes are alike.

    # Picks or placements, where a discard ends the game.
    ENDS_EARLY = "ends_early"  # `dominoes` can be placed so as to force a discard, and `others` cannot.

    # A giant's moves.
    COVERS = "covers"  # The better move covers a crown in a region of size `better`, and the worse of size `worse`.
    FREES = "frees"  # The better move frees a crown in a region of size `better`, and the worse of size `worse`.
    GROWING_CROWN = "growing_crown"  # Only the better move leaves a crown uncovered in a region that can grow.
    HARM = (
        "harm"  # The giant costs `rival` at least `better` points, and the worse move's rival `worse`, which is less.
    )
    LEADER = "leader"  # Like `HARM`, whichever cost is larger, where `rival` is ahead of the other.
    SPARE_CROWN = "spare_crown"  # Like `HARM`, whichever is larger, where only the other's cheapest crown cannot grow.

    # The Lost Treasures. In the last three, `better` is 1 if whoever finds the treasure is one gem from winning.
    WINS = "wins"  # Only the better move is sure to win in this turn, with five different gems.
    LEAVES_THE_FIFTH = "leaves_the_fifth"  # Only the worse move leaves a gem on offer that would win for `rival`.
    SKULL = "skull"  # Only the worse move puts a skull on the region.
    SPREADS_A_SKULL = "spreads_a_skull"  # Only the worse move joins the region to one that has a skull.
    GEM_SCORES = "gem_scores"  # The better move gives the region more crowns. The moves gain `better` and `worse`.
    GEM_GROWS = "gem_grows"  # The better move gives the region more crowns, and it has a free square beside it.
    NEW_KIND = "new_kind"  # Only the better move takes a kind of gem that the mover lacks, to make `better` kinds.
    FINDS = "finds"  # The placements find `better` and `worse` treasures.
    FINDS_A_SKULL = "finds_a_skull"  # Only the worse placement finds a treasure, and every gem on offer has a skull.
    FINDS_NEXT = "finds_next"  # `dominoes` can find a treasure only after the better placement.
    PICK_FINDS = "pick_finds"  # Only the better domino can find a treasure.
    LEAVES_A_TREASURE = "leaves_a_treasure"  # `rival` should get the better domino, which can find a treasure there.

    # Forecasts of the other picks from this row, from the games that the engine played out.
    WAITS = "waits"  # The worse domino would be left for the other king. The better goes to `rival`, for `better`.
    SPOILS_A_PICK = "spoils_a_pick"  # The worse placement suits `dominoes` less, so they go to `rival` instead.
    LEAVES_BOTH = "leaves_both"  # `rival` gets both `dominoes`, the row's only ones with crowns of the terrain.
    LEAVES_POINTS = "leaves_points"  # `rival` gets `dominoes`, worth `better` points there; `others` are worth `worse`.
    LEAVES_A_MATCH = "leaves_a_match"  # `rival` gets `dominoes`, which can match there on both halves, `terrains`.
    TAKES_BOTH = "takes_both"  # The mover picks twice running, and could keep it and `dominoes` from `rival`.
    LEAVES_A_GOAL = "leaves_a_goal"  # `rival` gets `dominoes`, and only so keeps the goals or scores for them.
    FOISTS = "foists"  # The better move leaves `rival` with `others`, which fits nowhere there.
    FOISTS_A_GIANT = "foists_a_giant"  # The better move leaves `rival` with `others`, which has a giant.
    LEAVES_FOOTPRINTS = "leaves_footprints"  # `rival` gets `dominoes`, which has footprints.

    # Second facts, which follow another.
    POINTS_NOW = "points_now"  # The placements gain `better` and `worse` points at once.
    SCORES_SOONER = "scores_sooner"  # The worse move, or its domino, scores `better` points more at once.
    ALSO_SCORES = "also_scores"  # The better domino can score `better` points, and the worse only `worse`.
    ALSO_DENIES = "also_denies"  # `rival` should get the better domino otherwise, and it scores `better` there.
    ALSO_GIVES_UP = "also_gives_up"  # Like `GIVES_UP`.
    ALSO_EARLIER = "also_earlier"  # The better domino should pick ahead of `rival` next round.

    UNCLEAR = "unclear"  # No one difference accounts for the loss. Most of it is in the terrain, if any.


# The kinds that give the score of the two picks, and of their `dominoes` and `others`.
SCORES_OF_PICKS = frozenset(
    {
        FactKind.PICK_JOINS,
        FactKind.PICK_GROWS,
        FactKind.PICK_BUILDS,
        FactKind.PICK_SCORES,
        FactKind.PAIRS,
        FactKind.ORDER,
        FactKind.WAITS,
        FactKind.ALSO_SCORES,
        FactKind.SCORES_SOONER,
    }
)
SCORES_OF_DOMINOES = frozenset(
    {
        FactKind.KEEPS_A_SPOT,
        FactKind.KEEPS_SPOTS,
        FactKind.PLACE_FOR,
        FactKind.TAKES_THE_PLACE,
        FactKind.CATCHES_UP,
        FactKind.PAIRS,
        FactKind.LEAVES_POINTS,
        FactKind.ALSO_DENIES,
        FactKind.TAKES_BOTH,
    }
)
# The kinds that say that the worse move lets a rival take a domino.
HANDED_TO_A_RIVAL = frozenset(
    {
        FactKind.LEAVES_BOTH,
        FactKind.LEAVES_POINTS,
        FactKind.LEAVES_A_MATCH,
        FactKind.LEAVES_A_GOAL,
        FactKind.LEAVES_FOOTPRINTS,
        FactKind.LEAVES_A_TREASURE,
        FactKind.ALSO_DENIES,
    }
)


@dataclass(frozen=True, slots=True)
class MoveFact:
    """One concrete difference between a better and a worse move. `FactKind` says what the fields mean for each kind."""

    why: FactKind
    terrain: Terrain | None = None
    size: int = 0
    crowns: int = 0
    better: int = 0
    worse: int = 0
    terrains: tuple[Terrain, ...] = ()
    goals: tuple[str, ...] = ()  # The keys of bonuses or quests.
    rival: int | None = None
    is_certain: bool = False  # Whether the dominoes are sure to go to the rival or, with no rival, to the mover.
    dominoes: tuple[int, ...] = ()
    others: tuple[int, ...] = ()
    squares: tuple[tuple[int, Square], ...] = ()  # The (seat, square) pairs to highlight.
    spared: tuple[str, ...] = ()  # Why a figure leaves something out: the keys of goals or of expansions.
