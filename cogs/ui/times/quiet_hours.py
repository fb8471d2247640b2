"""Quiet hours, as people type them."""

import re
from itertools import product

from cogs.ui.times.moments import MINUTES_A_DAY, read_clock
from engine.reader import fold

LONGEST_QUIET = 16 * 60


def quiet_readings(text: str) -> list[tuple[int, int]]:
    """Quiet hours in minutes after midnight: as written if that will do, and else over the night first."""
    text = " ".join(fold(text).split())
    if text in ("off", "none", "no", "never", "0", "aus", "nein", "keine", "nie", "ninguna", "nunca"):
        return [(0, 0)]
    text = re.sub(r"^(?:from|between|von|zwischen|de|desde|entre)(?: las?)? ", "", text)
    ends = re.split(r"[–—-]|(?<![a-z])(?:to|till?|until|and|und|bis|hasta|a(?= ))(?: las?\b)?(?![a-z])", text)
    if len(ends) == 1:
        ends = re.split(r" y (?:las? )?(?=[0-9])", text)
    options = []
    for end in ends:
        clock = read_clock(end)
        noon_or_midnight = re.fullmatch(r"12(?:[:.][0-9]{2})?", end.strip())
        options.append([*clock, *(at + 12 * 60 for at in clock if noon_or_midnight)])
    if len(options) != 2:
        return []
    pairs = [(start % MINUTES_A_DAY, end % MINUTES_A_DAY) for start, end in product(*options)]
    fitting = [(start, end) for start, end in pairs if (end - start) % MINUTES_A_DAY <= LONGEST_QUIET]
    return sorted(fitting, key=lambda pair: (pair != pairs[0], pair[1] > 12 * 60))
