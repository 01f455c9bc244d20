"""Pastes a deal code from the clipboard."""

from game.play.setup.deal_code_entry import LONGEST_TEXT, DealCodeEntry
from game.system.window import pasted_text


def paste_code(deal: DealCodeEntry) -> None:
    deal.set_text(" ".join(pasted_text().split())[:LONGEST_TEXT])
