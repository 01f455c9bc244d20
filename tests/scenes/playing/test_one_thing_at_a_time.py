"""Nothing on the table hides or contradicts something else."""

from itertools import combinations

import pygame
import pytest
from pygame import FRect

from game.play.move_points import rivals_stake, stake_of
from game.rules import CASTLE, Discard, Phase, Place, Rules, Send
from game.rules.scoring import richest_placement
from game.table.animation.effects import PointsPopup, QuestMet, Ripple
from game.table.animation.move_reactions import effects_of
from game.table.draft_row_state import RowSlot, SlotState
from game.table.drawing import draft_rows, kingdom_mat, tile_images
from game.table.drawing.points_gained_badge import draw_price_tag
from game.table.giants import send_turn
from game.table.layout.kingdom_grid import SMALL_SQUARE
from game.table.turns import fit_preview
from game.ui.geometry import inset
from tests.ai.engines import played_game
from tests.scenes.driver import game_at, game_at_placement, game_where
from tests.support import random_game, record_of

GIANTS = Rules(4, 5, 5, giants=True)


def test_no_outline_is_drawn_round_the_region_under_the_mouse_until_its_reward_has_gone(driver, monkeypatch):
    game = game_where(Rules(), lambda p: p.phase is Phase.PLACE and max(stake_of(p, m) for m in p.legal_moves) > 3)
    driver.settings.auto_moves = False
    scene, outlines = driver.sit_down(game), []
    monkeypatch.setattr(kingdom_mat, "draw_outline_round", lambda *arguments: outlines.append(arguments))
    driver.make(scene, move := max(game.position.legal_moves, key=lambda each: stake_of(game.position, each)))
    driver.until(lambda: not scene.table.is_moving, step=0.05)
    driver.point(scene.table.grid(game.position.mover).rect(move.a).center)
    assert f"+{stake_of(game.position, move)}" in driver.text()
    assert not outlines
    driver.until(lambda: not scene.table.has_effects)
    driver.app.draw()
    assert outlines


def test_a_quest_and_a_celebration_wait_for_the_reward_before_them():
    rules, kinds = Rules(2).with_quests(("grandeur", "lost_corner")), set()
    for game in (played_game(rules, seed) for seed in range(6)):
        for before, move, after in zip(game.positions, game.moves, game.positions[1:], strict=False):
            if isinstance(move, Place):
                effects = effects_of(before, move, after, rules.bonuses, points=True)
                for first, second in combinations((each for each in effects if not isinstance(each, Ripple)), 2):
                    if isinstance(first, PointsPopup | QuestMet):
                        kinds.add(type(second).__name__)
                        assert -second.age >= first.seconds - first.age - 1e-9
    assert kinds == {"QuestMet", "Celebration"}


@pytest.mark.parametrize("automatic", [True, False])
def test_the_box_asks_for_a_discard_only_while_the_banner_does(driver, automatic):
    driver.settings.auto_moves = automatic
    games = (random_game(Rules(), seed) for seed in range(50))
    game = next(
        g.until(n - 1)
        for g in games
        for n, move in enumerate(g.moves)
        if move == Discard() and g.positions[n].next_row and g.positions[n - 1].mover != g.positions[n].mover
        if g.positions[n - 1].round == g.positions[n].round
    )
    person = game.position.this_row[game.position.turn + 1].seat
    driver.go.play(record_of(game, ["human" if seat == person else "random" for seat in range(4)]))
    scene, seen = driver.scene, []

    def watch():
        seen.append(scene.cues())
        if scene.live.turn and not scene.table.is_moving and not scene.live.is_forced:
            scene.live.view.play(scene.live.view.position.legal_moves[0])
        return len(driver.moves) > len(game.moves) + 12 or scene.live.view.position.phase is Phase.OVER

    driver.until(watch, step=0.1)
    asking = [cues for cues in seen if "must discard" in cues.message.words]
    assert {(cues.seat, "does not fit" in cues.heading) for cues in asking} == {(person, True)}
    assert not [cues for cues in seen if cues.seat != person and cues.message.urgent]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_handover_covers_no_legal_spot(driver, players):
    scene = driver.sit_down(game := game_at(Phase.PLACE, Rules(players), after=0))
    canvas, grid = driver.app.canvas, scene.live.turn.grid
    spots = [canvas.pixels(inset(grid.rect(move.a), grid.cell * 0.2)) for move in game.position.legal_moves]

    def look():
        driver.app.draw()
        return [pygame.image.tobytes(canvas.surface.subsurface(spot), "RGB") for spot in spots]

    scene.table.clear_effects()
    bare = look()
    scene.table.announce_turn(game.position.mover)
    while scene.table.has_effects:
        assert look() == bare
        scene.table.update(0.15)


def test_the_box_gives_no_instruction_while_a_row_is_dealt(driver):
    driver.settings.auto_moves = False
    scene = driver.sit_down(random_game(Rules(), 1, 3))
    driver.make(scene, scene.live.view.position.legal_moves[0])
    driver.until(lambda: scene.cues().heading == "A new round", step=0.05)
    assert " picks " in scene.cues().message.words


def test_a_refusal_goes_when_the_domino_moves_on_but_not_when_the_mouse_trembles(driver):
    scene = driver.sit_down(game := game_at_placement())
    turn, (x, y) = scene.live.turn, scene.live.turn.grid.rect(CASTLE).move(12, 0).center
    driver.click((x, y))
    driver.point((x + 1, y))
    assert scene.table.refusal
    driver.point(turn.grid.rect(game.position.legal_moves[0].a).center)
    assert (turn.aim.place in turn.aim.legal, scene.table.refusal) == (True, None)


@pytest.mark.parametrize("phase", [Phase.PICK, Phase.GIANT, Phase.SEND])
def test_a_refusal_goes_when_the_mouse_reaches_a_legal_choice(driver, phase):
    scene = driver.sit_down(game_where(GIANTS, lambda position: position.phase is phase))
    driver.click(scene.live.turn.grid.rect(CASTLE).center)
    assert scene.table.refusal
    driver.point(next(each for each in scene.form.controls.values() if each.focusable).rect.center)
    assert scene.table.refusal is None


def test_will_it_fit_draws_a_domino_only_in_ones_own_kingdom_and_faintly(driver, monkeypatch):
    def everyone_gains(position):
        bests = [richest_placement(kingdom, position.next_row[0].domino) for kingdom in position.kingdoms]
        return all(best and best[0] for best in bests)

    game = game_where(Rules(), lambda p: p.phase is Phase.PLACE and p.next_row and everyone_gains(p))
    scene, drawn = driver.sit_down(game), []
    monkeypatch.setattr(fit_preview, "draw_domino", lambda *args, **details: drawn.append((args[2], details)))
    driver.point(scene.table.layout.slots[1][0].center)
    driver.app.draw()
    [(centre, details)] = drawn
    assert scene.live.turn.mat.collidepoint(centre)
    assert details["opacity"] < 0.6


@pytest.mark.parametrize("cell", [40, 51, 52, 90])
@pytest.mark.parametrize("large_text", [False, True])
def test_a_price_tag_stays_on_its_square_and_below_a_giants_face(driver, cell, large_text):
    canvas, square = driver.app.canvas, FRect(100, 100, cell, cell)
    canvas.large_text = large_text
    _left, top, side = tile_images.perch(0, cell < SMALL_SQUARE)
    tag = draw_price_tag(canvas, -12, square)
    assert square.contains(tag)
    assert tag.top >= square.top + (top + side) * cell


def test_what_a_giant_would_cost_a_rival_is_on_their_castle_and_not_on_their_face(driver, monkeypatch):
    scene, tags = driver.sit_down(game := game_where(GIANTS, lambda position: position.phase is Phase.SEND)), []
    monkeypatch.setattr(send_turn, "draw_price_tag", lambda _canvas, points, at, cost: tags.append((points, at)))
    driver.app.draw()
    rivals = sorted({move.seat for move in game.position.legal_moves if isinstance(move, Send)})
    assert tags == [(rivals_stake(game.position, seat)[0], scene.table.grid(seat).rect(CASTLE)) for seat in rivals]


def test_a_placed_domino_leaves_nothing_in_its_row(driver):
    scene = driver.sit_down(game := game_at(Phase.PICK, after=20))
    canvas, gone = driver.app.canvas, RowSlot(game.position.this_row[0].domino, 0, False, SlotState.LAID)
    canvas.surface.fill("black")
    draft_rows.draw_row_slot(canvas, scene.table.layout.slots[0][0], gone, scene.table.cast)
    assert not pygame.surfarray.array3d(canvas.surface).any()
