from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from game.progress.stats import Edition, Scores, Versus, people, suggested_level
from game.rules import Player, Rules
from game.storage.summary import GameSummary
from tests.games import fresh, played

BASE = Edition()
FINISHED = played(fresh())
WINNER = FINISHED.game.position.ranks.index(1)


def game(day, players, totals, **changes):
    ranks = tuple(1 + sum(other > own for other in totals) for own in totals)
    started = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(day)
    facts = {"players": players, "totals": totals, "ranks": ranks, "rules": Rules(len(players))} | changes
    return replace(GameSummary.of(FINISHED), id=str(day), started=started, **facts)


def test_each_persons_figures():
    ana, knight, duke = Player("Ana"), Player("K", "knight"), Player("D", "duke")
    first, second = people(
        [
            game(0, (ana, knight, duke, Player("Radu")), (45, 40, 70, 10)),
            game(1, (ana, knight), (50, 60)),
            game(2, (Player(" ana", head_start=30), knight), (70, 60)),
            game(3, (ana, knight), (80, 1), assisted=True),
            game(4, (ana, knight), (99, 1), finished=False),
        ]
    )
    assert (first.name, second.name) == ("Ana", "Radu")
    tally = first.unaided[BASE]
    assert (tally.games, tally.wins) == (3, 1)
    assert tally.against == {"knight": Versus(3, 2), "duke": Versus(1, 0)}
    assert tally.setups == {(2, 5, 4): Scores(2, 50, 90), (4, 5, 4): Scores(1, 45, 45)}
    assert tally.setups[2, 5, 4].mean == 45
    assert [result.score for result in tally.history] == [45, 50, 40]
    assert (tally.best.summary.id, tally.best.kingdom) == ("1", GameSummary.of(FINISHED).kingdoms[0])
    assert (first.assisted[BASE].games, first.assisted[BASE].best.score) == (1, 80)
    assert not second.assisted


def test_scores_with_giants_or_quests_are_never_mixed_with_others():
    pair, mixes = (Player("Ana"), Player("K", "knight")), [Rules(2), Rules(2, quests=("grandeur",))]
    mixes += [replace(rules, row=5, giants=True) for rules in mixes]
    [ana] = people([game(day, pair, (50 + day, 1), rules=rules) for day, rules in enumerate(mixes)])
    assert [(each.games, each.best.score) for each in map(ana.unaided.get, ana.editions)] == [
        (1, 50 + n) for n in range(4)
    ]
    assert (ana.games, ana.latest) == (4, Edition(giants=True, quests=True))


@pytest.mark.parametrize(
    ("level", "run", "suggestion"),
    [
        ("knight", "WWW", "duke"),
        ("knight", "WLLL", "squire"),
        ("knight", "WW", None),
        ("knight", "WLW", None),
        ("knight", "WaW", None),
        ("knight", "WaWW", "duke"),
        ("knight", "WoWW", None),
        ("monarch", "WWW", None),
        ("peasant", "LLL", None),
        ("random", "WWW", None),
    ],
)
def test_a_run_suggests_a_level(level, run, suggestion):
    """W is a win, L a loss, a an assisted win, and o a win against another level."""
    ana, rival = Player("Ana"), Player("Bran", level)
    earlier = [
        game(day, (ana, Player("O", "duke") if mark == "o" else rival), (mark != "L", 0.5), assisted=mark == "a")
        for day, mark in enumerate(run[:-1])
    ]
    record = replace(FINISHED, players=(ana, rival) if (run[-1] == "W") == (WINNER == 0) else (rival, ana))
    assert suggested_level(earlier, record) == suggestion
    assert suggested_level([GameSummary.of(record), *earlier], record) == suggestion
    assert suggested_level(earlier, replace(record, assisted=True)) is None
