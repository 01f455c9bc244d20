"""Holds the state of the analysis screen: the position shown, the other moves tried, and the AI's evaluations."""

from collections.abc import Callable, Iterable

from game import ai, coach
from game.coach.analysis.position_analysis import Analysis
from game.coach.analysis.variation_tree import DealtRow, Step, VariationNode, VariationTree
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
        self.node = tree.moments[index]
        self._analyses: dict[VariationNode, Analysis] = {}
        self._grades: dict[VariationNode, Grade] = {}  # Of the variations' moves.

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
        return self.node, self.analysis.revision, len(self._grades), self.review.progress

    def grade_of(self, node: VariationNode | None) -> Grade | None:
        if node is None or isinstance(node.step, DealtRow):
            return None
        return self.review.grade_at(node.moves - 1) if node.is_played else self._grades.get(node)

    def take(self, step: Step) -> None:
        """Advances the analysis by one step, which is a move or the dealing of a row, and saves the step if it is new.

        After a move that ends a round, the caller must call this again with the next row, and saving waits until then.
        """
        is_new = all(child.step != step for child in self.node.children)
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
        self.node = self.tree.delete(self.node)
        self._save()

    def thinking(self) -> Callable[[ai.Stop], None]:
        """Returns a function for a background thread that does the remaining analysis, the most urgent first.

        The function also completes the game's review, which writes the review file. It raises ai.Stopped and
        ai.WeightsError.
        """
        analysis, last = self.analysis, self.node.last_move
        tried = [node for node, _depth in self.tree.listed() if not node.is_played]

        def think(stop: ai.Stop) -> None:
            analysis.look(stop)
            self._grade([last] if last in tried and last else [], stop)
            analysis.deepen(stop)
            self._grade(tried, stop)
            self.review.work_out(stop)

        return think

    def _grade(self, nodes: Iterable[VariationNode], stop: ai.Stop) -> None:
        for node in nodes:
            if node not in self._grades and not isinstance(node.step, DealtRow):
                self._grades[node] = coach.grade_move(node.before, node.step, node.moves - 1, stop)
