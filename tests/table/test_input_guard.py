"""The input guard keeps a hasty player from moving by accident."""

from functools import partial

import pytest

from game.table.input_guard import AFTER_FORCED, AFTER_MOTION, AFTER_SKIP, HURRY, InputGuard


@pytest.fixture
def guard():
    return InputGuard()


def enter(guard, *, skips_motion=False, has_turn=True, is_extra_step=False, is_turn_shown=True):
    return guard.ignores_enter(
        skips_motion=skips_motion, has_turn=has_turn, is_extra_step=is_extra_step, is_turn_shown=is_turn_shown
    )


@pytest.mark.parametrize(("was_skipped", "seconds"), [(False, AFTER_MOTION), (True, AFTER_SKIP)])
def test_a_click_on_the_kingdom_places_nothing_just_after_an_animation(guard, was_skipped, seconds):
    click = partial(guard.ignores_click, is_moving=False)
    guard.update(0.02, was_moving=True)
    if was_skipped:
        assert guard.ignores_click(is_moving=True, on_own_kingdom=True)
    guard.update(seconds - 0.01, was_moving=False)
    assert (click(on_own_kingdom=True), click(on_own_kingdom=False)) == (True, False)
    guard.update(0.02, was_moving=False)
    assert not click(on_own_kingdom=True)


def test_the_last_tap_to_hurry_the_computer_is_no_move_but_the_next_is(guard):
    enter(guard, has_turn=False)
    assert [enter(guard, skips_motion=True), enter(guard, skips_motion=True)] == [True, False]


def test_a_giant_is_not_placed_until_the_tapping_pauses(guard):
    enter(guard, has_turn=False)
    for _tap in range(5):
        guard.update(HURRY - 0.1, was_moving=False)
        assert enter(guard, is_extra_step=True)
    guard.update(HURRY, was_moving=False)
    assert enter(guard, is_extra_step=True, is_turn_shown=False)
    assert not enter(guard, is_extra_step=True)


def test_another_key_ends_the_tapping(guard):
    enter(guard, has_turn=False)
    guard.note_other_input()
    assert not enter(guard, is_extra_step=True)


def test_input_is_held_back_for_a_moment_after_a_forced_move(guard):
    assert not guard.follows_forced_move
    guard.note_forced_move()
    guard.update(AFTER_FORCED - 0.01, was_moving=False)
    assert guard.follows_forced_move
    guard.update(0.02, was_moving=False)
    assert not guard.follows_forced_move
