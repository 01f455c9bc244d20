"""Opens the three screens on which a position is set up, and the analysis of one."""

from game.rules import Record
from game.scenes.navigator.background_loading import SceneLoader


class PositionNavigator:
    """Opens the position editor, which asks for the players, then the kingdoms, and then the rows."""

    def __init__(self, loader: SceneLoader) -> None:
        self._context, self._stack, self._sessions = loader.context, loader.stack, loader.sessions

    @property
    def is_open(self) -> bool:
        """Whether the position's kingdoms are on screen, or on a screen that Back leads to."""
        from game.scenes.positions.paint_kingdoms import PositionKingdomsScene

        return any(isinstance(scene, PositionKingdomsScene) for scene in self._stack.scenes)

    def players(self) -> None:
        from game.scenes.positions.choose_players import PositionPlayersScene

        self._stack.push(PositionPlayersScene(self._context, self._sessions.position))

    def kingdoms(self) -> None:
        from game.scenes.positions.paint_kingdoms import PositionKingdomsScene

        self._sessions.position.begin()
        self._stack.push(PositionKingdomsScene(self._context, self._sessions.position))

    def rows(self) -> None:
        from game.scenes.positions.choose_rows import PositionRowsScene

        self._stack.push(PositionRowsScene(self._context, self._sessions.position))

    def analyse(self, record: Record) -> None:
        self._context.go.learn.study(record, len(record.game.moves))
