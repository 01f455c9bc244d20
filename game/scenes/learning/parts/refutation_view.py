"""Shows why a move in an ending was wrong: a sentence, and marks on the move and on the domino that punishes it."""

from game.coach.puzzles.refutation import Refutation, RefutationKind, placement_of
from game.i18n import _
from game.rules import Game, Pick, Place
from game.rules.plural_phrases import points
from game.table.player_views import Cast
from game.table.table_view import Table
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset

_BADGE = 34


def reason(refutation: Refutation, cast: Cast) -> str:
    match refutation.punishment:
        case RefutationKind.RIVAL_GETS:
            return _("That lets {name} have the domino marked in red.").format(name=cast[refutation.owner or 0].name)
        case RefutationKind.NO_ROOM:
            return _("That leaves you no room for the domino marked in red.")
        case RefutationKind.FEWER_POINTS:
            return _("The move marked in red costs your kingdom {points}.").format(points=points(refutation.points))


def outlook(lead: int) -> str:
    """Returns the sentence that says how the game ends with best play after a wrong move."""
    if not lead:
        return _("With best play, you end level on points.")
    if lead > 0:
        return _("With best play, you end only {points} ahead.").format(points=points(lead))
    return _("With best play, you end {points} behind.").format(points=points(-lead))


def draw(canvas: Canvas, table: Table, refutation: Refutation, game: Game) -> None:
    """Marks the domino that the refutation is about, and follows it from its row into a kingdom."""
    before = refutation.line.positions[refutation.index]
    number, seat = refutation.domino, refutation.owner
    if number is None:
        wrong, seat = refutation.wrong, before.mover
        number = wrong.number if isinstance(wrong, Pick) else before.this_row[before.turn].domino.number
    place: Place | None = placement_of(number, game)
    if place and seat is not None:
        rects = [table.grid(seat).under(place)]
    else:
        rows = zip((table.position.this_row, table.position.next_row), table.layout.slots, strict=True)
        rects = [
            rect for row, own in rows for slot, rect in zip(row, own, strict=False) if slot.domino.number == number
        ]
    for rect in rects:
        canvas.ring(inset(rect, -8), theme.PARCHMENT, 11, 14)
        canvas.ring(inset(rect, -6), theme.RED, 7, 12)
        canvas.sprite("grade-mistake", centred(rect.topright, _BADGE))
