"""The screens of a game with treasures, at their fullest: long names, a head start, giants and quests."""

import pygame

from game.play.setup.new_game import setup_of
from game.rules import DealCode, Dynasty, Gem, Phase, Rules
from game.table.layout.seat_arrangement import Arrangement
from game.table.layout.table_layout import table_layout
from game.ui.geometry import Viewport
from tests.scenes.driver import game_where
from tests.scenes.test_layout import check_layout, each_look, keep_review, long_record
from tests.support import random_game, record_of

QUESTS = ["bleak_king", "local_business:swamp"]
DUEL = Rules(2, 7, treasures=True)
FIVE = Rules(5, row=5, giants=True, treasures=True).with_quests(QUESTS)
SETUPS = (DUEL, Rules(3, row=3, treasures=True), Rules(treasures=True), FIVE)


def levels(game, people):
    seats, mover = game.rules.players, game.position.mover
    return ["human" if (seat - mover) % seats < people else "peasant" for seat in range(seats)]


def scenes(driver):
    notes = {"assisted": True}
    for rules in SETUPS:
        game = game_where(rules, lambda p: p.phase is Phase.GEM and Gem.BLUE in p.supply.offer)
        notes["dynasty"] = Dynasty("d", 3, earlier=((188,) * rules.players,) * 2)
        for people in range(1, rules.players + 1):
            driver.go.play(record := long_record(game, levels(game, people), **notes))
            driver.press("gem-blue")
            yield f"a gem, {people} of {rules.players}"
        driver.key(pygame.K_k)
        yield "kingdom"
        keep_review(record.game)
        driver.go.learn.study(record, len(game.moves))
        yield f"study of {rules.players}"
    won = random_game(DUEL, 42)
    driver.go.play(long_record(won.until(len(won.moves) - 1)))
    yield "the fifth gem"
    for dynasty in (None, Dynasty("d", 3, earlier=((188, 188),) * 2)):
        driver.go.play(long_record(won, dynasty=dynasty))
        driver.frame(100)
        yield "won with gems"
        driver.key(pygame.K_k)
        yield "the whole count"
    record = long_record(random_game(FIVE, 2), id="five", deal=str(DealCode(FIVE, 1)))
    driver.game_store.save(record)
    driver.go.play(record)
    driver.frame(100)
    yield "scores of five"
    driver.press("share")
    yield "share"
    driver.go.home()
    for key in ("games", "records"):
        driver.press(key)
        driver.settle()
        yield key
        if key == "records":
            for tab in [each for each in driver.scene.form.controls if each.startswith("room-")]:
                driver.press(tab)
                driver.settle()
                yield tab
        driver.go.back()
    driver.go.pause(record, {})
    yield "pause"
    driver.press("help")
    driver.press("page-treasures")
    yield "help"
    driver.go.setup(setup_of(record_of(record.game)))
    driver.press("more")
    driver.scene.form.controls["code"].change(record.deal)
    driver.scene.refresh()
    yield "more rules, with a code"
    driver.press("done")
    yield "set-up, with a code"


@each_look
def test_no_text_is_cut_or_covered(look):
    check_layout(scenes, look)


def test_the_offer_has_its_own_place_and_takes_none_from_the_kingdoms():
    viewport, arrangement = Viewport((1366, 768)), Arrangement.of(4, [0])
    for quests in (0, 2):
        plain, layout = (table_layout(viewport, arrangement, 4, quests=quests, has_offer=has) for has in (False, True))
        assert layout.zones.bar.contains(layout.offer)
        assert layout.offer.collidelist([layout.rounds, layout.ribbon, layout.tools, *layout.quests]) < 0
        assert (layout.seats, layout.slots) == (plain.seats, plain.slots)
