"""The rules for when the computer may play in a person's place at a network table, and for how long."""

from game.net.server.saved_table import SavedTable


def minds_one_turn(table: SavedTable, *, is_home: bool) -> bool:
    """Whether a vote gives the computer a single turn. Otherwise it keeps the seat until its player returns.

    A clock gives each turn its own time. On a server, being away is how a game of several days is played.
    """
    return table.clock is not None or not is_home


def may_hand_over(table: SavedTable) -> bool:
    """Whether players may give their own seats to the computer. In a rated game, that would be help."""
    return table.record is not None and not (table.is_over or table.record.rated)


def may_be_minded(table: SavedTable, seat: int, *, is_home: bool, is_away: bool, is_late: bool) -> bool:
    """Whether the others may now vote to let the computer play this seat."""
    owner = table.owner(seat)
    if not (owner and table.record) or table.is_over or table.has_stand_in(owner):
        return False
    if table.clock:
        return is_late
    return is_away and not table.record.rated and (is_home or seat == table.mover)
