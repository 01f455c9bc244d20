"""Assigns profiles to the seats on a set-up screen, and works out how the profiles change when the game begins."""

from dataclasses import replace

from game.play.player_names import name_key
from game.play.setup.editable_setup import Seating
from game.play.setup.new_game import Setup
from game.progress.profiles.household import Household, Profile, least_used_look
from game.progress.profiles.profile_store import Change
from game.rules import Player


class SeatAssignment:
    """Keeps the seats on a set-up screen matched to profiles, as people are chosen or names are typed."""

    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self.household = Household()
        self.keeps_earlier_games = True  # See `heir`.
        self._typed: set[str] = set()  # The profile ids of the names that have been typed.

    def meet(self, household: Household) -> None:
        """Updates the seats from newly loaded profiles, so that each person has their current name and appearance.

        A seat's name is cleared if its profile has been hidden, or is also in an earlier seat.
        """
        known_before, self.household = self.household, household
        for seat, player in self._people.items():
            if household.is_deleted(player):
                self.type_name(seat, "")
            elif player.profile in self._typed and player.profile not in known_before:
                self.type_name(seat, player.name)
            elif self._is_shared and not (player.profile or name_key(player.name)):
                self.type_name(seat, player.name)  # A blank seat must not get the nameless profile.
            elif (owner := household.owner(player)) in household:
                profile = household.profile(owner)
                is_double = owner in household.owners(self.seating.players[:seat])
                if (profile.hidden or is_double) and owner not in self._typed:
                    profile = household.called("")
                if owner not in self._typed or profile != known_before.profile(owner):  # They may still be typing.
                    self.seating.set_name(seat, profile.name, profile.id)
        self._apply_looks()

    @property
    def unseated(self) -> list[Profile]:
        seated = self.household.owners(self.seating.players)
        return [profile for profile in self.household.profiles if profile.id not in seated and not profile.is_nameless]

    @property
    def doubled_seats(self) -> list[int]:
        """The seats whose name is also used in another seat."""
        keys = {seat: name_key(player.name) for seat, player in self._people.items()}
        return [seat for seat, key in keys.items() if key and list(keys.values()).count(key) > 1]

    @property
    def heir(self) -> int | None:
        """The seat of the person who can inherit the earlier games that were played without a name, or None.

        That is the first person's seat, if the only profile so far is nameless and everyone seated now has a name.
        """
        people, profiles = self._people, self.household.everyone
        if len(profiles) == 1 and profiles[0].is_nameless and all(name_key(each.name) for each in people.values()):
            return next(iter(people), None)
        return None

    def whose(self, seat: int) -> str:
        """Returns the id of the profile in a seat."""
        return self.household.owner(self.seating.players[seat])

    def seat(self, seat: int, profile: Profile) -> None:
        """Puts a profile in a seat. If the profile is already in another seat, the people in the two seats swap."""
        before = self.seating.players[seat]
        for other in self._people:
            if other != seat and self.whose(other) == profile.id:
                self._put(other, before if before.is_here else self.household.called("").player())
        self.seating.set_human(seat, True)
        self._put(seat, profile.player())
        self._apply_looks({seat: profile.player()})

    def add(self, profile: Profile) -> None:
        self.seat(self.seating.add(), profile)

    def make_person(self, seat: int) -> None:
        if seat in self._people:
            return
        self.seating.set_human(seat, True)
        player = self.seating.players[seat]
        if not player.profile:
            self.type_name(seat, player.name)
        self._apply_looks({seat: self._new_look(seat)} if player.profile is None and self._is_shared else {})

    def type_name(self, seat: int, name: str) -> None:
        """Sets a seat's name to what was typed.

        An existing profile's name also gives the seat that profile's character (avatar) and colour. With a new name,
        the seat stops using the appearance of the profile that was there before.
        """
        before, meant = self.household.profile(self.whose(seat)), self.household.called(name)
        had_their_character = not before.is_nameless and self.seating.players[seat].character == before.character
        self.seating.set_name(seat, name, meant.id)
        self._typed.add(meant.id)
        self._apply_looks(
            {seat: self._new_look(seat)} if had_their_character and meant.id not in self.household else {}
        )

    def settled(self) -> tuple[Setup, Change]:
        """Returns the new game's set-up, with a profile id for each person, and a function that updates the profiles.

        That function creates any new profiles, and records the characters (avatars) and colours that people chose.
        """
        setup = self.seating.setup
        players = [replace(p, profile=self.household.owner(p)) if p.is_here else p for p in setup.players]
        chosen = {seat: self.seating.chosen_by_hand(seat) for seat in self._people}
        if (heir := self.heir) is not None and self.keeps_earlier_games:
            newcomer, nameless = players[heir].profile, self.household.everyone[0].id
            players = [replace(p, profile=nameless) if p.profile == newcomer else p for p in players]
            chosen[heir] = {key: getattr(players[heir], key) for key in ("name", "character", "colour")}

        def change(household: Household) -> Household:
            household = household.with_players(players)
            for seat, choices in reversed(chosen.items()):
                household = household.changing(household.owner(players[seat]), hidden=False, **choices)
            return household

        return replace(setup, players=tuple(players)), change

    @property
    def _people(self) -> dict[int, Player]:
        return {seat: player for seat, player in enumerate(self.seating.players) if player.is_here}

    def _put(self, seat: int, person: Player) -> None:
        self.seating.set_name(seat, person.name, person.profile)
        self.seating.forget_choices(seat)

    @property
    def _is_shared(self) -> bool:
        return len(self._people) > 1

    def _new_look(self, seat: int) -> Player:
        others = [player for other, player in enumerate(self.seating.players) if other != seat]
        character, colour = least_used_look(self.household.profiles, others)
        return Player("", colour=colour, character=character)

    def _apply_looks(self, given: dict[int, Player] | None = None) -> None:
        """Gives each seated person their profile's character (avatar) and colour, or those in `given` for their seat.

        When several people are seated, an unnamed seat does not take its appearance from the profile that has no name.
        """
        profiles = {seat: self.household.profile(self.whose(seat)) for seat in self._people}
        looks = {
            seat: profile.player()
            for seat, profile in profiles.items()
            if profile.id in self.household and not (profile.is_nameless and self._is_shared)
        }
        by_hand = {seat: Player("") for seat in profiles}  # A new person claims only what they chose.
        self.seating.dress(by_hand | looks | (given or {}))
