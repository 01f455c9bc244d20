"""The shared objects that are passed to every screen."""

from typing import TYPE_CHECKING, NamedTuple

from game.devices import Devices
from game.player_data import PlayerData
from game.scenes.framework.toasts import Toasts
from game.storage.settings import Settings

if TYPE_CHECKING:  # The navigator imports the screens, so they may import it only for its type.
    from game.scenes.navigator import Navigator


class Context(NamedTuple):
    """What every screen is given: the devices, the settings, the saved data, the pop-up messages (`toasts`) and `go`.

    `go` is the object that opens and closes screens.
    """

    go: "Navigator"
    devices: Devices
    settings: Settings
    data: PlayerData
    toasts: Toasts
