"""What the score screen tells."""

from dataclasses import replace

import pygame
import pytest

from game.display_text import terrain_name
from game.play.rated_play import after_resigning
from game.play.setup.dynasty import totals_of
from game.progress.end_of_game_awards import awards_of
from game.rules import Dynasty, Player, Rules, Terrain
from game.rules.piece_names import quest_name
from game.scenes.score.podium import Podium
from game.storage.games.game_summary import GameSummary
from game.table.player_views import Mood, cast_of
from tests.games import PEOPLE, fresh, played
from tests.scenes.test_layout import check_layout, each_look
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
    assert largest_figures(lines) == sorted(totals_of(record), reverse=True)
    assert {award.title for award in awards_of(record.game.position.kingdoms)} <= {line.text for line in lines}


def test_the_level_and_the_head_start_are_named(driver):
    counted(driver, played(fresh(players=PAIR)))
    assert "· Knight" in driver.text()
    assert "15 Head start" in driver.text()


def test_a_dynastys_totals_are_the_large_figures_only_at_its_end(driver):
    record = played(fresh(players=PAIR))
    one, two = totals_of(record)
    second = replace(record, dynasty=Dynasty("d", 2, earlier=((10, 200),)))
    assert largest_figures(counted(driver, second)) == sorted([one, two], reverse=True)
    assert f"200 + {two} = {200 + two}" in driver.text()
    last = replace(record, dynasty=Dynasty("d", 3, earlier=((10, 200), (20, 30))))
    assert largest_figures(counted(driver, last)) == [230 + two, 30 + one]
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
    for key in ("more", "first-0", "done"):
        driver.press(key)
    driver.press("start")
    counted(driver, replace(played(driver.scene.host.record), id=None))
    driver.press("new")
    assert driver.scene.seating.first == 0


QUESTS = Rules(5, row=5, giants=True).with_quests(("four_corners:lake", "four_corners:wheat"))


@pytest.mark.parametrize("rules", [Rules(2), Rules(3), Rules(4), QUESTS], ids=setup_name)
def test_the_winner_is_on_the_left_and_every_line_has_a_name(driver, rules):
    record = played(fresh(rules))
    lines = counted(driver, record)
    names = [player.name for player in record.players]
    shown = [line.text for line in sorted((each for each in lines if each.text in names), key=lambda each: each.rect.x)]
    assert shown == sorted(names, key=lambda name: record.ranks[names.index(name)])
    terrains = set(map(terrain_name, Terrain))
    assert sum(line.text in terrains for line in lines) >= sum("×" in line.text for line in lines) > 0
    met = [quest for quest in rules.quests_in_play if any(map(quest.points_in, record.game.position.kingdoms))]
    assert bool(met) == bool(rules.quests)
    assert all(quest_name(quest) in driver.text() for quest in met)


@pytest.mark.parametrize("rated", [False, True])
def test_play_again_deals_afresh_to_the_same_people(driver, rated):
    record = replace(played(fresh(Rules(2, 7), players=PAIR)), rated=rated, assisted=not rated)
    counted(driver, record)
    driver.press("again")
    again = driver.scene.host.record
    assert (again.rated, again.assisted, again.game.rules) == (rated, False, record.game.rules)
    assert [replace(player, profile=None) for player in again.players] == list(record.players)
    assert again.game.deal != record.game.deal


@pytest.mark.parametrize("device", ["key", "button"])
def test_enter_stops_at_the_scores_until_a_button_is_chosen(driver, device):
    push = getattr(driver, device)
    confirm, arrow = {
        "key": (pygame.K_RETURN, pygame.K_RIGHT),
        "button": (pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_LEFT),
    }[device]
    driver.go.play(played(fresh(players=PAIR)))
    for pause in (0, 0.1, 0.5, 1.1, 3, 30) * 2:
        push(confirm)
        driver.frame(pause)
    assert (driver.where, "Press an arrow to choose a button." in driver.text()) == ("Scoring", True)
    push(arrow)
    push(confirm)
    assert driver.where == "Play"


@pytest.mark.parametrize(
    ("players", "moves", "seats", "verdict"),
    [
        (PAIR, 0, [0], "Mircea wins!"),
        (PAIR, 21, [0], "Mircea wins!"),
        (PEOPLE[:2], 9, [0, 1], "The game is over"),
        ((*PAIR, Player("", "duke")), 0, [0], "The game is over"),
    ],
)
def test_a_game_that_ended_by_resigning_has_the_scores_of_the_list(driver, players, moves, seats, verdict):
    record = after_resigning(played(fresh(Rules(len(players)), players=players, dynasty=True), moves), seats)
    lines, summary = counted(driver, record), GameSummary.of(record)
    assert largest_figures(lines) == [
        summary.totals[seat] for seat in sorted(range(len(players)), key=record.ranks.__getitem__)
    ]
    assert (driver.text().count("Resigned"), verdict in driver.text()) == (len(seats), True)
    assert "again" in driver.scene.form.controls


def test_an_early_end_is_ranked_by_the_points_that_it_shows():
    players = (Player("Ana"), Player("", "duke"), Player("", "duke"))
    for moves in range(40):
        game = GameSummary.of(after_resigning(played(fresh(Rules(3), players=players), moves), [0]))
        assert (game.ranks[1] < game.ranks[2]) == (game.totals[1] > game.totals[2])


def test_whoever_resigned_is_last_even_with_the_most_points(driver):
    whole = played(fresh(Rules(3)))
    best = whole.ranks.index(1)
    record = replace(after_resigning(played(fresh(Rules(3)), 5), [best]), game=whole.game)
    assert largest_figures(counted(driver, record))[-1] == max(totals_of(whole))
    assert f"The computer finished the game for {PEOPLE[best].name}." in driver.text()


@each_look
def test_no_text_is_cut_or_covered(look):
    def screens(driver):
        for players in range(2, 6):
            rules = Rules(players, row=5, giants=True).with_quests(("four_corners:swamp", "four_corners:wheat"))
            counted(driver, played(fresh(rules)))
            yield f"{players} with quests"
        counted(driver, after_resigning(played(fresh(rules), 30), range(4)))
        driver.key(pygame.K_RETURN)
        yield "resigned"

    check_layout(screens, look)
