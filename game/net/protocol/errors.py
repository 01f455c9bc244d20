"""Why something did not work between two computers. The window has the words."""

from enum import Enum


class Problem(Enum):
    """A value is the `code` of an error message."""

    # A host's refusals of a seat.
    OTHER_VERSION = "other_version"
    NO_SUCH_TABLE = "no_such_table"  # A wrong code, or a table that has expired.
    BAD_TOKEN = "bad_token"
    TABLE_FULL = "table_full"
    TURNED_AWAY = "turned_away"  # The host said no to a knock, or nothing.
    SERVER_FULL = "server_full"

    # A host's reasons for ending a connection.
    TABLE_CLOSED = "table_closed"
    REMOVED = "removed"  # The table's creator has freed the seat.
    REPLACED = "replaced"  # The same token has come from another window.
    TOO_FAST = "too_fast"

    # A host's refusals of one request.
    BAD_MESSAGE = "bad_message"
    NOT_ALLOWED = "not_allowed"
    NOT_READY = "not_ready"  # A seat is still free, or the game has not begun.
    NOT_YOUR_TURN = "not_your_turn"
    WRONG_INDEX = "wrong_index"
    ILLEGAL_MOVE = "illegal_move"
    NOT_SAVED = "not_saved"  # The host's disk is full, or refuses.

    # What this computer finds for itself.
    NO_ANSWER = "no_answer"  # A firewall, a guest network, or a computer that is off.
    NOT_LISTENING = "not_listening"  # The computer is there, and no game is open on it.
    UNKNOWN_NAME = "unknown_name"  # The address's name cannot be looked up.
    NO_NETWORK = "no_network"  # This computer has no way to that address.
    BAD_CERTIFICATE = "bad_certificate"
    WRONG_ADDRESS = "wrong_address"  # Something answers, and it is no table; or a server's URL is mistyped.
    CONNECTION_LOST = "connection_lost"
    BROKEN_RULES = "broken_rules"  # The host has sent nonsense, an illegal game, or a changed past.
    CANNOT_LISTEN = "cannot_listen"  # This computer will not let the game open a port.
    ALREADY_HOSTED = "already_hosted"  # Another running copy has this table open.
    NO_INVITATION = "no_invitation"  # Pasted text holds no invitation, or no server's URL.


class Refused(Exception):
    """The one error that reading a message, or acting on it, may raise."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.value)
        self.problem = problem
