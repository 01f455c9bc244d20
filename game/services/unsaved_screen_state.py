"""The state that is kept between screens but never saved.

That is the latest campaign result, and the kingdoms entered to score a cardboard game or to set up a position.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from game.player_data import PlayerData
from game.storage.settings import Settings

if TYPE_CHECKING:
    from game.play.game_night.game_night_state import GameNight
    from game.play.positions.position_draft import PositionDraft
    from game.services.campaign_session import CampaignSession


class Sessions:
    """Holds the unsaved state of the campaign, the scorer and the position editor, until the program ends.

    Each is created on first use, so that the menu opens sooner.
    """

    def __init__(self, data: PlayerData, settings: Settings) -> None:
        self._data, self._settings = data, settings
        self._game_night: GameNight | None = None
        self._position: PositionDraft | None = None

    @cached_property
    def campaign(self) -> "CampaignSession":
        from game.services.campaign_session import CampaignSession

        return CampaignSession(self._data, self._settings)

    @property
    def game_night(self) -> "GameNight":
        from game.play.game_night.game_night_state import GameNight

        self._game_night = self._game_night or GameNight(self._settings.last_setup)
        return self._game_night

    @property
    def position(self) -> "PositionDraft":
        from game.play.positions.position_draft import PositionDraft

        self._position = self._position or PositionDraft()
        return self._position

    @property
    def has_unsaved_kingdoms(self) -> bool:
        """Whether quitting would lose kingdoms that the user entered for scoring."""
        return bool(self._game_night and self._game_night.has_paint)

    @property
    def has_unsaved_position(self) -> bool:
        return bool(self._position and self._position.is_unsaved)
