"""This computer's stay at one shared table: all that goes on whichever screen is on top."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from game.devices import has_focus
from game.i18n import _
from game.net.client.client import Client
from game.net.client.saved_seat_list import is_spent
from game.net.client.thread_messages import Declined, JoinTable, News
from game.net.protocol.errors import Problem
from game.net.protocol.replies import Decided, Said
from game.net.protocol.table_state import ConnectionStatus, Phrase, Question, SeatStatus
from game.rules import Record
from game.scenes.framework.context import Context
from game.scenes.multiplayer.parts.wording import clock_face, phrase_words, refusal_words
from game.table.player_views import Cast, cast_of

SPEECH_SECONDS = 4.0


@dataclass
class Speech:
    phrase: Phrase
    seconds_left: float = SPEECH_SECONDS


class NetworkSession:
    def __init__(self, context: Context, client: Client) -> None:
        self.client = client
        self.go, self._devices, _settings, self._data, self._toasts = context
        self.speeches: dict[int, Speech] = {}  # By seat.
        self.is_at_table = False  # The table is on top, and shows speech, votes and turns for itself.
        self.is_covered = False  # The table is open, under another screen.
        self._title = self._devices.window.title
        self._call = self._clock = ""
        self._is_noted = False
        self._kept: Record | None = None
        self._friends = 0

    @property
    def cast(self) -> Cast:
        return cast_of(self.client.table.players) if self.client.table else ()

    @property
    def stage(self) -> Hashable:
        """Changes when another screen is called for: on sitting down, and for each new game."""
        return self.client.game or ("lobby" if self.client.table else None)

    @property
    def has_failed(self) -> bool:
        """Once a game's end has come, it is shown whatever has become of the table."""
        return self.client.status is ConnectionStatus.FAILED and not self._is_over

    @property
    def _is_over(self) -> bool:
        return self.client.game is not None and self.client.game.record.game.is_over

    @property
    def clock(self) -> str:
        seconds = self.client.seconds_left
        return "" if seconds is None else clock_face(math.ceil(seconds))

    def update(self, seconds: float) -> bool:
        """Whether the picture must be drawn again."""
        changed, speakers, clock = self.client.poll(), len(self.speeches), self._clock
        for speech in self.speeches.values():
            speech.seconds_left -= seconds
        self.speeches = {seat: speech for seat, speech in self.speeches.items() if speech.seconds_left > 0}
        self._clock = self.clock
        if changed:
            for news in self.client.take_news():
                self._hear(news)
            self._keep()
            self._greet()
            self._note_farewell()
            self._call_player()
        return changed or speakers != len(self.speeches) or clock != self._clock

    def end(self, *, for_good: bool) -> None:
        self.client.poll()
        self._keep()
        game = self.client.game
        self._data.saved_seats.put_away(self.client, for_good=for_good or is_spent(game.record if game else None))
        self._devices.window.set_title(self._title)

    def _hear(self, news: News) -> None:
        match news:
            case Said(seat, phrase) if seat < len(self.cast):
                self._devices.play_sound("speech")
                if self.is_at_table:
                    self.speeches[seat] = Speech(phrase)
                else:
                    self._toasts.tell(f"{self.cast[seat].name}: {phrase_words(phrase)}")
            case Decided(Question.UNDO, agreed=True):
                self._toasts.tell(_("Everyone agrees: the move is taken back."))
            case Decided(Question.UNDO, refuser=None):
                self._toasts.tell(_("The move is not taken back."))
            case Decided(refuser=int(seat)) if seat < len(self.cast) and seat not in self.client.seats:
                self._toasts.tell(_("{name} said no.").format(name=self.cast[seat].name))
            case Declined(problem) if words := refusal_words(problem):
                self._toasts.tell(words)

    def _keep(self) -> None:
        if self.client.saved_seat and not self._is_noted:
            self._is_noted = True
            self._data.saved_seats.note_visit(self.client.saved_seat)
            self._note_new_faces()
        if (game := self.client.game) and game.record.game.is_over and game.record != self._kept:
            self._kept = game.record
            self._data.game_store.save(game.record)

    def _note_new_faces(self) -> None:
        connect_request, seats = self.client.connect_request, sorted(self.client.seats)
        seated = zip(connect_request.visitors if isinstance(connect_request, JoinTable) else (), seats, strict=False)
        if any(visitor.character not in (None, self.cast[seat].character) for visitor, seat in seated):
            self._toasts.tell(_("Somebody has that face already, so you have another."))

    def _greet(self) -> None:
        seats = self.client.table.seats if self.client.table and not self.client.game else ()
        before, self._friends = self._friends, sum(seat.presence is SeatStatus.PRESENT for seat in seats)
        if 0 < before < self._friends:
            self._devices.play_sound("score")

    def _note_farewell(self) -> None:
        """After a game, a table that has gone is no trouble. It only means that there will be no rematch."""
        if self.client.problem is Problem.TABLE_CLOSED and not self.has_failed:
            self._toasts.tell(_("The host has closed the table"))

    def _call_player(self) -> None:
        """The title says what the others wait for, to a player who is in another window."""
        before, self._call = self._call, self._what_is_awaited()
        self._devices.window.set_title(" · ".join(filter(None, (self._call, self._title))))
        if self._call and self._call != before:
            if not has_focus():
                self._devices.window.call_for_attention()
            if self._call != _("Your turn"):
                self._devices.play_sound("handover")
            elif self.is_covered:
                self._devices.play_sound("your-turn")
            if self.is_covered or self._is_over:
                self._toasts.tell(self._call)

    def _what_is_awaited(self) -> str:
        client, table = self.client, self.client.table
        if not (table and client.saved_seat) or client.status is not ConnectionStatus.SEATED:
            return ""
        if table.knocks:
            return _("Somebody wants to join")
        if table.vote and table.vote.waiting & client.seats:
            return _("A question for you")
        keen = [number for number, seat in enumerate(table.seats) if seat.wants_more]
        if keen and client.seats.isdisjoint(keen):
            return _("{name} wants to play again").format(name=self.cast[keen[0]].name)
        return _("Your turn") if client.saved_seat.is_my_turn else ""
