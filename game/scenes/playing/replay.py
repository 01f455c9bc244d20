"""The replay screen."""

from collections.abc import Iterator
from functools import partial

from game.i18n import _
from game.play.setup.game_copies import branch_from
from game.progress import campaign
from game.rules import Record
from game.scenes.campaign.parts.goal_list import goal_strip
from game.scenes.framework.context import Context
from game.scenes.framework.table_scene import TableScene
from game.system.input_intents import Action, Intent, Point, Release, Signal, Wheel
from game.table import modes
from game.table.describe_move import describe_move
from game.table.table_painter import TableHints
from game.ui import theme
from game.ui.geometry import across, columns, down, inset
from game.ui.widgets import Button, Label, Panel, Slider, Widget

PAUSE = 0.4


class ReplayScene(TableScene):
    """Replays a game move by move. The player can take over at any move and continue it as a new game."""

    def __init__(self, context: Context, record: Record, index: int | None = None, *, playing: bool = False) -> None:
        self._challenge = campaign.challenge_of(record)
        mode = modes.CHALLENGE_REPLAY if self._challenge else modes.REPLAY
        index = record.prelude if index is None else index
        super().__init__(context, mode, record, record.game.positions[index])
        self.record, self._game = record, record.game
        self.index = index  # How many moves have been shown.
        self._playing = playing
        self._waited = 0.0
        if index:
            self.go_to(index)  # Needed because each giant's appearance depends on the earlier moves.
            self._playing = playing

    def go_to(self, index: int) -> None:
        self._playing = False
        if index == self.index + 1:
            self._step()
        else:
            self.index = min(len(self._game.moves), max(0, index))
            game = self._game.until(self.index)
            self.table.show(game.positions, game.moves)

    def _step(self) -> None:
        self.table.finish_motion()
        if self.index < len(self._game.moves):
            self.table.animate(
                self._game.moves[self.index], self._game.positions[self.index + 1], self.table.arrangement
            )
            self.index, self._waited = self.index + 1, 0.0
        self._playing = self._playing and self.index < len(self._game.moves)

    def _play_or_pause(self) -> None:
        if self.index == len(self._game.moves):
            self.go_to(0)
        self._playing = not self._playing

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Point | Release | Signal):
            self.table.finish_motion()
        jumps = {Action.FIRST: 0, Action.LAST: len(self._game.moves)}
        if isinstance(intent, Wheel) and intent.fresh:
            self.go_to(self.index + (1 if intent.steps > 0 else -1))
        elif isinstance(intent, Action) and intent in jumps:
            self.go_to(jumps[intent])
        else:
            super().handle(intent)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        self._waited += 0 if self.table.is_moving else seconds
        if self._playing and self._waited >= (PAUSE if self.devices.animates else 2 * PAUSE):
            self._step()
            return True
        return changed

    def cues(self) -> TableHints:
        seat = self._game.positions[self.index - 1].seat if self.index else None
        return TableHints(
            _("Replay: move {move} of {moves}").format(move=self.index, moves=len(self._game.moves)), seat
        )

    def widgets(self) -> Iterator[Widget]:
        layout, game, last = self.table.layout, self._game, len(self._game.moves)
        words, slider = down(inset(layout.message, 10, 4), 0, 26, 1, gap=1)[:2]
        yield Panel(layout.message, theme.CARD)
        if self.index:
            before = game.positions[self.index - 1]
            yield Label(
                words,
                describe_move(self.table.cast, before, game.moves[self.index - 1]),
                theme.BODY.sized(16),
                "centre",
                wrap=True,
            )
        else:
            yield Label(
                words,
                _("Watch the game, step through it, or drag the slider."),
                theme.BODY.sized(16),
                "centre",
                wrap=True,
            )
        yield Slider(slider, "scrub", self.index, last, self.go_to, entered=self._play_or_pause, default=True)
        previous, play, following = columns(layout.action, 3, 6)
        yield Button(
            previous,
            "previous",
            "",
            partial(self.go_to, self.index - 1),
            theme.PLAIN,
            "previous",
            tip=_("Back one move"),
            repeats=True,
        )
        yield Button(play, "play", "", self._play_or_pause, theme.PRIMARY, "pause" if self._playing else "play")
        yield Button(
            following,
            "next",
            "",
            partial(self.go_to, self.index + 1),
            theme.PLAIN,
            "next",
            tip=_("Forward one move"),
            repeats=True,
        )
        take_over, back = across(layout.tools, 0, 108)
        if game.is_over:
            take_over, analyse, back = across(layout.tools, 0, 44, 76, gap=5)
            go, tip = partial(self.go.learn.analysis, self.record, self.index), _("Analyse this moment")
            yield Button(analyse, "analyse", "", go, theme.QUIET, "branch", tip=tip)
        seat = game.positions[self.index].seat
        tip = "" if seat is None else _("Play on from here, in a new game")
        yield Button(
            take_over,
            "take-over",
            _("Play from here"),
            self._take_over,
            theme.QUIET,
            "person",
            enabled=seat is not None,
            tip=tip,
        )
        yield Button(back, "back", _("Back"), self.back, theme.QUIET)
        yield from self.table.close_up_controls()
        if self._challenge:
            yield from goal_strip(self.table, self._challenge, assisted=self.record.assisted)

    def _take_over(self) -> None:
        def take(seat: int) -> None:
            self.go.branch(self.record, branch_from(self.record, self.index, seat))

        mover = self._game.positions[self.index].mover
        take(mover) if self.record.players[mover].is_here else self.go.choose_seat(
            _("Whose kingdom will you play?"), self.table.cast, take
        )
