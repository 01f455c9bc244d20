"""The sheet that opens when a seat is clicked on the set-up screen, to choose who sits there."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.display_text import character_level_name, level_line
from game.i18n import _
from game.play.characters import CHARACTERS, MINSTREL, kind_of
from game.play.setup.deal_code_entry import MakeChange
from game.play.setup.minstrel import KINDS
from game.progress.profiles.household import Profile
from game.progress.profiles.seat_assignment import SeatAssignment
from game.rules.options import SEAT_COUNTS
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.scenes.menus.parts.seat_card import colour_swatches, draw_strength
from game.scenes.widgets.player_face import draw_figure
from game.scenes.widgets.profile_picker import draw_profile, view_of
from game.scenes.widgets.short_names import draw_name
from game.table.player_views import cast_of, portrait_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.widgets import Button, ControlState, Hotspot, Label, Painting, Panel, Widget

_Picture = Callable[[Canvas, FRect], object]

_PEOPLE_CARDS = 7
_CHOICES_WIDTH, _DETAILS_WIDTH = 940, 290


class SeatScene(Sheet):
    """Offers the household's people, a friend on another device and the computer's levels for one seat.

    For a seat that is taken, it also has the colour and the head start. Choosing a player closes the sheet.
    """

    def __init__(self, context: Context, roster: SeatAssignment, seat: int | None, change: MakeChange) -> None:
        """`seat` is None to add a seat. `change` makes each change that can alter the rules."""
        super().__init__(context)
        self._roster, self._seating, self._seat, self._change = roster, roster.seating, seat, change
        self.size = _CHOICES_WIDTH + 56 + (0 if seat is None else _DETAILS_WIDTH + 24), 680

    def title(self) -> str:
        return _("Who else is playing?") if self._seat is None else _("Who sits here?")

    def shown(self) -> None:
        self._roster.meet(self.data.profiles.known)

    def content(self, body: FRect) -> Iterator[Widget]:
        choices, details = across(body, _CHOICES_WIDTH, 0, gap=24)
        people_title, people, computers_title, computers, friend = down(choices, 28, 148, 34, 0, 50, gap=10)
        yield Label(people_title, _("A person at this screen"), theme.HEADING)
        yield from self._people(people)
        yield Label(computers_title.move(0, 3), _("The computer"), theme.HEADING)
        yield from self._computers(computers)
        is_friend = self._seat is not None and self._seating.players[self._seat].is_elsewhere
        invite = partial(self._choose, lambda seat: self._seating.set_human(seat, True, elsewhere=True))
        look = theme.CHOSEN if is_friend else theme.SLIM
        yield Button(across(friend, 480, 0)[0], "friend", _("A friend on a phone or computer"), invite, look, "friend")
        if self._seat is not None:
            yield from self._details(details, self._seat)

    def _choose(self, put: Callable[[int], object]) -> None:
        self._change(lambda: put(self._seating.add() if self._seat is None else self._seat))
        self.go.back()

    def _choose_profile(self, profile: Profile) -> None:
        if self._seat is None and self._roster.seat_of(profile) is not None:
            self.toasts.tell(_("{name} is already playing.").format(name=view_of(profile).name))
        else:
            self._choose(lambda seat: self._roster.seat(seat, profile))

    def _people(self, row: FRect) -> Iterator[Widget]:
        roster = self._roster
        profiles = [each for each in roster.household.profiles if roster.seat_of(each) in (None, self._seat)]
        profiles.sort(key=lambda each: roster.seat_of(each) is None)
        is_crowded = len(profiles) > _PEOPLE_CARDS - 2
        cards = iter(columns(row, _PEOPLE_CARDS))
        for profile in profiles[: _PEOPLE_CARDS - 2 - is_crowded]:
            is_here = roster.seat_of(profile) is not None
            paint = partial(_paint_person, view_of(profile).name, partial(draw_profile, profile), is_here)
            choose = partial(self._choose_profile, profile)
            yield Hotspot(next(cards), f"profile-{profile.id}", choose, paint, default=is_here)
        if is_crowded:
            everyone = partial(self.go.profiles.choose, self._choose_profile)
            yield Hotspot(
                next(cards), "everyone", everyone, partial(_paint_person, _("All players"), _icon("people"), False)
            )
        create = partial(self.go.profiles.create, self._choose_profile)
        yield Hotspot(next(cards), "new", create, partial(_paint_person, _("New player"), _icon("plus"), False))
        paint = partial(
            _paint_person, _("Guest"), _icon("person"), self._seat is not None and roster.is_guest(self._seat)
        )
        tip = _("A visitor, whose results are not kept")
        yield Hotspot(next(cards), "guest", partial(self._choose, roster.seat_guest), paint, tip=tip)

    def _computers(self, row: FRect) -> Iterator[Widget]:
        player = None if self._seat is None else self._seating.players[self._seat]
        offered = self._seating.kinds(self._seat)
        for card, kind in zip(
            columns(row, len(KINDS)), sorted(offered, key=lambda kind: kind != MINSTREL), strict=False
        ):
            is_chosen = player is not None and kind_of(player) == kind
            choose = partial(self._choose, partial(self._put_computer, kind))
            yield Hotspot(card, kind, choose, partial(_paint_computer, kind, is_chosen), default=is_chosen)

    def _put_computer(self, kind: str, seat: int) -> None:
        self._seating.set_level(seat, kind)
        self._seating.set_human(seat, False)

    def _details(self, room: FRect, seat: int) -> Iterator[Widget]:
        player, view = self._seating.players[seat], cast_of(self._seating.players)[seat]
        figure, name, swatches, note, head_start, edit, remove = down(inset(room, 14), 0, 40, 46, 42, 84, 44, 44)
        figure = centred((figure.centerx - 10, figure.centery), min(figure.height, 170))
        yield Panel(room, theme.WELL)
        if player.is_here:
            choose = partial(self.go.profiles.choose_face, view.character, partial(self._seating.set_character, seat))
            yield Hotspot(
                figure,
                "face",
                choose,
                lambda canvas, rect, _state: draw_figure(view, canvas, rect),
                tip=_("Choose a face"),
            )
            yield Label(note, _("A face or colour chosen here is only for this game."), theme.NOTE, "centre", wrap=True)
        else:
            yield Painting(figure, partial(draw_figure, view))
        yield Label(name, _("A friend") if player.is_elsewhere else view.name, theme.TITLE, "centre")
        yield from colour_swatches(swatches, self._seating, seat)
        yield from self._head_start(head_start, seat)
        if player.is_here and self._roster.whose(seat) in self._roster.household:
            open_profile = partial(self._edit_profile, seat)
            yield Button(edit, "edit", _("Edit this player"), open_profile, theme.SLIM, "pencil")
        if len(self._seating.players) > min(SEAT_COUNTS):
            yield Button(
                remove,
                "remove",
                _("Remove this seat"),
                partial(self._choose, self._seating.remove),
                theme.SLIM,
                "cross",
            )

    def _edit_profile(self, seat: int) -> None:
        self._seating.forget_choices(seat)
        self.go.profiles.edit(self._roster.whose(seat), partial(self._roster.seat, seat))

    def _head_start(self, room: FRect, seat: int) -> Iterator[Widget]:
        row, note = down(room, 40, 0, gap=2)
        words, less, figure, more = across(row, 0, 40, 50, 40, gap=4)
        points = self._seating.players[seat].head_start
        yield Label(words, _("Head start"), theme.STRONG)
        yield Label(figure, f"+{points}" if points else "0", theme.FIGURE.sized(20), "centre")
        for rect, step, icon in ((less, -1, "minus"), (more, 1, "plus")):
            yield Button(
                rect, icon, "", partial(self._seating.step_head_start, seat, step), theme.SLIM, icon, repeats=True
            )
        yield Label(
            note, _("Extra points, so that a child and a parent have a close game"), theme.NOTE, wrap=True, top=True
        )


def _icon(name: str) -> _Picture:
    return lambda canvas, rect: canvas.icon(name, inset(rect, 20), theme.INK_SOFT)


def _draw_card(canvas: Canvas, rect: FRect, state: ControlState, *, is_chosen: bool) -> None:
    look = theme.CHOSEN if is_chosen else theme.SLIM
    canvas.box(rect, look.lit if state.lit else look.rest)


def _paint_person(
    name: str, picture: _Picture, is_chosen: bool, canvas: Canvas, card: FRect, state: ControlState
) -> None:
    face, words = down(inset(card, 6, 8), 0, 38, gap=2)
    _draw_card(canvas, card, state, is_chosen=is_chosen)
    picture(canvas, centred(face.center, face.height))
    draw_name(name, theme.HEADING.sized(21), "centre", canvas, words)


def _paint_computer(kind: str, is_chosen: bool, canvas: Canvas, card: FRect, state: ControlState) -> None:
    face, name, stars, about = down(inset(card, 8, 10), 100, 30, 24, 0, gap=3)
    _draw_card(canvas, card, state, is_chosen=is_chosen)
    canvas.sprite(portrait_of(CHARACTERS[kind][0].key), centred(face.center, face.height))
    canvas.text(character_level_name(CHARACTERS[kind][0].key), name, theme.HEADING.sized(24), "centre")
    draw_strength(canvas, stars, kind)
    canvas.text(level_line(kind), about, theme.BODY.sized(15), "centre", wrap=True, top=True)
