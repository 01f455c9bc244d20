"""The size, rate and time limits of network play, each well above normal use. See docs/reference/server.md."""

import sys

MINUTE, DAY = 60, 86_400

REQUEST_BYTES = 8192
REPLY_BYTES = 65_536
UNREAD_BYTES = 1 << 18  # A client that lets more than this pile up is dropped.
NAME_LENGTH = 40

REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 300, 50
REPLIES_AT_ONCE, REPLIES_A_SECOND = 2000, 100
PHRASES_AT_ONCE, PHRASES_A_SECOND = 5, 0.5  # Starting a vote counts as a phrase.
FILES_AT_ONCE, FILES_A_SECOND = 800, 20  # The page's files, for one address.
WRONG_TRY_SECONDS, LONGEST_WRONG_TRY_SECONDS = 0.5, 10

CONNECTIONS = 500 if sys.platform == "win32" else 2500  # On Windows, the event loop can watch only 512 sockets.
CONNECTIONS_FROM_ONE_ADDRESS = 64
TABLES = 500
KNOCKS, KNOCKS_FROM_ONE_ADDRESS = 8, 2
FORMER_CODES = 20

HANDSHAKE_SECONDS = 10
SECONDS_TO_SIT_DOWN = MINUTE
KNOCK_SECONDS = 5 * MINUTE
VOTE_SECONDS = MINUTE
PING_SECONDS, PONG_SECONDS = 10, 15
SHORTEST_CLOCK, LONGEST_CLOCK = 1, 7 * DAY

THINKING_SECONDS = 10
QUEUED_COMPUTER_MOVES = 100  # With this many computer moves queued, new tables with computer players are refused.

LOBBY_SECONDS, FINISHED_SECONDS, PLAYING_SECONDS = 7 * DAY, 365 * DAY, 60 * DAY  # Until an abandoned table expires.
RESULT_SECONDS = 30 * DAY  # A finished game waits at least this long for a player who has not fetched it.
