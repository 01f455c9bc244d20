import ast
from dataclasses import replace
from pathlib import Path

import game
from game.play import assistance
from game.rules import Player, Record
from tests.games import fresh, played


def test_each_kind_of_help_counts_only_when_it_helps():
    begun, over = played(fresh(), 5), played(fresh())
    others = (Player("Ana", "duke"), *begun.players[1:])
    mover = begun.game.positions[3].mover
    pairs = [
        (assistance.after_undo(begun, begun.game.until(4)), assistance.after_undo(begun, begun.game.until(3))),
        (assistance.on_deal(begun, seen_before=False), assistance.on_deal(begun, seen_before=True)),
        (assistance.after_looking_ahead(over), assistance.after_looking_ahead(begun)),
        (assistance.as_second_copy(begun), assistance.as_second_copy(replace(begun, daily="2026-01-01"))),
        (assistance.with_players(begun, begun.players), assistance.with_players(begun, others)),
    ]
    assert [(fair.had_help(mover), helped.had_help(mover)) for fair, helped in pairs] == [(False, True)] * len(pairs)


def test_help_belongs_to_a_seat_until_every_person_has_had_some():
    one = assistance.with_help(fresh(), [1])
    assert [Record.from_bytes(one.to_bytes()).had_help(seat) for seat in (0, 1)] == [False, True]
    assert (one.assisted, assistance.with_help(one, [0]).assisted) == (False, True)


def test_no_other_module_changes_whether_a_game_is_assisted():
    setters = {
        path.name
        for path in Path(game.__file__).parent.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "replace"
        if any(keyword.arg == "assisted" for keyword in call.keywords)
    }
    assert setters == {"assistance.py"}
