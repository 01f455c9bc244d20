"""The editable players and rules behind the set-up screen. Every change leaves a set-up that can be played."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.play.characters import CHARACTERS, MINSTREL, characters_of, kind_of, with_characters
from game.play.player_names import NAMELESS, clean_name, colours_of
from game.play.setup.minstrel import KINDS, as_kind
from game.play.setup.new_game import GENTLEST, Setup, newcomer, seats_to_keep
from game.play.setup.rule_choices import RuleChoices
from game.rules import Player, Rules
from game.rules.record import HUMAN

HEAD_START_STEP, LARGEST_HEAD_START = 5, 60


@dataclass(eq=False)
class _Chair:
    """The choices for one seat on the set-up screen, such as the name, colour and difficulty level.

    It keeps those for a person and for a computer opponent, so that switching between the two loses nothing.
    """

    is_human: bool
    name: str
    computer: Player  # Only its level and rating are used.
    colour: str | None
    head_start: int
    is_elsewhere: bool
    characters: dict[str, str] = field(default_factory=dict)  # The character's key for each kind of player.
    profile: str | None = None
    choices: dict[str, str] = field(default_factory=dict)  # The "character" and "colour" that were chosen by hand.

    @classmethod
    def of(cls, player: Player) -> "_Chair":
        name, computer = (clean_name(player.name), Player("", GENTLEST)) if player.is_human else (NAMELESS, player)
        head_start = max(0, player.head_start)
        chair = cls(player.is_human, name, computer, player.colour, head_start, player.is_elsewhere)
        chair.profile = player.profile if player.is_here else None
        return chair

    @property
    def kind(self) -> str:
        return HUMAN if self.is_human else kind_of(self.computer)

    @property
    def is_here(self) -> bool:
        return self.is_human and not self.is_elsewhere

    @property
    def character(self) -> str | None:
        return self.characters.get(self.kind)

    @property
    def player(self) -> Player:
        player = Player(self.name, HUMAN, self.colour, self.head_start, character=self.character)
        if not self.is_human:
            return replace(player, level=self.computer.level, rating=self.computer.rating)
        if self.is_elsewhere:
            return replace(player, name=NAMELESS, elsewhere=True)
        return replace(player, profile=self.profile)


class Seating:
    """An editable set-up for a new game: who is in each seat, and the rules. It is always valid to play."""

    def __init__(self, setup: Setup) -> None:
        self._chairs = [_Chair.of(player) for player in setup.players]
        for chair, character in zip(self._chairs, characters_of(setup.players), strict=True):
            chair.characters[chair.kind] = character.key
        self._waiting: list[tuple[int, _Chair]] = []  # A stack of removed players, with their old seats.
        self._starter: _Chair | None = None
        self.set_first(setup.first)
        self.rated = setup.rated
        self.choices = RuleChoices().switched("dynasty", setup.dynasty)
        self.take_rules(setup.rules)
        if setup.draws_quests:
            self.choices = self.choices.switched("quests", True).switched("chosen_quests", False)

    @property
    def players(self) -> tuple[Player, ...]:
        """The players in seat order, with people's names exactly as typed so far, even if empty."""
        return with_characters([chair.player for chair in self._chairs])

    @property
    def has_friends(self) -> bool:
        return any(chair.is_elsewhere for chair in self._chairs)

    def kinds(self, seat: int | None) -> tuple[str, ...]:
        """Returns the kinds of computer opponent available for this seat.

        They are the difficulty levels, and "minstrel" (adaptive strength) unless four other seats already have it.
        """
        others = sum(chair.kind == MINSTREL for other, chair in enumerate(self._chairs) if other != seat)
        has_minstrel = others < len(CHARACTERS[MINSTREL])
        return tuple(kind for kind in KINDS if has_minstrel or kind != MINSTREL)

    @property
    def first(self) -> int | None:
        return next((seat for seat, chair in enumerate(self._chairs) if chair is self._starter), None)

    @property
    def rules(self) -> Rules:
        return self.choices.rules(len(self._chairs))

    @property
    def setup(self) -> Setup:
        players = tuple(replace(player, name=player.name.strip() or NAMELESS) for player in self.players)
        return Setup(players, self.rules, self.is_on("dynasty"), self.first, self.choices.draws_quests, self.rated)

    def is_on(self, option: str) -> bool:
        return self.choices.is_on(option, len(self._chairs))

    def take_rules(self, rules: Rules) -> None:
        self.take_choices(self.choices.taking(rules), rules.players)

    def take_choices(self, choices: RuleChoices, seats: int) -> None:
        """Replaces the selected rule options and the number of seats, but not whether a three-game series is played."""
        self.choices = choices.switched("dynasty", self.is_on("dynasty"))
        self._seat(seats)

    def _seat(self, seats: int) -> None:
        """Changes the number of seats.

        Players who are removed are remembered, and return when seats are added again.
        """
        chairs = self._chairs
        while len(chairs) < seats:
            seat, chair = self._waiting.pop() if self._waiting else (len(chairs), _Chair.of(newcomer(self.players)))
            chairs.insert(seat, chair)
            self._find_character(chair)
        kept = seats_to_keep(self.players, seats)
        self._waiting += reversed([(seat, chair) for seat, chair in enumerate(chairs) if seat not in kept])
        self._chairs = [chairs[seat] for seat in kept]
        for chair, colour in zip(self._chairs, colours_of(self.players), strict=True):
            chair.colour = colour
        self._replace_minstrels()

    def _free_characters(self, chair: _Chair) -> list[str]:
        taken = {other.character for other in self._chairs if other is not chair}
        return [character.key for character in CHARACTERS[chair.kind] if character.key not in taken]

    def _find_character(self, chair: _Chair) -> None:
        """Gives a seat an on-screen character (such as the Queen) that no other seat is using.

        It keeps its previous one if possible, and otherwise prefers one that no other seat would return to.
        """
        free = self._free_characters(chair)
        if free and chair.character not in free:
            everyone = (*self._chairs, *(waiting for _seat, waiting in self._waiting))
            remembered = {other.characters.get(chair.kind) for other in everyone}
            chair.characters[chair.kind] = min(free, key=remembered.__contains__)

    def switch(self, option: str, on: bool) -> None:
        """Turns a rule on or off. A rule that does not fit the number of seats has no effect until it does."""
        self.choices = self.choices.switched(option, on)

    def fits(self, option: str) -> bool:
        """Whether a rule can be switched with these seats."""
        return self.choices.fits(option, len(self._chairs))

    def choose_quests(self, tiles: tuple[str, ...]) -> None:
        self.choices = replace(self.choices, tiles=tiles).switched("quests", True).switched("chosen_quests", True)

    def add(self) -> int:
        """Adds a seat and returns its index, which is not the last if a removed player returns to their old place."""
        before = list(self._chairs)
        self._seat(len(before) + 1)
        return next(seat for seat, chair in enumerate(self._chairs) if chair not in before)

    def remove(self, seat: int) -> None:
        del self._chairs[seat]
        self._replace_minstrels()

    def swap(self, seat: int, other: int) -> None:
        self._chairs[seat], self._chairs[other] = self._chairs[other], self._chairs[seat]

    def set_first(self, seat: int | None) -> None:
        self._starter = None if seat is None else self._chairs[seat]

    def set_human(self, seat: int, is_human: bool, *, elsewhere: bool = False) -> None:
        self._chairs[seat].is_human, self._chairs[seat].is_elsewhere = is_human, elsewhere
        self._find_character(self._chairs[seat])
        self._replace_minstrels()

    def _replace_minstrels(self) -> None:
        """Changes surplus Minstrels (computer opponents of adaptive strength) to the nearest fixed difficulty level.

        There are only four Minstrel characters, so a fifth seat cannot have one.
        """
        for seat in reversed(range(len(self._chairs))):
            if (chair := self._chairs[seat]).kind == MINSTREL and MINSTREL not in self.kinds(seat):
                self.set_level(seat, chair.computer.level)

    def set_name(self, seat: int, name: str, profile: str | None = None) -> None:
        self._chairs[seat].name, self._chairs[seat].profile = name, profile

    def forget_choices(self, seat: int) -> None:
        self._chairs[seat].choices.clear()

    def dress(self, looks: Mapping[int, Player]) -> None:
        """Gives seats their preferred on-screen character and colour, swapping with any seat that already has them.

        `looks` maps a seat to a player whose character and colour it prefers. A choice made by hand on the set-up
        screen overrides that, and nothing is taken from a seat that also prefers it.
        """
        wishes = {
            self._chairs[seat]: (
                self._chairs[seat].choices.get("character", look.character),
                self._chairs[seat].choices.get("colour", look.colour),
            )
            for seat, look in looks.items()
        }
        for chair, (character, colour) in wishes.items():
            if character and not any(other.character == character == wish[0] for other, wish in wishes.items()):
                for other in self._chairs:
                    if other.character == character:
                        other.characters[HUMAN] = chair.characters[HUMAN]
                chair.characters[HUMAN] = character
            if colour and not any(other.colour == colour == wish[1] for other, wish in wishes.items()):
                self._give_colour(chair, colour)

    def set_level(self, seat: int, level: str) -> None:
        """Sets the kind of computer opponent in a seat. `level` must be one of `kinds(seat)`."""
        chair = self._chairs[seat]
        chair.computer = as_kind(chair.computer, level)
        self._find_character(chair)

    def set_character(self, seat: int, character: str) -> None:
        """Gives a person this face for the game. If somebody else at the table has it, the two swap faces."""
        chair = self._chairs[seat]
        for other in self._chairs:
            if other is not chair and other.character == character:
                other.characters[HUMAN] = other.choices["character"] = chair.characters[HUMAN]
        chair.characters[HUMAN] = chair.choices["character"] = character

    def set_colour(self, seat: int, colour: str) -> None:
        """Sets a seat's colour. Whoever had that colour gets this seat's old one."""
        chair = self._chairs[seat]
        self._give_colour(chair, colour)
        for other in self._chairs:
            if other.choices.get("colour") == colour:
                del other.choices["colour"]
        if chair.is_here:
            chair.choices["colour"] = colour

    def _give_colour(self, chair: _Chair, colour: str) -> None:
        for other in self._chairs:
            if other is not chair and other.colour == colour:
                other.colour = chair.colour
        chair.colour = colour

    def step_head_start(self, seat: int, steps: int) -> None:
        chair = self._chairs[seat]
        chair.head_start = min(LARGEST_HEAD_START, max(0, chair.head_start + steps * HEAD_START_STEP))


def for_phones(setup: Setup) -> Setup:
    """Returns the set-up with every person on another device, and with at least two of them."""
    seating = Seating(for_several_people(setup, elsewhere=False))
    for seat, player in enumerate(seating.players):
        if player.is_human:
            seating.set_human(seat, True, elsewhere=True)
    return replace(seating.setup, rated=False)


def with_person_here(setup: Setup) -> Setup:
    """Returns the set-up with its first person at this computer, if all its people were on other devices."""
    people = [seat for seat, player in enumerate(setup.players) if player.is_human]
    if not people or any(player.is_here for player in setup.players):
        return setup
    seating = Seating(setup)
    seating.set_human(people[0], True)
    return seating.setup


def for_several_people(setup: Setup, *, elsewhere: bool) -> Setup:
    """Returns the set-up adjusted for playing with other people.

    If `elsewhere` is true, at least one seat is for a person here, and one for a person at another computer. Otherwise
    at least two seats are for people, and all the people play at this computer.
    """
    seating = Seating(with_person_here(setup))
    for seat, player in enumerate(setup.players):
        if player.is_elsewhere and not elsewhere:
            seating.set_human(seat, True)
    computers = [seat for seat, player in enumerate(setup.players) if not player.is_human]
    if elsewhere and not seating.has_friends:
        seating.set_human(computers[0] if computers else -1, True, elsewhere=True)
        for seat in reversed(computers[1:]):  # They were opponents for playing alone.
            seating.remove(seat)
    elif not elsewhere:
        for seat in computers[: max(0, 2 - len(setup.players) + len(computers))]:
            seating.set_human(seat, True)
    return seating.setup
