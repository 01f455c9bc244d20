import random
from dataclasses import replace
from datetime import date
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.level_ratings import LEVEL_RATINGS, RATING_STEPS
from game.play.characters import MINSTREL
from game.play.setup.minstrel import as_kind, with_minstrels_at
from game.progress.profiles.household import Household, Profile
from game.progress.rating.rating_change import level_reached, rating_changes
from game.progress.rating.ratings import FIRST_RATING, Ratings, RatingStep, ratings
from game.progress.rating.scale_by_rules import League, scale_of
from game.rules import Player, Rules
from game.rules.game_kind import ChallengeGame, DailyGame, Owner
from game.storage.games.game_summary import GameSummary
from tests.games import fresh

ANA, ION = Profile("a", "Ana").player(), Profile("i", "Ion").player()
HOUSE = Household((Profile("a", "Ana"), Profile("i", "Ion")))
FRIEND = Player("Radu", elsewhere=True)
KNIGHT = Player("", "knight")
BLANK = GameSummary.of(replace(fresh(Rules(2)), rated=True))
LEAGUES = [League(5), League(7), League(5, giants=True), League(7, quests=True), League(5, treasures=True)]


def game(players, totals, **changes):
    ranks = tuple(1 + sum(other > total for other in totals) for total in totals)
    rules = Rules(len(players), row=5, giants=True) if len(players) == 5 else Rules(len(players))
    return replace(BLANK, players=players, totals=totals, ranks=ranks, **{"finished": True, "rules": rules, **changes})


def even_games(count, rival=KNIGHT):
    return [game((ANA, rival), (50, 40) if number % 2 else (40, 50)) for number in range(count)]


def change(last, earlier=()):
    return Ratings(HOUSE, earlier).add(last)[0].change


rivals = st.builds(
    Player, st.just(""), st.sampled_from([*LEVEL_RATINGS, "random", "greedy"]), head_start=st.integers(-999, 999)
) | st.builds(Player, st.just(""), st.just("duke"), rating=st.integers(0, 9999))
seats = st.lists(st.tuples(rivals | st.sampled_from([ION, FRIEND]), st.integers(-999, 1300)), min_size=1, max_size=4)


@settings(max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 60), st.integers(0, 200), seats), max_size=8))
def test_no_winner_loses_rating_and_nobody_gains_by_coming_last(games):
    book = Ratings(HOUSE)
    for head_start, total, others in games:
        players, totals = zip((replace(ANA, head_start=head_start), total), *others, strict=True)
        played = game(players, totals)
        for seat, step in book.add(played).items():
            assert step.change >= 0 or played.ranks[seat] > 1
            assert step.change <= 0 or played.ranks[seat] < max(played.ranks)
            assert step.rating >= RATING_STEPS[0]


def test_a_wider_margin_and_a_stronger_rival_count_for_more():
    past = even_games(20)
    narrow, wide = (change(game((ANA, KNIGHT), (total, 40)), past) for total in (41, 55))
    assert 0 < narrow < wide < change(game((ANA, Player("", "monarch")), (55, 40)), past)


def test_a_win_by_a_head_start_counts_for_less_and_one_against_it_for_more():
    past = even_games(20)
    given, even, taken = (
        change(game((replace(ANA, head_start=own), replace(KNIGHT, head_start=other)), (55, 45)), past)
        for own, other in ((15, 0), (0, 0), (0, 15))
    )
    assert 0 < given < even < taken


@pytest.mark.parametrize(("rival", "head_start"), [("squire", 0), ("duke", 0), ("duke", 10)])
def test_always_meeting_one_level_does_not_drag_a_rating_away(rival, head_start):
    scale, rng = scale_of(League()), random.Random(5)
    own, other = scale.strength(1250), scale.strength(LEVEL_RATINGS[rival])
    margins = (rng.gauss(own - other, 1) * scale.spread((own + other) / 2) + head_start for _ in range(1500))
    players = replace(ANA, head_start=head_start), Player("", rival)
    history = ratings((game(players, (50 + round(margin), 50)) for margin in margins), HOUSE)["a"]
    assert fmean(step.rating for step in history[50:]) == pytest.approx(1250, abs=40)


def test_a_rating_settles_and_still_follows_someone_who_improves():
    history = ratings([*even_games(300), *even_games(60, Player("", "duke"))], HOUSE)["a"]
    assert [history[count].provisional for count in (0, 5, 12, 299)] == [True, True, False, False]
    assert history[299].rating == pytest.approx(LEVEL_RATINGS["knight"], abs=20)
    assert history[-1].rating > 1500


def test_one_game_moves_a_newcomer_by_about_one_level_at_most():
    assert change(game((ANA, Player("", "monarch")), (150, 10))) < 300


@pytest.mark.parametrize(
    ("players", "changes", "counts"),
    [
        ((ANA, KNIGHT), {"rated": False}, False),
        ((ANA, KNIGHT), {"rated": None}, True),  # From version 2.0.
        ((ANA, KNIGHT), {"rated": None, "assisted": True}, False),
        ((ANA, KNIGHT), {"rated": None, "kind": DailyGame(date(2026, 3, 1), True)}, True),
        ((ANA, KNIGHT), {"owner": Owner.FRIEND}, False),
        ((ANA, KNIGHT), {"kind": ChallengeGame("mill", True)}, False),
        ((ANA, KNIGHT), {"finished": False}, False),
        ((KNIGHT, KNIGHT), {}, False),
        ((ANA, FRIEND), {}, False),
        ((ANA, ANA), {}, False),
        ((ANA, ION), {}, True),
    ],
)
def test_which_games_count(players, changes, counts):
    assert bool(ratings([game(players, (50, 40), **changes)], HOUSE)) == counts


def test_resigning_while_ahead_lowers_a_rating():
    resigned = replace(game((ANA, KNIGHT), (50, 10)), ranks=(2, 1), resigned=frozenset({0}))
    assert change(resigned, even_games(20)) < 0


def test_a_friend_elsewhere_is_passed_over():
    assert change(game((ANA, FRIEND, KNIGHT), (50, 90, 40))) == change(game((ANA, KNIGHT), (50, 40)))


def test_people_at_one_table_are_rated_as_they_sat_down_whatever_their_seats():
    past = even_games(4)
    one = Ratings(HOUSE, past).add(game((ANA, ION, KNIGHT), (40, 50, 45)))
    other = Ratings(HOUSE, past).add(game((ION, KNIGHT, ANA), (50, 45, 40)))
    assert (one[0], one[1]) == (other[2], other[0])


def test_merged_profiles_share_one_history_without_their_games_against_each_other():
    games = [game((ANA, KNIGHT), (50, 40)), game((ANA, ION), (50, 40)), game((ION, KNIGHT), (50, 40))]
    merged = HOUSE.with_profile(Profile("i", "Ion", merged_into="a"))
    assert {profile: len(steps) for profile, steps in ratings(games, merged).items()} == {"a": 2}


def test_each_league_has_its_own_rating_which_begins_at_the_last_one():
    book = Ratings(HOUSE, even_games(20))
    base = book.rating("a", League())
    [step] = book.add(game((ANA, KNIGHT), (100, 150), rules=Rules(2, 7))).values()
    assert (step.before, step.provisional) == (base, True)
    assert book.rating("a", League(7)) < base == book.rating("a", League())


@pytest.mark.parametrize("league", LEAGUES)
def test_a_rating_survives_the_trip_to_a_strength_and_back(league):
    scale = scale_of(league)
    assert all(scale.rating(scale.strength(rating)) == rating for rating in range(400, 2500, 7))


def test_a_minstrel_counts_at_its_rating_and_not_at_its_level():
    low, high = (with_minstrels_at([as_kind(KNIGHT, MINSTREL)], rating)[0] for rating in (1200, 1400))
    past = even_games(20)
    assert low.level == high.level
    assert change(game((ANA, low), (50, 40)), past) < change(game((ANA, high), (50, 40)), past)


def test_a_table_has_the_mean_rating_of_its_people():
    book = Ratings(HOUSE, even_games(20))
    assert book.of_table((ANA, ION, KNIGHT), League()) == round((book.rating("a", League()) + FIRST_RATING) / 2)
    assert book.of_table((KNIGHT, FRIEND), League()) == FIRST_RATING


def test_the_news_of_an_old_game_is_what_it_did_then():
    games = [replace(each, id=str(number)) for number, each in enumerate(even_games(5))]
    assert rating_changes(games[2].id, games, HOUSE) == {0: ratings(games, HOUSE)["a"][2]}


def test_a_mark_is_passed_only_upwards_by_a_settled_rating():
    step = RatingStep("", BLANK.started, BLANK.rules, 1285, 1290, provisional=False)
    steps = step, step._replace(provisional=True), step._replace(before=1295)
    assert list(map(level_reached, steps)) == ["knight", None, None]
