"""Games with giants and quests in the library."""

from dataclasses import replace

from game.rules import Phase, Rules
from game.storage.games import import_export
from game.storage.games.quick_record_header import RecordHeader
from tests.games import dropped, fresh, hosted, keep, listed, played

GIANTS = Rules(2, row=5, giants=True).with_quests(["grandeur", "bleak_king"])
GAMES = [played(fresh(GIANTS, seed), seed=seed) for seed in range(24)]


def until(record, count):
    return replace(record, game=record.game.until(count))


def waiting_for_a_rival():
    return next(until(r, n) for r in GAMES for n, p in enumerate(r.game.positions) if p.receiver is not None)


def test_a_header_never_calls_a_game_finished_while_a_giant_waits():
    verdicts = set()
    for record in GAMES:
        for near in (until(record, len(record.game.moves) - back) for back in range(4)):
            verdicts.add((near.game.position.phase, RecordHeader.read(near.to_json(), "", None).finished))
    assert {phase for phase, finished in verdicts if finished} == {Phase.OVER}
    assert {Phase.GIANT, Phase.SEND} <= {phase for phase, _finished in verdicts}


def test_continue_goes_back_to_a_rivals_choice_and_undo_to_the_senders(game_store, start_copy):
    for record in GAMES[:6]:
        keep(game_store, replace(record, id=f"over-{record.id}", started=None))
    record = keep(game_store, waiting_for_a_rival())
    game_store.played.note(record.id)
    data = start_copy()
    assert data.game_queries.latest_unfinished() == record
    assert {summary.rules for summary in listed(data.game_queries)} == {GIANTS}
    host = hosted(data, record)
    host.undo()
    assert (host.record.game.position.phase, host.record.assisted) == (Phase.SEND, False)


def test_a_deck_with_letters_is_known_again(data, game_queries, tmp_path):
    record = keep(data.game_store, next(record for record in GAMES if min(record.game.deal.deck[:6]) < 0))
    assert game_queries.has_seen(record.game.deal)
    assert dropped(data, import_export.export(record, tmp_path)).id == record.id
