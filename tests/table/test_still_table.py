"""The table's frames hold still, and its squares keep their size, through whole games of every set-up."""

from itertools import combinations, pairwise, product

import pytest

from game.rules import Kingdom
from game.table.layout.seat_arrangement import Arrangement
from game.table.layout.table_layout import table_layout
from game.ui.geometry import Viewport, inset
from tests.support import EVERY_GIANT_SETUP, EVERY_SETUP, random_game, setup_name

SIZES = [(1366, 768), (1920, 1080), (1280, 1024), (3440, 1440)]

every_setup = pytest.mark.parametrize("rules", [*EVERY_SETUP, *EVERY_GIANT_SETUP], ids=setup_name)


def layouts(rules):
    """The table for each number of people, who have the last seats. Only a lone person plays a challenge."""
    for size, count, (large_text, quests) in product(SIZES, range(rules.players + 1), ((False, 0), (True, 2))):
        arrangement = Arrangement.of(rules.players, range(rules.players - count, rules.players))
        for has_strip in {False, count == 1}:
            extras = large_text, len(rules.set_aside), quests, has_strip
            yield table_layout(Viewport(size), arrangement, rules.slots, *extras)


def growth(rules):
    """Each seat, and its kingdom after each domino, in two games."""
    for seed, seat in product((1, 2), range(rules.players)):
        yield seat, list(dict.fromkeys(position.kingdoms[seat] for position in random_game(rules, seed).positions))


def is_in_view(layout, seat, grid, bounds):
    return layout.seats[seat].mat.contains(grid.around(bounds))


@every_setup
def test_no_frame_moves_in_any_step_of_any_move(driver, rules):
    game = random_game(rules, 1)
    driver.settings.auto_moves = False
    scene = driver.sit_down(game.until(0))
    layout = scene.table.layout
    for move in game.moves:
        scene.live.view.play(move)
        while scene.table.is_moving:
            assert scene.table.layout == layout
            scene.table.update(0.1)
    assert scene.table.position == game.position


@every_setup
def test_every_kingdom_is_in_view_and_can_be_counted(rules):
    for layout, (seat, kingdoms) in product(layouts(rules), list(growth(rules))):
        for kingdom in kingdoms:
            grid = layout.grid(kingdom, seat)
            assert grid.cell >= (40 if rules.players > 2 else 50)
            assert is_in_view(layout, seat, grid, kingdom.next_reach if seat in layout.builders else kingdom.frame)


@every_setup
def test_a_person_never_has_smaller_squares_than_a_computer_whose_scale_is_fixed(rules):
    games = list(growth(rules))
    for layout in layouts(rules):
        cells = [(seat, layout.grid(kingdom, seat).cell) for seat, kingdoms in games for kingdom in kingdoms]
        computers = {cell for seat, cell in cells if seat not in layout.builders}
        assert len(computers) <= 1
        assert all(cell >= max(computers, default=0) for seat, cell in cells if seat in layout.builders)


@every_setup
def test_the_view_rests_until_a_spot_would_be_out_of_sight_and_zooms_in_only_once_the_kingdom_is_full_size(rules):
    for layout, (seat, kingdoms) in product(layouts(rules), list(growth(rules))):
        for old, new in pairwise(kingdoms if seat in layout.builders else ()):
            before, after = layout.grid(old, seat), layout.grid(new, seat)
            if old.reach != new.reach == new.bounds:
                assert is_in_view(layout, seat, after, new.bounds)
                continue
            assert after.cell <= before.cell
            if inset(layout.seats[seat].mat, 2, 10).contains(before.around(new.next_reach)):
                assert after == before


@every_setup
def test_a_kingdom_gets_most_of_its_frame_and_people_get_equal_frames(rules):
    for layout in layouts(rules):
        assert all(area.mat.w * area.mat.h > 0.55 * area.card.w * area.card.h for area in layout.seats)
        assert len({tuple(map(round, layout.seats[seat].mat.size)) for seat in layout.builders}) <= 1


@every_setup
def test_the_zones_that_are_repainted_cover_the_window_once(rules):
    for layout in layouts(rules):
        zones = layout.zones
        parts = [zones.bar, zones.desk, zones.panel, zones.spare, *zones.seats, *zones.slots[0], *zones.slots[1]]
        assert not [(a, b) for a, b in combinations(parts, 2) if min(a.clip(b).size) > 0.01]
        whole = zones.bar.unionall(parts)
        assert sum(part.w * part.h for part in parts) == pytest.approx(whole.w * whole.h, abs=5)


def test_a_game_starts_close_to_the_castle():
    for seats, people, cell in ((4, [0], 119), (2, [0, 1], 94), (4, range(4), 65), (5, range(5), 56)):
        layout = table_layout(Viewport(SIZES[0]), Arrangement.of(seats, people), 4)
        assert layout.grid(Kingdom(5), 0).cell == cell
