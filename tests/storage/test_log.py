"""An error that nobody is waiting for still reaches the log."""

import asyncio
import errno
import subprocess
import sys
import threading

import pytest

from game import ai
from game.background_job import Job
from game.logged_errors import logged
from game.storage import writer_thread
from game.storage.log import logging_stray_errors


@pytest.fixture
def log(home):
    path = home / "logs" / "kingdomino.log"
    return lambda: path.read_text(encoding="utf-8") if path.exists() else ""


def fail(*_arguments):
    raise KeyError("a bug")


def in_a_queued_write():
    writer_thread.later(fail)
    writer_thread.wait()


def in_a_job():
    with pytest.raises(KeyError):
        Job(fail).result()


def in_a_thread():
    (thread := threading.Thread(target=fail)).start()
    thread.join()


def in_a_callback():
    async def main():
        asyncio.get_running_loop().call_soon(fail)
        await asyncio.sleep(0)

    asyncio.run(main())


def again_and_again():
    for _ in range(3):
        with logged(KeyError):
            fail()


@pytest.mark.parametrize("go_wrong", [in_a_queued_write, in_a_job, in_a_thread, in_a_callback, again_and_again])
def test_a_stray_error_is_logged_once(go_wrong, log, monkeypatch):
    monkeypatch.setattr(threading, "excepthook", lambda _failure: None)
    with logging_stray_errors():
        go_wrong()
    assert log().count("KeyError: 'a bug'") == 1


def test_a_cancelled_job_is_no_error(log):
    def stopped(_stop):
        raise ai.Stopped

    with logging_stray_errors(), pytest.raises(ai.Stopped):
        Job(stopped).result()
    assert log() == ""


def test_each_cause_of_a_failed_save_is_logged_though_the_player_is_told_once(notices, told, log):
    for error in (OSError(errno.EACCES, "Denied"), OSError(errno.EACCES, "Denied"), KeyError("a bug")):
        notices.cannot_save(error)
    assert (len(told()), log().count("Denied"), log().count("a bug")) == (1, 1, 1)


@pytest.mark.parametrize(("kernel", "is_logged"), [("None", False), ("type(sys)('broken')", True)])
def test_a_kernel_that_cannot_be_loaded_is_logged_and_a_missing_one_is_not(kernel, is_logged, log):
    code = f"import sys; sys.modules['game.ai._kernel'] = {kernel}; from game.__main__ import main; main(sys.argv[1:])"
    done = subprocess.run([sys.executable, "-c", code, "bench", "--games=1", "--json"], capture_output=True, check=True)
    assert (b'"compiled": false' in done.stdout, "cannot be loaded" in log()) == (True, is_logged)
