"""A logger that drops everything. `websockets` would log URLs and messages, and those hold codes and tokens."""

import logging

UNLOGGED = logging.Logger("network")
UNLOGGED.disabled = True
