"""The campaign's screens, worked as a player would."""

import os
import random
from dataclasses import replace

import pygame
import pytest

from game.progress import campaign
from game.progress.campaign.campaign_progress import Best
from game.progress.campaign.coaching.advice import advice_on
from game.progress.profiles.household import Household
from game.progress.profiles.prize_castles import PRIZE_CASTLES
from game.rules import Rules
from game.scenes.campaign.parts.goal_list import lines_at
from game.scenes.campaign.stars_earned import StarsScene
from game.services.campaign_session import CampaignPlayer, ChallengeOutcome
from tests.scenes.campaign.tries import at_random, challenges, short_of_the_end, with_no_star, with_three_stars
from tests.scenes.test_random_events import random_event
from tests.support import random_game, record_of


@pytest.fixture
def first():
    return challenges()[0]


def keep(driver, *records):
    for record in records:
        driver.game_store.save(record)
    driver.game_store.flush()


def finish(driver, record):
    """Sits down at the player's last move, makes it, and waits for the count."""
    driver.settings.auto_moves = False
    driver.go.play(earlier := short_of_the_end(record))
    driver.make(driver.await_turn(), record.game.moves[len(earlier.game.moves)])
    driver.until(lambda: driver.where == "ChallengeScore")


def await_stars(driver):
    driver.until(lambda: isinstance(driver.scene, StarsScene) and driver.scene.is_revealed)
    driver.frame(2)


def saved(driver):
    driver.game_store.flush()
    return [id for id, _stamp in driver.game_store.folder.stamps()]


def test_a_newcomer_plays_the_first_challenge_by_mouse_and_goes_on(driver, first):
    driver.settings.auto_moves = False
    driver.go.campaign.map()
    driver.press(f"stop-{first.key}")
    assert all(words in driver.text() for words in (first.title, *(goal.words for goal in first.goals)))
    driver.press("play")
    assert driver.scene.table.position.kingdoms == first.game.position.kingdoms
    for move in first.proof:
        driver.make(driver.await_turn(), move)
    await_stars(driver)
    assert "Three stars!" in driver.text()
    assert first.ending(3) in driver.text()
    driver.press("next")
    assert driver.scene.campaign_player.standing.stars(first) == 3
    driver.until(lambda: driver.where == "Card")
    assert driver.scene.challenge is challenges()[1]


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_the_way_to_the_table_and_the_story_needs_no_mouse(driver, first, device):
    confirm, down, menu = {
        "keyboard": (pygame.K_RETURN, pygame.K_DOWN, pygame.K_ESCAPE),
        "gamepad": (pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_DOWN, pygame.CONTROLLER_BUTTON_START),
    }[device]
    push = driver.key if device == "keyboard" else driver.button
    driver.go.campaign.map()
    for button in (confirm, confirm, menu, down, confirm):
        push(button)
    assert (driver.where, driver.scene.challenge) == ("Story", first)
    push(confirm)
    assert driver.where == "Play"


def test_the_arrows_reach_every_control_of_the_map(driver):
    driver.go.campaign.map()
    form = driver.scene.form
    reached, waiting = set(), [form.focus]
    while waiting:
        reached.add(start := waiting.pop())
        for key in (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT):
            form.focus = start
            driver.key(key)
            waiting += {form.focus} - reached - set(waiting)
    assert reached == {key for key in form.controls if not key.startswith("sign-")}  # A sign only opens a stop's card.


def test_a_closed_challenge_says_how_to_open_it(driver):
    driver.go.campaign.map()
    driver.press(f"stop-{challenges()[-1].key}")
    assert "play" not in driver.scene.form.controls
    assert "earn 9 stars in The Whispering Woods, or a star in 4 challenges there" in driver.text()
    driver.go.back()
    driver.press("sign-lakes")
    assert "9 stars in The Honey Meadows" in driver.text()


def test_the_last_move_waits_for_the_player_even_if_it_is_forced(driver, first):
    endings = (short_of_the_end(at_random(first, seed=seed)) for seed in range(99))
    driver.go.play(record := next(each for each in endings if not each.game.position.offers_a_choice))
    for _second in range(3):
        driver.frame(3)
    assert driver.moves == record.game.moves


def test_the_last_challenge_leads_on_to_no_other():
    last, profile = challenges()[-1], Household().called("Ana")
    done = campaign.CampaignProgress(campaign.load(), {each.key: Best(1, 0) for each in challenges()})
    for challenge, offers_next_challenge in ((challenges()[0], True), (last, False)):
        assert (
            ChallengeOutcome(
                at_random(challenge, moves=0), challenge, CampaignPlayer(profile, done), done
            ).offers_next_challenge
            == offers_next_challenge
        )


def test_taps_of_enter_and_a_double_click_stop_at_the_stars(driver, first):
    finish(driver, with_three_stars(first))
    for _tap in range(40):
        driver.key(pygame.K_RETURN)
        driver.frame(0.25)
    assert driver.where == "Stars"
    onward = driver.scene.form.controls["next"].rect.center
    driver.scene.progress = 0
    driver.scene.refresh()
    driver.double_click(onward)
    assert driver.where == "Stars"
    driver.frame(2)
    driver.key(pygame.K_RETURN)
    assert driver.where == "Stars"
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_RETURN)
    assert driver.where in ("Map", "Card")


def test_the_review_begins_where_the_player_took_over_and_leads_back_to_the_stars(driver, first):
    driver.go.play(with_three_stars(first))
    await_stars(driver)
    driver.press("review")
    assert driver.where == "Study"
    assert driver.scene.study.node.moves >= len(first.game.moves)
    driver.key(pygame.K_ESCAPE)
    assert driver.where == "Stars"


def test_after_no_star_the_same_challenge_is_offered(driver, first):
    driver.go.play(with_no_star(first))
    await_stars(driver)
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_RETURN)
    assert (driver.scene.host.record.challenge, driver.moves) == (first.key, first.game.moves)


def test_an_unfinished_try_is_continued_from_the_map_the_menu_and_games(driver, first):
    keep(driver, record := at_random(first, moves=5))
    driver.go.campaign.map()
    driver.press(f"stop-{first.key}")
    driver.press("play")
    assert driver.scene.host.record.id == record.id
    driver.go.home()
    driver.press("continue")
    assert first.goals[0].brief_words in driver.text()
    driver.go.games()
    driver.settle()
    assert first.title in driver.text()
    driver.press("more-0")
    driver.press("replay")
    driver.press("agree")
    assert driver.scene.study.node.moves == len(first.game.moves)
    assert first.goals[0].words in driver.text()


def test_starting_again_asks_and_leaves_one_try(driver, first):
    driver.go.play(old := at_random(first, moves=5))
    driver.press("menu")
    driver.press("again")
    driver.press("cancel")
    assert saved(driver) == [old.id]
    driver.press("again")
    driver.press("agree")
    assert saved(driver) == [driver.scene.host.record.id] != [old.id]


def test_a_hint_names_its_price_first(driver, first):
    driver.go.campaign.start(first, driver.settings.player)
    table = driver.await_turn()
    driver.press("hint")
    driver.press("cancel")
    assert not table.host.record.assisted
    driver.press("hint")
    driver.press("agree")
    driver.until(lambda: table.host.record.assisted)
    driver.go.play(replace(with_three_stars(first), assisted=True))
    await_stars(driver)
    assert "Two stars!" in driver.text()


def test_each_profile_has_its_own_journey(driver, first):
    ana = Household().called("Ana")
    keep(driver, with_three_stars(first, ana.player()))
    driver.go.campaign.map()
    assert driver.scene.campaign_player.standing.total == 0
    driver.press("who")
    driver.settle()
    driver.press(next(key for key in driver.scene.form.controls if ana.id in key))
    assert driver.scene.campaign_player.standing.total == 3
    driver.go.home()
    driver.go.campaign.map()
    assert driver.scene.campaign_player.profile.id == ana.id


def sam_and_tom(driver, first):
    """Sam has three stars, and Tom has played some other game since."""
    sam, tom = (Household().called(name) for name in ("Sam", "Tom"))
    keep(driver, with_three_stars(first, sam.player()))
    keep(driver, replace(record_of(random_game(Rules(2), 1)), players=(tom.player(), sam.player()), id="g"))
    driver.app.data.profiles.household()
    driver.settings.remember(tom.player())
    return sam, tom


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_the_campaign_asks_who_is_playing_if_someone_else_played_it_last(driver, first, device):
    sam, _tom = sam_and_tom(driver, first)
    driver.go.campaign.map()
    assert (driver.where, driver.scene.stars) == ("Everyone", {sam.id: 3})
    assert {"Who is playing?", "Sam", "3", "Tom", "0"} <= {line.text for line in driver.lettering()}
    driver.frame(1)
    if device == "mouse":
        driver.press(f"profile-{sam.id}")
    else:
        driver.key(pygame.K_RETURN) if device == "keyboard" else driver.button(pygame.CONTROLLER_BUTTON_A)
    assert (driver.where, driver.scene.campaign_player.standing.total) == ("Map", 3)
    driver.go.home()
    driver.go.campaign.map()
    assert (driver.where, driver.scene.campaign_player.profile.id) == ("Map", sam.id)


def test_an_unfinished_attempt_counts_as_playing_the_campaign_last(driver, first):
    _sam, tom = sam_and_tom(driver, first)
    keep(driver, replace(at_random(first, tom.player(), moves=2), started="2099-01-01T10:00:00"))
    driver.go.campaign.map()
    assert (driver.where, driver.scene.campaign_player.profile.id) == ("Map", tom.id)


def test_a_star_earned_in_a_lost_game_is_not_shown_under_the_rivals_victory(driver, first):
    tries = (at_random(first, seed=seed) for seed in range(999))
    driver.go.play(next(each for each in tries if campaign.stars(each) and each.game.position.ranks[0] > 1))
    driver.until(lambda: driver.scene.is_counted)
    assert "You reached your goal!" in driver.text()
    assert "your star does not need a win" in driver.text()
    assert "wins!" not in driver.text()


def test_a_goal_that_has_no_number_says_not_yet(driver):
    driver.go.play(at_random(challenges()[2], moves=0))
    assert {"0 so far", "not yet"} <= {line.text for line in driver.lettering()}


def test_a_finished_province_is_celebrated_once(driver):
    *others, last = campaign.load().of(campaign.PROVINCES[0])
    keep(driver, *map(with_three_stars, others))
    finish(driver, record := with_three_stars(last))
    await_stars(driver)
    driver.press("map")
    assert driver.where == "Cheer"
    driver.go.play(record)
    await_stars(driver)
    driver.press("map")
    assert driver.where == "Map"


def test_a_game_whose_challenge_is_gone_is_an_ordinary_one(driver, first):
    driver.go.play(replace(at_random(first, moves=3), challenge="gone"))
    assert "goals" not in driver.scene.form.controls
    driver.go.play(replace(at_random(first), challenge="gone"))
    assert driver.where == "Scoring"


def test_random_events_cause_no_crash(driver, first):
    chance, visited, won = random.Random(1), set(), with_three_stars(first)
    ways = (
        driver.go.campaign.map,
        lambda: (driver.go.campaign.map(), driver.app.go.campaign.card(first, driver.scene.campaign_player)),
        lambda: (driver.go.play(record := at_random(first, moves=4)), driver.go.pause(record, {})),
        lambda: (driver.go.play(record := at_random(first, moves=4)), driver.go.campaign.story(record)),
        lambda: driver.go.play(won),
        lambda: (driver.go.play(won), await_stars(driver)),
        lambda: driver.go.learn.study(won, 0),
    )
    for way in ways:
        driver.go.home()
        way()
        for count in range(int(os.environ.get("KINGDOMINO_EVENTS", "210")) // len(ways)):
            visited.add(driver.where)
            random_event(driver, chance)
            driver.app.frame(chance.choice([0.016, 0.4]), draw=count % 8 == 0)
    assert visited >= {"Map", "Card", "Pause", "Story", "ChallengeScore", "Stars", "Study"}


def test_a_look_ahead_says_what_it_costs_and_the_story_recalls_it(driver, first):
    keep(driver, record := at_random(first, moves=4))
    driver.go.learn.study(record)
    assert "two stars at most" in driver.text()
    driver.go.home()
    driver.go.campaign.story(replace(record, assisted=True))
    assert "only two stars" in driver.text()


def test_a_finished_province_gives_a_castle_that_stands_in_every_kingdom_of_its_owner(driver, start_copy):
    *others, last = campaign.load().of(campaign.PROVINCES[0])
    keep(driver, *map(with_three_stars, others))
    finish(driver, record := with_three_stars(last))
    await_stars(driver)
    driver.press("map")
    driver.frame(9)
    assert "Honey Castle" in driver.text()
    driver.press("use")
    assert (driver.where, driver.scene.campaign_player.profile.castle) == ("Map", "meadows")
    driver.go.campaign.start(others[0], driver.scene.campaign_player.profile.player())
    assert [seat.colours.castle_art.name for seat in driver.scene.table.cast] == ["castles/meadows", "castle-moon"]
    assert b"castle" not in driver.scene.host.record.to_bytes()
    driver.go.play(record)
    assert driver.app.stack.scenes[1].podium.cast[0].colours.prize_castle == "meadows"
    assert [each.castle for each in start_copy().profiles.stored().profiles] == ["meadows"]


def test_stars_from_earlier_give_their_castle_at_once_and_the_editor_offers_no_other(driver):
    keep(driver, *map(with_three_stars, campaign.load().of(campaign.PROVINCES[0])))
    driver.go.profiles.manage()
    driver.go.home()
    [profile] = driver.app.data.profiles.known.profiles
    for key, castle in (("castle-meadows", "meadows"), ("castle-first", None)):
        driver.go.profiles.edit(profile.id)
        driver.press("castle")
        assert set(driver.scene.form.controls) == {"castle-first", "castle-meadows", "close"}
        driver.press(key)
        driver.press("done")
        assert driver.app.data.profiles.stored().profile(profile.id).castle == castle


def test_every_province_has_a_castle():
    assert list(PRIZE_CASTLES) == [province.key for province in campaign.PROVINCES]


def test_a_hint_speaks_of_the_goals(driver, first):
    driver.go.play(replace(at_random(first, moves=0), assisted=True))
    driver.await_turn()
    driver.press("hint")
    driver.until(lambda: driver.scene.live.turn.hint)
    assert "Place it here. Your forest grows to " in driver.text()


def test_after_no_star_the_coach_says_what_went_wrong(driver, first):
    driver.go.play(record := with_no_star(first))
    await_stars(driver)
    assert advice_on(first.goals[0], record.game, record.prelude).text() in driver.text()
    assert first.lesson not in driver.text()


def test_a_goal_that_is_met_only_for_now_has_no_gold_star():
    patchwork = campaign.load().get("patchwork")
    start, end = (
        lines_at(patchwork, game.position, assisted=False)[0]
        for game in (patchwork.game, with_three_stars(patchwork).game)
    )
    assert (start.progress.met, start.has_star, end.has_star) == (True, False, True)


@pytest.mark.parametrize("way", ["again", "next", "map"])
def test_an_attempt_at_an_earlier_version_is_finished_and_leads_on_to_the_present_one(driver, way):
    earlier = campaign.load().earlier[0]
    current, record = campaign.load().current(earlier), with_three_stars(earlier)
    keep(driver, short_of_the_end(record))
    driver.go.campaign.map()
    driver.press(f"stop-{current.key}")
    assert earlier.goals[0].words in driver.text()
    finish(driver, record)
    await_stars(driver)
    assert "Three stars!" in driver.text()
    driver.press(way)
    if way == "again":
        assert campaign.challenge_of(driver.scene.host.record) is current
    else:
        driver.frame(9)
        assert driver.app.go.context.data.campaign.standing(record.players[0]).stars(current) == 3
