"""Creates the event loop on which all network code runs."""

import asyncio


def new_runner() -> asyncio.Runner:
    """Returns a runner with a selector loop, on every system.

    Windows's default loop closes a listening socket after one failed accept, and can wait for ever for a connection
    that was reset.
    """
    return asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
