"""Folders from versions 1.0 and 2.0 open whole, and people stay who they are when such folders are combined."""

import datetime
import itertools
import json
import shutil

import pytest

from game.__main__ import main
from game.coach.analysis.variation_store import VariationStore
from game.coach.puzzles.puzzle_progress import Practice
from game.services.player_records import PlayerRecord
from game.storage.settings import Settings
from tests.services.folders import SAMPLES, contents, copy_over, full_disk, killed_after, play, records, running, sync

# Version 2.0 wrote this folder, and these are the figures that it gave. Ana began as "Player", Annie is merged into
# her, and Oana is hidden. A game of Radu's, one of Ana's challenges and her daily game were deleted.
HOME_2 = SAMPLES / "home-2.0"
EARNED = ["first_kingdom", "first_win", "good_company", "daily_bread"]
ANA = PlayerRecord("Ana", 3, 1, 6, [*EARNED, "unhorsed"], 2, {"2026-12-20": 28})
EXPECTED = [ANA, PlayerRecord("Oana", 0, 0, 0, [], 0, {}), PlayerRecord("Radu", 2, 2, 3, EARNED, 0, {"2026-12-20": 33})]


def assert_whole(folder):
    assert records(folder) == EXPECTED
    with running(folder) as data:
        household = data.profiles.household()
        ana, radu = household.named("Ana"), household.named("Radu")
        assert (ana.character, ana.colour, [each.name for each in household.merged_into(ana.id)]) == (
            "fox",
            "green",
            ["Annie"],
        )
        assert [each.name for each in household.hidden] == ["Oana"]
        assert data.game_queries.listing(0, 99, progress=lambda *_: None).total == 7
        assert data.puzzles.load(ana.player()).practice == {
            "fedcba9876543210": Practice(1, datetime.date(2026, 12, 23))
        }
        assert [data.lessons.tutorial_moves(each.player()) for each in (ana, radu)] == ["pick 5", ""]
        assert data.lessons.tips_seen(ana.player()) == {"cover", "send"}
        game = data.game_store.open("20261229-214432-4d5250df").game
        assert len(list(VariationStore(game, data.facts).tree.variations())) == 1
        [seat] = data.saved_seats.refresh()
        assert household.owners(data.game_store.identified(seat.record).players) == (radu.id, None)
        settings = Settings.load(data.notices)
        assert (settings.volume, household.owner(settings.player)) == (35, ana.id)
        assert settings.server.endswith("ABCDEFGHJKMNPQRS")
        assert data.notices.pop() is None


def strangers(folder, names):
    """Another computer's 2.0 folder. Its people have the same old ids, but other names and other games."""
    for path in filter(lambda path: path.is_file() and path.parent.name != "tickets", HOME_2.rglob("*")):
        text = path.read_text("utf-8").replace("214432", "090000").replace("21:44:32", "09:00:00")
        for old, new in names.items():
            text = text.replace(f'"{old}"', f'"{new}"')
        copy = folder / str(path.relative_to(HOME_2)).replace("214432", "090000")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, "utf-8")
    return folder


def test_a_folder_from_version_2_opens_whole(home):
    assert_whole(copy_over(HOME_2, home))
    assert {path.split("/")[0].split("\\")[0] for path in contents(home)} == {
        "facts",
        "games",
        "tickets",
        "settings.conf",
        "secrets.conf",
    }
    assert b"ABCDEFGH" not in (home / "settings.conf").read_bytes()


def test_the_records_command_prints_every_player(home, capsys):
    copy_over(HOME_2, home)
    assert main(["records", "--json"]) == main(["records"]) == 0
    as_json, heading, first, *_rest = capsys.readouterr().out.splitlines()
    assert sorted(json.loads(as_json)["players"], key=repr) == [record._asdict() for record in EXPECTED]
    assert (heading.split()[:3], first.split()) == (["Player", "Games", "Wins"], ["Ana", "3", "1", "6", "5", "2", "1"])


def test_an_upgrade_that_is_killed_at_any_point_loses_nothing(tmp_path):
    for steps in itertools.count():
        folder = copy_over(HOME_2, tmp_path / str(steps))
        with killed_after(steps) as refused, running(folder) as data:
            Settings.load(data.notices)
            data.profiles.household()
        assert_whole(folder)
        if not refused:
            break
    assert steps > 8


def test_a_full_disk_shows_everything_and_leaves_the_old_files(home):
    before = contents(copy_over(HOME_2, home))
    with full_disk():
        assert records(home) == EXPECTED
    assert {path: raw for path, raw in contents(home).items() if "logs" not in path} == before
    assert_whole(home)


@pytest.mark.parametrize("sample", ["home-1.0", "home-2.0"])
@pytest.mark.parametrize("combine", [copy_over, sync])
def test_one_folder_upgraded_on_two_computers_doubles_nobody(sample, combine, tmp_path):
    one, other = (copy_over(SAMPLES / sample, tmp_path / name) for name in "ab")
    alone = records(one)
    assert records(other) == alone
    combine(other, one)
    assert records(one) == alone
    combine(SAMPLES / sample, one)
    assert records(one) == alone


def test_a_rename_and_new_games_survive_the_other_copys_later_upgrade(tmp_path):
    one, other = (copy_over(HOME_2, tmp_path / name) for name in "ab")
    with running(one) as data:
        id = data.profiles.household().named("Ana").id
        play(data, data.profiles.change(lambda household: household.changing(id, name="Maria")).profile(id).player())
    (other / "games" / "20261229-214432-4d5250df.json").unlink()  # Her earliest game.
    with running(other) as data:
        play(data, data.profiles.household().named("Ana").player(), seed=2)
    assert [(each.name, each.games) for each in records(copy_over(other, one))] == [
        ("Maria", 5),
        ("Oana", 0),
        ("Radu", 2),
    ]


@pytest.mark.parametrize("is_upgraded", [True, False])
@pytest.mark.parametrize("combine", [copy_over, sync])
@pytest.mark.parametrize("name", ["Zoe", "Ana"])
def test_people_with_the_same_old_id_stay_apart(name, combine, is_upgraded, tmp_path):
    ours, theirs = (
        copy_over(HOME_2, tmp_path / "a"),
        strangers(tmp_path / "b", {"Ana": name, "Radu": "Ion", "Oana": "Eva"}),
    )
    expected = records(ours) + records(theirs if is_upgraded else copy_over(theirs, tmp_path / "c"))
    combine(theirs, ours)
    assert records(ours) == sorted(expected, key=repr)
    with running(ours) as data:
        assert [one.name for one, _other in data.profiles.unresolved_namesakes()] == ["Ana"] * (name == "Ana")


def test_a_conflicted_copy_from_before_the_upgrade_is_read(home):
    copy_over(HOME_2, home)
    for name in ("campaign.progress", "trophies.progress", "puzzles.progress", "profiles.conf", "daily/2026-12-20.day"):
        path = home / name
        shutil.copyfile(path, path.with_stem(f"{path.stem} (Ana's conflicted copy 2026-12-30)"))
        path.write_text("{}")
    assert_whole(home)
