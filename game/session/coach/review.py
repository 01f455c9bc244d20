"""A whole game's grades, worked out on a thread of their own."""

import threading
from collections.abc import Collection

from game import ai
from game.rules import Game
from game.session.coach import review_file
from game.session.coach.grades import Grade, Summary, grade, summarise

_SAVE_EVERY = 16  # Grades.


class Review:
    """Starts with whatever was kept of it. Everything here may be read at any moment, and only `wait` blocks."""

    def __init__(self, game: Game, first_seats: Collection[int] = ()) -> None:
        """The decisions of `first_seats` are graded before the others."""
        self.game = game
        self.error: Exception | None = None  # Why the work broke off; an ai.WeightsError can be shown as it is.
        self._order = sorted(range(len(game.moves)), key=lambda index: game.positions[index].seat not in first_seats)
        self._grades: list[Grade | None] = [None] * len(game.moves)
        for kept in review_file.load(game):
            self._grades[kept.index] = kept
        self._stop = ai.Stop()
        self._thread: threading.Thread | None = None

    @property
    def grades(self) -> tuple[Grade, ...]:
        """Those that are ready, in the order of play. Forced moves have one too, for the chart."""
        return tuple(each for each in self._grades if each)

    def grade_at(self, index: int) -> Grade | None:
        return self._grades[index]

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return len(self.grades) / len(self._grades) if self._grades else 1.0

    @property
    def is_complete(self) -> bool:
        return all(self._grades)

    @property
    def is_running(self) -> bool:
        return self._thread is not None and self._thread.is_alive() and not self._stop.is_set()

    def summary(self, seat: int) -> Summary:
        return summarise(self.grades, seat)

    def start(self) -> None:
        """Begins, or goes on after `cancel`."""
        if self.is_running or self.is_complete:
            return
        self._stop, self.error = ai.Stop(), None
        self._thread = threading.Thread(target=self._work, args=(self._stop, self._thread), name="review", daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        """Stops at once, and keeps what is done."""
        self._stop.set()

    def wait(self, seconds: float | None = None) -> None:
        """Until the work has ended and is saved."""
        if self._thread:
            self._thread.join(seconds)

    def _work(self, stop: ai.Stop, predecessor: threading.Thread | None) -> None:
        if predecessor:
            predecessor.join()  # Its last save must not land on top of ours.
        unsaved = 0
        try:
            for index in self._order:
                if self._grades[index] is None:
                    self._grades[index] = grade(self.game, index, stop=stop)
                    unsaved = (unsaved + 1) % _SAVE_EVERY
                    if not unsaved:
                        review_file.save(self.game, self.grades)
        except ai.Stopped:
            pass
        except Exception as error:
            self.error = error
        if unsaved:
            review_file.save(self.game, self.grades)
