"""The texts keep to the glossary in docs/development/translating.md."""

import re

import pytest

from build_scripts import translate
from game import i18n
from game.display_text import character_level_name, level_name
from game.play.characters import CHARACTERS
from game.play.quest_status import goals_of
from game.progress.campaign.goals import parse_goal
from game.rules import QUESTS, Rules
from game.rules.bonuses import BONUSES
from game.rules.dominoes import ALL_DOMINOES
from game.rules.piece_names import domino_name, quest_name
from game.scenes.widgets.score_breakdown import goal_entries
from tests.scenes.driver import game_where
from tests.support import random_game

each_language = pytest.mark.parametrize("language", list(i18n.languages()))
TWO_CORNERS = Rules(quests=("four_corners:wheat", "four_corners:forest"), middle_kingdom=False, harmony=False)


def texts_from(*places):
    found = (each for each in translate.source_texts() if any(path.startswith(places) for path, _ in each.locations))
    return [form for message in found for form in translate.forms(message.id)]


def test_the_table_and_the_lessons_use_one_word_for_each_move():
    scenes = (
        f"game/scenes/{name}"
        for name in ("campaign", "game_night", "multiplayer", "overlays/help", "overlays/parts/rule")
    )
    texts = texts_from("game/table", "game/coach/hints", "game/coach/tutorial", "assets/campaign", *scenes)
    avoided = re.compile(r"\b(lays?|laid|claim(s|ed)?|taken? back|this try|(?<!{)province)\b", re.IGNORECASE)
    assert len(texts) > 500
    assert [text for text in texts if avoided.search(text)] == []


def test_no_romanian_sentence_starts_with_a_word_that_reads_as_la():
    forms = (form for message in translate.read(translate.FOLDER / "ro.po") for form in translate.forms(message.string))
    assert [form for form in forms if re.search(r"\bIa\b", form)] == []


@each_language
def test_no_two_quests_have_the_same_label(language):
    i18n.set_language(language)
    assert len({quest_name(each) for each in (*QUESTS.values(), *BONUSES)}) == 17


def test_the_table_and_the_help_tell_quests_of_one_family_apart(driver):
    driver.sit_down(random_game(TWO_CORNERS, 1, 1))
    assert "Four Corners (wheat) Four Corners (forest)" in driver.text()
    driver.go.help()
    driver.press("page-quests")
    assert [name for name in map(quest_name, QUESTS.values()) if name not in driver.text()] == []


def test_scores_and_goals_tell_quests_of_one_family_apart():
    goals = goals_of(TWO_CORNERS)
    position = game_where(TWO_CORNERS, lambda position: len(goal_entries(goals, position, 0)) == 2).position
    assert {line.name for line in goal_entries(goals, position, 0)} == {"Four Corners (wheat)", "Four Corners (forest)"}
    assert parse_goal("quest four_corners:wheat 10", TWO_CORNERS).words == "Earn 10 points from Four Corners (wheat)"


@pytest.mark.parametrize(
    ("language", "number", "name"),
    [
        ("en", 17, "the forest and lake domino"),
        ("en", 12, "the double swamp domino"),
        ("ro", 17, "piesa cu pădure și lac"),
        ("ro", 12, "piesa cu două pătrate de mlaștină"),
    ],
)
def test_a_domino_is_named_by_its_terrains(language, number, name):
    i18n.set_language(language)
    assert domino_name(ALL_DOMINOES[number]) == name


def test_a_goals_progress_is_in_words_and_never_more_than_it_needs():
    rules = Rules(players=2, middle_kingdom=False, harmony=False)

    def progress(goal, position):
        return parse_goal(goal, rules).progress(position).text

    start = random_game(rules, 1, 0).position
    assert [progress(goal, start) for goal in ("score 12", "win", "discards 1")] == ["0 of 12", "tied", "0 so far"]
    ahead = game_where(rules, lambda position: position.points_so_far(0) - position.points_so_far(1) == 3).position
    behind = game_where(rules, lambda position: position.points_so_far(1) - position.points_so_far(0) == 2).position
    assert [progress("win", ahead), progress("win", behind), progress("score 1", ahead)] == ["3 ahead", "2 behind", ""]


@pytest.mark.parametrize(
    ("level", "women", "feminine"),
    [
        ("peasant", {"Ilinca", "Floarea"}, "Țărancă"),
        ("squire", {"Sanda", "Oana", "Irina"}, "Scutieră"),
        ("knight", {"Anca", "Ruxandra"}, "Cavaleră"),
        ("duke", {"Smaranda", "Casandra", "Zamfira"}, "Ducesă"),
        ("monarch", {"Despina", "Chiajna"}, "Monarhă"),
        ("minstrel", {"Doina", "Lia"}, "Lăutăreasă"),
        ("random", set(), ""),
        ("greedy", set(), ""),
    ],
)
def test_a_womans_level_is_feminine_in_romanian(level, women, feminine):
    assert {character_level_name(each.key) for each in CHARACTERS[level]} == {level_name(level)}
    i18n.set_language("ro")
    for each in CHARACTERS[level]:
        assert character_level_name(each.key) == (feminine if each.name in women else level_name(level))
