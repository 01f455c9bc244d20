"""The page's scripts pass their checkers, and agree with the Python that they rely on."""

import re
import subprocess

import pytest
from fontTools.ttLib import TTFont

from build_scripts import make_page_fonts, translate
from game import i18n
from game.net.protocol.table_state import Phrase
from game.net.server.page import files
from game.net.server.page.catalogue import marked_texts, texts_json
from game.rules import Phase
from game.table.player_views import PLAYER_COLOURS
from game.table.treasures.gem_images import GEM_COLOURS

SCRIPTS = files.scripts()


@pytest.mark.parametrize(
    "command",
    [
        ["typescript/bin/tsc", "--project", "."],
        ["@biomejs/biome/bin/biome", "check", "--error-on-warnings", "--config-path", ".", str(files.PAGE)],
    ],
    ids=["tsc", "biome"],
)
def test_the_checkers_find_nothing(node_modules, command):
    program, *arguments = command
    done = subprocess.run(["node", node_modules / program, *arguments], cwd=node_modules.parent, capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()


def test_the_host_finds_every_text_that_the_translators_are_given():
    given = {
        translate.forms(message.id)[0]
        for message in translate.source_texts()
        if any(path.startswith(translate.PAGE) for path, _line in message.locations)
    }
    found = {second if call == "pgettext" else first for call, first, second in marked_texts(SCRIPTS.values())}
    assert found == given
    assert len(found) > 200


@pytest.mark.parametrize("language", list(i18n.languages()))
def test_the_plurals_are_those_of_the_translation(language):
    texts, english = texts_json(language, SCRIPTS.values()), ("{count} point", "{count} points")
    for count in (*range(230), 1001, 1020):
        form = texts["formOf"][count if count < 200 else 100 + count % 100]
        assert texts["plurals"][english[0]][form] == i18n.translations(language).ngettext(*english, count)


@pytest.mark.parametrize(("original", "copy"), make_page_fonts.COPIES.items())
def test_a_font_has_the_letters_of_every_language_and_another_name(original, copy):
    whole, font = TTFont(files.ASSETS / "fonts" / f"{original}.ttf"), TTFont(make_page_fonts.FOLDER / f"{copy}.woff2")
    lacking = (make_page_fonts.letters() & set(whole.getBestCmap())) - set(font.getBestCmap())
    assert lacking == set(), "run `python -m build_scripts.make_page_fonts`"
    assert {font["name"].getDebugName(name_id) for name_id in (1, 4, 6)} == {copy}


def test_the_players_colours_are_those_of_the_window():
    pattern = r'(\w+): \{ emblem: "(\w+)", main: "(\S+)", dark: "(\S+)", light: "(\S+)", ink: "(\S+)" \}'
    found = {name: tuple(rest) for name, *rest in re.findall(pattern, SCRIPTS["scripts/players.js"])}
    assert found == {name: colours[:5] for name, colours in PLAYER_COLOURS.items()}


def test_the_gems_colours_are_those_of_the_window():
    found = dict(re.findall(r'(\w+): "(#\w+)"', SCRIPTS["scripts/treasures/gem_pictures.js"]))
    assert found == {gem.value: colour for gem, colour in GEM_COLOURS.items()}


def test_every_phase_has_a_turn_and_every_phrase_its_words():
    turns = {name.removeprefix("scripts/turns/").removesuffix(".js") for name in SCRIPTS}
    assert {phase.value for phase in Phase} - turns == {"over", "deal"}
    assert re.findall(r"(\w+): _\(", SCRIPTS["scripts/words/phrases.js"]) == [phrase.value for phrase in Phrase]
