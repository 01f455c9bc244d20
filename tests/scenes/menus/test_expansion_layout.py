"""The screens round the table, at their fullest: five long names, giants and quests."""

from dataclasses import replace

from game.play.setup.new_game import setup_of
from game.rules import DealCode, Dynasty, Rules, Send
from tests.scenes.test_layout import NAMES, check_layout, each_look, keep_review, long_record
from tests.support import random_game

FIVE = Rules(5, row=5, giants=True).with_quests(["bleak_king", "local_business:swamp"])
GAME = random_game(FIVE, 2)
LEVELS = ["human", "knight", "squire", "monarch", "duke"]


def scenes(driver):
    record = long_record(GAME, LEVELS, id="five", deal=str(DealCode(FIVE, 1)), assisted=True, dynasty=Dynasty("d", 2))
    driver.game_store.save(record)
    for key in ("games", "records"):
        driver.press(key)
        driver.settle()
        yield key
        driver.go.back()
    driver.go.pause(record, {})
    yield "pause"
    driver.press("help")
    for page in ("giants", "quests"):
        driver.press(f"page-{page}")
        yield page
    keep_review(record.game)
    driver.go.learn.study(record)
    driver.scene.go_to_move(next(index for index, move in enumerate(GAME.moves) if isinstance(move, Send)))
    driver.frame()
    yield "review"
    players = (replace(record.players[0], name=NAMES[3]), *record.players[1:])
    driver.go.setup(replace(setup_of(record), players=players, draws_quests=True))
    yield "set-up, drawn"
    driver.press("more")
    yield "more rules"
    driver.press("quests-chosen")
    yield "choice of quests"
    driver.press("done")
    driver.scene.form.controls["code"].change(record.deal)
    driver.scene.refresh()
    yield "more rules, with a code"
    driver.press("done")
    yield "set-up, with a code"


@each_look
def test_no_text_is_cut_or_covered(look):
    check_layout(scenes, look)
