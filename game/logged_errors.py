"""A way for any layer to carry on after an error, and still leave it in the log."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def logged(*errors: type[Exception]) -> Iterator[None]:
    """Like `contextlib.suppress`, for errors that should not happen and that the player is not told about.

    `game.storage.log` writes each distinct one to the log file once.
    """
    try:
        yield
    except errors:
        logging.getLogger(__name__).exception("The game carried on after this error.")
