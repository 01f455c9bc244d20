from hypothesis import given, strategies

from game.asset_paths import ASSETS
from game.play.characters import CHARACTERS, MINSTREL, characters_of, with_characters
from game.rules import Player, Record
from game.rules.record import LEVELS
from tests.games import fresh

KEYS = [each.key for cast in CHARACTERS.values() for each in cast]


def test_every_level_has_characters_and_each_has_its_art():
    assert set(CHARACTERS) == {*LEVELS, MINSTREL}
    assert sorted(f"{key}-pawn.svg" for key in KEYS) == sorted(
        path.name for path in (ASSETS / "sprites").rglob("*-pawn.svg")
    )


@given(
    strategies.lists(
        strategies.tuples(strategies.sampled_from(LEVELS[:6]), strategies.sampled_from([None, "x", *KEYS])),
        min_size=2,
        max_size=5,
    )
)
def test_no_two_players_share_a_character_and_an_opponent_has_one_name(seats):
    players = with_characters([Player("Bran", level, character=wish) for level, wish in seats])
    characters = characters_of(players)
    assert len(set(characters)) == len(players)
    assert with_characters(players) == players
    for player, character in zip(players, characters, strict=True):
        assert character in CHARACTERS[player.level]
        assert player.name == ("Bran" if player.is_human else character.name)


def test_a_character_is_saved_and_another_programs_key_of_that_name_is_kept():
    players = (Player("Ana", character="fox"), Player("Radu", extra={"character": {"hat": 1}}))
    assert Record.from_bytes(fresh(players=players).to_bytes()).players == players
