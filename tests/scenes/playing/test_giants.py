"""Seating and sending giants, and the rows of five."""

from functools import cache

import pygame
import pytest

from game.display_text import refusal_text
from game.play.move_points import signed
from game.rules import CASTLE, Cover, Keep, Mark, Phase, Refusal, Rules, Send
from game.rules.scoring import points_now
from game.table.animation.effects import Handover
from game.table.animation.steps import SetAside
from game.table.giants.giant_motion import Walk
from tests.scenes.driver import game_where
from tests.support import random_game, record_of

FIVE = Rules(5, 5, 5, giants=True).with_quests(("grandeur", "bleak_king"))
ALONE = ["human", *["random"] * 4]


@cache
def at_a_giant():
    return game_where(FIVE, lambda p: p.phase is Phase.GIANT and p.receiver is None and len(p.legal_moves) > 2)


@cache
def at_footprints():
    def wanted(p):
        crowded = all(len(kingdom.free_crowns) > 1 for kingdom in p.kingdoms)
        return p.phase is Phase.SEND and len(set(p.kingdoms[p.mover].giants)) > 1 and crowded and p.next_row

    return game_where(FIVE, wanted)


def badges(driver):
    return sorted(line.text for line in driver.lettering() if not line.rect and line.text.lstrip("+−").isdigit())


def change(before, after):
    points = points_now(after, FIVE.quests_in_play) - points_now(before, FIVE.quests_in_play)
    return signed(points) if points else "0"


def test_each_crown_shows_its_price_unless_live_scores_are_off(driver):
    kingdom = driver.sit_down(at_a_giant()).live.turn.kingdom
    assert badges(driver) == sorted(change(kingdom, kingdom.with_giant(square)) for square in kingdom.free_crowns)
    driver.settings.live_scores = False
    assert not badges(driver)


def test_footprints_show_each_giants_worth_and_each_rivals_least_loss(driver):
    turn = driver.sit_down(game := at_footprints()).live.turn
    own = [change(turn.kingdom, turn.kingdom.without_giant(square)) for square in set(turn.kingdom.giants)]
    rivals = [
        change(
            kingdom, max(map(kingdom.with_giant, kingdom.free_crowns), key=lambda k: points_now(k, FIVE.quests_in_play))
        )
        for kingdom in game.position.kingdoms
        if kingdom is not turn.kingdom
    ]
    assert badges(driver) == sorted([*own, *rivals])


@pytest.mark.parametrize("start", [at_a_giant, at_footprints])
def test_every_move_is_made_by_mouse_and_by_clicking_where_its_hint_points(driver, start):
    scene = driver.sit_down(game := start())
    for move in game.position.legal_moves:
        driver.make(scene, move)
        driver.key(pygame.K_z, pygame.KMOD_CTRL)
        driver.frame(1)
        assert driver.moves == game.moves
        scene.live.turn.suggest(move)
        driver.click(scene.live.turn.spot_of(move))
        assert driver.moves == (*game.moves, move)
        driver.key(pygame.K_z, pygame.KMOD_CTRL)
        driver.frame(1)


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
@pytest.mark.parametrize("start", [at_a_giant, at_footprints])
def test_every_move_is_made_without_a_mouse(driver, start, device):
    def tab():
        driver.key(pygame.K_TAB) if device == "keyboard" else driver.button(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)

    def choose(key):
        for _ in scene.form.controls:
            if scene.form.focus != key:
                tab()
        driver.key(pygame.K_RETURN) if device == "keyboard" else driver.button(pygame.CONTROLLER_BUTTON_A)

    scene = driver.sit_down(game := start())
    for move in game.position.legal_moves:
        for key in (scene.live.turn.key_of(move.square), f"rival-{move.seat}") if isinstance(move, Send) else [move]:
            choose(str(key))
        assert driver.moves == (*game.moves, move)
        driver.key(pygame.K_z, pygame.KMOD_CTRL)
        driver.frame(1)


@pytest.mark.parametrize("start", [at_a_giant, at_footprints])
def test_a_finger_looks_first_and_then_confirms(driver, start):
    turn = driver.sit_down(game := start()).live.turn
    turn.suggest(move := game.position.legal_moves[0])
    driver.tap(turn.spot_of(move))
    assert driver.moves == game.moves
    assert "again" in driver.text()
    driver.tap(turn.spot_of(move))
    assert driver.moves == (*game.moves, move)


def test_a_giant_can_be_dragged_to_a_rival(driver):
    scene = driver.sit_down(game := at_footprints())
    move = game.position.legal_moves[-2]
    driver.post(pygame.MOUSEBUTTONDOWN, pos=scene.live.turn.grid.rect(move.square).center, button=1)
    driver.post(pygame.MOUSEBUTTONUP, pos=scene.table.layout.seats[move.seat].mat.center, button=1)
    assert driver.moves[-1] == move


@pytest.mark.parametrize(
    ("start", "on_the_castle", "in_the_row"),
    [
        (at_a_giant, Refusal.NO_FREE_CROWN, Refusal.COVER_FIRST),
        (at_footprints, Refusal.NO_GIANT_THERE, Refusal.SEND_FIRST),
    ],
)
def test_a_refusal_says_why_and_where(driver, start, on_the_castle, in_the_row):
    scene = driver.sit_down(game := start())
    driver.click((castle := scene.live.turn.grid.rect(CASTLE)).center)
    assert scene.table.refusal == (refusal_text(on_the_castle), castle)
    driver.click(scene.table.layout.slots[1][0].center)
    assert (scene.table.refusal.reason, driver.moves) == (refusal_text(in_the_row), game.moves)


def test_a_rival_with_no_free_crown_is_refused_and_so_is_oneself(driver):
    game = game_where(FIVE, lambda p: p.phase is Phase.SEND and not all(kingdom.crowns for kingdom in p.kingdoms))
    scene, position = driver.sit_down(game), game.position
    bare = next(seat for seat, kingdom in enumerate(position.kingdoms) if not kingdom.crowns and seat != position.mover)
    for seat, refusal in ((bare, Refusal.RIVAL_HAS_NO_CROWN), (position.mover, Refusal.SENT_TO_SELF)):
        driver.click(scene.table.layout.seats[seat].plate.center)
        assert (scene.table.refusal.reason, driver.moves) == (refusal_text(refusal), game.moves)


@pytest.mark.parametrize("start", [at_a_giant, at_footprints])
def test_input_that_only_ends_the_laying_chooses_nothing(driver, start):
    game = start()
    for hurry in (lambda: driver.key(pygame.K_RETURN), lambda: driver.click(driver.scene.table.layout.action.center)):
        scene = driver.sit_down(game.until(len(game.moves) - 1))
        driver.make(scene, game.moves[-1])
        hurry()
        assert driver.moves == game.moves


def test_a_double_click_on_a_crown_seats_one_giant_and_does_no_more(driver):
    turn = driver.sit_down(game := at_a_giant()).live.turn
    driver.double_click(turn.spot_of(move := game.position.legal_moves[0]))
    assert (driver.moves, driver.scene.table.refusal) == ((*game.moves, move), None)


def test_a_sent_giant_walks_over_and_the_table_passes_to_the_rival_and_back(driver):
    scene = driver.sit_down(game := at_footprints())
    sender, animator, heard = game.position.mover, scene.table._animator, []
    move = next(move for move in game.position.legal_moves if isinstance(move, Send))
    animator._play_sound = heard.append
    driver.make(scene, move)
    driver.frame(0.4)
    assert isinstance(animator.step.motion, Walk)
    driver.until(lambda: not animator.step, 0.2)
    cues, names = scene.cues(), [player.name for player in scene.table.cast]
    assert (cues.heading, cues.seat) == (f"{names[move.seat]}, you get a giant!", move.seat)
    assert cues.message.words.startswith(f"{names[sender]} sends you a giant.")
    assert [effect.seat for effect in animator.effects if isinstance(effect, Handover)] == [move.seat]
    driver.frame(1)
    driver.make(scene, scene.live.view.position.legal_moves[0])
    driver.until(lambda: not animator.step, 0.2)
    assert scene.cues().seat == sender
    assert {"stomp", "sit"} <= set(heard)


def test_tapping_enter_to_hurry_the_computers_does_not_seat_their_giant(driver):
    game = at_footprints()
    move = game.position.legal_moves[0]
    scene = driver.sit_down(game.play(move), ["human" if seat == move.seat else "random" for seat in range(5)])
    scene.live._guard._tapping = 0.4
    for _ in range(5):
        driver.key(pygame.K_RETURN)
        driver.frame(0.2)
    assert driver.moves[-1] == move
    driver.frame(1)
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.moves[-1], Cover)


def test_a_giant_with_one_square_to_sit_on_seats_itself(driver):
    games = (random_game(FIVE, seed, 40) for seed in range(50))
    game = next(
        g.until(n) for g in games for n, p in enumerate(g.positions) if p.phase is Phase.GIANT and not p.offers_a_choice
    )
    driver.go.play(record_of(game))
    driver.until(lambda: driver.moves != game.moves)
    assert driver.moves == (*game.moves, *game.position.legal_moves)
    assert driver.scene.cues().message.words.startswith("There is no choice.")


def test_set_aside_dominoes_are_dealt_leave_and_stay_in_sight(driver):
    game = random_game(Rules(3, 5, 5, giants=True), 1, 0)
    driver.go.play(record_of(game))
    driver.draws = True
    driver.until(lambda: isinstance(driver.scene.table.step.motion, SetAside), 0.2)
    driver.frame(0.5)
    driver.frame(1)
    assert {"Set aside", *(domino.label for domino in game.position.set_aside)} <= {t.text for t in driver.lettering()}
    driver.key(pygame.K_d)
    assert {*"ABCDEF", *map(str, range(1, 55))} <= {line.text for line in driver.lettering()}
    assert "Those with a cross were set aside." in driver.text()


def test_a_replay_shows_and_tells_every_kind_of_move(driver):
    game = next(g for g in map(random_game, [FIVE] * 9, range(9)) if {Send, Keep} <= set(map(type, g.moves)))
    driver.go.learn.study(record_of(game), 0)
    for kind, words in ((Cover, "gives the giant a crown"), (Send, "sends a giant to"), (Keep, "sends no giant")):
        driver.scene.go_to_move(list(map(type, game.moves)).index(kind))
        driver.press("play")
        for _ in range(2):
            driver.frame(0.3)
            assert words in driver.text()


def test_a_game_of_five_is_played_to_its_end_by_mouse(driver):
    driver.sit_down(random_game(FIVE, 2, 100), ALONE)
    while scene := driver.await_turn():
        driver.make(scene, scene.live.view.position.legal_moves[0])
    assert driver.where == "Scoring"


def test_the_giant_that_has_the_focus_is_the_one_that_is_sent(driver):
    scene = driver.sit_down(game := at_footprints())
    turn = scene.live.turn
    move = next(each for each in game.position.legal_moves if isinstance(each, Send) and each.square != turn.chosen)
    for _ in range(12):
        if scene.form.focus != turn.key_of(move.square):
            driver.key(pygame.K_TAB)
    driver.frame(0.1)
    scene.form.focus = f"rival-{move.seat}"
    driver.key(pygame.K_RETURN)
    assert driver.moves == (*game.moves, move)


def test_a_giant_that_finds_no_crown_says_so(driver):
    game = game_where(FIVE, lambda p: p.round == 1 and p.in_hand and p.in_hand.mark is Mark.GIANT)
    driver.sit_down(game).live.view.play(game.position.legal_moves[0])
    driver.frame(2)
    driver.frame(2)
    assert "walks on by" in driver.text()
