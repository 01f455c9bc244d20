"""The screen for choosing the players and rules in Game night, the mode that scores a game with physical dominoes."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.game_night.game_night_state import GameNight
from game.play.player_names import MAX_NAME, NAMELESS
from game.progress.profiles.seat_assignment import SeatAssignment
from game.rules.options import SEAT_COUNTS
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Page
from game.scenes.menus.parts.rule_switches import rule_switches
from game.scenes.menus.parts.seat_card import colour_swatches, seat_row
from game.scenes.widgets.player_face import draw_face
from game.scenes.widgets.profile_picker import load_household
from game.system.input_intents import Device
from game.table.player_views import COACH, cast_of
from game.ui import theme
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.widgets import Button, Label, Painting, Panel, Sprite, TextField, Widget

_LINE = theme.BODY.sized(19)


class GameNightScene(Page):
    """Asks for the players and the rules, and offers to score a finished game or to follow one as it is played."""

    def __init__(self, context: Context, night: GameNight) -> None:
        super().__init__(context)
        self.night, self._seating = night, night.seating
        self._roster = SeatAssignment(night.seating)

    def shown(self) -> None:
        load_household(self, partial(self._roster.meet, fills_blanks=False))

    def title(self) -> str:
        return _("Game night")

    def content(self, body: FRect, corner: FRect) -> Iterator[Widget]:
        seats, options, offers = down(body, 0, 156, 200, gap=14)
        yield from seat_row(seats, len(self._seating.players), self._card, self.night.add)
        yield from rule_switches(options, self._seating, self._switch, self._pick_quests, by_hand=True)
        yield from self._offers(offers)

    def _card(self, card: FRect, seat: int) -> Iterator[Widget]:
        player, seat_view = self._seating.players[seat], cast_of(self._seating.players)[seat]
        inside = inset(card, 14)
        face, name, swatches = down(centred(inside.center, min(inside.width, 280), inside.height), 0, 44, 46)
        typed = "" if player.name == NAMELESS else player.name[:MAX_NAME]
        rename = partial(self._roster.type_name, seat)

        def entered() -> None:
            if self.devices.in_use is Device.GAMEPAD:
                self.go.keyboard(_("Name"), typed, MAX_NAME, rename)
            else:
                self.form.focus = f"name-{seat + 1}" if seat + 1 < len(self._seating.players) else "count"

        yield Panel(card, theme.PANEL._replace(border=seat_view.colours.main, border_width=4))
        yield Painting(face, partial(draw_face, seat_view))
        yield TextField(name, f"name-{seat}", typed, rename, MAX_NAME, _("Name"), entered)
        yield from colour_swatches(swatches, self._seating, seat)
        if len(self._seating.players) > min(SEAT_COUNTS):
            cross, remove = FRect(inside.right - 32, inside.y, 32, 34), partial(self.night.remove, seat)
            yield Button(cross, f"remove-{seat}", "", remove, theme.SLIM, "cross", tip=_("Remove this player"))

    def _offers(self, room: FRect) -> Iterator[Widget]:
        count, follow = columns(room, 2, 14)
        words = _("The game is over? Copy each kingdom, and see who has won.")
        picture, line, button = _offer_layout(count)
        yield from (Panel(count), Sprite(inset(picture, 0, 17), "crown-grand"), Label(line, words, _LINE, wrap=True))
        scorer = partial(self.go.game_night.scorer, self.night)
        yield Button(button, "count", _("Count the points"), scorer, theme.PRIMARY, "trophy", default=True)
        words = _("About to start? Enter each row and each move, and the coach can review the game afterwards.")
        picture, line, button = _offer_layout(follow)
        yield from (Panel(follow), Sprite(picture, COACH), Label(line, words, _LINE, wrap=True))
        yield Button(button, "follow", _("Follow the game"), self._follow, icon="pencil")

    def _follow(self) -> None:
        setup, change = self._roster.settled()
        self.data.profiles.change_later(change)
        self.go.game_night.follow(setup.players, setup.rules)

    def _switch(self, option: str, on: bool) -> None:
        self._seating.switch(option, on)
        if option == "quests" and on:
            self._seating.switch("chosen_quests", True)
            self.go.choose_quests((), self._seating.choose_quests)  # They were drawn from the real box.

    def _pick_quests(self) -> None:
        self.go.choose_quests(self._seating.choices.tiles, self._seating.choose_quests)


def _offer_layout(card: FRect) -> list[FRect]:
    """Splits a card into three rectangles: for its picture, its text and its button."""
    side, rest = across(inset(card, 22), 130, 0, gap=20)
    return [centred(side.center, side.width), *down(rest, 0, 62)]
