"""The exceptions for input that cannot be parsed, and for moves that the rules forbid."""

from enum import Enum

from game.i18n import N_, _


class Refusal(Enum):
    """Why a move is not allowed."""

    SQUARE_TAKEN = N_("That square is already taken.")
    NO_MATCHING_SIDE = N_("One half must touch the castle, or a square of the same terrain.")
    TOO_WIDE = N_("The kingdom would be too wide.")
    TOO_TALL = N_("The kingdom would be too tall.")
    HALVES_APART = N_("The two halves must lie side by side.")
    ALREADY_CLAIMED = N_("That domino is already claimed.")
    NOT_IN_ROW = N_("That domino is not in the open row.")
    MUST_PLACE = N_("This domino fits, so it must be placed.")
    PLACE_FIRST = N_("The domino in hand must be placed first.")
    PICK_FIRST = N_("A domino must be picked first.")
    COVER_FIRST = N_("The giant must be given a crown first.")
    SEND_FIRST = N_("First send a giant away, or keep them all.")
    NO_GIANT_DUE = N_("No giant is waiting for a crown.")
    NO_FOOTPRINTS = N_("A giant can leave only when a domino with footprints has just been laid.")
    NO_FREE_CROWN = N_("That square has no uncovered crown.")
    NO_GIANT_THERE = N_("No giant sits on that square.")
    SENT_TO_SELF = N_("A giant must be sent to a rival, not to yourself.")
    NO_SUCH_SEAT = N_("Nobody sits in that seat.")
    RIVAL_HAS_NO_CROWN = N_("That rival has no uncovered crown.")
    GEM_FIRST = N_("A gem must be set on the treasure first.")
    NO_GEM_DUE = N_("No treasure has just been found, so no gem can be taken.")
    NOT_ON_OFFER = N_("That gem is not on offer.")
    NO_TREASURE_THERE = N_("That block found no treasure. It takes four squares of four different terrains.")
    BLOCK_HAS_GEM = N_("That block already has its gem.")
    NO_SUCH_TURN = N_("A gem is turned by 0, 1, 2 or 3 quarter turns.")
    GAME_OVER = N_("The game is over.")

    def __str__(self) -> str:
        return _(self.value)


class IllegalMove(ValueError):
    """Raised for a move that the rules forbid. `refusal` gives the reason."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class Unreadable(ValueError):
    """Raised for a record, request or code that cannot be parsed. `field` names the faulty part, and may be empty."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(field, problem)
        self.field = field
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.field}: {self.problem}" if self.field else self.problem


class TooNew(Unreadable):
    """Raised for data that seems to come from a newer version of the game, and must not be treated as damaged."""


class WrongEncoding(Unreadable):
    """Raised for a file that is not saved as Unicode. It is not damaged: saving it again as UTF-8 fixes it."""
