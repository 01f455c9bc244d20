"""The thread behind a `Client`. It connects, comes back by itself when it is cut off, and keeps the ticket."""

import asyncio
import random
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from functools import partial

from websockets.asyncio.client import ClientConnection
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed

from game.net import limits, requests, tickets
from game.net.approach import Approach
from game.net.problems import Problem, Refused
from game.net.replies import Decided, ErrorReply, Knocked, Reply, Said
from game.net.sitting import Sitting
from game.net.snapshot import Declined, Errand, News, Snapshot
from game.net.state import Question, Status
from game.net.throttle import Allowance
from game.net.tickets import Ticket
from game.net.wire import Message, encode
from game.rules import Move
from game.storage import writer
from game.storage.log import log_exception

FIRST_PAUSE, LONGEST_PAUSE = 0.25, 5.0  # Between tries to come back.
_TRIES_FOR_A_SEAT = 6  # When the line breaks before the host has answered.
_GOODBYE_SECONDS = 2

_SEAT_IS_GONE = (Problem.TABLE_CLOSED, Problem.REMOVED)
_ENDS_IT = (*_SEAT_IS_GONE, Problem.REPLACED)
_IS_OPEN_ELSEWHERE = (Problem.REPLACED, Problem.ALREADY_HOSTED)
_MAY_PASS = (Problem.NOT_SAVED, Problem.TOO_FAST)


class Link:
    """`send`, `send_move` and `close` are for any thread."""

    def __init__(self, errand: Errand, publish: Callable[[Snapshot | News], None]) -> None:
        self._approach, self._publish = Approach(errand), publish
        self._runner = asyncio.Runner()
        self._loop = self._runner.get_loop()
        self._closing, self._ended = asyncio.Event(), Future[Problem | None]()
        self._is_leaving = False
        self._connection: ClientConnection | None = None
        self._unconfirmed: dict[int, Move] = {}  # By index.

    def run(self) -> None:
        problem = None
        try:
            with self._runner:
                self._runner.run(self._main())
        except Refused as refused:
            problem = refused.problem
        except Exception as error:
            log_exception(error)
            problem = Problem.CONNECTION_LOST
        if problem in _SEAT_IS_GONE:
            self._forget_ticket()
        self._ended.set_result(problem)
        self._report(Status.FAILED if problem else Status.CLOSED, problem)

    def send(self, request: requests.Request) -> None:
        self._soon(partial(self._request, request))

    def send_move(self, undos: int, index: int, move: Move) -> None:
        self._soon(partial(self._move, undos, index, move))

    def close(self, *, for_good: bool) -> None:
        self._is_leaving |= for_good
        if for_good:
            self._ended.add_done_callback(self._after_leaving)
        self._soon(self._closing.set)

    @property
    def _sitting(self) -> Sitting:
        return self._approach.sitting

    def _soon(self, work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # It has ended.
            self._loop.call_soon_threadsafe(work)

    async def _main(self) -> None:
        async with AsyncExitStack() as stack:
            await self._approach.prepare(stack)
            work, closing = asyncio.create_task(self._stay()), asyncio.create_task(self._closing.wait())
            await asyncio.wait([work, closing], return_when=asyncio.FIRST_COMPLETED)
            if self._is_leaving and self._connection and self._sitting.seated:
                self._write(requests.Leave())
                await asyncio.wait([work], timeout=_GOODBYE_SECONDS)
            work.cancel()
            with suppress(asyncio.CancelledError):
                await work

    async def _stay(self) -> None:
        """Raises Refused when it is no use trying again."""
        pause, breaks = FIRST_PAUSE, 0
        while True:
            try:
                connection = await self._approach.dial()
            except Refused as refused:
                if not self._sitting.seated and not breaks:
                    raise
                problem = refused.problem
            else:
                problem = await self._converse(connection)
                pause = FIRST_PAUSE if self._sitting.is_up_to_date else pause
                self._sitting.begin_again()
            if self._closing.is_set():
                return
            if self._sitting.seated:
                self._report(Status.RECONNECTING, problem)
            elif (breaks := breaks + 1) >= _TRIES_FOR_A_SEAT:
                raise Refused(problem)
            await asyncio.sleep(pause * random.uniform(0.5, 1))  # Everyone was cut off together.
            pause = min(2 * pause, LONGEST_PAUSE)

    async def _converse(self, connection: ClientConnection) -> Problem:
        """Until the connection ends."""
        self._connection, allowance = connection, Allowance(limits.REPLIES_AT_ONCE, limits.REPLIES_A_SECOND)
        try:
            self._write(self._approach.greeting())
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS + limits.LONGEST_WRONG_TRY_SECONDS) as patience:
                async for message in connection:
                    if not allowance.take():
                        raise Refused(Problem.TOO_FAST)
                    if reply := self._sitting.read(message):
                        patience.reschedule(None)
                        self._hear(reply)
                    await asyncio.sleep(0)
        except TimeoutError:
            return Problem.NO_ANSWER
        except Refused as refused:
            if refused.problem in _MAY_PASS and self._sitting.seated:
                return refused.problem
            raise
        except ConnectionClosed:
            pass
        finally:
            self._connection = None
            await connection.close()
        return Problem.CONNECTION_LOST

    def _hear(self, reply: Reply) -> None:
        sitting = self._sitting
        if isinstance(reply, ErrorReply):
            if reply.problem in _ENDS_IT or not sitting.is_up_to_date:
                raise Refused(reply.problem)
            self._hear_refusal(reply)
        elif isinstance(reply, Knocked):
            if not sitting.seated:
                self._report(Status.KNOCKING)
        elif isinstance(reply, Said | Decided):
            seat = reply.seat if isinstance(reply, Said) else reply.asker
            if isinstance(reply, Decided) and reply.question is Question.UNDO and not reply.agreed:
                sitting.witness.note_no_undo(seat)
            if sitting.ticket and seat < len(sitting.ticket.table.seats):
                self._publish(reply)
        else:
            was_up_to_date, before = sitting.is_up_to_date, sitting.witness.latest
            sitting.hear(reply)
            if before and (now := sitting.witness.latest):
                goes_on = (before.record.id, before.undos) == (now.record.id, now.undos)
                made = len(now.record.game.moves)
                self._unconfirmed = {index: m for index, m in self._unconfirmed.items() if goes_on and index >= made}
            if sitting.is_up_to_date and sitting.ticket:
                self._keep_ticket()
                self._report(Status.SEATED)
                for index, move in () if was_up_to_date else self._unconfirmed.items():
                    self._write(requests.Play(index, str(move)))

    def _hear_refusal(self, error: ErrorReply) -> None:
        if error.index is None:
            self._publish(Declined(error.problem))
        elif error.index in self._unconfirmed:  # Otherwise it was only a repeat of one that has been made.
            self._unconfirmed.clear()
            self._publish(Declined(error.problem, was_move=True))

    def _request(self, request: requests.Request) -> None:
        ticket = self._sitting.ticket
        if not ticket or not self._sitting.is_up_to_date:
            self._publish(Declined(Problem.CONNECTION_LOST))
            return
        vote = ticket.table.vote
        if isinstance(request, requests.Ask) and request.question is Question.UNDO and not vote:
            self._agree_to_undo(min(ticket.seats), request.subject)
        elif vote and vote.question is Question.UNDO and request == requests.CastVote(vote.id, yes=True):
            self._agree_to_undo(vote.asker, vote.subject)
        self._write(request)

    def _agree_to_undo(self, asker: int, moves: int) -> None:
        self._sitting.agree_to_undo(asker, moves)
        self._keep_ticket()  # The undo may come when this window has gone.

    def _move(self, undos: int, index: int, move: Move) -> None:
        """One that is made while the line is down goes when it is up again."""
        latest = self._sitting.witness.latest
        if latest and undos == latest.undos and index >= len(latest.record.game.moves):
            self._unconfirmed[index] = move
            if self._sitting.is_up_to_date:
                self._write(requests.Play(index, str(move)))

    def _write(self, message: Message) -> None:
        if self._connection and not self._connection.transport.is_closing():
            broadcast([self._connection], encode(message))  # Unlike `send`, it does not wait.

    def _report(self, status: Status, problem: Problem | None = None) -> None:
        sitting = self._sitting
        deadline = sitting.deadline if status is Status.SEATED else None
        self._publish(Snapshot(status, problem, sitting.ticket, deadline))

    def _keep_ticket(self) -> None:
        if ticket := self._sitting.ticket:
            writer.later(partial(_keep, ticket))

    def _after_leaving(self, end: Future[Problem | None]) -> None:
        if end.result() not in _IS_OPEN_ELSEWHERE:
            self._forget_ticket()

    def _forget_ticket(self) -> None:
        if ticket := self._approach.ticket:
            writer.later(partial(tickets.forget, ticket))


def _keep(ticket: Ticket) -> None:
    try:
        tickets.keep(ticket)
    except OSError as error:
        log_exception(error)
