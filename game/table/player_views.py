"""How each player is displayed at the table: name, colours, portrait and pawn."""

from collections.abc import Callable, Sequence
from enum import Enum
from itertools import zip_longest
from typing import NamedTuple

from game.i18n import _
from game.play.characters import characters_of, kind_of
from game.play.player_names import colours_of, names_of
from game.play.setup.dynasty import carried_totals
from game.rules import Player, Record
from game.rules.game_kind import Owner
from game.rules.record import HUMAN
from game.rules.scoring import dynasty_totals
from game.ui.font_fallback import face_for
from game.ui.graphemes import letters_of
from game.ui.shapes import Variant
from game.ui.wood_ribbon_tooltips import RibbonColours


class PlayerColours(NamedTuple):
    """A player's emblem and the shades of their colour.

    `ink` is dark enough both for text on parchment and as a background for light text.
    """

    emblem: str
    main: str
    dark: str
    light: str
    ink: str
    prize_castle: str | None = None  # The key of a castle from the campaign, which replaces the emblem's own.

    @property
    def cloth(self) -> RibbonColours:
        return RibbonColours(self.main, self.dark, self.light)

    @property
    def shield(self) -> str:
        return f"shield-{self.emblem}"

    @property
    def castle(self) -> str:
        return f"castle-{self.emblem}"

    @property
    def castle_art(self) -> Variant:
        """The castle that stands in this player's kingdom. The prize castles' SVG files are drawn in red."""
        if not self.prize_castle:
            return Variant(self.castle)
        return Variant(f"castles/{self.prize_castle}", tuple(zip(PLAYER_COLOURS["red"].cloth, self.cloth, strict=True)))

    def with_castle(self, prize_castle: str | None) -> "PlayerColours":
        return self._replace(prize_castle=prize_castle)

    @property
    def king(self) -> str:
        return f"king-{self.emblem}"


COACH = "portrait-coach"

PLAYER_COLOURS = {
    "red": PlayerColours("heart", "#D2453A", "#9E2F2C", "#EE7A62", "#992C29"),
    "blue": PlayerColours("moon", "#3E60C8", "#2E4796", "#7F9CEA", "#2E4796"),
    "pink": PlayerColours("star", "#DC90E2", "#A9589F", "#F2B4E6", "#82357A"),
    "green": PlayerColours("leaf", "#27B090", "#15766C", "#6CD2BE", "#0E5E56"),
    "yellow": PlayerColours("sun", "#E8A020", "#A86A10", "#F8CE6A", "#754808"),
}


class Mood(Enum):
    """The facial expression on a player's portrait. Each value is the id of a group in the portraits' SVG files."""

    CALM = "calm"
    GLAD = "glad"
    SAD = "sad"
    THINKING = "thinking"


def portrait_of(character: str, mood: Mood = Mood.CALM) -> Variant:
    hide_calm = '<g id="calm">', '<g display="none">'
    swaps = () if mood is Mood.CALM else (hide_calm, (f'<g id="{mood.value}" display="none">', "<g>"))
    return Variant(f"characters/{character}-portrait", swaps)


class SeatView(NamedTuple):
    """One player as they are displayed: their name, colours, level and character."""

    name: str
    colours: PlayerColours
    level: str  # Or MINSTREL.
    character: str
    carried: int | None = None  # The points of a Dynasty's earlier games.

    @property
    def is_human(self) -> bool:
        return self.level == HUMAN

    @property
    def portrait(self) -> Variant:
        return portrait_of(self.character)

    @property
    def pawn(self) -> Variant:
        red = PLAYER_COLOURS["red"].cloth  # The pawns' SVG files are drawn in red.
        return Variant(f"characters/{self.character}-pawn", tuple(zip(red, self.colours.cloth, strict=True)))


Cast = tuple[SeatView, ...]  # The players as they are displayed, in seat order.
CastleOf = Callable[[Player], str | None]  # Looks up the prize castle that a player has chosen.


def legible(name: str, number: int) -> str:
    """Returns a player's name without the letters that no font can draw.

    If any were removed, the player's `number` is added, so that names can still be told apart.
    """
    kept = "".join(letter for letter in letters_of(name) if face_for(letter))
    if kept == name:
        return name
    kept = " ".join(kept.removesuffix(f" {number}").split())
    return f"{kept} {number}" if any(map(str.isalpha, kept)) else _("Player {number}").format(number=number)


def cast_of_game(record: Record, castle_of: CastleOf | None = None) -> Cast:
    carried = dynasty_totals(carried_totals(record))
    cast = cast_of(record.players, carried, own=record.owner is Owner.HOUSEHOLD, castle_of=castle_of)
    gone = () if record.is_over else record.resigned_seats
    return tuple(
        view._replace(name=_("{name} (computer)").format(name=view.name)) if seat in gone else view
        for seat, view in enumerate(cast)
    )


def cast_of(
    players: Sequence[Player], carried: Sequence[int] = (), *, own: bool = True, castle_of: CastleOf | None = None
) -> Cast:
    """Returns each player's display name, colours and character, in seat order.

    `carried` holds their points from the earlier games of a series. `own` is whether the game is the user's and not a
    friend's, in which case a lone unnamed person is called "You". A screen that draws kingdoms passes `castle_of`.
    """
    names = (legible(name, number) for number, name in enumerate(names_of(players, own=own), 1))
    seats = zip_longest(names, colours_of(players), players, characters_of(players), carried)
    return tuple(
        SeatView(
            name,
            PLAYER_COLOURS[colour].with_castle(castle_of(player) if castle_of and own else None),
            kind_of(player),
            character.key,
            points,
        )
        for name, colour, player, character, points in seats
    )
