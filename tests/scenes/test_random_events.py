"""Seeded random input in every scene. KINGDOMINO_EVENTS=100000 makes it the long run."""

import os
import random
from collections import Counter
from dataclasses import replace

import pygame
import pytest

from game.play.game_night.game_night_state import GameNight
from game.play.setup.new_game import DEFAULT_SETUP
from game.rules import Game, Position, Record
from game.rules.deal import with_drawn_quests
from game.scenes.framework.local_game_scene import LocalGameScene
from game.system.input import AXES, BUTTONS
from game.system.key_bindings import KEYS, LETTERS, WITH_CONTROL
from tests.support import EVERY_GIANT_SETUP, EVERY_SETUP, EVERY_TREASURE_SETUP, copied, random_game, record_of

EVENTS = int(os.environ.get("KINGDOMINO_EVENTS", "3000"))
RUNS = 2
EVENTS_A_SCENE = 60
SIZES = [(1, 1), (2, 700), (700, 3), (50, 40), (333, 777), (683, 384), (800, 500), (1024, 640), (1366, 768)]
ENTRANCES = ("new", "school", "friends", "daily", "games", "records", "settings", "rules")
KEY_CHOICES = [*KEYS, *LETTERS, *WITH_CONTROL, *[pygame.K_RETURN] * 8]


def night_of(record):
    night = GameNight(DEFAULT_SETUP)
    while len(night.seating.players) < record.game.rules.players:
        night.add()
    night.seating.take_rules(record.game.rules)
    for seat, kingdom in enumerate(record.game.position.kingdoms):
        night.paint(seat, copied(kingdom).erased())
    return night


def enter_a_scene(driver, chance, turn):
    """Chance alone seldom finishes a game, so it is put down in each part of the program in turn."""
    rules, seed = chance.choice([*EVERY_SETUP, *EVERY_GIANT_SETUP, *EVERY_TREASURE_SETUP]), chance.randrange(99)
    rules = with_drawn_quests(rules, seed) if chance.random() < 0.4 else rules
    rules = replace(rules, sudden_end=chance.random() < 0.2)
    levels = chance.choices(["human", "human", "random", "peasant"], k=rules.players)
    whole = replace(record_of(random_game(rules, seed), levels), id=f"game-{turn}")
    cut = chance.randrange(len(whole.game.moves))
    people = tuple(replace(player, level="human") for player in whole.players)
    driver.go.home()
    driver.game_store.save(whole)
    ways = [
        *(driver.scene.form.controls[key].activate for key in ENTRANCES),
        driver.go.learn.tutorial,
        driver.go.learn.puzzles,
        driver.go.multiplayer.joining,
        driver.go.game_night.menu,
        driver.go.profiles.manage,
        lambda: driver.go.profiles.choose(lambda profile: None),
        lambda: driver.go.play(replace(whole, game=whole.game.until(cut))),
        lambda: driver.go.play(replace(whole, game=whole.game.until(len(whole.game.moves) - 2))),
        lambda: driver.go.play(whole),
        lambda: (driver.go.learn.study(whole, 0), driver.press("play")),
        lambda: driver.go.learn.study(whole),
        lambda: driver.go.learn.puzzle(whole, cut),
        lambda: driver.go.learn.study(whole, cut),
        lambda: driver.go.play(replace(whole, game=whole.game.until(cut), players=people, dealt_by_hand=True)),
        lambda: driver.go.game_night.scorer(night_of(whole)),
        lambda: driver.go.game_night.choose_row(Position.start(rules, ()), lambda row: None),
    ]
    ways[turn % len(ways)]()
    driver.await_screen()


def random_event(driver, chance):
    width, height = driver.app.canvas.surface.size
    at = chance.randint(-5, width + 5), chance.randint(-5, height + 5)
    if (controls := list(driver.scene.form.controls.values())) and chance.random() < 0.4:
        at = tuple(round(side * driver.app.canvas.scale) for side in chance.choice(controls).rect.center)
    mod = chance.choice([0] * 6 + [pygame.KMOD_CTRL, pygame.KMOD_SHIFT])
    key, button = chance.choice(KEY_CHOICES), chance.choice(list(BUTTONS))
    events = [
        (14, [(pygame.MOUSEMOTION, {"pos": at})]),
        (26, [(pygame.MOUSEBUTTONDOWN, {"pos": at, "button": 1}), (pygame.MOUSEBUTTONUP, {"pos": at, "button": 1})]),
        (5, [(pygame.MOUSEBUTTONDOWN, {"pos": at, "button": chance.randint(1, 5)})]),
        (4, [(pygame.MOUSEBUTTONUP, {"pos": at, "button": 1})]),
        (5, [(pygame.MOUSEWHEEL, {"y": chance.randint(-2, 2)})]),
        (28, [(pygame.KEYDOWN, {"key": key, "mod": mod}), (pygame.KEYUP, {"key": key})]),
        (3, [(pygame.TEXTINPUT, {"text": chance.choice(["a", "Ș", "{0}", "%s", "👑", "\u0301", "\u200b", " "])})]),
        (6, [(pygame.CONTROLLERBUTTONDOWN, {"button": button}), (pygame.CONTROLLERBUTTONUP, {"button": button})]),
        (
            2,
            [(pygame.CONTROLLERAXISMOTION, {"axis": chance.choice(list(AXES)), "value": chance.choice([0, 0, 32767])})],
        ),
        (2, [(pygame.WINDOWFOCUSLOST, {})]),
        (1, []),
    ]
    [chosen] = chance.choices([burst for _, burst in events], [weight for weight, _ in events])
    for kind, details in chosen:
        pygame.event.post(pygame.Event(kind, details))
    if not chosen:
        driver.app.window.resize(chance.choice(SIZES))


@pytest.mark.parametrize("seed", range(RUNS))
def test_random_events_cause_no_crash_and_no_illegal_state(driver, home, seed):
    chance, visited, checked = random.Random(seed), Counter(), None
    for count in range(EVENTS // RUNS):
        if count % EVENTS_A_SCENE == 0:
            enter_a_scene(driver, chance, count // EVENTS_A_SCENE)
        visited[driver.where] += 1
        random_event(driver, chance)
        driver.app.frame(chance.choice([0.001, 0.016, 0.05, 0.4]), draw=count % 3 == 0)
        if driver.where == "Study" and (scene := driver.scene).is_watching:
            shown = scene.study.node, scene.study.ahead or scene.study.node
            assert scene.table.is_moving or scene.table.position in [node.at_rest.position for node in shown]
        elif isinstance(scene := driver.scene, LocalGameScene):
            game = scene.host.record.game
            assert scene.table.is_moving or scene.table.position == game.position
            assert scene.live.turn is None or (scene.live.turn.position, scene.live.view.is_to_move) == (
                game.position,
                True,
            )
            if game is not checked:
                checked = game
                assert Game.start(game.rules, game.deal, game.position.head_starts).play_all(game.moves) == game
    driver.game_store.flush()
    assert all(Record.from_bytes(path.read_bytes()) for path in (home / "games").iterdir())
    scenes = "Menu Setup Play Scoring Tutorial Daily Games Records Study Puzzle Settings Help"
    scenes += " Joining Puzzles GameNight Follow Scorer RowChoice"
    assert set(visited) >= set(scenes.split())
    print(dict(visited))
