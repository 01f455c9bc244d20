"""What every screen is given."""

from typing import NamedTuple

from game.devices import Devices
from game.player_data import PlayerData
from game.scenes.routes import Routes
from game.scenes.toasts import Toasts
from game.storage.settings import Settings


class Context(NamedTuple):
    go: Routes
    devices: Devices
    settings: Settings
    data: PlayerData
    toasts: Toasts
