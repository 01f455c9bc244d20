import pytest

from build_scripts import run


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """The slow steps that run.py asks for. Put a failure in front to make the next one fail."""
    (tmp_path / "kernel").mkdir()
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "KERNEL", tmp_path)
    asked = []

    def quietly(*command):
        failure = asked.pop(0) if asked and isinstance(asked[0], str) else None
        asked.append(command)
        return failure

    monkeypatch.setattr(run, "quietly", quietly)
    monkeypatch.setattr(run, "missing_compiler", list)
    return asked


def test_packages_are_installed_once_and_again_after_a_failure(steps):
    steps.append("no network")
    with pytest.raises(SystemExit, match="no network"):
        run.install("game")
    run.install("game")
    run.install("game")
    assert len(steps) == 2
    assert any(str(word).startswith("pygame-ce") for word in steps[1])


def test_a_changed_kernel_is_compiled_again_and_a_stale_one_never_stays(steps, tmp_path, capsys):
    (built := tmp_path / "_kernel.so").touch()
    run.compile_kernel()
    run.compile_kernel()
    (tmp_path / "kernel" / "board.py").write_text("changed")
    steps.insert(0, "no compiler")
    run.compile_kernel()
    run.compile_kernel()
    assert len(steps) == 2
    assert not built.exists()
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "weaker" in printed.err


def verbs(steps):
    return [next((word for word in step if word in ("install", "uninstall")), "compile") for step in steps]


def test_a_fetched_compiler_is_used_once_and_removed(steps, monkeypatch):
    monkeypatch.setattr(run, "missing_compiler", lambda: ["ziglang"])
    run.compile_kernel()
    run.compile_kernel()
    assert verbs(steps) == ["install", "compile", "uninstall"]
    assert steps[0][-1] == steps[2][-1] == "ziglang"


def test_a_compiler_that_could_not_be_fetched_is_tried_at_the_next_start(steps, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(run, "missing_compiler", lambda: ["ziglang"])
    (stale := tmp_path / "_kernel.so").touch()
    steps.append("no network")
    run.compile_kernel()
    assert "no network" in capsys.readouterr().err
    assert not stale.exists()
    steps.clear()
    run.compile_kernel()
    assert verbs(steps) == ["install", "compile", "uninstall"]


def test_one_failed_check_fails_the_run_and_the_rest_still_run(monkeypatch):
    ran = []
    monkeypatch.setattr(run, "python", lambda *check, folder: ran.append(check) or int("mypy" in check))
    assert run.test([]) == 1
    assert tuple(ran) == run.CHECKS
