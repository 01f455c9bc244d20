"""The self-test's script, which clicks through the game's screens and can save a screenshot of each."""

import random
from collections.abc import Callable
from pathlib import Path

import pygame

from game import ai
from game.commands.common.cli_errors import Failure
from game.commands.common.simulated_player import Robot
from game.progress import campaign
from game.rules import Deal, DealCode, Game, Phase, Place, Player, Position, Record, Rules
from game.rules.record import HUMAN
from game.scenes.campaign.stars_earned import StarsScene
from game.scenes.learning.study import StudyScene
from game.scenes.playing.final_scores import ScoringScene
from game.table.turns.place_turn import PlaceTurn
from game.ui.canvas import Canvas
from game.ui.qr_code import draw_qr_code

DEAL_SEED = 314_159_265  # Any deal would do; a fixed one makes the screenshots of two runs alike.
SCREENSHOT_ROUND = 8


def _game_at(rules: Rules, is_wanted: Callable[[Position], bool]) -> Game:
    """Returns a random game at a position that is as wanted, and far enough advanced to make a good screenshot."""
    chance = random.Random(DEAL_SEED)
    while True:
        game = Game.start(rules, Deal.for_rules(rules, chance.randrange(DEAL_SEED)))
        while not game.is_over:
            if SCREENSHOT_ROUND <= game.position.round < rules.rounds and is_wanted(game.position):
                return game
            game = game.play(chance.choice(game.position.legal_moves))


class Tour:
    """Clicks through the game's screens, and saves a screenshot of each in `folder` if there is one."""

    def __init__(self, robot: Robot, folder: Path | None) -> None:
        self._robot, self._folder = robot, folder
        self._taken: set[str] = set()

    def run(self) -> list[int]:
        """Visits the screens, playing a whole game on the way, and returns that game's final scores. Raises Failure."""
        robot = self._robot
        self._screenshot("menu")
        for key in ("settings", "rules", "daily"):
            self._visit(key, key)
        self._visit_friends()
        robot.press("school")
        self._screenshot("learn")
        robot.skips_lessons = False
        robot.press("learn")
        robot.press("next")
        self._screenshot("lesson")
        robot.press("skip")
        robot.skips_lessons = True
        robot.await_turn()
        self._screenshot("tutorial")
        robot.press("skip")
        self._set_up()
        self._play()
        if not isinstance(scoring := robot.scene, ScoringScene):
            raise Failure(f"the game ended in {type(scoring).__name__}, not on the score screen")
        robot.frame(0.9)
        self._screenshot("counting")
        robot.until(lambda: scoring.is_counted)
        robot.frame(10)
        robot.until(lambda: not scoring.is_busy)
        robot.frame(3)
        if scoring.prizes.is_card_up:
            self._screenshot("trophies")
            robot.until(lambda: not scoring.prizes.is_card_up, step=5)
        self._screenshot("scoring")
        self._visit_past_games()
        self._play_challenge()
        self._play_with_giants()
        self._play_with_treasures()
        return [score.total for score in scoring.record.game.position.scores]

    def _visit_friends(self) -> None:
        """Goes as far as a table for phones can go with no network, and draws a code to show that its library works."""
        robot = self._robot
        robot.press("friends")
        self._screenshot("friends")
        robot.press("phones")
        self._screenshot("phones")
        robot.press("back")
        draw_qr_code("Kingdomino", Canvas(pygame.Surface((200, 200))), pygame.FRect(0, 0, 200, 200))

    def _set_up(self) -> None:
        robot = self._robot
        for key in ("new", "seat-0", "new"):
            robot.press(key)
        robot.post(pygame.TEXTINPUT, text="Ana")
        for key in ("done", "seat-2", "squire", "add", "knight", "seat-0"):
            robot.press(key)
        self._screenshot("setup-seat")
        for key in ("close", "more", "code"):
            robot.press(key)
        robot.post(pygame.TEXTINPUT, text=str(DealCode(Rules(), DEAL_SEED)))
        robot.press("done")
        self._screenshot("setup")
        robot.press("start")

    def _play(self) -> None:
        robot = self._robot
        while scene := robot.await_turn():
            position = scene.live.view.position
            move = ai.choose(position, "knight", 1)
            if position.round >= SCREENSHOT_ROUND:
                if isinstance(move, Place) and isinstance(scene.live.turn, PlaceTurn):
                    robot.aim(scene.live.turn, move)
                    robot.frame(1)
                self._screenshot("draft" if position.phase is Phase.PICK else "placement")
                for key, name in (("menu", "pause"), ("deck", "unseen"), ("rival-1", "kingdom")):
                    self._visit(key, name)
            elif position.round == 0:
                self._screenshot("opening")
            robot.make(scene, move)

    def _visit_past_games(self) -> None:
        """Visits the screens about past games: the study screen, the list of games and statistics."""
        robot = self._robot
        robot.press("review")
        robot.press("chart")
        robot.press("try")
        robot.until(lambda: isinstance(robot.scene, StudyScene) and robot.scene.study.review.progress > 0.05)
        self._screenshot("analysis")
        robot.press("back")
        robot.press("menu")
        robot.press("games")
        robot.until(lambda: not robot.scene.is_busy)
        self._screenshot("games")
        robot.press("more-0")
        robot.press("replay")
        robot.frame(1)
        self._screenshot("replay")
        robot.press("back")
        robot.press("back")
        robot.press("records")
        robot.until(lambda: "room-scoreboard" in robot.scene.form.controls)
        for tab in [key for key in robot.scene.form.controls if key.startswith("room-")]:
            robot.press(tab)
            robot.until(lambda: not robot.scene.is_busy)
            self._screenshot("records" if tab == "room-scoreboard" else tab)
        robot.press("back")

    def _play_challenge(self) -> None:
        robot, found = self._robot, campaign.load()
        if found.problems or not found.challenges:
            raise Failure(f"the campaign is not whole: {' '.join(map(str, found.problems))}")
        robot.press("campaign")
        self._screenshot("campaign")
        robot.press(f"stop-{found.challenges[0].key}")
        self._screenshot("card")
        robot.press("play")
        while scene := robot.await_turn():
            self._screenshot("challenge")
            robot.make(scene, ai.choose(scene.live.view.position, "knight", 1))
        robot.until(lambda: isinstance(robot.scene, StarsScene) and robot.scene.is_revealed)
        self._screenshot("stars")
        robot.press("review")  # A short challenge is graded much faster than a whole game.
        robot.until(lambda: not robot.scene.is_busy)
        self._screenshot("review")
        if "better" in robot.scene.form.controls:
            robot.press("better")
            robot.press("futures")
            robot.until(lambda: not robot.scene.is_busy)
            self._screenshot("futures")
        robot.app.go.home()

    def _play_with_giants(self) -> None:
        """Clicks through the expansion's features in a five-player game, and takes screenshots of them.

        It sends a giant to a rival, covers one of that rival's crowns with it, and shows a quest (a goal for extra
        points).
        """
        rules = Rules(5, row=5, giants=True).with_quests(("grandeur", "four_corners:lake"))
        robot, game = self._robot, _game_at(rules, lambda position: position.phase is Phase.SEND)
        robot.app.go.play(Record(game, (Player("", HUMAN),) * game.rules.players))
        robot.await_screen()
        while (scene := robot.await_turn()) and (position := scene.live.view.position).phase in (
            Phase.SEND,
            Phase.GIANT,
        ):
            self._screenshot("footprints" if position.phase is Phase.SEND else "giant")
            robot.make(scene, position.legal_moves[0])
        robot.post(pygame.KEYDOWN, key=pygame.K_q)
        self._screenshot("quest")

    def _play_with_treasures(self) -> None:
        """Sets a gem in a kingdom that already has some."""

        def has_gems_and_a_treasure(position: Position) -> bool:
            return position.phase is Phase.GEM and len(position.kingdoms[position.mover].gems) > 1

        robot, game = self._robot, _game_at(Rules(treasures=True), has_gems_and_a_treasure)
        seats = range(game.rules.players)
        robot.app.go.home()
        robot.app.go.play(
            Record(game, tuple(Player("", HUMAN if seat == game.position.mover else "squire") for seat in seats))
        )
        robot.await_screen()
        if scene := robot.await_turn():
            self._screenshot("treasure")
            robot.make(scene, game.position.legal_moves[-1])

    def _visit(self, key: str, name: str, way_back: str = "close") -> None:
        """Opens a screen by clicking the control `key`, takes the screenshot `name`, and leaves by clicking `way_back`.

        It does nothing if that screenshot has already been taken.
        """
        if name not in self._taken:
            self._robot.press(key)
            self._robot.until(lambda: not self._robot.scene.is_busy)
            self._screenshot(name)
            self._robot.press(way_back)

    def _screenshot(self, name: str) -> None:
        if name in self._taken:
            return
        self._taken.add(name)
        self._robot.app.draw()
        if self._folder:
            path = self._folder / f"{name}.png"
            try:
                with path.open("wb") as file:
                    pygame.image.save(self._robot.app.canvas.surface, file, path.name)
            except OSError as error:
                raise Failure(f"cannot write {path}: {error.strerror}") from None
