"""Plays the game as a person would, by posting real input events to the window and stepping its frames."""

import time
from collections.abc import Callable

import pygame

from game.app import FRAME, App
from game.commands.common.cli_errors import Failure
from game.rules import Cover, Discard, Keep, Move, Pick, Place, Send, SetGem
from game.rules.gems import TURNS
from game.scenes.framework.local_game_scene import LocalGameScene
from game.scenes.framework.scene import Scene
from game.scenes.overlays.lesson import LessonScene
from game.system.input_intents import Spot
from game.table.giants.send_turn import SendTurn
from game.table.treasures.chests import block_rect
from game.table.treasures.gem_turn import GemTurn
from game.table.turns.domino_aim import centre
from game.table.turns.place_turn import PlaceTurn

PATIENCE = 60  # Seconds to wait for another thread before calling the game stuck.


class Robot:
    """A simulated user, who drives the App with mouse and keyboard events for self-tests and benchmarks."""

    def __init__(self, app: App, *, draws: bool = True) -> None:
        self.app, self.draws = app, draws
        self.skips_lessons = True  # Whether it closes each pictured lesson as soon as it opens.
        self.await_screen()

    @property
    def scene(self) -> Scene:
        return self.app.stack.top

    def frame(self, seconds: float = FRAME) -> None:
        """Advances the app by one frame of `seconds`, and then waits for any background work that the screen needs."""
        self.app.frame(seconds, draw=self.draws)
        self.await_screen()

    def await_screen(self) -> None:
        """Waits until the background work that the current screen needs is done, for at most PATIENCE seconds."""
        deadline = time.monotonic() + PATIENCE
        while self.scene.work.is_awaited and time.monotonic() < deadline:
            time.sleep(0.001)
            self.app.frame(0, draw=False)
        if self.skips_lessons and isinstance(self.scene, LessonScene):
            self.scene.back()

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))
        self.frame()

    def _points(self, at: Spot) -> tuple[int, int]:
        """Converts `at` from the coordinates that screens draw in to the window coordinates of mouse events."""
        scale = self.app.canvas.scale / self.app.window.pixels((1, 1))[0]
        return round(at[0] * scale), round(at[1] * scale)

    def point(self, at: Spot) -> None:
        self.post(pygame.MOUSEMOTION, pos=self._points(at), rel=(0, 0), buttons=(0, 0, 0))

    def click(self, at: Spot, button: int = pygame.BUTTON_LEFT) -> None:
        self.point(at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._points(at), button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=self._points(at), button=button)

    def press(self, key: str) -> None:
        """Clicks the current screen's control whose identifier is `key`. Raises Failure if there is none."""
        if key not in self.scene.form.controls:
            raise Failure(f"{type(self.scene).__name__} offers no {key!r} to click")
        self.click(self.scene.form.controls[key].rect.center)

    def until(self, done: Callable[[], object], step: float = 0.5) -> None:
        """Runs frames of `step` seconds until `done()` is true. Raises Failure if that takes too long."""
        deadline = time.monotonic() + PATIENCE
        while not done():
            if time.monotonic() > deadline:
                raise Failure(f"the game is stuck in {type(self.scene).__name__}")
            self.frame(step)
            time.sleep(0.001)

    def await_turn(self) -> LocalGameScene | None:
        """Runs animations and opponents' moves until a person has a choice to make, and returns the game's scene.

        Returns None if another screen, such as the score screen, has replaced the game.
        """
        self.until(
            lambda: (
                not isinstance(scene := self.scene, LocalGameScene)
                or (scene.live.turn and not scene.table.is_moving and not scene.live.is_forced)
            )
        )
        self.frame(2)
        return self.scene if isinstance(self.scene, LocalGameScene) else None

    def aim(self, turn: PlaceTurn, place: Place) -> Spot:
        """Moves the mouse over the placement `place`, rotates the domino to match it, and returns the mouse's position.

        `turn` is the part of the game screen that handles placing the domino.
        """
        (x, y), a = centre(place), place.a
        at = turn.grid.point(((x + a.x) / 2, (y + a.y) / 2))
        self.point(at)
        for _ in range(4):
            if turn.aim.place != place:
                self.click(at, pygame.BUTTON_RIGHT)
        return at

    def aim_gem(self, turn: GemTurn, move: SetGem) -> None:
        """Chooses the block, the gem and the turn of `move` with the mouse, without setting the gem."""
        self.point(block_rect(turn.grid, move.block).center)
        if turn.move.gem is not move.gem:
            self.press(GemTurn.key_of(move.gem))
        for _ in range((move.turns - turn.move.turns) % len(TURNS)):
            self.press("turn")

    def make(self, scene: LocalGameScene, move: Move) -> None:
        """Plays `move` by clicking. Raises Failure if the clicks did not play it."""
        count = len(scene.live.view.moves)
        match move:
            case Pick() | Discard() | Cover() | Keep():
                self.press(str(move))
            case SetGem():
                if isinstance(scene.live.turn, GemTurn):
                    self.aim_gem(scene.live.turn, move)
                    self.press("set-gem")
            case Send(square, seat):
                self.press(SendTurn.key_of(square))
                self.press(f"rival-{seat}")
            case Place():
                if isinstance(scene.live.turn, PlaceTurn):
                    self.click(self.aim(scene.live.turn, move))
        if scene.live.view.moves[count : count + 1] != (move,):
            raise Failure(f"clicking did not play {move}")
