"""The on-screen view of the kingdoms and domino rows, shared by play, the study screen, puzzles and lessons."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from pygame import FRect

from game.devices import Devices
from game.display_text import region_sum
from game.i18n import _
from game.play.giant_appearance import GiantSkins
from game.play.quest_status import Goal, goals_of, scoring_squares_of
from game.rules import Move, Place, Position
from game.rules.bonuses import Bonus
from game.rules.regions import region_at
from game.storage.settings import Settings
from game.system.input_intents import Action, Device, Spot
from game.table.animation.animator import Animator
from game.table.animation.effects import Handover
from game.table.animation.steps import AnimationStep, Glide, TableSnapshot
from game.table.drawing import idle_animation, kingdom_mat, name_plates, quest_tiles
from game.table.layout.kingdom_grid import Grid
from game.table.layout.seat_arrangement import Arrangement
from game.table.layout.table_layout import Layout, table_layout
from game.table.modes import Mode
from game.table.player_views import Cast
from game.table.quest_close_up import QuestCloseUp
from game.table.table_painter import Painter, TableHints, TableOptions
from game.table.treasures.offer_tray import offer_tip
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.form_focus import Form
from game.ui.geometry import centred, inset
from game.ui.widgets import Button, ControlState, Hotspot, Widget
from game.ui.wood_ribbon_tooltips import draw_tip

_IDLE_DELAY = 0.2  # Seconds before idle animations start, as the first frames have enough to draw.


class CloseUps(Protocol):
    """Opens the pop-ups that list the dominoes not yet dealt, or that show a player's kingdom enlarged."""

    def unseen(self, position: Position) -> None: ...

    def kingdoms(self, cast: Cast, position: Position, seat: int, skins: GiantSkins | None = None) -> None: ...


class RefusalTip(NamedTuple):
    """A tooltip that says why an action was refused, and the rectangle on the table that it points at."""

    reason: str
    what: FRect


class Table:
    """Draws a position (kingdoms, domino rows and name plates) and animates the moves that it is given."""

    def __init__(
        self,
        mode: Mode,
        cast: Cast,
        start: TableSnapshot,
        devices: Devices,
        settings: Settings,
        form: Form,
        close_ups: CloseUps,
    ) -> None:
        self.mode, self.cast, self.devices, self.form = mode, cast, devices, form
        self.aids = mode.aids(settings)
        self._animator = Animator(start, devices.play_sound)
        self.refusal: RefusalTip | None = None  # It stays until the next action, or until the mouse aims elsewhere.
        self.pencilled: dict[int, Place] = {}  # Placements that the player has planned, by domino number.
        self.quests = QuestCloseUp(goals_of(start.position.rules), lambda: self.layout.quests)
        self.clock = 0.0  # Seconds elapsed in the idle animations.
        self._enlarged = start.arrangement.sides[0][0]
        self._settings, self._close_ups = settings, close_ups

    @property
    def snapshot(self) -> TableSnapshot:
        """The kingdoms and domino rows as they are drawn now, which lag behind the game during an animation."""
        return self._animator.snapshot

    @property
    def position(self) -> Position:
        """The game state that is on screen now, which may lag behind the actual game during an animation."""
        return self._animator.snapshot.position

    @property
    def arrangement(self) -> Arrangement:
        """Which side of the screen each kingdom is on and which are drawn large, once the animations have finished."""
        return self._animator.arrangement

    @property
    def step(self) -> AnimationStep | None:
        """The step of an animation that is being shown, if any."""
        return self._animator.step

    @property
    def is_moving(self) -> bool:
        return self._animator.step is not None

    @property
    def has_effects(self) -> bool:
        """Whether any visual effect, such as a points pop-up, confetti or a handover, is still on screen."""
        return bool(self._animator.effects)

    @property
    def row_is_shown(self) -> bool:
        return self._animator.row_is_shown

    def is_steady(self, seat: int) -> bool:
        """Whether the kingdom of player `seat` is ready to build in, with no queued animation that could change it."""
        return self._animator.is_steady(seat)

    def show(
        self, positions: Sequence[Position], moves: Sequence[Move], arrangement: Arrangement | None = None
    ) -> None:
        """Shows the last of the game states in `positions` at once, with no animation.

        `moves` are the moves that led to it. `arrangement`, if given, changes where the kingdoms go on screen.
        """
        self._animator.show(positions[-1], arrangement or self.arrangement, GiantSkins.after(positions, moves))

    def deal(self) -> None:
        """Animates the dealing of the first row."""
        self._animator.deal()

    def finish_motion(self) -> None:
        self._animator.finish()

    def clear_effects(self) -> None:
        self._animator.effects.clear()

    def announce_turn(self, seat: int) -> None:
        """Lights up the frame of player `seat`, to tell people who share a screen whose turn it is."""
        others = [effect for effect in self._animator.effects if not isinstance(effect, Handover)]
        self._animator.effects = [*others, Handover(seat)]

    @property
    def layout(self) -> Layout:
        return self._layout_for(self._animator.snapshot.arrangement)

    def _layout_for(self, arrangement: Arrangement) -> Layout:
        rules, large_text = self.position.rules, self._settings.large_text
        extras = len(rules.set_aside), len(self.quests.goals), self.mode.has_strip, rules.treasures
        return table_layout(self.devices.viewport, arrangement, rules.slots, large_text, *extras)

    def grid(self, seat: int) -> Grid:
        return self.layout.grid(self.position.kingdoms[seat], seat)

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        return tuple(each for each in self.position.rules.bonuses if each not in self.mode.hidden_bonuses)

    @property
    def shows_stakes(self) -> bool:
        return self.aids.live_scores and self.mode.shows_stakes

    @property
    def pointer(self) -> Spot | None:
        return self.form.pointer if self.devices.in_use is Device.MOUSE else None

    def animate(self, move: Move, after: Position, arrangement: Arrangement, *, by_hand: bool = False) -> None:
        self._animator.animate(move, after, arrangement, self.bonuses, by_hand=by_hand, points=self.aids.live_scores)
        if not self.devices.animates:
            self._animator.finish()
            self._animator.effects.clear()

    def refuse(self, reason: str, what: FRect) -> None:
        self.refusal = RefusalTip(reason, what)
        self.devices.play_sound("refuse")

    def update(self, seconds: float) -> bool:
        return self._animator.update(self.devices.paced(seconds))

    def idle(self, seconds: float) -> bool:
        """Advances the squares' decorative looping animations by `seconds`, and returns whether a redraw is needed."""
        frame = int(self.clock * idle_animation.FRAMES_A_SECOND)
        self.clock = self.clock + seconds * self.devices.is_attended if self.devices.animates else 0
        return frame != int(self.clock * idle_animation.FRAMES_A_SECOND)

    def close_up_controls(self) -> Iterator[Widget]:
        layout, position = self.layout, self.position
        if self.aids.unseen_panel and position.rows_to_come and self.mode.shows_deck:
            tip, show = _("Dominoes not yet seen"), partial(self._close_ups.unseen, position)
            yield Hotspot(layout.deck, "deck", show, draw_outline, focusable=False, shortcut=Action.DECK, tip=tip)
        for seat, area in enumerate(layout.seats if self.aids.enlarge_rivals else ()):
            if not area.is_large:
                yield Hotspot(area.mat, f"rival-{seat}", partial(self.enlarge, seat), _zoomable, focusable=False)

    def enlarge(self, seat: int | None = None) -> None:
        """Shows player `seat`'s kingdom enlarged in a pop-up.

        With no `seat`, it chooses the next small kingdom or, if all are large, the first one on the right.
        """
        snapshot = self._animator.snapshot
        if seat is None:
            seats, large = len(self.cast), snapshot.arrangement.large
            after = [(self._enlarged + step) % seats for step in range(1, seats + 1)]
            any_one = after[0] if self.mode.has_equal_frames else snapshot.arrangement.sides[1][0]
            seat = next((each for each in after if each not in large), any_one)
        self._enlarged = seat
        self._close_ups.kingdoms(self.cast, snapshot.position, seat, snapshot.skins)

    def draw(self, canvas: Canvas, cues: TableHints) -> None:
        animator, options = self._animator, TableOptions(self.mode.shows_deck, self.bonuses)
        is_animating = bool(animator.step or animator.effects)
        painter = Painter(canvas, self.layout, self.cast, self.aids, animator.snapshot, options, is_animating)
        painter.draw(
            animator.step, animator.progress, cues, animator.moods, self.clock if self.clock > _IDLE_DELAY else None
        )

    def draw_over(self, canvas: Canvas, *, tips: bool = True) -> None:
        """Draws what goes on top of everything else: visual effects, and then at most one pop-up.

        The pop-up explains an extra-points goal, says why an action was refused or, with `tips`, describes what is
        under the mouse.
        """
        for effect in self._animator.effects:
            if effect.age >= 0:
                effect.draw(canvas, self.layout.seats[effect.seat], self.grid(effect.seat), effect.age / effect.seconds)
        if goal := self.studied_quest:
            self._draw_quest(canvas, goal)
        elif self.refusal:
            canvas.ring(inset(self.refusal.what, -4), theme.PARCHMENT, 6, 12)
            canvas.ring(inset(self.refusal.what, -3), theme.RED, 4, 11)
            draw_tip(canvas, self.refusal.reason, inset(self.refusal.what, -2), theme.ALERT)
        elif self.pointer and tips and not (self._animator.step or self.has_effects):
            self._draw_tip_at(canvas, self.pointer)

    @property
    def studied_quest(self) -> Goal | None:
        return self.quests.goal(None if self.devices.input.by_touch else self.pointer)

    def _draw_quest(self, canvas: Canvas, goal: Goal) -> None:
        layout, position, step = self.layout, self.position, self._animator.step
        for seat in range(len(layout.seats)):
            if not (step and isinstance(step.motion, Glide) and step.actor == seat):
                quest_tiles.draw_scoring_squares(
                    canvas, self.grid(seat), position.kingdoms[seat], scoring_squares_of(goal, position, seat)
                )
        canvas.ring(inset(layout.quests[self.quests.goals.index(goal)], -3), theme.GOLD_LIGHT, 3)
        quest_tiles.draw_card(canvas, layout.middle, goal, self.cast, position, points=self.aids.live_scores)

    def _draw_tip_at(self, canvas: Canvas, at: Spot) -> None:
        position = self._animator.snapshot.position
        if self.layout.offer.collidepoint(at):
            draw_tip(canvas, offer_tip(position), self.layout.offer)
        for seat, area in enumerate(self.layout.seats):
            if not area.card.collidepoint(at):
                continue
            kingdom, grid = position.kingdoms[seat], self.grid(seat)
            if not area.mat.collidepoint(at):
                info = name_plates.PlateInfo.of(position, seat, self.aids, self.bonuses)
                draw_tip(canvas, name_plates.summary(self.cast[seat], info), centred(at, 30))
            elif self.aids.region_tips and (region := region_at(kingdom, grid.square(at))):
                kingdom_mat.draw_outline_in(canvas, grid, kingdom, region.squares)
                draw_tip(canvas, region_sum(region), grid.rect(grid.square(at)))
            elif self.aids.mark_holes and grid.square(at) in kingdom.holes:
                draw_tip(canvas, _("No domino can ever fill this square."), grid.rect(grid.square(at)))


def tool(
    rect: FRect,
    icon: str,
    action: Callable[[], object],
    shortcut: Action | None = None,
    *,
    label: str = "",
    tip: str = "",
    enabled: bool = True,
    repeats: bool = False,
) -> Button:
    """Returns a toolbar button. It never takes the focus, because the arrow keys and Enter are needed for moves."""
    return Button(
        rect,
        icon,
        label,
        action,
        theme.QUIET,
        icon,
        focusable=False,
        shortcut=shortcut,
        tip=tip,
        enabled=enabled,
        repeats=repeats,
    )


def draw_outline(canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if state.lit:
        canvas.ring(inset(rect, -2), theme.GOLD, 2)


def _zoomable(canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if state.lit:
        badge = FRect(rect.right - 30, rect.bottom - 30, 26, 26)
        canvas.box(badge, theme.TIP)
        canvas.icon("zoom", inset(badge, 4), theme.PARCHMENT)
