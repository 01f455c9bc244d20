"""The screen that lists the puzzles: the player's own mistakes that are due for practice, and the endgame puzzles."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from pygame import FRect

from game import ai
from game.background_job import raise_if_stopped, until_stopped
from game.coach.puzzles import endgame_puzzles, puzzle_progress
from game.coach.puzzles.endgame_puzzles import CHAPTER, COUNT, ending
from game.coach.puzzles.puzzle import Puzzle
from game.coach.puzzles.puzzle_progress import EndingStanding, PuzzleProgress
from game.display_text import character_level_name, full_date
from game.i18n import _, ngettext
from game.play.characters import CHARACTERS
from game.progress.profiles.household import Profile
from game.rules import Record, Unreadable
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Page
from game.scenes.learning.parts.ending_badges import draw_badge
from game.scenes.widgets.profile_picker import face_row, view_of
from game.table.drawing import kingdom_mat
from game.table.layout.kingdom_grid import Grid
from game.table.player_views import COACH, cast_of, portrait_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.widgets import Button, ControlState, Hotspot, Label, Painting, Panel, Sprite, Widget

_SOLVED = theme.Skin("#BFE3A4", "#9CCF86", 9, theme.GREEN, 1, theme.GREEN, 2)


class PuzzlesScene(Page):
    """The menu of puzzles, which shows the endgames solved so far and how many past mistakes are due."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.progress: PuzzleProgress | None = None
        self.mistakes: list[Puzzle] | None = None  # None while the games are being looked through.
        self._keys: list[str] = []

    @property
    def is_ready(self) -> bool:
        return self.progress is not None or not self.work.is_awaited

    def shown(self) -> None:
        self.progress = None  # What was loaded before may be outdated, or somebody else's.
        self.work.wait_for(
            lambda _stop: (endgame_puzzles.keys(), self.data.puzzles.load(self.settings.player)), self._show
        )
        if self.mistakes is None:
            self.work.start(self._find_mistakes, self._show_mistakes)

    def _show(self, found: tuple[list[str], PuzzleProgress]) -> None:
        self._keys, self.progress = found
        self.form.focus = None

    def _find_mistakes(self, stop: ai.Stop) -> list[Puzzle]:
        household = self.data.profiles.stored()
        own = (household.profile_of(self.settings.player).id,)
        return list(
            puzzle_progress.mistakes_in(self._latest_games(stop), lambda player: household.owners([player]) == own)
        )

    def _choose(self, profile: Profile) -> None:
        self.settings.remember(profile.player())
        self.work.cancel()
        self.mistakes = None
        self.shown()

    def _latest_games(self, stop: ai.Stop) -> Iterator[Record]:
        for summary in reversed(self.data.game_queries.results(until_stopped(stop), puzzle_progress.LATEST_GAMES)):
            raise_if_stopped(stop)
            with suppress(OSError, Unreadable):
                yield self.data.game_store.open(summary.id)

    def _show_mistakes(self, mistakes: list[Puzzle]) -> None:
        self.mistakes = mistakes

    def title(self) -> str:
        household = self.data.profiles.known
        if (profile := household.profile_of(self.settings.player)).is_nameless and len(household.profiles) < 2:
            return _("Puzzles")
        return _("Puzzles for {name}").format(name=view_of(profile).name)

    def content(self, body: FRect, corner: FRect) -> Iterator[Widget]:
        if not (progress := self.progress):
            return
        solved = [key in progress.solved for key in self._keys]
        left, endings = across(body, 400, 0, gap=14)
        upcoming, mistakes = down(left, 0, 236, gap=14)
        yield from self._upcoming(upcoming, solved)
        yield from self._mistakes(mistakes, progress)
        yield from self._endings(endings, solved, [progress.standing(key) for key in self._keys])
        household, everyone = self.data.profiles.known, partial(self.go.profiles.choose, self._choose)
        if len(household.profiles) > 1:
            yield from face_row(
                corner, household, household.profile_of(self.settings.player).id, self._choose, everyone
            )
        else:
            add = partial(self.go.profiles.create, self._choose)
            yield Button(across(corner, 0, 240)[1], "new-player", _("New player"), add, theme.QUIET, "plus")

    def _solve_from(self, number: int, solved: list[bool]) -> None:
        later = [each for each in range(number + 1, COUNT + 1) if not solved[each - 1]]
        self.go.learn.solve([partial(ending, each) for each in (number, *later)])

    def _upcoming(self, card: FRect, solved: list[bool]) -> Iterator[Widget]:
        number = next((number for number, is_solved in enumerate(solved, 1) if not is_solved), COUNT)
        picture, button = down(inset(card, 14), 0, 58, gap=12)
        yield Panel(card)
        solver = self.data.profiles.known.profile_of(self.settings.player).player()
        yield Painting(picture, partial(_draw_kingdom, ending(number).for_solver(solver)))
        label, solve = _("Solve puzzle {number}").format(number=number), partial(self._solve_from, number, solved)
        yield Button(button, "solve", label, solve, theme.PRIMARY, "play", default=True)

    def _mistakes(self, card: FRect, progress: PuzzleProgress) -> Iterator[Widget]:
        title, middle, button = down(inset(card, 14), 32, 0, 52, gap=6)
        face, words = across(middle, 92, 0, gap=12)
        due = [each for each in self.mistakes or () if progress.of(each).is_due(datetime.date.today())]
        yield Panel(card)
        yield Label(title, _("From your games"), theme.HEADING.sized(26))
        yield Sprite(centred(face.center, face.width), COACH)
        yield Label(words, self._mistakes_message(progress, len(due)), wrap=True)
        if self.mistakes == []:
            yield Button(button, "games", _("Games"), self._review_a_game, icon="folder")
        else:
            practise = partial(self.go.learn.solve, [lambda each=each: each for each in due])
            yield Button(button, "practise", _("Practise"), practise, icon="puzzle", enabled=bool(due))

    def _review_a_game(self) -> None:
        self.mistakes = None
        self.go.games()

    def _mistakes_message(self, progress: PuzzleProgress, due: int) -> str:
        if self.mistakes is None:
            return _("Looking through your games…")
        if not self.mistakes:
            return _("Review a game that you have played, and its mistakes come back here as puzzles.")
        if not due:
            date = full_date(min(progress.of(each).due for each in self.mistakes))
            return _("All done for today! The next mistake comes back on {date}.").format(date=date)
        waiting = ngettext("{count} mistake is waiting.", "{count} mistakes are waiting.", due).format(count=due)
        return waiting + " " + _("The more often you solve one, the less often it comes back.")

    def _endings(self, card: FRect, solved: list[bool], standings: list[EndingStanding]) -> Iterator[Widget]:
        head, chapters = down(inset(card, 16, 14), 36, 0, gap=8)
        title, count, star, stars = across(head, 0, 220, 36, 44, gap=6)
        yield Panel(card)
        yield Label(title, _("Win the game: from easy to hard"), theme.HEADING.sized(26))
        tally = _("{solved} of {count} solved").format(solved=sum(solved), count=COUNT)
        yield Label(count, tally, theme.STRONG.sized(20), "right")
        yield Painting(centred(star.move(4, 0).center, 28), partial(draw_badge, EndingStanding.STARRED))
        yield Label(stars, str(standings.count(EndingStanding.STARRED)), theme.STRONG.sized(20))
        for chapter, (band, level) in enumerate(zip(rows(chapters, len(ai.LADDER), 8), ai.LADDER, strict=True)):
            rival, tiles = across(inset(band, 7), 104, 0)
            face, name = down(rival, 0, 22, gap=0)
            yield Panel(band, theme.WELL)
            yield Sprite(centred(face.center, face.height), portrait_of(CHARACTERS[level][0].key))
            yield Label(name, character_level_name(CHARACTERS[level][0].key), theme.STRONG, "centre")
            cells = (cell for line in rows(tiles, 2, 6) for cell in columns(line, CHAPTER // 2, 6))
            for number, cell in enumerate(cells, chapter * CHAPTER + 1):
                paint = partial(_draw_tile, number, standings[number - 1])
                yield Hotspot(cell, f"ending-{number}", partial(self._solve_from, number, solved), paint)


def _draw_tile(number: int, standing: EndingStanding, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    is_solved = standing in (EndingStanding.SOLVED, EndingStanding.STARRED)
    canvas.box(rect, theme.CHOSEN.lit if state.lit else _SOLVED if is_solved else theme.SLIM.rest)
    if is_solved:
        star, rect = across(inset(rect, 5), 22, 0, gap=0)
        draw_badge(standing, canvas, centred(star.center, 22))
    canvas.text(str(number), rect, theme.FIGURE.sized(18), "centre")


def _draw_kingdom(puzzle: Puzzle, canvas: Canvas, rect: FRect) -> None:
    kingdom, colours = puzzle.position.kingdoms[puzzle.seat], cast_of(puzzle.source.players)[puzzle.seat].colours
    grid = Grid.showing(kingdom.frame, inset(rect, 12), canvas.scale)
    kingdom_mat.draw_mat(canvas, rect, colours)
    kingdom_mat.draw_empty_squares(canvas, grid, kingdom, inset(rect, 4))
    kingdom_mat.draw_kingdom(canvas, grid, kingdom, colours)
