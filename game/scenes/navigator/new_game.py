"""Opens the sheets of the set-up screen."""

from typing import TYPE_CHECKING

from game.scenes.navigator.background_loading import SceneLoader

if TYPE_CHECKING:  # The menu opens sooner without these.
    from game.play.setup.deal_code_entry import DealCodeEntry, MakeChange
    from game.play.setup.editable_setup import Seating
    from game.progress.profiles.seat_assignment import SeatAssignment


class NewGameNavigator:
    def __init__(self, loader: SceneLoader) -> None:
        self._loader, self._context, self._stack = loader, loader.context, loader.stack

    def seat(self, roster: "SeatAssignment", seat: int | None, change: "MakeChange") -> None:
        """Opens the choice of who sits in a seat, or in a new one if `seat` is None."""
        from game.scenes.menus.seat_details import SeatScene

        self._loader.wait(
            lambda _stop: self._context.data.profiles.stored(),
            lambda _household: self._stack.push(SeatScene(self._context, roster, seat, change)),
        )

    def more_rules(self, seating: "Seating", deal: "DealCodeEntry", change: "MakeChange") -> None:
        from game.scenes.menus.more_rules import MoreRulesScene

        self._stack.push(MoreRulesScene(self._context, seating, deal, change))
