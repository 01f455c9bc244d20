import threading
from contextlib import contextmanager

from wakepy import keep

from game.system.keep_awake import KeepAwake


def test_one_request_is_held_until_it_is_switched_off(monkeypatch):
    entered, left, running = [], threading.Event(), keep.running

    @contextmanager
    def watched(**options):
        with running(**options) as mode:
            entered.append(mode.active)
            yield
        left.set()

    monkeypatch.setattr(keep, "running", watched)
    awake = KeepAwake()
    for on in (False, True, True):
        awake.set(on)
    assert awake.is_on and not left.is_set()
    awake.set(False)
    assert left.wait(30) and entered == [True]
