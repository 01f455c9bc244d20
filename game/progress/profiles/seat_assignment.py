"""Assigns profiles to the seats on a set-up screen."""

from dataclasses import replace

from game.i18n import _
from game.play.player_names import name_key
from game.play.rated_play import can_be_rated
from game.play.setup.editable_setup import Seating
from game.play.setup.new_game import Setup
from game.progress.profiles.household import NOBODY, Household, Profile, least_used_look, one_seat_each
from game.progress.profiles.profile_store import Change
from game.rules import Player


class SeatAssignment:
    """Keeps the seats on a set-up screen matched to profiles, with each profile in at most one seat.

    A person with no profile is a guest, whose games count for nobody. Nothing here changes an existing profile.
    """

    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self.household = Household()
        self._typed: set[int] = set()  # The seats whose name is being typed, which `meet` must not correct.

    def meet(self, household: Household, *, fills_blanks: bool = True) -> None:
        """Updates the seats from newly loaded profiles, so that each person has their current name and appearance.

        If several seats have no name, the later ones are filled, unless their names are about to be typed.
        """
        self.household, seated = household, set()
        for seat, player in self._people.items():
            profile = household.profile(self.whose(seat))
            is_blank = not (player.profile or name_key(player.name))
            if seat in self._typed or (is_blank and not fills_blanks):
                self.type_name(seat, player.name)
            elif (
                household.is_deleted(player)
                or profile.hidden
                or profile.id in seated
                or (is_blank and seat != min(self._people))
            ):
                self._vacate(seat)
            elif profile.id in household:
                self.seating.set_name(seat, profile.name, profile.id)
            seated |= {profile.id} - {NOBODY}
        self._apply_looks()

    def whose(self, seat: int) -> str:
        """Returns the id of the profile in a person's seat."""
        return self.household.owner(self.seating.players[seat])

    def is_guest(self, seat: int) -> bool:
        return seat in self._people and self.whose(seat) == NOBODY

    @property
    def can_be_rated(self) -> bool:
        """Whether these seats may play a rated game. A guest has no rating to play against."""
        return can_be_rated(self.seating.players) and not any(map(self.is_guest, self._people))

    def seat_of(self, profile: Profile) -> int | None:
        return next((seat for seat in self._people if self.whose(seat) == profile.id), None)

    def seat(self, seat: int, profile: Profile) -> None:
        """Puts a profile in a seat. If it is already in another seat, the players in the two seats swap."""
        if (other := self.seat_of(profile)) is not None:
            self.seating.swap(seat, other)
        else:
            self.seating.set_human(seat, True)
            self.seating.forget_choices(seat)
        self.seating.set_name(seat, profile.name, profile.id)
        self._typed.discard(seat)
        self._apply_looks()

    def seat_guest(self, seat: int) -> None:
        others = [player for other, player in enumerate(self.seating.players) if other != seat]
        character, colour = least_used_look(self.household.profiles, others)
        self.seating.set_human(seat, True)
        self.seating.set_name(seat, _("Guest"), NOBODY)
        self.seating.forget_choices(seat)
        self._apply_looks({seat: Player("", colour=colour, character=character)})

    def fill(self, seat: int) -> None:
        """Puts in a seat the first named profile that has no seat, or a guest if there is none."""
        waiting = (each for each in self.household.profiles if not each.is_nameless and self.seat_of(each) is None)
        self.seat(seat, profile) if (profile := next(waiting, None)) else self.seat_guest(seat)

    def type_name(self, seat: int, name: str) -> None:
        """Sets a seat's name to what was typed, which chooses the profile with that name or a new one."""
        is_guest = not name_key(name) and len(self._people) > 1
        self.seating.set_name(seat, name, NOBODY if is_guest else self.household.called(name).id)
        self._typed.add(seat)

    def settled(self) -> tuple[Setup, Change]:
        """Returns the set-up with a profile id for each person, and a function that adds the new people's profiles."""
        self._apply_looks()
        setup = self.seating.setup
        players = [
            replace(each, profile=self.household.owner(each)) if each.is_here else each for each in setup.players
        ]
        setup = replace(setup, players=one_seat_each(players), rated=setup.rated and self.can_be_rated)
        return setup, lambda household: household.with_players(setup.players)

    @property
    def _people(self) -> dict[int, Player]:
        return {seat: player for seat, player in enumerate(self.seating.players) if player.is_here}

    def _vacate(self, seat: int) -> None:
        """Gives a seat to somebody else, because its profile cannot have it."""
        self.seating.rated = False  # The newcomer did not choose that.
        if len(self._people) > 1 or self.household.profiles:
            self.fill(seat)
        else:
            self.seat(seat, self.household.newcomer(""))

    def _apply_looks(self, given: dict[int, Player] | None = None) -> None:
        """Gives each seated person their profile's face and colour, or those in `given` for their seat."""
        profiles = {seat: self.household.profile(self.whose(seat)) for seat in self._people}
        looks = {seat: each.player() if each.id in self.household else Player("") for seat, each in profiles.items()}
        self.seating.dress(looks | (given or {}))
