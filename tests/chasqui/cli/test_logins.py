import logging

import pytest

from chasqui.cli.logins import DAY, Logins
from chasqui.cli.logs import start_logging


@pytest.fixture
def restart(tmp_path):
    return lambda token="token": Logins(tmp_path / "logins", token)


@pytest.mark.parametrize(("works", "most"), [(False, 110), (True, 350)])
def test_a_bot_restarted_at_once_for_ever_stays_far_under_a_thousand_logins_a_day(restart, works, most):
    now, times = 0, []
    while now < 1.2 * DAY:
        logins = restart()
        now += logins.wait(now)
        logins.tried(now)
        times.append(now)
        if works:
            logins.worked()
        now += 1
        assert len(times) < 2000
    assert max(sum(start <= time < start + DAY for time in times) for start in times) <= most


def test_waits_begin_after_three_failures_and_end_with_a_success_or_a_new_token(restart):
    waits = []
    for _ in range(6):
        waits.append(restart().wait(100))
        restart().tried(100)
    assert waits == [0, 0, 0, 5, 10, 20]
    assert (restart().wait(130), restart().wait(-DAY / 2)) == (10, 40)
    assert restart("another").wait(100) == 0
    restart().worked()
    assert restart().wait(100) == 0


def test_a_damaged_file_stops_no_start(restart, tmp_path):
    (tmp_path / "logins").write_bytes(b"{\0")
    assert restart().wait(0) == 0


def test_no_token_and_no_library_detail_reaches_the_log(capsys, monkeypatch):
    root = logging.getLogger()
    monkeypatch.setattr(root, "handlers", [])
    loggers = [root, *map(logging.getLogger, [*root.manager.loggerDict, "discord", "aiosqlite"])]
    levels = [(logger, logger.level) for logger in loggers]
    try:
        start_logging("DEBUG", "a.secret.token")
        error = ValueError("POST /webhooks/12/secret-too/messages with a.secret.token")
        logging.getLogger("chasqui").debug("failed", exc_info=error)
        logging.getLogger("aiosqlite").debug("a secret row")
    finally:
        for logger, level in levels:
            logger.setLevel(level)
    log = capsys.readouterr().err
    assert "DEBUG chasqui: failed\nValueError: POST /webhooks/12/[token]/messages with [token]" in log
    assert "secret" not in log
