"""Opens the screens that list, edit and merge the profiles on this computer."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.background_job import until_stopped
from game.scenes.framework.scene import Scene
from game.scenes.navigator.scene_loader import SceneLoader

if TYPE_CHECKING:  # The menu opens sooner without these.
    from game.progress.profiles.household import Household, Profile


class ProfileNavigator:
    """Opens the profile screens. It first searches the saved games for players, so that nobody is missing."""

    def __init__(self, loader: SceneLoader) -> None:
        self._loader, self._context = loader, loader.context

    def manage(self) -> None:
        from game.scenes.profiles.profile_list import EveryoneScene

        self._open(lambda _household: EveryoneScene(self._context))

    def choose(self, then: "Callable[[Profile], object]") -> None:
        from game.scenes.profiles.profile_list import EveryoneScene

        self._open(lambda _household: EveryoneScene(self._context, then))

    def choose_merge(self, profile: "Profile", then: "Callable[[Profile], object]") -> None:
        from game.scenes.profiles.merge import MergeScene

        self._open(lambda _household: MergeScene(self._context, profile, then))

    def edit(self, id: str) -> None:
        from game.scenes.profiles.edit_profile import ProfileScene

        self._open(lambda household: ProfileScene(self._context, household.profile(id)))

    def create(self, then: "Callable[[Profile], object]") -> None:
        from game.scenes.profiles.edit_profile import ProfileScene

        self._open(lambda _household: ProfileScene(self._context, None, then))

    def _open(self, build: "Callable[[Household], Scene]") -> None:
        profiles = self._context.data.profiles
        self._loader.wait(
            lambda stop: profiles.stored() if profiles.has_met_everyone else profiles.household(until_stopped(stop)),
            lambda household: self._loader.stack.push(build(household)),
        )
