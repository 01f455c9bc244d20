"""Playing at the table with the mouse."""

import re
import threading
from collections import Counter

import pygame
import pytest

from game import ai
from game.coach import Hint
from game.rules import Discard, Dynasty, Game, Phase, Pick, Place, Refusal, Rules, Square
from game.scenes.framework.local_game_scene import HINT_READING_SECONDS
from game.system.input_intents import Action
from game.table.drawing.tile_images import turn_of
from game.table.turns.domino_aim import centre
from game.ui.canvas import Canvas
from tests.games import listed
from tests.scenes.driver import game_at, game_at_discard, game_at_placement
from tests.support import EVERY_SETUP, random_game, record_of, setup_name


def play_out(driver):
    while scene := driver.await_turn():
        driver.make(scene, ai.choose(scene.host.record.game.position, "random", 1))


@pytest.mark.parametrize("rules", EVERY_SETUP, ids=setup_name)
def test_every_set_up_is_played_to_its_score_screen(driver, rules):
    driver.sit_down(random_game(rules, 5, 0), ["human", "random", "human", "greedy"][: rules.players])
    play_out(driver)
    driver.frame(100)
    record = driver.scene.record
    assert record.game.is_over
    assert f"{record.players[record.game.position.ranks.index(1)].name} wins!" in driver.text()


def test_play_starts_a_game_in_two_clicks_and_a_second_game_shares_nothing(driver):
    driver.press("new")
    driver.press("start")
    first = driver.scene
    play_out(driver)
    driver.frame(100)
    driver.press("share")
    driver.press("same-deal")
    assert driver.scene.host.record.game.deal == first.host.record.game.deal
    assert driver.scene.host.record.assisted
    assert not any(kingdom.land for kingdom in driver.scene.table.position.kingdoms)


def test_every_legal_placement_can_be_reached_by_pointing_and_turning(driver):
    turn = driver.sit_down(game_at_placement(12)).live.turn
    for place in turn.aim.legal:
        driver.aim(turn, place)
        assert turn.aim.place == place


def test_dragging_from_the_row_lays_the_domino(driver):
    scene = driver.sit_down(game_at_placement())
    place, slot = scene.live.turn.aim.place, scene.table.layout.slots[0][scene.host.record.game.position.turn]
    target = scene.live.turn.grid.point(centre(place))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=slot.center, button=1)
    driver.point(target)
    driver.post(pygame.MOUSEBUTTONUP, pos=target, button=1)
    assert driver.moves[-1] == place


def test_a_refused_click_says_why(driver):
    scene = driver.sit_down(game := game_at_placement())
    driver.click(scene.live.turn.grid.rect(Square(0, 0)).center)
    assert str(Refusal.SQUARE_TAKEN) in driver.text()
    assert driver.moves == game.moves
    game = random_game(Rules(), 1, 1)
    driver.sit_down(game)
    driver.press(str(game.moves[0]))
    assert "That domino has been picked already." in driver.text()


def test_a_click_out_of_order_says_what_comes_first(driver):
    scene = driver.sit_down(game_at_placement())
    driver.click(scene.table.layout.slots[1][0].center)
    assert str(Refusal.PLACE_FIRST) in driver.text()
    driver.make(scene, scene.live.turn.aim.place)
    driver.await_turn()
    driver.click(scene.live.turn.mat.center)
    assert str(Refusal.PICK_FIRST) in driver.text()


def test_a_click_beyond_the_frame_says_which_way(driver):
    game = random_game(Rules(), 1)
    waiting = (
        n
        for n, p in enumerate(game.positions)
        if p.in_hand
        and p.offers_a_choice
        and p.kingdoms[p.mover].reach.width < p.kingdoms[p.mover].next_reach.height - 1
    )
    scene = driver.sit_down(game.until(next(waiting)))
    mat = scene.live.turn.mat
    driver.click((mat.right - 10, mat.centery))
    assert str(Refusal.TOO_WIDE) in driver.text()


def test_a_forced_discard_is_explained_and_waits_for_a_click(driver):
    driver.settings.auto_moves = False
    driver.sit_down(game := game_at_discard())
    assert "must discard it" in driver.text()
    assert driver.moves == game.moves
    driver.press("discard")
    assert driver.moves[-1] == Discard()


def test_an_opponents_discard_is_told_even_with_no_motion(driver):
    driver.settings.motion = "none"
    game = game_at_discard()
    levels = ["random" if seat == game.position.seat else "human" for seat in range(4)]
    driver.sit_down(game, levels)
    driver.await_turn()
    assert "Radu discards the double swamp domino" in driver.text()


def test_the_wheel_turns_once_for_a_flick_and_never_clicks(driver):
    turn = driver.sit_down(game := game_at_placement()).live.turn
    at = turn.grid.under(turn.aim.place).center
    driver.point(at)
    before = turn_of(turn.aim.place)
    for _ in range(10):
        driver.post(pygame.MOUSEWHEEL, x=0, y=-1)
        driver.post(pygame.MOUSEBUTTONDOWN, pos=at, button=5)
    assert turn_of(turn.aim.place) == (before + 1) % 4
    assert driver.moves == game.moves


def test_the_ghost_turns_itself_until_it_is_turned_by_hand(driver):
    turn = driver.sit_down(game_at_placement()).live.turn
    for place in turn.aim.legal:
        driver.point(turn.grid.rect(place.a).center)
        assert turn.aim.place in turn.aim.legal
    driver.press("turn")
    held = turn_of(turn.aim.place)
    for place in turn.aim.legal:
        driver.point(turn.grid.rect(place.a).center)
        assert turn_of(turn.aim.place) == held


def test_a_click_that_skips_a_motion_lays_nothing(driver):
    scene = driver.sit_down(game_at(Phase.PICK, after=20))
    driver.make(scene, scene.host.record.game.position.legal_moves[0])
    assert scene.table.is_moving
    count, at = len(driver.moves), scene.live.turn.grid.under(scene.live.turn.aim.place).center
    driver.click(at)
    assert not scene.table.is_moving
    driver.click(at)
    assert len(driver.moves) == count
    driver.frame(1)
    driver.click(at)
    assert isinstance(driver.moves[count], Place)


def test_a_click_on_a_row_that_is_still_face_down_picks_nothing(driver):
    driver.go.play(record_of(random_game(Rules(), 1, 0)))
    key = str(driver.scene.host.record.game.position.legal_moves[0])
    driver.press(key)
    assert not driver.moves
    driver.press(key)
    assert isinstance(driver.moves[0], Pick)


def test_a_confirming_click_can_be_asked_for(driver):
    driver.settings.confirm_placement = True
    turn = driver.sit_down(game := game_at_placement()).live.turn
    at = driver.aim(turn, place := turn.aim.legal[-1])
    driver.click(at)
    assert driver.moves == game.moves
    driver.click(at)
    assert driver.moves == (*game.moves, place)


def test_the_ghost_warns_before_a_bonus_is_given_up_unless_told_not_to(driver):
    turn = driver.sit_down(game_at(Phase.PLACE, after=28)).live.turn
    driver.aim(turn, max(turn.aim.legal, key=lambda place: max(map(abs, (*place.a, *place.b)))))
    assert "You would lose Middle Kingdom" in driver.text()
    driver.settings.bonus_warnings = False
    assert "Middle Kingdom" not in driver.text()


def test_live_scores_can_be_hidden(driver):
    driver.sit_down(game_at(Phase.PICK))
    shown = Counter(driver.text().split())
    driver.settings.live_scores = False
    assert shown - Counter(driver.text().split()) == Counter(
        str(score.regions) for score in driver.scene.live.view.position.scores
    )


def test_pointing_at_a_region_shows_its_sum(driver):
    scene = driver.sit_down(game_at(Phase.PICK))
    seat = scene.host.record.game.position.mover
    driver.point(scene.table.grid(seat).rect(scene.host.record.game.position.kingdoms[seat].land[0][0]).center)
    assert " × " in driver.text()


@pytest.mark.parametrize("levels", [["random", "human", "random", "human"], ["human"] * 4], ids=["two", "four"])
def test_no_kingdom_changes_place_when_the_turn_passes(driver, levels):
    scene = driver.sit_down(random_game(Rules(), 1, 0), levels)
    seats = scene.table.layout.seats
    while len(driver.moves) < 30:
        assert scene.table.layout.seats == seats
        driver.key(pygame.K_RETURN)


def test_undo_needs_no_question_and_redo_goes_back(driver):
    game = random_game(Rules(), 1, 4)
    scene = driver.sit_down(game)
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (driver.where, len(driver.moves), scene.host.record.helped) == ("Play", 2, {game.positions[2].mover})
    driver.press("redo")
    assert driver.moves == game.moves


def test_a_new_turns_ghost_starts_under_the_mouse(driver):
    scene = driver.sit_down(game_at_placement())
    at = scene.live.turn.grid.rect(scene.live.turn.aim.legal[-1].a).center
    driver.point(at)
    scene.live.show_present()
    assert scene.live.turn.grid.under(scene.live.turn.aim.place).collidepoint(at)


def test_a_hint_shows_a_move_with_its_reason_and_marks_the_seat(driver):
    scene = driver.sit_down(game_at_placement(80))
    driver.key(pygame.K_h)
    driver.until(lambda: scene.live.turn.hint)
    hint = scene.live.turn.hint
    assert hint.text([each.name for each in scene.table.cast]) in driver.text()
    driver.frame(HINT_READING_SECONDS)
    assert scene.host.record.helped == {scene.live.view.position.mover}
    driver.key(pygame.K_RETURN)
    assert driver.moves[-1] == hint.move


@pytest.mark.parametrize("is_followed", [False, True])
def test_a_hint_that_comes_too_late_to_be_read_is_no_help(driver, is_followed):
    scene = driver.sit_down(game_at_placement(80))
    position, index = scene.live.view.position, len(driver.moves)
    hinted, other = position.legal_moves[:2]
    scene._show_hint(scene.live.turn, Hint(position, hinted))
    scene.host.submit(position.seat, index, hinted if is_followed else other)
    driver.frame(HINT_READING_SECONDS)
    assert scene.host.record.had_help(position.seat) == is_followed


def test_pausing_stops_a_thinking_opponent(driver):
    driver.go.play(record_of(random_game(Rules(), 1, 4), ["monarch"] * 4))
    scene = driver.scene
    driver.frame()
    driver.key(pygame.K_ESCAPE)
    assert (driver.where, scene.host.is_thinking) == ("Pause", False)


def test_a_table_at_rest_draws_nothing(driver):
    driver.sit_down(game_at_placement())
    assert driver.app.frame(0.2), "the kingdom lives while somebody is there"
    for _ in range(31):
        driver.app.frame(1)
    assert not any(driver.app.frame(1) for _ in range(5))


@pytest.mark.parametrize("size", [(1366, 768), (1111, 777)], ids=str)
def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(driver, size, monkeypatch):
    monkeypatch.setattr(
        "game.table.drawing.idle_animation.draw_idle_animations", lambda *_, **__: None
    )  # Its frames arrive a few at each drawing.
    driver.resize(size)
    driver.draws, screen = True, driver.app.canvas.surface.copy()

    def flip(changed):
        for part in changed or [screen.get_rect()]:
            screen.blit(driver.app.canvas.surface, part, part)

    monkeypatch.setattr(driver.app.window, "flip", flip)
    driver.sit_down(random_game(Rules(), 1, 84), ["human", "random", "human", "random"])
    for step in range(90):
        if step % 6 == 0 and driver.where != "Setup":
            driver.key(pygame.K_ESCAPE if step in (12, 18) else pygame.K_RETURN)
        driver.frame(0.17)
        table = getattr(driver.scene, "table", None)
        for _frame in range(20 if table and (table.is_moving or table.has_effects) else 0):
            driver.app.draw()  # An animation repaints one of the zones that can wait in each frame.
        fresh = Canvas(driver.app.canvas.surface.copy())
        fresh.surface.fill("magenta")
        driver.app.stack.draw(fresh)
        assert fresh.surface.get_buffer().raw == driver.app.canvas.surface.get_buffer().raw, (step, driver.where)
        assert screen.get_buffer().raw == fresh.surface.get_buffer().raw, (step, driver.where)


def test_a_dynasty_runs_on_with_its_totals_and_continue_finds_it(driver):
    driver.sit_down(random_game(Rules(2), 1, 46), dynasty=Dynasty("d", 1))
    play_out(driver)
    first = driver.scene.record.game.position.scores[0].total
    driver.go.home()
    driver.press("continue")
    assert driver.scene.host.record.dynasty.game == 2
    play_out(driver)
    driver.frame(100)
    second = driver.scene.record.game.position.scores[0].total
    assert f"{first} + {second} = {first + second}" in driver.text()
    driver.press("next")
    play_out(driver)
    driver.frame(100)
    assert "wins the Dynasty!" in driver.text()
    game_store = driver.game_store
    games = {summary.dynasty.game: game_store.open(summary.id) for summary in listed(driver.game_queries)}
    assert driver.game_queries.next_in_dynasty(games[1]) == games[2]
    assert "next" not in driver.scene.form.controls


@pytest.mark.parametrize(("seed", "verdict"), [(1, "A shared victory!"), (2, "the largest region decides")])
def test_the_score_screen_says_how_a_tie_ended(driver, seed, verdict):
    game = random_game(Rules(2), seed)
    one, other = game.position.scores
    driver.go.play(record_of(Game.start(game.rules, game.deal, (other.total, one.total)).play_all(game.moves)))
    driver.frame(100)
    assert verdict in driver.text()


def test_a_lone_player_with_no_name_is_addressed_as_you(driver):
    driver.press("new")
    driver.press("start")
    said = []
    while scene := driver.await_turn():
        said.append(driver.text())
        driver.make(scene, ai.choose(scene.live.view.position, "duke", 1))
        said.append(driver.text())
    assert {words in " ".join(said) for words in ("Your turn: pick", "Your turn: place", "You place the ")} == {True}
    assert not re.search("Player|You,|You (is|picks|places)", " ".join(said))


def test_enter_does_nothing_while_a_hint_is_being_worked_out(driver, monkeypatch):
    scene, release = driver.sit_down(game := game_at_placement(80)), threading.Event()
    monkeypatch.setattr(scene, "find_hint", lambda at, _stop: release.wait() and Hint(at, at.legal_moves[-1]))
    scene.ask_hint()
    driver.app.stack.handle(Action.CONFIRM)
    assert driver.moves == game.moves
    release.set()
    driver.until(lambda: scene.live.turn.hint)
    driver.key(pygame.K_RETURN)
    assert driver.moves[len(game.moves)] == game.position.legal_moves[-1]
