"""Turns a reason why one move beats another into a translated sentence.

No sentence says "your", because the move may be a rival's.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.i18n import N_, _, ngettext
from game.play.player_names import addressed
from game.rules import QUESTS, Move, Pick, Terrain, plural_phrases
from game.rules.bonuses import BONUSES, HARMONY, MIDDLE_KINGDOM
from game.rules.dominoes import label_of
from game.rules.quests import GRANDEUR, LOST_CORNER


class Voice(NamedTuple):
    """The wording of an explanation: what it calls the better and the worse move, and whether it is only one sentence.

    The two names are not used for picks, which are named like "domino 12".
    """

    better: str
    worse: str
    is_brief: bool


REVIEW = Voice(N_("the better move"), N_("the move played"), is_brief=False)
HINT = Voice(N_("this move"), N_("the move marked ×"), is_brief=True)

_TERRAINS = {
    Terrain.WHEAT: N_("wheat"),
    Terrain.FOREST: N_("forest"),
    Terrain.LAKE: N_("lake"),
    Terrain.GRASS: N_("grass"),
    Terrain.SWAMP: N_("swamp"),
    Terrain.MINE: N_("mine"),
}

# {a} and {b} are the figures for {better} and {worse}. {less} is such as "only +2", and {where} as "in forest".
_SENTENCES = {
    FactKind.SCORES: N_("{better} scores +{a} {where}; {worse} scores {less}."),
    FactKind.JOINS: N_("{better} joins {count} {terrain} regions, for +{a}; {worse} scores {less} there."),
    FactKind.ATTACHES: N_(
        "{better} adds its {terrain} to a region, for +{a}; {worse} leaves it apart, and scores {less}."
    ),
    FactKind.PLACE_FOR: N_("{better} leaves {first} a place worth +{a} {where}; after {worse}, {less}."),
    FactKind.PLACE_IN_CASE: N_("If {first} comes, {better} has a place for it worth +{a} {where}; {worse}, {less}."),
    FactKind.NO_FIT: N_("After {worse}, {first} fits nowhere; {better} keeps a place for it."),
    FactKind.ROOM: N_("{worse} hems in the {terrain}: room to grow on {narrow}, not {a}, with {supply} to come."),
    FactKind.SPACE: N_(
        "{worse} cramps the {terrain}: it can spread over {narrow} nearby, not {a}, with {supply} to come."
    ),
    FactKind.ONE_PIECE: N_(
        "{better} keeps {squares} of {terrain} in one open region, {worse} {b}, with {supply} to come."
    ),
    FactKind.PIECES: N_("{worse} splits the {terrain} into {b} regions, not {a}, with {supply} to come."),
    FactKind.ROWS: N_(
        "{worse} stretches the kingdom to {b} rows, not {a}, which leaves the {terrain} less room to grow."
    ),
    FactKind.COLUMNS: N_(
        "{worse} stretches the kingdom to {b} columns, not {a}, which leaves the {terrain} less room to grow."
    ),
    FactKind.CASTLE_ROOM: N_("{worse} crowds the castle: a new {terrain} region would have {narrow} nearby, not {a}."),
    FactKind.TIGHT_GAP: N_("{worse} leaves an awkward dead end, which takes {b} out of {count} possible dominoes."),
    FactKind.QUEST_WAYS: N_("{worse} crowds the squares for {goals}; {better} leaves {a} ways to cover one, not {b}."),
    FactKind.NOOK: N_("{better} fills a nook, and saves the open ground for {terrain}; {worse} juts out into it."),
    FactKind.LINK: N_("After {better}, one {terrain} square can join two regions, for +{a}; after {worse}, {less}."),
    FactKind.CHANCES: N_(
        "After {better}, {a} out of {count} possible {terrain} dominoes can score; after {worse}, {b} can."
    ),
    FactKind.HOLES: N_("{worse} leaves a hole that no domino can fill, so there is room for less; {better} does not."),
    FactKind.FITS: N_("After {better}, {a} out of {count} possible dominoes can fit; after {worse}, {b} can."),
    FactKind.CASTLE_SIDES: N_("{worse} uses up a side of the castle, where any domino fits; {better} saves it."),
    FactKind.POCKETS: N_("{worse} cuts the free squares into {b} pockets, which are harder to fill than {a}."),
    FactKind.GIVES_UP: N_("{worse} gives up {goals}; {better} keeps both in reach."),
    FactKind.FORCES: N_("After {worse}, there is no way to lay {first} and keep {goals}; after {better}, there is."),
    FactKind.LOSES: N_("{worse} loses {cost} {where}; {better} loses none."),
    FactKind.QUEST_ROOM: N_("{worse} wastes a square that could score for {goals}: it leaves {b}, and {better} {a}."),
    FactKind.BARE_REGION: N_(
        "{better} has {a} of the 5 crownless squares for {goals}, with room to grow; {worse} has {b}."
    ),
    FactKind.BARE_ROOM: N_("{worse} leaves crownless land {narrow} to grow on for {goals}; {better} leaves {a}."),
    FactKind.PICK_SCORES: N_("{better} can score +{a} {where}; {worse}, {less}."),
    FactKind.PAIRS: N_("{better} goes with {first}: together, +{a} {where}. With {worse}, {less}."),
    FactKind.CROWNS: N_("{better} brings {crowns} {where}, with {supply} to come; {worse} brings {fewer} there."),
    FactKind.LAND: N_("{better} grows the {terrain} to {squares}, with {supply} to come; {worse} cannot."),
    FactKind.SERVES: N_("{better} has {squares} that {goals} can use; {worse} has {fewer}."),
    FactKind.PICK_FORCES: N_("There is no way to lay {second} and keep {goals}; with {first}, there is."),
    FactKind.DISCARDED: N_("{worse} will fit nowhere, and be discarded; {better} can be laid."),
    FactKind.BY_THE_CASTLE: N_(
        "{worse} fits only beside the castle, which puts {goals} at risk; {better} fits elsewhere."
    ),
    FactKind.BRINGS_A_GIANT: N_(
        "{worse} brings a giant, and the cheapest crown now costs {points}; {better} brings none."
    ),
    FactKind.FOOTPRINTS: N_("{better} can send a giant away, and win back {points}; {worse} has no footprints."),
    FactKind.ORDER: N_("{better} is number {a} in the row, and {worse} number {b}: it picks sooner next round."),
    FactKind.ENDS_EARLY: N_(
        "{better} can force a discard, to end the game before the rivals gain more; {worse} cannot."
    ),
    FactKind.COSTS: N_("{worse} costs {cost} {where}; the crown that {better} covers costs only {a}."),
    FactKind.FREES: N_("{better} frees a crown worth +{a} {where}; {worse} wins back {less}."),
    FactKind.GROWING_CROWN: N_(
        "{worse} leaves a giant on the {terrain}, which can grow, with {supply} to come; {better} does not."
    ),
    FactKind.LEADER: N_(
        "Only the best rival counts: {better} sends the giant to {name} ({a}), {worse} to {other} ({b})."
    ),
    FactKind.HARM: N_("{better} sends the giant to {name}, where it costs at least {a}; {worse} costs a rival {b}."),
    FactKind.WAITS: N_("{worse} could wait for the other king, but {better} cannot: {name} would take it."),
    FactKind.SECOND_PICK: N_(
        "With {better}, the other king is likely to get {first} (+{count} {where}); else {name} will."
    ),
    FactKind.LEAVES: N_("After {worse}, {name} can take {first}, and gain about {points} by the end."),
    FactKind.FOISTS: N_("After {worse}, {name} can take {first} instead of {second}, which fits nowhere there."),
    FactKind.TIES_THE_PICK: N_("{worse} needs {second} next, so {name} can take {first}, and gain about {points}."),
    FactKind.LEAVES_THE_TURN: N_(
        "After {worse}, {name} can take {first}, pick sooner next round, and gain about {points}."
    ),
    FactKind.LEAVES_A_BONUS: N_("After {worse}, {name} can take {first}, and so keep {goals}."),
    FactKind.ODDS: N_("Played out, {goals} pays in {a} games of 10 after {better}, and in {b} after {worse}."),
    FactKind.ESTIMATE: N_("Played out, {better} ends with about {points} more {where} than {worse}."),
}
_GIVING_UP = {
    MIDDLE_KINGDOM.key: N_("{worse} puts the castle off centre, and gives up {goals}; {better} keeps it in reach."),
    HARMONY.key: N_("{worse} leaves a gap that dominoes cannot fill, and gives up {goals}; {better} does not."),
    LOST_CORNER.key: N_("{worse} takes the castle out of its corner, and gives up {goals}; {better} does not."),
}
_FOR_A_GOAL = {
    FactKind.ORDER: N_("{better} picks sooner next round than {worse}, with an earlier choice of what {goals} needs."),
    FactKind.SPACE: N_(
        "{worse} cramps the {terrain}: without losing {goals}, it can spread over {narrow} nearby, not {a}."
    ),
    FactKind.FITS: N_("After {better}, {a} out of {count} possible dominoes can keep {goals}; after {worse}, {b} can."),
    FactKind.CASTLE_SIDES: N_("{worse} uses up a side of the castle, where any domino fits, and so risks {goals}."),
    FactKind.CASTLE_ROOM: N_("{worse} crowds the castle: keeping {goals}, new {terrain} has {narrow} nearby, not {a}."),
    FactKind.CHANCES: N_(
        "After {better}, {a} out of {count} suitable dominoes can score for {goals}; after {worse}, {b} can."
    ),
    FactKind.TIGHT_GAP: N_(
        "{worse} risks {goals}: it leaves a dead end that takes {b} out of {count} possible dominoes."
    ),
    FactKind.POCKETS: N_("{worse} cuts the free squares into {b} pockets, not {a}, and so risks {goals}."),
}


def sentence(fact: MoveFact, better: Move, worse: Move, names: Sequence[str], voice: Voice) -> str:
    # Translators: it stands for a rival's {name}, so word those sentences with the name after a preposition.
    called = [addressed(name, name, _("you")) for name in names]
    terrain = _(_TERRAINS[fact.terrain]) if fact.terrain else ""
    goals = _listed(map(_goal, fact.goals))
    words = _template(fact).format(
        better=_dominoes([better.number]) if isinstance(better, Pick) else _(voice.better),
        worse=_dominoes([worse.number]) if isinstance(worse, Pick) else _(voice.worse),
        a=fact.better,
        b=fact.worse,
        count=fact.count,
        less=_("only +{points}").format(points=fact.worse) if fact.worse else _("nothing"),
        fewer=_("only {count}").format(count=fact.worse) if fact.worse else _("none"),
        points=plural_phrases.points(fact.count),
        cost=plural_phrases.points(abs(fact.worse)),
        squares=plural_phrases.squares(fact.better),
        crowns=plural_phrases.crowns(fact.better),
        narrow=plural_phrases.squares(fact.worse),
        supply=_supply(fact).format(count=fact.crowns or fact.count, terrain=terrain),
        terrain=terrain,
        goals=goals,
        where=_("in {terrain}").format(terrain=terrain) if terrain else _("for {goal}").format(goal=goals),
        first=_dominoes(fact.dominoes),
        second=_dominoes(fact.others),
        name="" if fact.rival is None else called[fact.rival],
        other=called[fact.count] if fact.why is FactKind.LEADER else "",
    )
    return words[0].upper() + words[1:]


def extra_sentences(forgone: int, *, is_sooner: bool) -> Iterator[str]:
    if is_sooner:
        yield _("The first also picks sooner next round.")
    if forgone:
        yield _("That outweighs {points} now.").format(points=plural_phrases.points(forgone))


def _template(fact: MoveFact) -> str:
    match fact:
        case MoveFact(FactKind.GIVES_UP, goals=[key]):
            return _(_GIVING_UP.get(key, _SENTENCES[fact.why]))
        case MoveFact(FactKind.ROOM, worse=0):
            return _("{worse} walls in the {terrain}, with {supply} to come; {better} lets it grow.")
        case MoveFact(FactKind.ORDER) if fact.terrain:
            return _("{better} picks sooner next round than {worse}, with {supply} to come.")
        case MoveFact(FactKind.CASTLE_SIDES) if fact.terrain:
            return _(
                "{worse} uses up a side of the castle, where a new {terrain} region could start; {better} saves it."
            )
        case MoveFact(FactKind.QUEST_ROOM, goals=[GRANDEUR.key]):
            return _("{better} leaves {squares} where a crown would make a line for {goals}; {worse} leaves {fewer}.")
        case MoveFact(FactKind.LEAVES) if fact.worse:
            return _("After {worse}, {name} can take {first}, worth +{b} there, and gain about {points} by the end.")
        case MoveFact(FactKind.HARM, worse=0):
            return _("{better} sends the giant to {name}, where it costs at least {a}; {worse} harms nobody.")
        case MoveFact(FactKind.ESTIMATE) if fact.count < 1:
            return _("Played out, {better} and {worse} come to much the same.")
        case MoveFact(FactKind.ESTIMATE, terrain=None, goals=[]):
            return _("Played out, the best rival ends with about {points} more after {worse} than after {better}.")
        case _:
            pass
    return _((_FOR_A_GOAL if fact.goals else {}).get(fact.why, _SENTENCES[fact.why]))


def _goal(key: str) -> str:
    if quest := QUESTS.get(key):
        return f"{_(quest.name)} ({_(_TERRAINS[quest.terrain])})" if quest.terrain else _(quest.name)
    return next(_(bonus.name) for bonus in BONUSES if bonus.key == key)


def _supply(fact: MoveFact) -> str:
    if fact.crowns:
        return ngettext("{count} {terrain} crown", "{count} {terrain} crowns", fact.crowns)
    return ngettext("{count} {terrain} square", "{count} {terrain} squares", fact.count)


def _listed(items: Iterable[str]) -> str:
    *first, last = [*items] or [""]
    return _("{some} and {last}").format(some=", ".join(first), last=last) if first else last


def _labels(numbers: Iterable[int]) -> str:
    return _listed(str(label_of(number)) for number in numbers)


def _dominoes(numbers: Sequence[int]) -> str:
    return (_("dominoes {labels}") if len(numbers) > 1 else _("domino {labels}")).format(labels=_labels(numbers))
