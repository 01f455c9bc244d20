"""Holds the state of the study screen: the position shown, the other moves tried, and the AI's evaluations."""

from collections.abc import Callable, Iterable

from game import ai, coach
from game.ai.win_chances import Chances
from game.coach.analysis.position_analysis import Analysis
from game.coach.analysis.two_futures import ComparedLines, typical_futures
from game.coach.analysis.variation_tree import DealtRow, Step, VariationNode, VariationTree
from game.coach.evaluate_moves import win_chances
from game.coach.grades import Grade
from game.coach.review.game_review import Review
from game.rules import Move, Phase


class Study:
    """A game being analysed: a tree of the moves played and tried, the position shown, and the AI's evaluations.

    Change the tree on one thread only. The function that `thinking` returns may run on any other.
    """

    def __init__(
        self, tree: VariationTree, review: Review, index: int, save: Callable[[], object] = lambda: None
    ) -> None:
        self.tree, self.review, self._save = tree, review, save
        self.node = tree.moments[index]  # The position shown.
        self.start = tree.moments[review.indices.start]  # Moves that came with the game are not studied.
        self._chosen: VariationNode | None = None
        self._futures: dict[tuple[VariationNode, Move, Move], ComparedLines] = {}
        self._analyses: dict[VariationNode, Analysis] = {}
        self.chances: dict[int, Chances | None] = {}  # After each move of the game, as far as they have been measured.
        self._grades: dict[VariationNode, Grade] = {}  # Of the variations' moves.

    @property
    def ahead(self) -> VariationNode | None:
        """The highlighted move, which is always one made in the position shown. It is None at the end of a line."""
        return self._chosen if self._chosen in self.node.children else next(iter(self.node.children), None)

    @property
    def next_move(self) -> Move | None:
        return None if self.ahead is None or isinstance(self.ahead.step, DealtRow) else self.ahead.step

    @property
    def moves_in_line(self) -> int:
        return (self.ahead or self.node).end.moves

    @property
    def is_in_variation(self) -> bool:
        return not (self.ahead or self.node).is_played

    @property
    def variation_number(self) -> int:
        """The number of the variation on show, counting from 1, or 0 for the game itself."""
        opener = (self.ahead or self.node).opener
        return self.tree.openers().index(opener) + 1 if opener else 0

    @property
    def is_graded(self) -> bool:
        return self.review.is_complete and not (self.review.unexplained or self._ungraded())

    def go_to(self, node: VariationNode, ahead: VariationNode | None = None) -> None:
        self.node, self._chosen = node.at_rest, ahead

    def go_to_variation(self, number: int) -> None:
        """Highlights the first move of a variation, or shows its row if it begins with one."""
        opener = self.tree.openers()[number - 1]
        if isinstance(opener.step, DealtRow) or opener.parent is None:
            self.go_to(opener)
        else:
            self.go_to(opener.parent, opener)

    def step(self, way: int) -> None:
        """Goes back (-1) or forward (1) one move, if there is one."""
        if way > 0 and self.ahead:
            self.go_to(self.ahead)
        elif way < 0 and self.node.moves > self.start.moves and self.node.earlier:
            self.go_to(self.node.earlier, self.node.last_move)

    def next_fault(self, seat: int) -> int | None:
        """Returns the index of a player's next fault, going round to their first, or None if they made none."""
        faults = [grade.index for grade in self.review.grades if grade.seat == seat and grade.verdict.is_fault]
        return min(faults, key=lambda index: (index <= self.node.moves, index), default=None)

    def grade_afresh(self) -> None:
        self.review = self.review.afresh()

    def futures(self, grade: Grade) -> Callable[[ai.Stop], ComparedLines]:
        """Returns a function for a background thread that finds where a fault in the position shown typically leads."""
        node, key = self.node, (self.node, grade.played, grade.best)

        def work_out(stop: ai.Stop) -> ComparedLines:
            if key not in self._futures:
                self._futures[key] = typical_futures(node.position, grade, stop)
            return self._futures[key]

        return work_out

    @property
    def analysis(self) -> Analysis:
        if self.node not in self._analyses:
            self._analyses[self.node] = Analysis(self.node.position)
        return self._analyses[self.node]

    @property
    def losses(self) -> dict[Move, float]:
        """The points by which each move in the current position is worse than the best.

        A move that the coach has already graded uses the loss in its grade, so that the screen shows one number for it.
        """
        grades = filter(None, map(self.grade_of, self.node.children))
        losses = self.analysis.losses
        return losses and losses | {grade.played: grade.lost for grade in grades if grade.lost}

    @property
    def revision(self) -> tuple[object, ...]:
        """A value that changes whenever there is something new to show."""
        return (
            self.node,
            self.analysis.revision,
            len(self._grades),
            self.review.progress,
            self.review.unexplained,
            len(self.chances),
        )

    def grade_of(self, node: VariationNode | None) -> Grade | None:
        if node is None or isinstance(node.step, DealtRow):
            return None
        return self.review.grade_at(node.moves - 1) if node.is_played else self._grades.get(node)

    def take(self, step: Step) -> None:
        """Advances the analysis by one step, which is a move or the dealing of a row, and saves the step if it is new.

        After a move that ends a round, the caller must call this again with the next row, and saving waits until then.
        """
        is_new = self.node.child_by(step) is None
        self.node = self.tree.after(self.node, step)
        if is_new and self.node.position.phase is not Phase.DEAL:
            self._save()

    def play(self, moves: Iterable[Move]) -> None:
        """Plays moves from the position shown, dealing rows as needed, and saves any that were not tried before."""
        for move in moves:
            seen, after = self.node.position.seen, self.tree.game_at(self.node).play(move).position
            self.take(move)
            if after.seen != seen:
                self.take(DealtRow(after.seen - seen))

    def deal_again(self, numbers: Iterable[int]) -> None:
        """Goes back to when the latest row was dealt, deals the dominoes in `numbers` instead, and saves this."""
        self.node = self.node.last_row.parent or self.node
        self.take(DealtRow(frozenset(numbers)))

    def delete_variation(self) -> None:
        self.node = self.tree.delete(self.ahead or self.node)
        self._save()

    def thinking(self, *, analyses: bool = True) -> Callable[[ai.Stop], None]:
        """Returns a function for a background thread that does the remaining analysis, the most urgent first.

        It evaluates the position shown only if `analyses`. It also completes the game's review, which writes the review
        file. It raises ai.Stopped and ai.WeightsError.
        """
        analysis, last, tried, review = self.analysis, self.node.last_move, self._ungraded(), self.review

        def think(stop: ai.Stop) -> None:
            if analyses:
                analysis.look(stop)
            self._grade([last] if last in tried and last else [], stop)
            if analyses:
                analysis.deepen(stop)
            self._grade(tried, stop)
            review.work_out(stop)

        return think

    def measure_chances(self, stop: ai.Stop) -> None:
        """Fills in `chances`, every fourth move first so that a chart soon has its shape. Call it on another thread."""
        game = self.review.game
        for index in sorted(self.review.indices, key=lambda index: (index % 4 > 0, index)):
            if index not in self.chances:
                self.chances = self.chances | {index: win_chances(game.positions[index], game.moves[index], stop)}

    def _ungraded(self) -> list[VariationNode]:
        tried = (node for node, _depth in self.tree.listed() if not (node.is_played or isinstance(node.step, DealtRow)))
        return [node for node in tried if node not in self._grades]

    def _grade(self, nodes: Iterable[VariationNode], stop: ai.Stop) -> None:
        for node in nodes:
            if node not in self._grades and not isinstance(node.step, DealtRow):
                self._grades[node] = coach.grade_move(node.before, node.step, node.moves - 1, stop)
