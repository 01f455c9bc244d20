"""Rate limits that slow down a computer which sends too many messages, or tries to guess codes."""

import asyncio
import time

from game.net.protocol import limits


class TokenBucket:
    """A rate limiter that allows a burst of `at_once` actions, and after that `a_second` actions per second."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._most, self._rate = at_once, a_second
        self._left, self._counted = float(at_once), time.monotonic()

    def take(self) -> bool:
        """Uses up one action if the limit allows it, and returns whether it did."""
        now = time.monotonic()
        self._left, self._counted = min(self._most, self._left + (now - self._counted) * self._rate), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class WrongCodeDelay:
    """Slows down guessing, by delaying the answer to each wrong invitation code, server key or reconnection token.

    The delays for one IP address add up, however many connections it opens.
    """

    def __init__(self) -> None:
        self._busy_until: dict[str, float] = {}

    async def wait(self, address: str) -> None:
        now = time.monotonic()
        wait = max(0.0, self._busy_until.get(address, now) - now) + limits.WRONG_TRY_SECONDS
        wait = min(wait, limits.LONGEST_WRONG_TRY_SECONDS)
        self._busy_until[address] = until = now + wait
        await asyncio.sleep(wait)
        if self._busy_until.get(address) == until:
            del self._busy_until[address]
