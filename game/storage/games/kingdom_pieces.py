"""Encodes which pieces a kingdom is made of, so that a list of games can draw it exactly as the table did.

A kingdom's notation gives only each square's terrain and crowns, but its pictures depend on the dominoes and giants.
"""

from dataclasses import replace

from game.play.giant_appearance import GiantSkins, Looks
from game.rules import ALL_DOMINOES, Game, Kingdom, Laid, Place, Square

_DOMINOES = tuple(ALL_DOMINOES.values())
_OFFSET = 8  # Makes a coordinate positive, so that a square fits in one byte.


def pieces_of(game: Game) -> tuple[str, ...]:
    """Returns a text for each seat: each domino and its two squares, a colon, and then each giant's look."""
    position = game.position
    skins = GiantSkins.after(game.positions, game.moves) if game.rules.giants else GiantSkins.of(position)
    return tuple(
        f"{b''.join(map(_encoded, kingdom.laid)).hex()}:{bytes(looks).hex()}"
        for kingdom, looks in zip(position.kingdoms, skins.seated, strict=True)
    )


def _encoded(laid: Laid) -> bytes:
    squares = (16 * (x + _OFFSET) + y + _OFFSET for x, y in (laid.place.a, laid.place.b))
    return bytes([_DOMINOES.index(laid.domino), *squares])


def with_pieces(kingdom: Kingdom, pieces: str) -> tuple[Kingdom, Looks]:
    """Returns a kingdom that was read from notation with its dominoes restored, and the looks of its giants."""
    dominoes, looks = map(bytes.fromhex, pieces.split(":"))
    laid = (
        Laid(_DOMINOES[index], Place(_square(a), _square(b)))
        for index, a, b in zip(dominoes[::3], dominoes[1::3], dominoes[2::3], strict=True)
    )
    return replace(kingdom, laid=tuple(laid)), tuple(looks)


def _square(byte: int) -> Square:
    return Square(byte // 16 - _OFFSET, byte % 16 - _OFFSET)
