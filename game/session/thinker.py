"""An opponent's move, worked out away from the window's thread."""

import threading
from concurrent.futures import Future

from game import ai
from game.rules import Move, Record
from game.rules.deal import Dice


def opponent_seed(record: Record) -> int:
    """Depends on the game and on how far it has gone, so that an undo brings no second chance."""
    return Dice((record.ai_seed or 0) * 256 + len(record.game.moves)).below(1 << 31)


class Thinker:
    def __init__(self, record: Record) -> None:
        self.move: Future[Move] = Future()
        self._stop = ai.Stop()
        threading.Thread(target=self._think, args=(record,), name="opponent", daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def _think(self, record: Record) -> None:
        position = record.game.position
        level = record.players[position.mover].level
        try:
            self.move.set_result(ai.choose(position, level, opponent_seed(record), stop=self._stop))
        except Exception as error:
            self.move.set_exception(error)
