"""The ways to the people of the house. Each first looks through the saved games, so that nobody is overlooked."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.job import until_stopped
from game.scenes.navigator.journeys import Journeys
from game.scenes.scene import Scene

if TYPE_CHECKING:  # The menu opens sooner without these.
    from game.progress.profiles import Household, Profile


class ProfileNavigator:
    def __init__(self, journeys: Journeys) -> None:
        self._journeys, self._context = journeys, journeys.context

    def manage(self) -> None:
        from game.scenes.profiles.everyone import EveryoneScene

        self._open(lambda _household: EveryoneScene(self._context))

    def choose(self, then: "Callable[[Profile], object]") -> None:
        from game.scenes.profiles.everyone import EveryoneScene

        self._open(lambda _household: EveryoneScene(self._context, then))

    def choose_merge(self, profile: "Profile", then: "Callable[[Profile], object]") -> None:
        from game.scenes.profiles.merge import MergeScene

        self._open(lambda _household: MergeScene(self._context, profile, then))

    def edit(self, id: str) -> None:
        from game.scenes.profiles.profile import ProfileScene

        self._open(lambda household: ProfileScene(self._context, household.profile(id)))

    def create(self, then: "Callable[[Profile], object]") -> None:
        from game.scenes.profiles.profile import ProfileScene

        self._open(lambda _household: ProfileScene(self._context, None, then))

    def _open(self, build: "Callable[[Household], Scene]") -> None:
        profiles = self._context.data.profiles
        self._journeys.wait(
            lambda stop: profiles.stored() if profiles.has_met_everyone else profiles.household(until_stopped(stop)),
            lambda household: self._journeys.stack.push(build(household)),
        )
