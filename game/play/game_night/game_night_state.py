"""The state of Game night, which scores a game played with a real box: its players, rules and entered kingdoms."""

from dataclasses import replace

from game.play.game_night.painted_table import PaintedTable
from game.play.setup.new_game import Setup
from game.rules import Player, Rules


class GameNight(PaintedTable):
    """The data for scoring a game played with physical dominoes, in which every player is a person."""

    def __init__(self, last: Setup) -> None:
        """Starts with empty kingdoms, and the human players from `last`, the set-up of the previous game."""
        people = [replace(p, head_start=0, extra={}, elsewhere=False) for p in last.players if p.is_human][:4]
        players = (*people, *[Player("")] * (2 - len(people)))
        super().__init__(Setup(players, Rules(len(players), row=Rules.usual_row(len(players)))))

    def add(self) -> None:
        super().add()
        for seat in range(len(self.seating.players)):
            self.seating.set_human(seat, True)
