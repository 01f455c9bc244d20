"""The error codes of network play, and the exception that carries one. The screens supply the wording."""

from enum import Enum


class Problem(Enum):
    """A reason why a network connection or request failed. Its value is the `code` in an error message."""

    # Reasons why a host refuses to seat a player.
    OTHER_VERSION = "other_version"
    NO_SUCH_TABLE = "no_such_table"  # A wrong code, or a table that has expired.
    BAD_TOKEN = "bad_token"
    TABLE_FULL = "table_full"
    TURNED_AWAY = "turned_away"  # The table's creator declined the request to join, or did not answer it.
    SERVER_FULL = "server_full"

    # A host's reasons for ending a connection.
    TABLE_CLOSED = "table_closed"
    REMOVED = "removed"  # The table's creator has freed the seat.
    REPLACED = "replaced"  # Another window has connected with the same token.
    TOO_FAST = "too_fast"

    # Reasons why a host refuses a single request.
    BAD_MESSAGE = "bad_message"
    NOT_ALLOWED = "not_allowed"
    NOT_READY = "not_ready"  # A seat is still free, or the game has not begun.
    NOT_YOUR_TURN = "not_your_turn"
    WRONG_INDEX = "wrong_index"
    ILLEGAL_MOVE = "illegal_move"
    NOT_SAVED = "not_saved"  # The host could not write to its disk.

    # Problems that the client detects itself.
    NO_ANSWER = "no_answer"  # A firewall, a guest network, or a computer that is off.
    NOT_LISTENING = "not_listening"  # The computer is there, and no game is open on it.
    UNKNOWN_NAME = "unknown_name"  # The address's name cannot be looked up.
    NO_NETWORK = "no_network"  # This computer has no route to that address.
    BAD_CERTIFICATE = "bad_certificate"  # No authority that this computer trusts vouches for the server.
    WRONG_HOST = "wrong_host"  # What answers does not have the pinned certificate.
    NEEDS_ENCRYPTION = "needs_encryption"  # The host takes plain connections only from its own network.
    WRONG_ADDRESS = "wrong_address"  # What answers is not a game server, or a server's URL is mistyped.
    CONNECTION_LOST = "connection_lost"
    BROKEN_RULES = "broken_rules"  # The host sent a bad message or an illegal game, or changed earlier moves.
    WENT_BACK = "went_back"  # The host has lost moves that this computer saw, as after restoring a backup.
    NOT_AGREED = "not_agreed"  # The host has a game, or moves in this computer's seats, that did not come from here.
    CANNOT_LISTEN = "cannot_listen"  # This computer will not let the game open a port.
    ALREADY_HOSTED = "already_hosted"  # Another running copy has this table open.
    NO_INVITATION = "no_invitation"  # Pasted text holds no invitation, or no server's URL.


DISAGREEMENTS = (Problem.WENT_BACK, Problem.NOT_AGREED)  # After these, the player may choose to go on anyway.


class Refused(Exception):
    """Raised when a network message, request or connection fails, with a `Problem` that says why.

    It is the only error that reading a message, or acting on one, may raise.
    """

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.value)
        self.problem = problem
