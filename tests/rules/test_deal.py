from itertools import combinations

import pytest
from hypothesis import given, settings

from game.rules import ALL_DOMINOES, Deal, DealCode, Rules, Unreadable
from game.rules.deal import SplitMix64, with_drawn_quests
from game.rules.errors import TooNew
from tests.support import any_expansion, any_rules, seeds

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def test_the_generator_is_splitmix64():
    rng = SplitMix64(0)
    assert [rng.below(2**64) for _ in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


@pytest.mark.parametrize(
    ("text", "rules", "seed", "top", "opening"),
    [
        ("0000-006R", Rules(2), 0, (46, 42, 26, 23, 35, 30), (1, 0, 0, 1)),
        ("0000-4TA2", Rules(2, 7, middle_kingdom=False), 77, (31, 10, 21, 47, 8, 27), (1, 0, 0, 1)),
        ("000R-3JMT", Rules(3, row=3, harmony=False), 12345, (47, 44, 2, 22, 39, 42), (1, 0, 2)),
        ("0000-66Y0", Rules(3), 99, (34, 23, 27, 38, 6, 35), (0, 2, 1)),
        ("ZZZZ-ZZ7D", Rules(4, sudden_end=True), 2**29 - 1, (14, 43, 33, 13, 8, 40), (2, 0, 1, 3)),
    ],
)
def test_a_code_means_the_same_for_ever(text, rules, seed, top, opening):
    code = DealCode.parse(text)
    assert (code, str(code)) == (DealCode(rules, seed), text)
    assert (code.deal.deck[:6], code.deal.opening) == (top, opening)


@given(any_rules, seeds)
def test_a_code_reads_back_however_it_is_typed(rules, seed):
    code = DealCode(rules, seed)
    text = str(code)
    for typed in (text, text.lower(), " ".join(text), f"“{text.replace('-', '–')}”\n", text.replace("0", "O")):
        assert DealCode.parse(typed.replace("1", "l")) == code
    assert sorted(code.deal.deck) == list(range(1, 49))


@given(any_rules, seeds)
def test_every_single_slip_and_every_swap_is_caught(rules, seed):
    text = str(DealCode(rules, seed)).replace("-", "")
    slips = {text[:at] + letter + text[at + 1 :] for at in range(8) for letter in ALPHABET}
    swaps = {text[:i] + text[j] + text[i + 1 : j] + text[i] + text[j + 1 :] for i, j in combinations(range(8), 2)}
    for typed in (slips | swaps) - {text}:
        with pytest.raises(Unreadable, match="typing slip"):
            DealCode.parse(typed)


@pytest.mark.parametrize(
    ("text", "words"), [("", "eight"), ("0000-006", "eight"), ("0000-006RR", "eight"), ("0000-00ȘR", "character Ș")]
)
def test_a_malformed_code_says_why(text, words):
    with pytest.raises(Unreadable, match=words):
        DealCode.parse(text)


def test_a_code_for_an_unknown_setup_is_newer():
    errors = []
    for check in ALPHABET:
        with pytest.raises(Unreadable) as caught:
            DealCode.parse(f"0000-01Z{check}")
        errors.append(caught.type)
    assert errors.count(TooNew) == 1


def test_the_shuffle_is_fair():
    deals = [Deal.shuffled(2, seed) for seed in range(4800)]
    tops = [deal.deck[0] for deal in deals]
    assert sum((tops.count(number) - 100) ** 2 / 100 for number in range(1, 49)) < 83  # Chi-squared, p = 0.001.
    assert {deal.opening for deal in deals} == {(0, 1, 1, 0), (1, 0, 0, 1)}


@pytest.mark.parametrize(
    "text",
    [
        "Try 6295-8A4A!",
        "Kingdomino · 6295-8A4A",
        "„6295 – 8a4a”, from 2026-12-25",
        "this game: 62958A4A",
        "deal-6295-8A4A",
        "this 6295 8a4a",
        "6 2 9 5 8 A 4 A",
    ],
)
def test_a_code_is_found_in_a_message(text):
    assert str(DealCode.find(text)) == "6295-8A4A"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Try 6295-8A4B!", "typing slip"),
        ("6295-8A4A or EDXK-586N", "more than one"),
        ("6295-8A4A or 000R-3KR4-40CR", "more than one"),
    ],
)
def test_a_message_with_no_one_good_code_says_why(text, cause):
    with pytest.raises(Unreadable, match=cause):
        DealCode.find(text)


LONG = "000R-3KR4-40CR"
FIVE = Rules(5, row=5, giants=True)


@pytest.mark.parametrize(
    ("text", "rules", "seed", "top", "opening"),
    [
        (LONG, FIVE.with_quests(["grandeur", "four_corners:lake"]), 12345, (42, 8, 24, 53, 37, 14), (1, 2, 3, 4, 0)),
        (
            "0000-4VT8-0013",
            Rules(2, 7).with_quests(["bleak_king", "harmony"]),
            77,
            (31, 10, 21, 47, 8, 27),
            (1, 0, 0, 1),
        ),
        (
            "ZZZZ-ZZZ0-00AD",
            Rules(3, row=5, sudden_end=True, giants=True),
            2**29 - 1,
            (53, 5, 44, 21, 25, 11),
            (2, 1, 0),
        ),
    ],
)
def test_a_long_code_means_the_same_for_ever(text, rules, seed, top, opening):
    test_a_code_means_the_same_for_ever(text, rules, seed, top, opening)


def test_a_seed_draws_the_same_quests_for_ever():
    assert with_drawn_quests(Rules(), 12345).tiles == ("lost_corner", "bleak_king")


@given(any_expansion, seeds)
def test_a_long_code_reads_back_and_is_found_in_a_message(rules, seed):
    code = DealCode(rules, seed)
    text = str(code)
    for typed in (text, text.lower(), " ".join(text), text.replace("-", ""), text.replace("-", " ")):
        assert DealCode.find(typed) == code
    for message in (f"Beat that: {text}!", f"this {text.replace('-', ' – ').lower()}, from 2026-12-25"):
        assert DealCode.find(message) == code
    assert sorted(code.deal.deck) == (list(ALL_DOMINOES) if rules.giants else list(range(1, 49)))


@settings(max_examples=4)
@given(any_expansion, seeds)
def test_a_slip_in_a_long_code_is_caught_and_no_part_of_it_passes_for_a_short_one(rules, seed):
    text = str(DealCode(rules, seed)).replace("-", "")
    slips = {text[:at] + letter + text[at + 1 :] for at in range(12) for letter in ALPHABET}
    swaps = {text[:i] + text[j] + text[i + 1 : j] + text[i] + text[j + 1 :] for i, j in combinations(range(12), 2)}
    for typed in (slips | swaps) - {text}:
        for gap in "- ":
            with pytest.raises(Unreadable, match="typing slip"):
                DealCode.find(gap.join((typed[:4], typed[4:8], typed[8:])))
    with pytest.raises(Unreadable):
        DealCode.find(text[:8])
