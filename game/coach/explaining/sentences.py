"""Turns a reason why one move beats another into a translated sentence.

No sentence says "your", because the move may be a rival's. None estimates points, because the grade gives the loss.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.i18n import N_, _
from game.play.player_names import addressed
from game.rules import ALL_DOMINOES, QUESTS, Move, Pick, Terrain, plural_phrases
from game.rules.bonuses import BONUSES, HARMONY, MIDDLE_KINGDOM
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
    FactKind.SCORES: N_("{better} scores {points} at once, and {worse} only {b}."),
    FactKind.BOTH_HALVES: N_(
        "{better} matches both halves for {points}; {worse} leaves the new {terrain} cut off, and scores {b}."
    ),
    FactKind.CROWNED_HALF: N_("{better} connects the crowned {terrain}; {worse} connects only the half with no crown."),
    FactKind.KEEPS_A_SPOT: N_("{better} keeps a spot where {first} scores {points}; after {worse}, only {b}."),
    FactKind.KEEPS_SPOTS: N_("{better} lets the next two dominoes score {points}; after {worse}, only {b}."),
    FactKind.JOINS: N_("{better} joins separate regions into {region}; {worse} leaves them apart."),
    FactKind.ATTACHES: N_("{better} makes {region}; {worse} leaves the new {terrain} cut off from it."),
    FactKind.RICHER_REGION: N_("{better} makes {region}; {worse} spends the {terrain} on a poorer region."),
    FactKind.PLACE_FOR: N_("{better} lets {first} make {region}; {worse} does not."),
    FactKind.TAKES_THE_PLACE: N_("{worse} takes the place where {first} could make {region}."),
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
    FactKind.COMPACT: N_("{better} keeps the kingdom compact, and so easier to fill; {worse} sticks out."),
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
    FactKind.CENTRES: N_("{better} reaches the last edge, and makes sure of {goals}; {worse} leaves it to luck."),
    FactKind.QUEST_SCORES: N_("{better} scores for {goals}, and {worse} does not."),
    FactKind.QUEST_SPOILT: N_("{worse} spoils points that were already won for {goals}."),
    FactKind.QUEST_PLACE_FOR: N_("{better} lets {first} score for {goals}; {worse} does not."),
    FactKind.QUEST_SQUARE: N_("{worse} wastes a square where {terrain} would score for {goals}."),
    FactKind.CROWN_PAIR: N_("{better} leaves two crowns in line, with room for a third for {goals}; {worse} does not."),
    FactKind.CROWN_LINE: N_("{better} keeps more lines open through the crowns, to be completed for {goals}."),
    FactKind.BARE_REGION: N_("{better} keeps {region} crownless and growing, for {goals}; {worse} does not."),
    FactKind.PICK_JOINS: N_("{good} can join separate regions into {region}; {bad} cannot."),
    FactKind.PICK_GROWS: N_("{good} can make {region}; {bad} adds nothing to it."),
    FactKind.FIRST_CROWN: N_("{good} brings the bare {terrain} its first crown, making {region}; {bad} does not."),
    FactKind.PICK_BUILDS: N_(
        "{bad} scores more now, but {good} can make {region}, where one more crown would add {points}."
    ),
    FactKind.PICK_SCORES: N_("{good} can score {points} in this kingdom, and {bad} only {b}."),
    FactKind.PICK_MATCHES: N_("{good} can grow the {terrains} at once; {bad} cannot match on both halves."),
    FactKind.PICK_CROWNS: N_("{good} brings {crowns} to build a region round; {bad} has {fewer}."),
    FactKind.COMMON_CROWN: N_(
        "{good} has crowned {terrain}, and much more {terrain} than {terrains} is likely to come."
    ),
    FactKind.PAIRS: N_("{good} goes with {first}, already claimed: together they can make {region}."),
    FactKind.PICK_QUEST: N_("{good} can score for {goals}; {bad} cannot."),
    FactKind.SERVES: N_("{good} brings {needs} for {goals}; {bad} brings {less}."),
    FactKind.PICK_FORCES: N_("There is no way to place {second} and keep {goals}; with {good}, there is."),
    FactKind.DISCARDED: N_("{bad} will fit nowhere, and be discarded; {good} can be placed."),
    FactKind.BY_THE_CASTLE: N_("{bad} fits only beside the castle, which risks {risk}; {good} also fits elsewhere."),
    FactKind.HARD_TO_PLACE: N_("{bad} has hardly anywhere to go, which risks {risk}; {good} is easier to place."),
    FactKind.BRINGS_A_GIANT: N_(
        "{bad} brings a giant to cover a crown, and the cheapest here is worth {points} now; {good} does not."
    ),
    FactKind.FOOTPRINTS: N_("{good} has footprints, which send a giant to a rival and free a crown."),
    FactKind.ORDER: N_("{good} scores no less here than {bad}, and should pick ahead of {name} next round."),
    FactKind.TWINS: N_("The two dominoes are alike, but {good} should pick ahead of {name} next round."),
    FactKind.ENDS_EARLY: N_("{better} can force a discard, to end the game before the rivals gain more."),
    FactKind.COVERS: N_(
        "A giant belongs in a small region: {worse} covers a crown that counts for {b_squares}, {better} for {a}."
    ),
    FactKind.FREES: N_(
        "{better} frees a crown that counts for {a_squares}; the one that {worse} frees counts for {b}."
    ),
    FactKind.GROWING_CROWN: N_("{worse} leaves a giant on the {terrain} region, whose crowns gain most as it grows."),
    FactKind.LEADER: N_("A giant should go to the stronger rival: {better} sends it to {name}, and not to {other}."),
    FactKind.HARM: N_("{better} sends the giant to {name}, whose cheapest crown is worth more."),
    FactKind.WAITS: N_(
        "{rival_gets} {good} for {points}, but would score {b} with {bad} and probably leave it for the second king."
    ),
    FactKind.SECOND_PICK: N_(
        "Picking {good} would probably leave {first}, good for {purpose}, to the second king. Now {rival_gets} it."
    ),
    FactKind.BEST_PAIR: N_(
        "The two kings could take {good} and {first}, a good pair for {purpose}; {worse} breaks it up."
    ),
    FactKind.SPOILS_A_PICK: N_("{worse} spoils the place for {first}, the best next pick, and so {rival_gets} it."),
    FactKind.LEAVES: N_("After {worse}, {rival_gets} {first}, which can make {region} there."),
    FactKind.LEAVES_BOTH: N_("After {worse}, {rival_gets} {both}."),
    FactKind.LEAVES_CROWNS: N_("After {worse}, {rival_gets} {first} and its {crowns}, in place of a poorer one."),
    FactKind.LEAVES_POINTS: N_(
        "After {worse}, {rival_gets} {first}, worth {points} in that kingdom; {second} would score only {b} there."
    ),
    FactKind.LEAVES_A_MATCH: N_("After {worse}, {rival_gets} {first}, which grows the {terrains} there at once."),
    FactKind.TAKES_BOTH: N_("The two kings could take both {terrain} dominoes, and keep them from {name}."),
    FactKind.LEAVES_A_GOAL: N_("After {worse}, {rival_gets} {first}, just what that kingdom needs for {goals}."),
    FactKind.FOISTS: N_("{better} would probably leave {second} to {name}, and it has no place in that kingdom now."),
    FactKind.FOISTS_A_GIANT: N_("{better} would probably leave {second} to {name}, and its giant with it."),
    FactKind.LEAVES_FOOTPRINTS: N_("After {worse}, {rival_gets} {first}, whose footprints can send a giant away."),
    FactKind.UNCLEAR: N_("There is no one clear reason: {better} just tends to work out better."),
}
_GIVING_UP = {
    MIDDLE_KINGDOM.key: N_("{worse} puts the castle off centre, and gives up {goals}."),
    HARMONY.key: N_("{worse} leaves a gap that dominoes cannot fill, and gives up {goals}."),
    LOST_CORNER.key: N_("{worse} takes the castle out of its corner, and gives up {goals}."),
}
# For a fact whose `worse` figure is not 0, or else is 0, where the usual sentence would then be false.
_IF_ALSO_TRUE_OF_THE_WORSE = {
    FactKind.PICK_GROWS: N_("{good} can make {region}; {bad} adds less."),
    FactKind.QUEST_SCORES: N_("{better} scores more for {goals} than {worse}."),
    FactKind.QUEST_PLACE_FOR: N_("{better} lets {first} score more for {goals} than {worse} does."),
    FactKind.CROWN_PAIR: N_("{better} leaves more pairs of crowns in line, with room for a third for {goals}."),
    FactKind.ORDER: N_("{bad} scores only {b_points} more here, and {good} should pick ahead of {name} next round."),
    FactKind.PICK_QUEST: N_("{good} can score more for {goals} than {bad}."),
}
_IF_NOTHING_FOR_THE_WORSE = {
    FactKind.PICK_BUILDS: N_(
        "{good} can make {region}, where a crown added later would score {points}; {bad} does less for it."
    ),
    FactKind.LEAVES_POINTS: N_(
        "After {worse}, {rival_gets} {first}, worth {points} in that kingdom; {second} would score nothing there."
    ),
    FactKind.SCORES: N_("{better} scores {points} at once, and {worse} scores nothing."),
    FactKind.KEEPS_A_SPOT: N_("{better} keeps a spot where {first} scores {points}; {worse} does not."),
    FactKind.KEEPS_SPOTS: N_("{better} lets the next two dominoes score {points}; after {worse}, nothing."),
    FactKind.PICK_SCORES: N_("{good} can score {points} in this kingdom, and {bad} nothing."),
    FactKind.CASTLE_SIDE: N_(
        "{worse} closes the castle's last free side, where any terrain fits, and so risks {risk}."
    ),
    FactKind.HARD_TO_PLACE: N_("{bad} fits nowhere at present, which risks {risk}; {good} has a place."),
    FactKind.FREES: N_("{better} sends a giant away, and frees a crown that counts for {a_squares}."),
    FactKind.HARM: N_("{better} sends the giant to {name}, where it costs points; {worse} harms nobody."),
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

    words = _template(fact).format(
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
        purpose=goals or _("the {terrain} region").format(terrain=terrain),
        both=_(_BOTH_CROWNED[fact.terrain]) if fact.terrain else "",
        needs=_needs(fact, terrain),
        goals=goals,
        risk=_("losing {goal}").format(goal=goals) if goals else _("a discard"),
        first=named(fact.dominoes),
        second=named(fact.others),
        name="" if fact.rival is None else called[fact.rival],
        other=called[fact.worse] if fact.why is FactKind.LEADER else "",
        rival_gets="" if fact.rival is None else _rival_gets(names[fact.rival], is_certain=fact.is_certain),
    )
    return words[0].upper() + words[1:]


def _template(fact: MoveFact) -> str:
    match fact:
        case MoveFact(FactKind.GIVES_UP, goals=[key]):
            return _(_GIVING_UP.get(key, _SENTENCES[fact.why]))
        case MoveFact(FactKind.BOTH_HALVES) if fact.better == fact.worse:
            return _("{better} matches both halves; {worse} leaves the new {terrain} cut off from the rest.")
        case MoveFact(FactKind.BLOCKS) if fact.worse > _WORTH_COUNTING:
            return _("{worse} blocks a free side of {land} with {terrains}; {better} keeps that side open.")
        case MoveFact(FactKind.OPEN_SIDES, goals=[_goal]):
            return _("If {goals} is to be kept, {better} leaves {land} {a_squares} to grow into, and {worse} {b}.")
        case MoveFact(FactKind.CASTLE_START, terrain=None):
            return _("{worse} uses up a side of the castle; {better} connects to matching land, and keeps it free.")
        case MoveFact(FactKind.HEMS_IN, terrain=None):
            return _("{worse} hems in the highlighted side of the castle; {better} leaves more room there.")
        case MoveFact(FactKind.PLACE_FOR, dominoes=[_first, _second]):
            return _("{better} lets the two highlighted dominoes make {region}; {worse} does not.")
        case MoveFact(FactKind.WAITS, better=0):
            return _("{rival_gets} {good}, but would probably have left {bad} for the second king.")
        case MoveFact(FactKind.SECOND_PICK) if fact.better:
            return _(
                "{rival_gets} {first}, worth {points} in that kingdom."
                " Picking {good} would probably have left it for the second king."
            )
        case MoveFact(FactKind.TAKES_BOTH, terrain=None):
            return _(
                "{rival_gets} {first}, worth {points} in that kingdom. The two kings could have taken it and {good}."
            )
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
