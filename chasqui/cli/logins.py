"""Spaces out logins across restarts, since Discord resets a token after 1,000 of them in a day."""

import logging
from hashlib import sha256
from pathlib import Path

import msgspec

from model.clocks import DAY

FREE_FAILURES = 3
FIRST_WAIT, LONGEST_WAIT = 5, 15 * 60
FREE_A_DAY = 250
"""Beyond this, even starts that went well get the longest wait: the bot may crash soon after each."""

log = logging.getLogger(__name__)


class _History(msgspec.Struct):
    token_digest: str
    times: list[float] = []
    failures: int = 0


class Logins:
    """Kept in a small file, so that it works under any supervisor. A new token starts afresh."""

    def __init__(self, path: Path, token: str) -> None:
        self._path = path
        self._history = _History(sha256(token.encode()).hexdigest()[:8])
        try:
            kept = msgspec.json.decode(path.read_bytes(), type=_History)
        except (OSError, msgspec.DecodeError):
            return
        if kept.token_digest == self._history.token_digest:
            self._history = kept

    def _of_the_day(self, now: float) -> list[float]:
        return [time for time in self._history.times if time > now - DAY]

    def wait(self, now: float) -> float:
        """The seconds until the next login may be tried."""
        times, excess = self._of_the_day(now), self._history.failures - FREE_FAILURES
        if len(times) >= FREE_A_DAY:
            gap = LONGEST_WAIT
        elif times and excess >= 0:
            gap = min(LONGEST_WAIT, FIRST_WAIT << min(excess, 16))
        else:
            return 0
        return min(gap, max(0, times[-1] + gap - now))

    def tried(self, now: float) -> None:
        """A login counts as failed until it has worked, so that a killed process is counted too."""
        self._history.times = [*self._of_the_day(now), now]
        self._history.failures += 1
        self._save()

    def worked(self) -> None:
        self._history.failures = 0
        self._save()

    def _save(self) -> None:
        try:
            self._path.write_bytes(msgspec.json.encode(self._history))
        except OSError as error:
            log.warning("Cannot count logins in %s: %s", self._path, error.strerror)
