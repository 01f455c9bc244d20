"""Turns a reason why one move beats another into a translated sentence.

A sentence may give advice, but none says "your", because the move may be a rival's.
None estimates points, because the grade gives the loss.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.i18n import N_, _
from game.play.player_names import addressed
from game.rules import ALL_DOMINOES, QUESTS, Move, Pick, Send, Terrain, plural_phrases
from game.rules.bonuses import BONUSES, HARMONY, MIDDLE_KINGDOM
from game.rules.expansions import GIANTS, TREASURES
from game.rules.piece_names import domino_name, quest_name, terrain_word
from game.rules.quests import BLEAK_KING, GRANDEUR, LOST_CORNER


class Voice(NamedTuple):
    """What an explanation calls the better move, the worse move, and the domino of a worse pick."""

    better: str
    worse: str
    worse_domino: str


REVIEW = Voice(N_("the better move"), N_("the move played"), N_("the domino picked"))
SOLUTION = Voice(N_("this move"), N_("the move marked ×"), N_("the domino marked ×"))

_WORTH_COUNTING = 2  # With more free squares than this beside a blocked region, their number tells a player little.
_MOST_NAMED = 2  # More dominoes than this are only highlighted.

# {good} and {bad} are the dominoes of two picks, and {region} is such as "a lake region of 4 squares with 1 crown".
# {land} is such as "the crowned lake", and {rival_gets} such as "Ana can take".
_SENTENCES = {
    FactKind.SCORES: N_("{better} makes {region}, adding {points}; {worse} scores only {b}."),
    FactKind.BOTH_HALVES: N_(
        "{better} matches both halves for {points}; {worse} leaves the new {terrain} cut off, and scores {b}."
    ),
    FactKind.CROWNED_HALF: N_("{better} connects the crowned {terrain}; {worse} connects only the half with no crown."),
    FactKind.KEEPS_A_SPOT: N_("{better} keeps a spot where {first} scores {points}; after {worse}, only {b}."),
    FactKind.KEEPS_SPOTS: N_(
        "Keep the highlighted spots for the next two dominoes: placed in order, they add {points}; after {worse}, {b}."
    ),
    FactKind.MATCHES_NEXT: N_("Keep the highlighted spot for {first}, {matches}; {worse} leaves it no such spot."),
    FactKind.SECOND_SPOT: N_(
        "Keep the highlighted spot for {first}, {matches}; {worse} makes it compete with {second}."
    ),
    FactKind.EXTRA_SPOT: N_("Keep the highlighted spot for {first}, {matches}; {worse} builds over it."),
    FactKind.FILLS_A_LINK: N_(
        "Keep the highlighted square free to join two {terrain} regions; {worse} puts {terrains} on it."
    ),
    FactKind.JOINS_NEXT: N_(
        "Keep the highlighted spot for {first} to join two {terrain} regions; after {worse}, it cannot."
    ),
    FactKind.JOINS: N_("{better} joins separate regions into {region}; {worse} leaves them apart."),
    FactKind.ATTACHES: N_("{better} makes {region}; {worse} leaves the new {terrain} cut off from it."),
    FactKind.RICHER_REGION: N_("{better} makes {region}, worth {points}; the one that {worse} makes is worth {b}."),
    FactKind.CATCHES_UP: N_(
        "{worse} leaves the {terrain} cut off; {better} connects it now, and {first} makes up the points later."
    ),
    FactKind.PLACE_FOR: N_("{better} lets {first} make {region}, adding {points}; after {worse}, it scores {b}."),
    FactKind.TAKES_THE_PLACE: N_(
        "{worse} takes the spot where {first} could make {region}, adding {points}; elsewhere it scores {b}."
    ),
    FactKind.WALLS_IN: N_("{worse} walls in {land}, so that it can never grow; {better} leaves it open."),
    FactKind.LINK: N_("After {better}, one {terrain} square can join two regions; after {worse}, it cannot."),
    FactKind.CUTS_THE_PATH: N_("{worse} cuts the short path between two {terrain} regions; {better} keeps it open."),
    FactKind.OPEN_SIDES: N_("{better} leaves {land} {a_squares} to grow into, and {worse} only {b}."),
    FactKind.BLOCKS: N_(
        "{worse} blocks {land} with {terrains}, leaving it {b_squares} to grow into; {better} leaves {a}."
    ),
    FactKind.AT_THE_EDGE: N_(
        "{worse} leaves {land} against the kingdom's edge, with {b_squares} to grow into; {better} leaves {a}."
    ),
    FactKind.DEAD_END: N_(
        "After {worse}, {land} can grow only into a dead end of {b_squares}; {better} leaves it far more ground."
    ),
    FactKind.NOOK: N_("{better} tucks the domino into a nook; {worse} spends open ground that later dominoes need."),
    FactKind.POCKET: N_("{worse} seals off a pocket of {b_squares}; {better} leaves more room there."),
    FactKind.NOTCH: N_(
        "{worse} leaves a narrow notch at the square that would join two {terrain} regions; {better} does not."
    ),
    FactKind.SHUTS_OUT: N_("{worse} leaves no {terrain} or castle side free for more {terrain} to connect to."),
    FactKind.NO_FIT: N_("After {worse}, {first} fits nowhere and would be discarded; {better} keeps a place for it."),
    FactKind.HOLE: N_("{worse} leaves a hole that no domino can fill, so one may have to be discarded."),
    FactKind.NARROW_GAP: N_("{worse} leaves a narrow gap that touches only {terrains}, which risks {risk}."),
    FactKind.CASTLE_SIDE: N_("{worse} uses up a side of the castle, where any terrain fits, and so risks {risk}."),
    FactKind.CASTLE_START: N_(
        "{terrain} can connect only to the castle here, and {worse} uses up a side of it; {better} does not."
    ),
    FactKind.HEMS_IN: N_("{terrain} can connect only to the castle here, and {worse} hems in a free side of it."),
    FactKind.ALONGSIDE: N_(
        "{worse} lies alongside the castle, and hems in a second side of it; {better} points straight out."
    ),
    FactKind.NEEDS_THE_CASTLE: N_(
        "{first} fits only at the castle, and {worse} takes up room there; {better} leaves it more spots."
    ),
    FactKind.FULL_WIDTH: N_("{worse} makes the kingdom full width too soon, so nothing more can go on the far side."),
    FactKind.FULL_HEIGHT: N_("{worse} makes the kingdom full height too soon, so nothing more can go on the far side."),
    FactKind.GIVES_UP: N_("{worse} gives up {goals}; {better} keeps both in reach."),
    FactKind.FORCES: N_("After {worse}, there is no way to place {first} and keep {goals}."),
    FactKind.FORCES_A_DISCARD: N_(
        "After {worse}, {first} fits nowhere, and that loses {goals}; {better} keeps the highlighted spot for it."
    ),
    FactKind.UNFILLED_GAP: N_(
        "After {worse}, the highlighted gap touches only {terrains}, so {first} cannot fill it, and {goals} is lost."
    ),
    FactKind.CENTRES: N_("{better} reaches the last edge, and makes sure of {goals}; {worse} leaves it to luck."),
    FactKind.QUEST_SCORES: N_("{better} scores for {goals}, and {worse} does not."),
    FactKind.QUEST_SPOILT: N_("{worse} spoils points that were already won for {goals}."),
    FactKind.QUEST_PLACE_FOR: N_("{better} lets {first} score for {goals}; {worse} does not."),
    FactKind.QUEST_SQUARE: N_("{worse} wastes a square where {terrain} would score for {goals}."),
    FactKind.CROWN_PAIR: N_("{better} leaves two crowns in line, with room for a third for {goals}; {worse} does not."),
    FactKind.CROWN_LINE: N_("{better} keeps more lines open through the crowns, to be completed for {goals}."),
    FactKind.BARE_REGION: N_("{better} keeps {region} crownless and growing, for {goals}; {worse} does not."),
    FactKind.PICK_JOINS: N_("{good} can join separate regions into {region}, adding {points}; {bad} scores only {b}."),
    FactKind.PICK_GROWS: N_("{good} can make {region}, adding {points}; {bad} scores only {b}."),
    FactKind.NOTHING_TO_MATCH: N_(
        "{bad} brings {terrain}, which matches nothing in this kingdom; {good} brings only land that is already there."
    ),
    FactKind.PICK_BUILDS: N_("{bad} scores {b_points} more now, but {good} builds {region}, which can keep growing."),
    FactKind.PICK_SCORES: N_("{good} can score {points} in this kingdom, and {bad} only {b}."),
    FactKind.PICK_MATCHES: N_("{good} can grow the {terrains} at once; {bad} cannot match on both halves."),
    FactKind.PICK_CROWNS: N_("{good} brings {crowns} to build a region round; {bad} has {fewer}."),
    FactKind.COMMON_CROWN: N_(
        "{good} has crowned {terrain}, and much more {terrain} than {terrains} is likely to come."
    ),
    FactKind.COMMON_LAND: N_(
        "{bad} has its crowns on scarce {terrains} land; {good} builds {region}, and far more {terrain} should come."
    ),
    FactKind.PAIRS: N_("With {first}, {good} can make {region}: they score {points} together, against {b} with {bad}."),
    FactKind.PICK_QUEST: N_("{good} can score for {goals}; {bad} cannot."),
    FactKind.SERVES: N_("{good} brings {needs} for {goals}; {bad} brings {less}."),
    FactKind.PICK_FORCES: N_(
        "With {bad}, the coming dominoes cannot all be placed so as to keep {goals}; with {good}, they can."
    ),
    FactKind.FILLS_THE_GAP: N_(
        "The highlighted gap touches only {terrains}: {good} fits it and {bad} does not, which loses {goals}."
    ),
    FactKind.DISCARDED: N_("{bad} will fit nowhere, and be discarded; {good} can be placed."),
    FactKind.BY_THE_CASTLE: N_("{bad} fits only beside the castle, which risks {risk}; {good} also fits elsewhere."),
    FactKind.HARD_TO_PLACE: N_("{bad} has hardly anywhere to go, which risks {risk}; {good} is easier to place."),
    FactKind.BRINGS_A_GIANT: N_(
        "{bad} brings a giant to cover a crown, and the cheapest here is worth {points} now; {good} does not."
    ),
    FactKind.FOOTPRINTS: N_("{good} has footprints, which send a giant to a rival and free a crown."),
    FactKind.ORDER: N_("{good} scores no less here than {bad}, and should pick ahead of {name} next round."),
    FactKind.EARLIER: N_("{good} should pick ahead of {name} next round."),
    FactKind.EARLY_DISCARD: N_("{good} fits nowhere now, but picking ahead of {name} next round is worth a discard."),
    FactKind.TWINS: N_("The two dominoes are alike, but {good} should pick ahead of {name} next round."),
    FactKind.ENDS_EARLY: N_("{better} can force a discard, to end the game before the rivals gain more."),
    FactKind.COVERS: N_(
        "A giant belongs in a small region: {worse} covers a crown that counts for {b_squares}, {better} for {a}."
    ),
    FactKind.FREES: N_(
        "{better} frees a crown that counts for {a_squares}; the one that {worse} frees counts for {b}."
    ),
    FactKind.GROWING_CROWN: N_("{worse} leaves a giant on the {terrain} region, whose crowns gain most as it grows."),
    FactKind.HARM: N_("Send the giant to {name}: the cheapest crown there is worth {points}, against {b} for {other}."),
    FactKind.LEADER: N_("Send the giant to {name}, the stronger rival: it costs {points} there, and {b} for {other}."),
    FactKind.SPARE_CROWN: N_(
        "Send the giant to {name}, at a cost of {points}; for {other} it costs {b}, on a crown that is walled in."
    ),
    FactKind.WAITS: N_(
        "Take {good} first: it is worth {points} to {name}, and {bad} only {b}, so that one can probably wait."
    ),
    FactKind.SPOILS_A_PICK: N_("Keep the highlighted spot for {first}, the best next pick; {worse} spoils it."),
    FactKind.LEAVES_BOTH: N_("After {worse}, {rival_gets} {both}."),
    FactKind.LEAVES_POINTS: N_(
        "After {worse}, {rival_gets} {first}, worth {points} in that kingdom; {second} would score only {b} there."
    ),
    FactKind.LEAVES_A_MATCH: N_("After {worse}, {rival_gets} {first}, which grows the {terrains} there at once."),
    FactKind.TAKES_BOTH: N_("The two kings could take both {terrain} dominoes, and keep them from {name}."),
    FactKind.LEAVES_A_GOAL: N_("After {worse}, {rival_gets} {first}, just what that kingdom needs for {goals}."),
    FactKind.FOISTS: N_("{better} would probably leave {second} to {name}, and it has no place in that kingdom now."),
    FactKind.FOISTS_A_GIANT: N_("{better} would probably leave {second} to {name}, and its giant with it."),
    FactKind.LEAVES_FOOTPRINTS: N_("After {worse}, {rival_gets} {first}, whose footprints can send a giant away."),
    FactKind.WINS: N_("{better} wins the game in this turn, with a fifth different gem; {worse} lets that chance go."),
    FactKind.LEAVES_THE_FIFTH: N_(
        "{worse} leaves on offer the one gem that would win the game for {name}; {better} takes it."
    ),
    FactKind.SKULL: N_("{worse} puts the skull on {region}, which can then never score; {better} spares it."),
    FactKind.SPREADS_A_SKULL: N_(
        "{worse} joins {region} to land with a skull, so that it can never score; {better} keeps them apart."
    ),
    FactKind.GEM_SCORES: N_(
        "{better} gives more crowns to the {terrain}, and scores {points} in all; {worse} scores {b}."
    ),
    FactKind.GEM_GROWS: N_("{better} gives more crowns to the {terrain}, which has room to grow."),
    FactKind.NEW_KIND: N_(
        "{better} takes a new kind of gem, making {a} of the five that win; {worse} takes a kind that is already there."
    ),
    FactKind.FINDS: N_(
        "{better} completes a block of four different terrains, and finds a treasure; {worse} finds none."
    ),
    FactKind.FINDS_A_SKULL: N_("{worse} finds a treasure while every gem on offer has a skull; {better} finds none."),
    FactKind.FINDS_NEXT: N_(
        "After {better}, {first} can complete four different terrains and find a treasure; after {worse}, it cannot."
    ),
    FactKind.PICK_FINDS: N_(
        "{good} can complete a block of four different terrains, and find a treasure; {bad} cannot."
    ),
    FactKind.LEAVES_A_TREASURE: N_("After {worse}, {rival_gets} {first}, which can find a treasure in that kingdom."),
    FactKind.POINTS_NOW: N_("{better} scores {points}, against {b}."),
    FactKind.SCORES_SOONER: N_("That is worth giving up {points} now."),
    FactKind.ALSO_SCORES: N_("The better domino also scores more: {points} against {b}."),
    FactKind.ALSO_DENIES: N_("{better} also keeps a domino worth {points} from {name}."),
    FactKind.ALSO_EARLIER: N_("The better domino should also pick ahead of {name} next round."),
    FactKind.ALSO_GIVES_UP: N_("{worse} also gives up {goals}."),
    FactKind.UNCLEAR: N_("There is no one clear reason: {better} just tends to work out better."),
}
_GIVING_UP = {
    MIDDLE_KINGDOM.key: N_("{worse} puts the castle off centre, and gives up {goals}."),
    HARMONY.key: N_("After {worse}, the empty squares cannot all be paired off for dominoes, so {goals} is lost."),
    LOST_CORNER.key: N_("{worse} takes the castle out of its corner, and gives up {goals}."),
}
# For a fact whose `worse` figure is not 0, or else is 0, where the usual sentence would then be false.
_IF_ALSO_TRUE_OF_THE_WORSE = {
    FactKind.FINDS: N_("{better} completes more blocks of four different terrains, and finds more treasures."),
    FactKind.QUEST_SCORES: N_("{better} scores more for {goals} than {worse}."),
    FactKind.QUEST_PLACE_FOR: N_("{better} lets {first} score more for {goals} than {worse} does."),
    FactKind.CROWN_PAIR: N_("{better} leaves more pairs of crowns in line, with room for a third for {goals}."),
    FactKind.ORDER: N_("{bad} scores {b_points} more here, but {good} should pick ahead of {name} next round."),
    FactKind.PICK_QUEST: N_("{good} can score more for {goals} than {bad}."),
}
_IF_NOTHING_FOR_THE_WORSE = {
    FactKind.EXTRA_SPOT: N_("{better} gives {first} another good spot: the highlighted one, {matches}."),
    FactKind.PICK_BUILDS: N_("{good} scores no less than {bad}, and builds {region}, which can keep growing."),
    FactKind.PICK_GROWS: N_("{good} can make {region}, adding {points}; {bad} scores nothing."),
    FactKind.PICK_JOINS: N_("{good} can join separate regions into {region}, adding {points}; {bad} scores nothing."),
    FactKind.LEAVES_POINTS: N_(
        "After {worse}, {rival_gets} {first}, worth {points} in that kingdom; {second} would score nothing there."
    ),
    FactKind.SCORES: N_("{better} makes {region}, adding {points}; {worse} scores nothing."),
    FactKind.KEEPS_A_SPOT: N_("{better} keeps a spot where {first} scores {points}; after {worse}, it scores nothing."),
    FactKind.PICK_SCORES: N_("{good} can score {points} in this kingdom, and {bad} nothing."),
    FactKind.CASTLE_SIDE: N_(
        "{worse} closes the castle's last free side, where any terrain fits, and so risks {risk}."
    ),
    FactKind.HARD_TO_PLACE: N_("{bad} fits nowhere at present, which risks {risk}; {good} has a place."),
    FactKind.FREES: N_("{better} sends a giant away, and frees a crown that counts for {a_squares}."),
}
_BOTH_CROWNED = {
    Terrain.WHEAT: N_("both crowned wheat fields"),
    Terrain.FOREST: N_("both crowned forests"),
    Terrain.LAKE: N_("both crowned lakes"),
    Terrain.GRASS: N_("both crowned grass dominoes"),
    Terrain.SWAMP: N_("both crowned swamps"),
    Terrain.MINE: N_("both crowned mines"),
}


def sentence(
    fact: MoveFact, better: Move, worse: Move, names: Sequence[str], voice: Voice, lookalikes: Collection[int]
) -> str:
    # Translators: it stands for a rival's {name}, so word those sentences with the name after a preposition.
    called = [addressed(name, name, _("you")) for name in names]
    terrain = terrain_word(fact.terrain) if fact.terrain else ""
    goals = _listed(map(_goal, fact.goals))
    picked = worse.number if isinstance(worse, Pick) else None

    def named(numbers: Sequence[int]) -> str:
        if len(numbers) > _MOST_NAMED:
            return _("the highlighted dominoes")
        return _listed(_(voice.worse_domino) if each == picked else _domino(each, lookalikes) for each in numbers)

    words = _template(fact, worse).format(
        better=_(voice.better),
        worse=_(voice.worse),
        good=named([better.number]) if isinstance(better, Pick) else "",
        bad=_(voice.worse_domino),
        a=fact.better,
        b=fact.worse,
        a_squares=plural_phrases.squares(fact.better),
        b_squares=plural_phrases.squares(fact.worse),
        b_points=plural_phrases.points(fact.worse),
        points=plural_phrases.points(fact.better),
        crowns=plural_phrases.crowns(fact.crowns),
        fewer=_("only {count}").format(count=fact.worse) if fact.worse else _("none"),
        less=_("less") if fact.worse else _("none"),
        terrain=terrain,
        terrains=_listed(map(terrain_word, fact.terrains)),
        region=_region(fact, terrain),
        land=(_("the crowned {terrain}") if fact.crowns else _("the {terrain} region")).format(terrain=terrain),
        both=_(_BOTH_CROWNED[fact.terrain]) if fact.terrain else "",
        needs=_needs(fact, terrain),
        goals=goals,
        risk=_("losing {goal}").format(goal=goals) if goals else _("a discard"),
        first=named(fact.dominoes),
        second=named(fact.others),
        name="" if fact.rival is None else called[fact.rival],
        other=called[worse.seat] if isinstance(worse, Send) else "",
        matches=_listed(_("{terrain} to {terrain}").format(terrain=terrain_word(each)) for each in fact.terrains),
        rival_gets="" if fact.rival is None else _rival_gets(names[fact.rival], is_certain=fact.is_certain),
    )
    return words[0].upper() + words[1:]


def uncounted(fact: MoveFact) -> str:
    """Returns the sentence that says what a fact's figures leave out, or an empty string if none."""
    if not fact.spared or fact.why is FactKind.BLOCKS:
        return ""
    if GIANTS.key in fact.spared:
        return _("That is before the giant covers a crown.")
    if TREASURES.key in fact.spared:
        is_alone = len(fact.spared) == 1
        return _("Gems are not counted.") if is_alone else _("Gems, and spots that lose a bonus, are not counted.")
    goals = _listed(map(_goal, fact.spared))
    if fact.why in (FactKind.OPEN_SIDES, FactKind.AT_THE_EDGE, FactKind.POCKET):
        return _("Building further out would lose {goals}.").format(goals=goals)
    return _("A spot that scores more would lose a bonus.")


def _template(fact: MoveFact, worse: Move) -> str:
    match fact:
        case MoveFact(FactKind.HARM) if not isinstance(worse, Send):
            return _("Send the giant to {name}: the cheapest crown there is worth {points}.")
        case MoveFact(FactKind.GIVES_UP) if fact.size:
            return _("{worse} leaves a gap that dominoes cannot fill, and gives up {goals}.")
        case MoveFact(FactKind.GIVES_UP, goals=[key]):
            return _(_GIVING_UP.get(key, _SENTENCES[fact.why]))
        case MoveFact(FactKind.BOTH_HALVES) if fact.better == fact.worse:
            return _("{better} matches both halves; {worse} leaves the new {terrain} cut off from the rest.")
        case MoveFact(FactKind.BLOCKS) if fact.worse > _WORTH_COUNTING or fact.spared:
            return _("{worse} blocks a free side of {land} with {terrains}; {better} keeps that side open.")
        case MoveFact(FactKind.COMMON_CROWN) if fact.worse > fact.crowns:
            return _("{bad} has more crowns, but on scarce {terrains} land; far more {terrain} should come for {good}.")
        case MoveFact(FactKind.PICK_FORCES, others=[_only]):
            return _("There is no way to place {bad} and keep {goals}; with {good}, there is.")
        case MoveFact(FactKind.CASTLE_START, terrain=None):
            return _("{worse} uses up a side of the castle; {better} connects to matching land, and keeps it free.")
        case MoveFact(FactKind.HEMS_IN, terrain=None):
            return _("{worse} hems in the highlighted side of the castle; {better} leaves more room there.")
        case MoveFact(FactKind.PLACE_FOR, dominoes=[_first, _second]):
            return _(
                "{better} lets the two highlighted dominoes make {region}, adding {points};"
                " after {worse}, they score {b}."
            )
        case MoveFact(FactKind.COVERS, better=0):
            return _("{better} covers a crown that a skull has ruined; {worse} covers one that counts for {b_squares}.")
        case MoveFact(FactKind.UNCLEAR) if fact.terrain:
            return _("There is no one clear reason, but the {terrain} tends to score more after {better}.")
        case MoveFact(FactKind.WAITS, better=0):
            return _("Take {good} first, or it goes to {name}; {bad} can probably wait.")
        case MoveFact(FactKind.TAKES_BOTH, terrain=None):
            return _("Take {good}, and then {first} with the other king: that one is worth {points} to {name}.")
        case MoveFact(FactKind.LINK, better=2):
            return _("After {better}, a double {terrain} domino can join two regions; after {worse}, it cannot.")
        case MoveFact(FactKind.NO_FIT, dominoes=[_first, _second]):
            return _("After {worse}, {first} cannot both be placed; {better} has room for both.")
        case _:
            variants = _IF_ALSO_TRUE_OF_THE_WORSE if fact.worse else _IF_NOTHING_FOR_THE_WORSE
            return _(variants.get(fact.why, _SENTENCES[fact.why]))


def _region(fact: MoveFact, terrain: str) -> str:
    squares, crowns = plural_phrases.squares(fact.size), plural_phrases.crowns(fact.crowns)
    if fact.crowns:
        return _("a {terrain} region of {squares} with {crowns}").format(
            terrain=terrain, squares=squares, crowns=crowns
        )
    return _("a {terrain} region of {squares}").format(terrain=terrain, squares=squares)


def _needs(fact: MoveFact, terrain: str) -> str:
    if GRANDEUR.key in fact.goals:
        return _("crowned land")
    return _("crownless land") if BLEAK_KING.key in fact.goals else _("{terrain} land").format(terrain=terrain)


def _rival_gets(name: str, *, is_certain: bool) -> str:
    if is_certain:
        return addressed(name, _("{name} gets"), _("you get")).format(name=name)
    return addressed(name, _("{name} can take"), _("you can take")).format(name=name)


def _goal(key: str) -> str:
    return quest_name(QUESTS.get(key) or next(bonus for bonus in BONUSES if bonus.key == key))


def _listed(items: Iterable[str]) -> str:
    *first, last = [*items] or [""]
    return _("{some} and {last}").format(some=", ".join(first), last=last) if first else last


def _domino(number: int, lookalikes: Collection[int]) -> str:
    domino = ALL_DOMINOES[number]
    return f"{domino_name(domino)} ({domino.label})" if number in lookalikes else domino_name(domino)
