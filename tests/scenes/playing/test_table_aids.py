"""Planning, pace, and what the table makes clear."""

import pygame
import pytest

from game.rules import Discard, Dynasty, Game, Phase, Pick, Refusal, Rules, Square
from game.rules.scoring import gain
from game.table.animation.effects import Celebration, Handover
from game.table.player_views import Mood
from tests.ai.engines import played_game
from tests.scenes.driver import game_at, game_at_discard, game_at_placement
from tests.support import random_game, record_of


def badges(driver):
    return sorted(line.text for line in driver.lettering() if not line.rect and line.text.startswith("+"))


def best_gains(position, domino):
    gains = ([gain(kingdom, domino, place) for place in kingdom.placements(domino)] for kingdom in position.kingdoms)
    return sorted(f"+{max(each)}" for each in gains if each)


def test_pointing_at_a_domino_in_either_row_shows_everyones_best_gain(driver):
    scene = driver.sit_down(game := game_at_placement(20))
    position, slots = game.position, scene.table.layout.slots
    for rect, slot in ((slots[0][3], position.this_row[3]), (slots[1][2], position.next_row[2])):
        driver.point(rect.center)
        assert badges(driver) == best_gains(position, slot.domino)
    driver.settings.fit_preview = False
    driver.point(slots[1][1].center)
    assert scene.live.turn.studied is None


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_a_key_studies_each_domino_in_turn_and_enter_then_lays_nothing_unseen(driver, device):
    turn = driver.sit_down(game := game_at_placement(20)).live.turn
    studied = []
    for _ in range(7):
        driver.key(pygame.K_p) if device == "keyboard" else driver.button(pygame.CONTROLLER_BUTTON_RIGHTSTICK)
        studied.append(turn.studied)
    assert studied == [slot.domino for slot in (*game.position.this_row[1:], *game.position.next_row)]
    driver.key(pygame.K_RETURN)
    assert (driver.moves, turn.studied) == (game.moves, None)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_second_domino_is_pencilled_in_and_starts_there_on_its_turn(driver, device):
    scene = driver.sit_down(game := game_at(Phase.PLACE, Rules(2), after=12), ["human", "human"])
    turn, first = scene.live.turn, scene.live.turn.aim.place
    second, after = turn.second, turn.kingdom.with_domino(turn.domino, first)
    if device == "mouse":
        driver.press("pencil")
    else:
        driver.key(pygame.K_s) if device == "keyboard" else driver.button(pygame.CONTROLLER_BUTTON_LEFTSTICK)
    driver.key(pygame.K_TAB)
    while after.refusal(second, turn.aim.place):
        driver.key(pygame.K_TAB)
    sketched = turn.aim.place
    driver.key(pygame.K_RETURN)
    assert (driver.moves, scene.table.pencilled) == (game.moves, {second.number: sketched})
    while scene.live.view.position.in_hand != second:
        driver.key(pygame.K_RETURN)
        driver.await_turn()
    assert scene.live.turn.aim.place == sketched


def test_the_pencil_can_be_turned_off_and_needs_two_kings(driver):
    driver.sit_down(game_at_placement())
    assert "pencil" not in driver.scene.form.controls
    driver.settings.pencil = False
    driver.sit_down(game_at(Phase.PLACE, Rules(2), after=12))
    assert "pencil" not in driver.scene.form.controls


@pytest.mark.parametrize("automatic", [True, False])
def test_a_move_with_no_choice_makes_itself_and_a_late_enter_makes_no_other(driver, automatic):
    driver.settings.auto_moves = automatic
    scene = driver.sit_down(random_game(Rules(), 1, 2))
    driver.make(scene, scene.live.view.position.legal_moves[0])
    for _ in range(6):
        driver.frame(0.2)
    assert len(driver.moves) == 3 + automatic
    driver.key(pygame.K_RETURN)
    assert len(driver.moves) == 4


def test_a_discard_that_makes_itself_is_explained_before_and_after(driver):
    game = game_at_discard()
    driver.go.play(record_of(game))
    driver.frame(1)
    assert ("must discard it" in driver.text(), driver.moves) == (True, game.moves)
    driver.frame(2)
    driver.await_turn()
    assert (driver.moves[len(game.moves)], "domino: it fits nowhere." in driver.text()) == (Discard(), True)


@pytest.mark.parametrize("moves", [0, 21], ids=["in the opening", "later"])
def test_dragging_the_king_picks_a_domino(driver, moves):
    scene = driver.sit_down(game := random_game(Rules(), 1, moves))
    slot, king = scene.table.layout.slots[1][2].center, scene.live.turn.king.center
    for target in (scene.live.turn.mat.center, slot):
        assert driver.moves == game.moves
        driver.post(pygame.MOUSEBUTTONDOWN, pos=king, button=1)
        driver.point(target)
        driver.post(pygame.MOUSEBUTTONUP, pos=target, button=1)
    assert driver.moves[-1] == Pick(game.position.next_row[2].domino.number)


def test_three_opponents_turns_take_four_seconds_of_the_tables_time(driver):
    game = played_game(Rules(), 1, moves=20)
    person = game.position.this_row[3].seat
    driver.go.play(record_of(game, ["human" if seat == person else "random" for seat in range(4)]))
    scene, frames = driver.scene, 0
    while not scene.live.turn or scene.table.is_moving:
        driver.until(lambda: not scene.host.is_thinking and driver.game_store.flush(), step=0)
        driver.frame()
        frames += 1
    assert len(driver.moves) == 26
    assert 3 * 60 < frames <= 4 * 60


def test_a_handover_between_people_is_staged_and_costs_no_click(driver):
    scene = driver.sit_down(random_game(Rules(), 1, 0))
    driver.make(scene, scene.live.view.position.legal_moves[0])
    driver.until(lambda: not scene.table.step, step=0.05)
    [handover] = [effect for effect in scene.table._animator.effects if isinstance(effect, Handover)]
    assert handover.seat == scene.live.view.position.mover
    driver.make(scene, scene.live.view.position.legal_moves[0])
    assert len(driver.moves) == 2


def test_a_perfect_kingdom_is_celebrated_and_its_bonuses_say_won(driver):
    game = next(
        g
        for seed in range(9)
        if (g := played_game(Rules(2), seed, ("duke",))).position.scores[g.positions[-2].seat].harmony
    )
    driver.settings.auto_moves = False
    scene = driver.sit_down(game.until(len(game.moves) - 1))
    driver.make(scene, game.moves[-1])
    driver.until(lambda: not scene.table.step, step=0.05)
    cheers = [
        effect.bonus and effect.bonus.key for effect in scene.table._animator.effects if isinstance(effect, Celebration)
    ]
    assert cheers[0] is None
    assert "harmony" in cheers
    assert scene.table._animator.moods == {game.positions[-2].seat: Mood.GLAD}
    assert ("5 earned" in driver.text(), "to earn" in driver.text()) == (True, False)


def test_a_refusal_stays_until_the_next_action(driver):
    turn = driver.sit_down(game_at_placement()).live.turn
    driver.click(turn.grid.rect(Square(0, 0)).center)
    driver.frame(60)
    assert driver.scene.table.refusal.what.contains(turn.grid.rect(Square(0, 0)))
    assert str(Refusal.SQUARE_TAKEN) in driver.text()
    driver.key(pygame.K_r)
    assert str(Refusal.SQUARE_TAKEN) not in driver.text()


def test_a_dynastys_totals_and_a_head_start_are_labelled_on_the_table(driver):
    game = game_at(Phase.PICK, Rules(2), after=20)
    game = Game.start(game.rules, game.deal, (15, 0)).play_all(game.moves)
    driver.sit_down(game, dynasty=Dynasty("d", 2, earlier=((40, 50),)))
    one, two = (score.regions for score in game.position.scores)
    assert all(words in driver.text() for words in ("Head start +15", f"Dynasty: {55 + one}", f"Dynasty: {50 + two}"))


def test_the_deck_counts_the_rounds_that_follow_this_one(driver):
    driver.sit_down(game_at_placement())
    position = driver.scene.live.view.position
    assert f"{position.rules.rounds - position.round} more rounds" in driver.text()


def test_a_click_in_the_other_large_kingdom_points_to_ones_own(driver):
    driver.sit_down(game_at(Phase.PLACE, Rules(2), after=20))
    table, mover = driver.scene.table, driver.scene.live.view.position.mover
    driver.click(table.layout.seats[1 - mover].mat.center)
    assert table.refusal == ("Your domino goes in your own kingdom.", table.layout.seats[mover].mat)


@pytest.mark.parametrize("route", ["table", "tutorial"])
def test_larger_text_enlarges_the_instructions(driver, route):
    driver.sit_down(game_at_placement()) if route == "table" else driver.go.learn.tutorial()
    sizes = []
    for driver.settings.large_text in (False, True):
        card = driver.scene.table.layout.message
        sizes.append(max(line.size for line in driver.lettering() if card.contains(line.rect) and line.rect))
    assert sizes[1] >= sizes[0] + 3
