import json
import sys
from types import SimpleNamespace

import pytest

from game.__main__ import main
from tests.ai.engines import both_engines, use_engine


@both_engines
def test_random_games_score_what_they_should(compiled, monkeypatch, capsys):
    use_engine(monkeypatch, compiled)
    assert main(["bench", "--json", "--games", "60000" if compiled else "20"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["compiled"] is compiled
    assert figures["random_games_per_second"] > 0
    assert figures["mean_score"] == pytest.approx(22.6, abs=0.1 if compiled else 3)


def test_frames_adds_the_windows_figures(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "game.commands.frames", SimpleNamespace(measure=lambda: {"frame_ms": 1.5}))
    assert main(["bench", "--games", "1", "--frames"]) == 0
    assert capsys.readouterr().out.splitlines()[-1].split() == ["frame", "ms", "1.5"]
