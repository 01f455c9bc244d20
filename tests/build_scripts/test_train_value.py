import numpy as np
import pytest

from game.ai import weights
from game.rules import Rules

pytest.importorskip("game.ai._kernel")

from build_scripts import train_value


def test_gradients_match_the_slope_of_the_error(monkeypatch):
    monkeypatch.setattr(train_value, "COMMON_WEIGHT", 0)
    network = train_value.Network(train_value.random_layers(np.random.default_rng(1)))
    samples = train_value.self_play(Rules(), network.to_bytes(), 1, 200)
    gradients, _error = network.gradients(samples)
    for name, gradient in gradients.items():
        at = np.unravel_index(np.abs(gradient).argmax(), gradient.shape)
        errors = []
        for nudge in 0.002, -0.004:
            network.now[name][at] += nudge
            errors.append(network.gradients(samples)[1])
        network.now[name][at] += 0.002
        assert (errors[0] - errors[1]) / 0.004 / 16 == pytest.approx(gradient[at], rel=0.05)


def test_training_repeats_from_a_seed_and_learns(tmp_path, monkeypatch, capsys):
    for name, value in {
        "TABLES": 2,
        "SAMPLES_A_TABLE": 1024,
        "STEPS": 20,
        "BATCH": 256,
        "AVERAGING": 0.3,
        "RATE": 0.005,
    }.items():
        monkeypatch.setattr(train_value, name, value)
    untrained = train_value.Network(train_value.random_layers(np.random.default_rng([1, 5])))
    for jobs, name in enumerate("ab", 1):
        train_value.train(5, 3, 1, tmp_path / name, start=None, jobs=jobs)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert "generation 3" in capsys.readouterr().out
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    (tmp_path / "a").rename(tmp_path / weights.file_name(5))
    trained = train_value.Network(train_value.shipped_layers(5, "base"))
    fresh = train_value.self_play(Rules(), trained.to_bytes(), 2, 2000)
    assert trained.gradients(fresh)[1] < untrained.gradients(fresh)[1]
