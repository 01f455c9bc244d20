"""The position editor's first screen, which asks for the players and the rules."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game import ai
from game.display_text import character_level_name
from game.i18n import _
from game.play.positions.position_draft import PositionDraft
from game.rules.options import SEAT_COUNTS
from game.rules.record import HUMAN
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Page
from game.scenes.menus.parts.rule_switches import rule_switches
from game.scenes.menus.parts.seat_card import draw_strength, seat_row
from game.scenes.widgets.player_face import draw_face
from game.table.player_views import cast_of
from game.ui import theme
from game.ui.geometry import across, centred, down, inset
from game.ui.widgets import Button, Label, Painting, Panel, Widget

_KINDS = (HUMAN, *ai.LADDER)


class PositionPlayersScene(Page):
    """Asks how many play, whether a person or the computer plays on in each seat, and by which rules."""

    def __init__(self, context: Context, draft: PositionDraft) -> None:
        super().__init__(context)
        self.draft, self._seating = draft, draft.seating

    def title(self) -> str:
        return _("Set up a position")

    def content(self, body: FRect, corner: FRect) -> Iterator[Widget]:
        seats, options, foot = down(body, 0, 156, 62, gap=14)
        yield from seat_row(seats, len(self._seating.players), self._card, self.draft.add)
        yield from rule_switches(options, self._seating, self._switch, self._pick_quests, by_hand=True)
        note, button = across(foot, 0, 400, gap=14)
        words = _("Choose the players and the rules. The kingdoms come next, and then the rows.")
        yield Panel(note, theme.HOLLOW._replace(opacity=0.9))
        yield Label(inset(note, 16, 2), words, theme.STRONG.coloured(theme.PARCHMENT), wrap=True)
        yield Button(button, "on", _("The kingdoms"), self.go.positions.kingdoms, theme.PRIMARY, "right", default=True)

    def _card(self, card: FRect, seat: int) -> Iterator[Widget]:
        player, view = self._seating.players[seat], cast_of(self._seating.setup.players)[seat]
        inside = inset(card, 14)
        face, name, kind, stars = down(centred(inside.center, min(inside.width, 300), inside.height), 0, 44, 46, 28)
        earlier, words, later = across(kind, 46, 0, 46, gap=4)
        yield Panel(card, theme.PANEL._replace(border=view.colours.main, border_width=4))
        yield Painting(centred(face.center, min(*face.size, 190)), partial(draw_face, view))
        yield Label(name, view.name, theme.HEADING.sized(28), "centre")
        yield Label(words, character_level_name(view.character), theme.STRONG, "centre")
        yield Painting(stars, partial(draw_strength, level=player.level))
        for rect, icon, step in ((earlier, "left", -1), (later, "right", 1)):
            yield Button(rect, f"{icon}-{seat}", "", partial(self._step, seat, step), theme.SLIM, icon, repeats=True)
        if len(self._seating.players) > min(SEAT_COUNTS):
            cross, remove = FRect(inside.right - 32, inside.y, 32, 34), partial(self.draft.remove, seat)
            yield Button(cross, f"remove-{seat}", "", remove, theme.SLIM, "cross", tip=_("Remove this player"))

    def _step(self, seat: int, step: int) -> None:
        kind = _KINDS[(_KINDS.index(self._seating.players[seat].level) + step) % len(_KINDS)]
        self._seating.set_human(seat, kind == HUMAN)
        if kind != HUMAN:
            self._seating.set_level(seat, kind)

    def _switch(self, option: str, on: bool) -> None:
        self._seating.switch(option, on)
        if option == "quests" and on:
            self._seating.switch("chosen_quests", True)
            self.go.choose_quests((), self._seating.choose_quests)

    def _pick_quests(self) -> None:
        self.go.choose_quests(self._seating.choices.tiles, self._seating.choose_quests)
