"""Dates, times and time zones, as people type them."""

import re
from datetime import datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from chasqui.render.i18n.catalogue import LANGUAGES
from engine.reader import fold

_LEAD = re.compile(r"^(?:(?:until|till?|on|this|the|for|hasta|el|este|por|durante|bis|zum|am|diesen|fur) )+")
_NEXT = re.compile(r"\b(?:next|proxim[oa]|que viene|nachste[nr]?|kommende[nr]?)\b")
_BARE_HOUR = re.compile(r"(?:(?P<day>.*?)\s*\b(?:at|a las?|um)\s+)?(?P<hour>[0-9]{1,2})(?:\s*(?:h|uhr))?")
_CLOCK = re.compile(r"\b([0-9]{1,2}):([0-9]{2})\b(?!\s*[ap]\.?m)")
_NUMERIC = re.compile(
    r"(?<![0-9./-])([0-9]{1,2})([./-])([0-9]{1,2})(?:\2([0-9]{4}|[0-9]{2})|\.)?(?![0-9:/-])"
)
_TIME = re.compile(r"[0-9]:[0-9]|[0-9]\s*[ap]\.?m\b|noon|midnight|hour|minut|\bmin|hora|stunde|[0-9]\s*h\b")
_QUIET = re.compile(
    r"([0-9]{1,2})(?:[:.]([0-9]{2}))?\s*([ap]m)?\s*(?:-|–|to|a|bis)\s*([0-9]{1,2})(?:[:.]([0-9]{2}))?\s*([ap]m)?"
)
LONGEST_QUIET = 16 * 60


@cache
def zones() -> dict[str, str]:
    """Each time zone, with its name as people would read it."""
    named = ["UTC", *(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))]
    return {zone: zone.replace("_", " ") for zone in sorted(named)}


def read_quiet(text: str) -> tuple[int, int] | None:
    """Quiet hours such as `22-8` or `11pm to 7:30am`, in minutes after midnight."""
    text = fold(text).strip()
    if text in ("off", "none", "no", "0", "aus", "nein", "keine", "ninguna"):
        return 0, 0
    if not (found := _QUIET.fullmatch(text)):
        return None
    ends = []
    for hour, minute, half in (found.groups()[:3], found.groups()[3:]):
        if int(hour) > (12 if half else 24) or int(minute or 0) > 59:
            return None
        ends.append(
            (int(hour) % 12 + 12 * (half == "pm") if half else int(hour) % 24) * 60 + int(minute or 0)
        )
    return (ends[0], ends[1]) if (ends[1] - ends[0]) % (24 * 60) <= LONGEST_QUIET else None


def _spelt_out(text: str, now: datetime) -> list[str]:
    """Each way to read a date in figures, as ISO. With dots, the day always comes first."""
    if not (found := _NUMERIC.search(text)):
        return [text]
    first, second = int(found[1]), int(found[3])
    readings = []
    for day, month in [(first, second)] if found[2] == "." else [(first, second), (second, first)]:
        year = int(found[4]) % 2000 + 2000 if found[4] else now.year + ((month, day) < (now.month, now.day))
        if 1 <= month <= 12:
            readings.append(
                f"{text[: found.start()]} {year}-{month:02}-{day:02} {text[found.end() :]}".strip()
            )
    return readings


def _both_halves(text: str) -> list[str]:
    """`8` and `8:30` may be morning or evening; `08:30` and `20:30` are plain."""
    if bare := _BARE_HOUR.fullmatch(text):
        text = f"{bare['day'] or ''} {bare['hour']}:00".strip()
    clock = _CLOCK.search(text)
    if not clock or clock[1].startswith("0") or int(clock[1]) > 11:
        return [text]
    return [text, f"{text[: clock.start()]}{int(clock[1]) + 12}:{clock[2]}{text[clock.end() :]}"]


def read_moments(text: str, now: float, zone: str, *, whole_days: bool) -> list[float]:
    """Every future moment that the text could mean, soonest first. It is slow: call it off the event loop.

    With `whole_days`, a date without a time means the end of that day; without, it means nothing.
    """
    import dateparser  # Large, and seldom needed.

    here = datetime.fromtimestamp(now, ZoneInfo(zone)).replace(tzinfo=None)
    text = _LEAD.sub("", " ".join(fold(text).split()))
    text = re.sub(r"\b(?:tonight|esta noche|heute abend)\b", "today", text)
    plain = " ".join(_NEXT.sub("", text).split())
    # "Next Friday" is this week's to some people, and the next week's to others.
    is_weekday = plain != text and not re.search(r"week|month|semana|mes|woche|monat", text)
    if whole_days and plain.isdigit():
        return []
    moments = set()
    for dated in _spelt_out(plain if is_weekday else text, here):
        for reading in _both_halves(dated):
            settings = {"RELATIVE_BASE": here, "PREFER_DATES_FROM": "future", "TIMEZONE": "UTC"}
            parsed = (dateparser.parse(reading, languages=[code], settings=settings) for code in LANGUAGES)
            if (found := next(filter(None, parsed), None)) is None:
                continue
            if not _TIME.search(reading):
                if not whole_days:
                    continue
                found = datetime.combine(found.date(), time(23, 59))
            for weeks in range(1 + is_weekday):
                local = found + timedelta(weeks=weeks)
                moments.add((local if local.tzinfo else local.replace(tzinfo=ZoneInfo(zone))).timestamp())
    return sorted(moment for moment in moments if moment > now)
