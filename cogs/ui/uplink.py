"""How fast pictures have lately gone up. A first answer that waits for a slow upload dies unanswered."""

from collections.abc import Callable

from model.clocks import MINUTE

FAST = 1.0
"""Seconds, of the three that Discord waits for a first answer."""
TRUSTED_FOR = 10 * MINUTE


class Uplink:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._at, self._bytes_in_time = 0.0, 0.0

    def measured(self, size: int, seconds: float) -> None:
        self._at = self._clock()
        # A small file says little about a large one.
        self._bytes_in_time = 0 if seconds > FAST else size * min(FAST / max(seconds, 0.001), 20)

    def failed(self) -> None:
        self._bytes_in_time = 0

    def is_fast_for(self, size: int) -> bool:
        return not size or (size <= self._bytes_in_time and 0 <= self._clock() - self._at <= TRUSTED_FOR)
