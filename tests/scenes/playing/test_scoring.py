"""What the score screen tells."""

from dataclasses import replace

import pytest

from game.play.setup.dynasty import totals_of
from game.progress.end_of_game_awards import awards_of
from game.rules import Dynasty, Player, Rules
from game.scenes.score.podium import Podium
from game.table.player_views import Mood, cast_of
from tests.games import PEOPLE, fresh, played
from tests.support import EVERY_SETUP, setup_name

PAIR = (Player("Ana", head_start=15), Player("", "knight"))


def counted(driver, record):
    driver.go.play(record)
    driver.frame(100)
    return driver.lettering()


def largest_figures(lines):
    return [int(line.text) for line in lines if line.text.isdigit() and line.size > 30]


@pytest.mark.parametrize("rules", EVERY_SETUP, ids=setup_name)
def test_everyone_has_their_total_and_an_award(driver, rules):
    record = played(fresh(rules))
    lines = counted(driver, record)
    assert largest_figures(lines) == list(totals_of(record))
    assert {award.title for award in awards_of(record.game.position.kingdoms)} <= {line.text for line in lines}


def test_the_level_and_the_head_start_are_named(driver):
    counted(driver, played(fresh(players=PAIR)))
    assert "· Knight" in driver.text()
    assert "15 Head start" in driver.text()


def test_a_dynastys_totals_are_the_large_figures_only_at_its_end(driver):
    record = played(fresh(players=PAIR))
    one, two = totals_of(record)
    second = replace(record, dynasty=Dynasty("d", 2, earlier=((10, 200),)))
    assert largest_figures(counted(driver, second)) == [one, two]
    assert f"200 + {two} = {200 + two}" in driver.text()
    last = replace(record, dynasty=Dynasty("d", 3, earlier=((10, 200), (20, 30))))
    assert largest_figures(counted(driver, last)) == [30 + one, 230 + two]
    assert "Mircea wins the Dynasty!" in driver.text()
    assert "1st · Knight" in driver.text()


@pytest.mark.parametrize(
    ("totals", "moods"), [((5, 9, 1), (Mood.CALM, Mood.GLAD, Mood.SAD)), ((4, 4, 4), (Mood.GLAD,) * 3)]
)
def test_the_first_are_glad_and_the_last_are_sad(totals, moods):
    podium = Podium(played(fresh(Rules(3))).game.position, cast_of(PEOPLE[:3]), (totals,) * 3, ends_dynasty=True)
    assert tuple(result.mood for result in podium.results) == moods


def test_larger_text_enlarges_the_names_the_sums_and_the_awards(driver):
    record = played(fresh(players=PAIR))
    sizes = []
    for driver.settings.large_text in (False, True):
        sizes.append({line.text: line.size for line in counted(driver, record)})
    sums = [words for words in sizes[0] if "×" in words]
    for words in ("Ana", "Head start", *sums, *(award.title for award in awards_of(record.game.position.kingdoms))):
        assert sizes[1][words] > sizes[0][words], words


def test_a_new_game_remembers_who_was_chosen_to_start(driver):
    driver.press("new")
    driver.press("first-0")
    driver.press("start")
    counted(driver, replace(played(driver.scene.host.record), id=None))
    driver.press("new")
    assert driver.scene.seating.first == 0
