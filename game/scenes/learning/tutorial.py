"""The tutorial: one short game on the usual game screen, with a sentence and a pointing hand for each turn."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.coach import tutorial_lessons as lessons
from game.coach.rule_lessons import RuleLesson
from game.coach.tutorial_lessons import LEARNER, LessonTarget, good_move, progress_at, tutorial
from game.i18n import _
from game.play.local_host import Host
from game.rules import Bounds, Move, Phase
from game.rules.bonuses import MIDDLE_KINGDOM
from game.rules.regions import regions
from game.scenes.framework.context import Context
from game.scenes.framework.dialog_answer import DialogAnswer
from game.scenes.framework.local_game_scene import LocalGameScene
from game.system.input_intents import Action, Spot
from game.table import modes
from game.table.drawing import kingdom_mat
from game.table.drawing.captions import Caption
from game.table.drawing.placement_preview import draw_hand, draw_suggestion
from game.table.drawing.tile_images import turn_of
from game.table.player_views import COACH
from game.table.table_painter import TableHints
from game.table.table_view import tool
from game.table.turns.base_turn import Turn
from game.table.turns.place_turn import PlaceTurn
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.confetti import draw_confetti
from game.ui.geometry import across
from game.ui.widgets import Button, Widget

CHEER_SECONDS = 4.0
READING_SECONDS = 2.0  # A new lesson is on screen for this long before a move is accepted.


class TutorialScene(LocalGameScene):
    """Plays the tutorial game, showing a lesson on each turn and remembering how far the learner has got."""

    def __init__(self, context: Context) -> None:
        player = context.settings.player
        self._name, self._face = player.name, context.data.profiles.known.profile_of(player).character
        self._cheered: float | None = None  # From 0 to 1, once the game is over.
        moves = context.data.lessons.tutorial_moves(player)
        super().__init__(context, modes.LESSON, Host(tutorial(self._name, moves, self._face)))
        self._update_lesson()

    def _update_lesson(self) -> None:
        """Updates the lesson and the visible parts of the table for the current position, and saves the progress."""
        view = self.live.view
        self._lesson_position = view.position
        self.progress = progress_at(self.host.record.game.positions[: len(view.moves) + 1])
        self._until_lesson_read = READING_SECONDS if self.progress.is_new else 0.0
        taught, target = self.progress.taught, self.progress.lesson and self.progress.lesson.target
        self.table.aids = replace(
            self.table.aids,
            mark_last_move=lessons.LAST_MOVE in taught,
            mark_holes=lessons.HOLES in taught,
            region_tips=target is not LessonTarget.BEST_REGION,  # A tip would outline a second region.
        )
        self.table.mode = replace(
            modes.LESSON,
            shows_deck=lessons.DECK in taught,
            shows_stakes=lessons.GOLD_NUMBER in taught,
            hidden_bonuses=self.progress.hidden_bonuses,
        )
        self._turned_place = lessons.better_turned(view.position) if target is LessonTarget.TURNING else None
        self._unturned_in: Turn | None = None
        self._good_move = good_move(view.position) if view.is_to_move else None
        self._saved_moves = "" if view.position.phase is Phase.OVER else ";".join(map(str, view.moves))
        self.data.lessons.note_tutorial(self.settings.player, self._saved_moves)
        if view.position.phase is Phase.OVER:
            self.data.lessons.note_seen(self.settings.player, [RuleLesson.TURNS])

    def _leave_turning_to_learner(self) -> None:
        """In the lesson about turning, starts the domino unturned at its best spot, and stops it turning by itself."""
        if self._turned_place and isinstance(turn := self.live.turn, PlaceTurn) and turn is not self._unturned_in:
            self._unturned_in = turn
            turn.aim.go_to(self._turned_place)
            turn.aim.turn(-turn_of(self._turned_place), about_pointer=False)

    def _start_again(self) -> None:
        self.host.stop_thinking()
        self.attach_host(Host(tutorial(self._name, character=self._face)))

    def refresh(self) -> None:
        if self.live.view.position is not self._lesson_position:
            self._update_lesson()
        self._leave_turning_to_learner()
        super().refresh()

    def objection(self, move: Move) -> str | None:
        """Holds back a move until its turn's lesson has been shown, since a quick player would never see it."""
        if self.live.view.position is not self._lesson_position:
            self._update_lesson()
        return _("First see what the owl says.") if self._until_lesson_read > 0 else None

    def _count_reading_time(self, seconds: float) -> bool:
        """Counts the time for which a new lesson has been on screen, and returns whether its wait has just ended."""
        if self._until_lesson_read <= 0 or not self._teaching:
            return False
        self._until_lesson_read -= seconds
        if self._until_lesson_read > 0:
            return False
        self.table.refusal = None
        return True

    def update(self, seconds: float) -> bool:
        changed = self._count_reading_time(seconds)
        changed |= super().update(seconds)
        if self._cheered is None and self.live.has_shown_the_end:
            self._cheered = 0
            self.devices.play_sound("fanfare")
        if self._cheered is not None and self._cheered < 1:
            self._cheered, changed = min(1, self._cheered + self.devices.paced(seconds) / CHEER_SECONDS), True
        return changed

    def ask_hint(self) -> None:
        if self.live.turn and self._good_move:
            self.live.turn.suggest(self._good_move)

    @property
    def _teaching(self) -> Turn | None:
        turn = self.live.turn
        return turn if turn and turn.is_shown() and not self.table.is_moving else None

    def cues(self) -> TableHints:
        cues = super().cues()._replace(note=_("Learn to play"))
        if self._cheered is not None:
            words = _("You have built your first kingdom! Now see who has the most points.")
            return TableHints(_("Well done!"), LEARNER, Caption(words, COACH, urgent=True), note=cues.note)
        if self._teaching and (lesson := self.progress.lesson):
            return cues._replace(message=Caption(lessons.words_of(lesson, self._lesson_position), COACH, urgent=True))
        return cues

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        turn = None if self.table.refusal else self._teaching  # The hand would cover the refusal's words.
        if turn and not (turn.suggested or turn.is_planning) and (spot := self._pointed_at(turn)):
            draw_hand(canvas, spot, self.table.clock)
        if self._cheered is not None and self._cheered < 1:
            draw_confetti(canvas, self._cheered)

    def _pointed_at(self, turn: Turn) -> Spot | None:
        layout = self.table.layout
        match self.progress.lesson and self.progress.lesson.target:
            case LessonTarget.A_GOOD_MOVE if self._good_move:
                return turn.spot_of(self._good_move)
            case LessonTarget.TOP_OF_THE_ROW:
                return turn.spot_of(turn.position.legal_moves[0])
            case LessonTarget.OWN_DOMINO:
                return layout.slots[0][turn.position.turn].move(-20, -18).midbottom
            case LessonTarget.BEST_REGION if turn.kingdom.land:
                return (
                    turn.grid.rect(max(regions(turn.kingdom)[0].squares, key=lambda square: square.y))
                    .move(0, -20)
                    .midbottom
                )
            case LessonTarget.TURNING if self._turned_place and isinstance(turn, PlaceTurn):
                if turn_of(turn.aim.place) == turn_of(self._turned_place):
                    return turn.spot_of(self._turned_place)
                return layout.action.right - 12, layout.action.bottom - 8
            case LessonTarget.MAP:
                room = turn.grid.around(turn.kingdom.reach).clip(turn.mat)
                return room.centerx, room.top
            case LessonTarget.DECK:
                return layout.deck.x + 76, layout.deck.y + 6
            case LessonTarget.BONUSES:
                plate = layout.seats[LEARNER].plate
                return plate.right - 50, plate.bottom - 44
            case _:
                pass
        return None

    def draw_marks(self, canvas: Canvas) -> None:
        lesson, turn = self.progress.lesson, self._teaching
        super().draw_marks(canvas)
        if self._turned_place and isinstance(turn, PlaceTurn) and turn.aim.place != self._turned_place:
            draw_suggestion(canvas, turn.grid, turn.domino, self._turned_place, theme.SKY, 0.6)
        if turn and lesson and lesson.target is LessonTarget.BEST_REGION and turn.kingdom.land:
            kingdom_mat.draw_outline_round(canvas, turn.grid, regions(turn.kingdom)[0].squares)
        if turn and lesson is lessons.BONUS_LESSONS[MIDDLE_KINGDOM]:  # The marks of legal spots hide the green.
            far = turn.kingdom.size // 2
            with canvas.clipped(turn.mat):
                kingdom_mat.draw_outline_round(canvas, turn.grid, frozenset(Bounds(-far, -far, far, far).squares()))

    def tools(self) -> Iterator[Widget]:
        layout = self.table.layout
        yield from self.table.close_up_controls()
        hint, again, leave, menu = across(layout.tools, 48, 48, 0, 48)
        yield tool(hint, "hint", self.ask_hint, Action.HINT, tip=_("Hint"), enabled=self.live.turn is not None)
        yield tool(again, "first", self._ask_again, tip=_("Start again"), enabled=bool(self._saved_moves))
        yield Button(
            leave,
            "skip",
            _("Leave"),
            self.go.home,
            theme.QUIET,
            focusable=False,
            tip=_("You can go on from here next time."),
        )
        yield tool(menu, "menu", self.back, Action.MENU, tip=_("Menu (Esc)"))
        if self._cheered is not None:
            count = partial(self.go.learn.tutorial_scores, self.host.record)
            yield Button(
                layout.action.union(layout.deck),
                "count",
                _("Count the points"),
                count,
                theme.PRIMARY,
                "play",
                default=True,
            )

    def _ask_again(self) -> None:
        words = _("This kingdom will be cleared, and the lessons will start again.")
        self.go.ask(_("Start again?"), words, DialogAnswer(_("Start again"), self._start_again, safe=False))
