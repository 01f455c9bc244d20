import json

import pytest

from game.__main__ import main
from game.commands.bench import frames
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
    for name, value in {
        "SIZE": (683, 384),
        "LAUNCHES": 1,
        "WARM_UP_READINGS": 0,
        "IDLE_SECONDS": 0.1,
        "GAMES": 2,
        "RESIZES_EACH": 2,
        "WATCHED_SECONDS": 1,
        "LATE": 84,
    }.items():
        monkeypatch.setattr(frames, name, value)
    assert main(["bench", "--games", "1", "--frames", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures.keys() >= {"launch_ratio", "frame_ratio", "thinking_ratio", "waiting_cpu_percent", "memory_mb"}
    assert figures["launch_ratio"] == pytest.approx(figures["launch_ms"] / figures["bare_launch_ms"], abs=0.02)
    assert figures["memory_mb"] > 10
