"""Encodes which pieces a kingdom is made of, so that a list of games can draw it exactly as the table did.

A kingdom's notation gives only each square's terrain and crowns, but its pictures depend on its pieces.
"""

from dataclasses import replace

from game.play.giant_appearance import GiantSkins, Looks
from game.rules import ALL_DOMINOES, Game, Gem, Kingdom, Laid, Place, SetGem, Square

_DOMINOES = tuple(ALL_DOMINOES.values())
_GEMS = tuple(Gem)
_OFFSET = 8  # Makes a coordinate positive, so that a square fits in one byte.


def pieces_of(game: Game) -> tuple[str, ...]:
    """Returns a text for each seat: its dominoes with their squares, its giants' looks and its gems, between colons."""
    position = game.position
    skins = GiantSkins.after(game.positions, game.moves) if game.rules.giants else GiantSkins.of(position)
    return tuple(
        f"{b''.join(map(_encoded, kingdom.laid)).hex()}:{bytes(looks).hex()}:{_encoded_gems(kingdom).hex()}"
        for kingdom, looks in zip(position.kingdoms, skins.seated, strict=True)
    )


def _encoded(laid: Laid) -> bytes:
    return bytes([_DOMINOES.index(laid.domino), _byte(laid.place.a), _byte(laid.place.b)])


def _encoded_gems(kingdom: Kingdom) -> bytes:
    return b"".join(bytes([_GEMS.index(move.gem), _byte(move.block), move.turns]) for move in kingdom.gems)


def _byte(square: Square) -> int:
    return 16 * (square.x + _OFFSET) + square.y + _OFFSET


def with_pieces(kingdom: Kingdom, pieces: str) -> tuple[Kingdom, Looks]:
    """Returns a kingdom that was read from notation with its dominoes and gems restored, and its giants' looks."""
    dominoes, looks, gems = map(bytes.fromhex, pieces.split(":"))
    laid = (
        Laid(_DOMINOES[index], Place(_square(a), _square(b)))
        for index, a, b in zip(dominoes[::3], dominoes[1::3], dominoes[2::3], strict=True)
    )
    moves = (
        SetGem(_GEMS[index], _square(block), turns)
        for index, block, turns in zip(gems[::3], gems[1::3], gems[2::3], strict=True)
    )
    return replace(kingdom, laid=tuple(laid), gems=tuple(moves)), tuple(looks)


def _square(byte: int) -> Square:
    return Square(byte // 16 - _OFFSET, byte % 16 - _OFFSET)
