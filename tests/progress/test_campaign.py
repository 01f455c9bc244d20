"""The challenges as they are shipped, their files, and the rules of a try."""

import re
from dataclasses import replace

import pytest

from build_scripts import prove_challenge, translate
from build_scripts.challenge_players import ChallengeTable, hosted, is_proved, stand_in
from game import ai, i18n
from game.coach import Grade, Review, Verdict
from game.coach.puzzles.puzzle_progress import mistakes_in
from game.coach.review import review_file
from game.play.local_host import Host
from game.play.setup.game_copies import branch_from, same_deal_again
from game.progress import campaign
from game.progress.campaign import PROVINCES, SEAT, CampaignProgress, GoalKind, challenge_files
from game.progress.campaign.campaign_progress import Best
from game.progress.campaign.goals import parse_goal
from game.rules import Player, Position, Record, Rules, Unreadable
from game.rules.json_fields import MAX_BYTES
from game.rules.notation import parse_kingdom
from game.rules.position import Phase
from game.services.campaign_session import CampaignPlayer, has_finished
from tests.support import random_game

CAMPAIGN = campaign.load()
FIRST = CAMPAIGN.challenges[0]
ANA = Player("Ana")

needs_kernel = pytest.mark.skipif(not ai.is_compiled(), reason="the rivals play otherwise without the kernel")


def played(challenge=FIRST, moves=None):
    return hosted(campaign.start(challenge, ANA), challenge.proof[:moves])


def test_every_file_is_read_and_every_province_has_six():
    assert CAMPAIGN.problems == ()
    assert all(len(CAMPAIGN.required_in(province)) == 6 for province in PROVINCES)
    assert len({each.lesson for each in CAMPAIGN.challenges}) == len(CAMPAIGN.challenges)


@needs_kernel
@pytest.mark.parametrize("challenge", CAMPAIGN.challenges, ids=lambda each: each.key)
def test_the_proof_earns_three_stars_at_the_real_host(challenge):
    assert is_proved(challenge)


@needs_kernel
def test_a_line_that_is_cut_short_or_illegal_proves_nothing():
    assert not is_proved(replace(FIRST, proof=FIRST.proof[:-1]))
    assert not is_proved(replace(FIRST, proof=FIRST.proof[1:]))


def test_the_measured_rival_is_the_hosts_rival():
    game = ChallengeTable(FIRST).play(stand_in("knight", FIRST, 5))
    own = [game.moves[i] for i in range(len(FIRST.game.moves), len(game.moves)) if game.positions[i].seat == SEAT]
    assert hosted(campaign.start(FIRST, ANA), own).game == game


def test_a_try_survives_its_file():
    record = played(moves=3)
    again = Record.from_bytes(record.to_bytes())
    assert again == record
    assert campaign.challenge_of(again) is FIRST
    assert again.prelude == len(FIRST.game.moves) > 0


def test_undo_is_free_and_stops_at_the_prelude():
    host = Host(played(moves=9))
    assert host.record.game.position.seen != FIRST.game.position.seen
    while host.can_undo:
        host.undo()
    assert host.record.game.moves == played(moves=0).game.moves
    assert not host.record.assisted


@needs_kernel
def test_a_hint_costs_the_third_star():
    host = Host(campaign.start(FIRST, ANA))
    host.note_hint(SEAT)
    assert campaign.stars(hosted(host.record, FIRST.proof)) == 2


def test_a_branch_is_no_challenge_but_keeps_its_prelude():
    record, given = played(moves=5), len(FIRST.game.moves)
    for branch, prelude in ((branch_from(record, given + 2, 1), given), (same_deal_again(record), 0)):
        assert (branch.challenge, campaign.is_attempt(branch), branch.prelude) == (None, False, prelude)


@needs_kernel
def test_another_game_cannot_borrow_a_challenges_name():
    record = played()
    weaker = (record.players[0], replace(record.players[1], level="random"))
    assert campaign.stars(record) == 3
    for change in ({"challenge": CAMPAIGN.challenges[1].key}, {"challenge": "gone"}, {"players": weaker}):
        assert campaign.stars(replace(record, **change)) == 0


def test_the_prelude_is_neither_graded_nor_a_puzzle():
    record, given = played(moves=1), len(FIRST.game.moves)
    game = record.game
    blunders = [
        Grade(index, game.positions[index].mover, move, move, 9, Verdict.BLUNDER, (0, 0), (0.5, 0.5))
        for index, move in enumerate(game.moves)
    ]
    review_file.save(game, blunders)
    review = Review(game, [SEAT], record.prelude)
    assert review.is_complete
    assert [grade.index for grade in review.grades] == list(range(given, len(game.moves)))
    assert [puzzle.index >= given for puzzle in mistakes_in([record], lambda player: player.is_here)] == [True]


RULES = Rules(2, row=5, giants=True, quests=("lost_corner",))
ENDED = replace(
    Position.start(RULES, (0, 1, 1, 0)),
    kingdoms=(parse_kingdom(["CC L1 L1* L0", "W2 W0 F0 L0"], 5), parse_kingdom(["F1 CC G1", "F0 F0 G0"], 5)),
    discards=((1,), (2, 3)),
    phase=Phase.OVER,
)


@pytest.mark.parametrize(
    ("met", "missed"),
    [
        ("win", None),
        ("lead 23", "lead 24"),
        ("within 0", None),
        ("place 1", None),
        ("score 28", "score 29"),
        ("size lake 4", "size lake 5"),
        ("worth lake 4", "worth lake 5"),
        ("regions 2 4", "regions 1 5"),
        ("crowns 3", "crowns 4"),
        (None, "bonus harmony"),
        ("quest lost_corner 20", "quest lost_corner 21"),
        ("discards 1", "discards 0"),
        ("giants 1", "giants 0"),
        ("rival_score 5", "rival_score 4"),
        ("rival_worth forest 3", "rival_worth forest 2"),
        ("rival_discards 2", "rival_discards 3"),
    ],
)
def test_each_goal_counts_and_words_itself(met, missed):
    for text in filter(None, (met, missed)):
        goal = parse_goal(text, RULES)
        progress, english = goal.progress(ENDED), goal.words
        assert (progress.met, progress.lost) == (text == met, text != met)
        i18n.set_language("ro")
        assert goal.words != english
        i18n.set_language("en")


def test_a_goal_is_not_given_up_while_it_can_still_be_met():
    for challenge in CAMPAIGN.challenges:
        assert not any(goal.progress(challenge.game.position).lost for goal in challenge.goals)
        assert challenge.stars_at(challenge.game.position) < 3
    assert len({goal.kind for each in CAMPAIGN.challenges for goal in each.goals}) > len(GoalKind) * 3 // 4


def test_a_lead_counts_a_bonus_only_once_it_is_settled_for_both():
    rules, centred = (
        Rules(2),
        [".. .. W0 .. ..", ".. .. W0 .. ..", "W0 W0 CC W0 W0", ".. .. W0 .. ..", ".. .. W0 .. .."],
    )
    rival = parse_kingdom(centred, 5)
    for own, lead in ((["CC W0 W0"], 0), (["CC W0 W0 W0 W0"], -10)):
        position = replace(Position.start(rules, (0, 1, 1, 0)), kingdoms=(parse_kingdom(own, 5), rival))
        assert parse_goal("win", rules).measure(position) == lead


def with_file(folder, text, name="01-mine.toml", encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return challenge_files.load.__wrapped__(folder)


TEXT = challenge_files.paths()[0].read_text(encoding="utf-8")
SECOND_GOAL = '"worth forest 36"'


def test_a_story_needs_no_ending_but_ours_have_both(tmp_path):
    [challenge] = with_file(tmp_path, re.sub(r"(?m)^(success|consolation) = .*", "", TEXT)).challenges
    assert challenge.ending(0) == challenge.ending(3) == ""
    assert all("" != each.ending(0) != each.ending(1) != "" for each in CAMPAIGN.challenges)


def test_a_file_from_a_windows_editor_is_read(tmp_path):
    [challenge] = with_file(tmp_path, TEXT.replace("\n", "\r\n"), encoding="utf-8-sig").challenges
    assert (challenge.key, challenge.game, challenge.proof) == ("mine", FIRST.game, FIRST.proof)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("title = ", "title ", "not valid TOML"),
        ("title = ", "titel = ", '"titel" is not one of'),
        ('"meadows"', '"moon"', "province: "),
        (r"goals = \[", 'goals = ["win", ', "goals: must hold exactly 3"),
        (SECOND_GOAL, '"size 4"', "must be written as: size TERRAIN NUMBER"),
        (SECOND_GOAL, '"size sand 4"', 'goals[1]: "sand" is not one of'),
        (SECOND_GOAL, '"lead lots"', "must be a whole number"),
        (SECOND_GOAL, '"bonus harmony"', "a rule that is not switched on"),
        ('"ilinca"', '"nobody"', "rivals[0]: "),
        ("seed = ", "head_starts = [1]\nseed = ", "head_starts: must hold exactly 2"),
        (r"deck = \[", "deck = [48, 48, ", "is there twice"),
        (r"\n[^\n]*\n\]\n\n#", "\n]\n\n#", "deck: must hold at least 24"),
        ('prelude = """', 'prelude = """discard;', "prelude[0] (move 1): "),
        ('proof = """', 'proof = """jump;', "proof[0]: "),
    ],
)
def test_a_bad_file_is_left_out_and_its_fault_is_named(tmp_path, old, new, cause):
    with_file(tmp_path, TEXT, "02-good.toml")
    found = with_file(tmp_path, re.sub(old, new, TEXT, count=1))
    [problem] = found.problems
    assert "01-mine.toml" in problem
    assert cause in problem
    assert [each.key for each in found.challenges] == ["good"]


@needs_kernel
def test_a_new_challenge_needs_only_its_file(tmp_path, capsys):
    with_file(tmp_path, TEXT.partition("proof = ")[0])
    assert prove_challenge.main([str(tmp_path / "01-mine.toml")]) == 0
    assert is_proved(challenge_files.read(tmp_path / "01-mine.toml"))
    texts = FIRST.texts
    assert translate.challenge_texts(tmp_path / "01-mine.toml") == [
        texts.title,
        *texts.story,
        texts.twist,
        texts.lesson,
        texts.success,
        texts.consolation,
    ]


def standing(*stars):
    return CampaignProgress(
        CAMPAIGN, {each.key: Best(n, 0) for each, n in zip(CAMPAIGN.challenges, stars, strict=False) if n}
    )


def open_at(found):
    return [index for index, each in enumerate(CAMPAIGN.challenges) if found.is_open(each)]


@pytest.mark.parametrize(
    ("stars", "is_open"),
    [
        ((), [0, 1, 2]),
        ((0, 1), [0, 1, 2, 3]),
        ((0, 0, 1, 1, 1), [0, 1, 2, 3, 4, 5]),
        ((0, 0, 1, 1, 1, 1), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
        ((3, 3, 3), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
    ],
)
def test_what_opens_when(stars, is_open):
    found = standing(*stars)
    assert open_at(found) == is_open
    assert all(bool(found.why_closed(each)) != found.is_open(each) for each in CAMPAIGN.challenges)


@pytest.mark.parametrize(("stars", "index", "more"), [((), 3, 1), ((), 5, 3), ((2,), 4, 1), ((2,), 5, 2)])
def test_a_closed_challenge_names_those_that_it_waits_for(stars, index, more):
    challenge = CAMPAIGN.challenges[index]
    named = [each for each in CAMPAIGN.challenges if f"“{each.title}”" in standing(*stars).why_closed(challenge)]
    assert named == list(CAMPAIGN.challenges[len(stars) : len(stars) + more])
    assert [standing(*stars, *[1] * count).is_open(challenge) for count in (more - 1, more)] == [False, True]


def test_the_next_challenge_leads_through_the_whole_campaign():
    stars, road = [], CAMPAIGN.challenges
    for challenge in road:
        assert standing(*stars).next(road[len(stars) - 1] if stars else None) is challenge
        stars.append(1)
    assert standing(*stars).next(road[-1]) is road[0]
    assert standing(*[3] * len(road)).next() is None


def test_optional_challenges_take_no_prize_from_somebody_who_has_done_all_the_others():
    optional = [each for each in CAMPAIGN.challenges if each.is_optional]
    found = standing(*(0 if each.is_optional else 3 for each in CAMPAIGN.challenges))
    assert [each.rules.treasures for each in optional] == [True] * 3
    assert all(has_finished(found, province) for province in PROVINCES)
    assert CampaignPlayer(None, found).has_finished_campaign
    assert (found.total, found.next(), all(map(found.is_open, optional))) == (72, optional[0], True)


def test_a_winner_by_five_gems_leads_whatever_the_points():
    end = random_game(Rules(2, 7, treasures=True), 42).position
    winner, loser = end.kingdoms[end.outright_winner], end.kingdoms[1 - end.outright_winner]
    assert end.scores[end.outright_winner].total < end.scores[1 - end.outright_winner].total
    for kingdoms, met in (((winner, loser), [True, True, False, True]), ((loser, winner), [False] * 4)):
        goals = (parse_goal(text, end.rules) for text in ("win", "lead 1", "lead 2", "gems 5"))
        assert [goal.progress(replace(end, kingdoms=kingdoms)).met for goal in goals] == met


def test_gems_need_their_rule_and_a_challenge_needs_its_whole_pile():
    with pytest.raises(Unreadable, match="not switched on"):
        parse_goal("gems 2", Rules(2))
    data = challenge_files.read_toml(challenge_files.FOLDER / "09a-magpies-nest.toml")
    with pytest.raises(Unreadable, match="gems: must hold exactly 16"):
        challenge_files.parse("short", data | {"gems": data["gems"][:6]})


def test_a_challenge_over_the_size_limit_is_refused_and_not_cut_short(tmp_path):
    (path := tmp_path / "01-large.toml").write_text(f"{TEXT}\n#{'x' * MAX_BYTES}\n", encoding="utf-8")
    with pytest.raises(Unreadable, match="larger than 1 MB"):
        challenge_files.read(path)
