"""Opens the learning screens: the tutorial, pictured lessons, game reviews, the analysis board and puzzles."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game import ai
from game.background_job import until_stopped
from game.i18n import _
from game.play.setup.game_copies import with_full_deck
from game.rules import Player, Record, Rules
from game.rules.game_kind import ChallengeGame
from game.scenes.framework.scene import Scene
from game.scenes.navigator.background_loading import SceneLoader
from game.ui import theme
from game.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.coach import Review
    from game.coach.puzzles.puzzle import Puzzle


class LearningNavigator:
    """Opens the tutorial, pictured lessons, game reviews, the analysis board and puzzles."""

    def __init__(self, loader: SceneLoader) -> None:
        self._loader, self._context, self._stack = loader, loader.context, loader.stack

    def likely_after(self, scene: Scene) -> Iterator[Callable[[], Scene]]:
        """If `scene` is a review or an analysis, yields functions that build hidden screens to cache its game's images.

        The player may jump to any move, so the hidden screens show positions from across the game.
        """
        from game.scenes.learning.analysis_board import AnalysisScene
        from game.scenes.learning.review import ReviewScene
        from game.scenes.learning.review_prerendering import prerendered_tables

        if isinstance(scene, AnalysisScene | ReviewScene):
            yield from prerendered_tables(self._context, scene.table.mode, scene.record)

    def menu(self) -> None:
        from game.scenes.overlays.submenu import LearnScene

        self._stack.push(LearnScene(self._context))

    def tutorial(self) -> None:
        from game.coach.rule_lessons import RuleLesson
        from game.scenes.learning.tutorial import TutorialScene
        from game.scenes.overlays.lesson import LessonScene

        def show(_household: object) -> None:
            self._stack.push(scene := TutorialScene(self._context))
            if not scene.host.record.game.moves:
                self._stack.push(LessonScene(self._context, [RuleLesson.GOAL], [self._context.settings.player]))

        self._loader.wait(lambda _stop: self._context.data.profiles.stored(), show)

    def lessons_before(self, record: Record, stop: ai.Stop) -> Callable[[], Scene] | None:
        """Returns a function that builds the lessons that a game's people need, or None if they need none.

        It reads the disk, so call it from a background thread.
        """
        return self._lessons(
            record.players, record.game.rules, stop, is_challenge=isinstance(record.kind, ChallengeGame)
        )

    def teach(self, players: Sequence[Player], rules: Rules) -> None:
        """Opens the lessons that these players need for these rules, if any, over the current screen."""

        def show(build: Callable[[], Scene] | None) -> None:
            if build:
                self._stack.push(build())

        self._loader.wait(partial(self._lessons, players, rules), show)

    def _lessons(
        self, players: Sequence[Player], rules: Rules, stop: ai.Stop, *, is_challenge: bool = False
    ) -> Callable[[], Scene] | None:
        from game.services.due_lessons import due_lessons

        if not (due := due_lessons(self._context.data, players, rules, until_stopped(stop), is_challenge=is_challenge)):
            return None
        from game.scenes.overlays.lesson import LessonScene

        return partial(LessonScene, self._context, due, players)

    def tutorial_scores(self, record: Record) -> None:
        """Opens the score screen of the finished tutorial, which leads on to the campaign instead of another game."""
        from game.scenes.playing.final_scores import ScoringScene

        def to_campaign(*places: FRect) -> list[Widget]:
            go_on = self._context.go.campaign.map
            return [Button(places[-1], "campaign", _("Campaign"), go_on, theme.PRIMARY, "map", default=True)]

        self._stack.reset(ScoringScene(self._context, record, [], to_campaign))

    def review(self, record: Record) -> None:
        def prepare(record: Record, _stop: ai.Stop) -> Callable[[], Scene]:
            from game.scenes.learning.review import ReviewScene, review_of

            return partial(ReviewScene, self._context, record, review_of(record))

        self._look_into(record, prepare)

    def analysis(self, record: Record, index: int, review: "Review | None" = None) -> None:
        """Opens the screen for analysing a game, at the position after `index` moves.

        `review` holds the grades of the game's moves, if they are already loaded. Alternative moves that the player
        tries are stored only if the game is finished and saved.
        """

        def prepare(record: Record, _stop: ai.Stop) -> Callable[[], Scene]:
            from game.coach.analysis.study_session import Study
            from game.coach.analysis.variation_store import VariationStore
            from game.coach.analysis.variation_tree import VariationTree
            from game.scenes.learning.analysis_board import AnalysisScene
            from game.scenes.learning.review import review_of

            game, grades = with_full_deck(record).game, review or review_of(record)
            if record.id and game.is_over:
                file = VariationStore(game, self._context.data.facts, self._context.data.notices)
                return partial(AnalysisScene, self._context, record, Study(file.tree, grades, index, file.save))
            return partial(AnalysisScene, self._context, record, Study(VariationTree(game), grades, index))

        self._look_into(record, prepare)

    def _look_into(self, record: Record, prepare: Callable[[Record, ai.Stop], Callable[[], Scene]]) -> None:
        self._loader.confirm_look_ahead(
            record, lambda it: self._loader.wait(partial(prepare, it), lambda build: self._stack.push(build()))
        )

    def puzzle(self, record: Record, index: int) -> None:
        from game.coach.puzzles.puzzle import Puzzle

        self.solve([partial(Puzzle, record, index)])

    def puzzles(self) -> None:
        from game.scenes.learning.puzzle_list import PuzzlesScene

        self._stack.push(PuzzlesScene(self._context))

    def solve(self, puzzles: Sequence[Callable[[], "Puzzle"]]) -> None:
        """Opens the puzzle screen on a series of puzzles. Each is built only when the player reaches it."""
        from game.coach.puzzles.endgame_puzzles import EndgamePuzzle
        from game.scenes.learning.ending import EndingScene
        from game.scenes.learning.puzzle import PuzzleScene

        if isinstance(first := puzzles[0](), EndgamePuzzle):
            self._stack.push(EndingScene(self._context, first, puzzles[1:]))
        else:
            self._stack.push(PuzzleScene(self._context, first, puzzles[1:]))

    def monarchs_game(self, date: datetime.date) -> None:
        """Replays how Monarch, the strongest computer opponent, plays the game that everyone is dealt on `date`."""
        self._loader.wait(
            partial(self._context.data.daily.monarchs_record, date), partial(self._context.go.replay, playing=True)
        )
