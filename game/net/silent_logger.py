"""A logger that drops everything, for the `websockets` library.

That library would otherwise log URLs and messages, which hold secrets such as invitation codes.
"""

import logging

UNLOGGED = logging.Logger("network")
UNLOGGED.disabled = True
