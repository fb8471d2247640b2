"""Dates and times, as people type them. Every word must be understood, so that none is skipped in silence."""

import re
from calendar import monthrange
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import product
from zoneinfo import ZoneInfo

from cogs.ui.times.words import FILLERS, OF_A_START, OF_AN_END, months, plain, weekdays
from cogs.ui.zones.reading import alike, read_zones
from engine.reader import fold
from model.clocks import DAY, HOUR, MINUTE

MINUTES_A_DAY = 24 * 60
_AMOUNT = r"(?<![0-9.,:/-])([0-9]{1,4}(?:[.,][0-9]{1,3})?)"
_HOUR = r"(?<![0-9.,:/-])(?P<h>[0-9]{1,2})"
_HALF = r" ?(?P<half>[ap]m)\b"
_CLOCKS = (
    rf"{_HOUR}:(?P<m>[0-9]{{2}})(?::00)?(?:{_HALF}| ?(?:h|hour|uhr)\b|\b)",
    rf"{_HOUR}(?:\.?(?P<m>[0-5][0-9]))?{_HALF}",
    rf"{_HOUR}\.(?P<m>[0-9]{{2}}) ?(?:h|uhr)\b",
    rf"{_HOUR} ?(?:h|uhr) ?(?P<m>[0-9]{{2}})(?![0-9./])\b",
    rf"{_HOUR} ?(?:h|uhr)\b",
    rf"\bat {_HOUR}(?:[. ]?(?P<m>[0-9]{{2}}))?(?![0-9./])\b",
)
_BARE_CLOCK = rf"{_HOUR}(?:[. ]?(?P<m>[0-9]{{2}}))??(?= |$)(?! [0-9])"


class _Unread(Exception):
    pass


class _Phrase:
    """A text from which what has been understood is taken away."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(pattern, self.text):
            self.text = " ".join(f"{self.text[: found.start()]} {self.text[found.end() :]}".split())
        return found

    def word(self, word: str) -> bool:
        return bool(self.take(rf"\b{word}\b"))

    def finish(self, fitting: frozenset[str] = frozenset()) -> None:
        if not (FILLERS | fitting | {"-"}).issuperset(re.findall(r"[^\s.,]+", self.text)):
            raise _Unread


def _clock(phrase: _Phrase, *, bare: bool) -> list[int]:
    """Minutes after a day's midnight, which run past its end for "tonight at 1". `8` may be either half."""
    found = next(filter(None, map(phrase.take, (*_CLOCKS, _BARE_CLOCK) if bare else _CLOCKS)), None)
    part = next(filter(phrase.word, ("midnight", "noon", "morning", "afternoon", "night")), None)
    if part == "midnight":
        phrase.word("night")
    if not found:
        if part in ("noon", "midnight"):
            if not re.search(rf"\b(?:the|el|{'|'.join(months())})\.? 12$|\b12 ", phrase.text):
                phrase.take(r"(?:^| )12$")
            return [12 * 60 if part == "noon" else MINUTES_A_DAY]
        return []
    half = found.groupdict().get("half")
    hour, minute = int(found["h"]), int(found.groupdict().get("m") or 0)
    muddled = half and hour > 12 and (half == "am" or not found["m"])
    if part == "morning" and (half == "pm" or hour > 12):
        raise _Unread
    if part in ("afternoon", "night") and half == "am" and hour % 12 >= 5:
        raise _Unread
    if part == "midnight" and hour % 12:
        raise _Unread
    if minute > 59 or hour * 60 + minute > MINUTES_A_DAY or muddled:
        raise _Unread
    if part in ("night", "midnight") and half != "pm" and (hour % 12 < 5 and hour <= 12):
        hours = [24 + hour % 12]
    elif hour > 12 or hour == 0:
        hours = [hour]
    elif half or part:
        early = half == "am" if half else part == "morning" or (part == "noon" and hour == 11)
        hours = [hour % 12 + (0 if early else 12)]
    else:
        hours = [hour] if hour == 12 or found["h"].startswith("0") else [hour, hour + 12]
    return [60 * hour + minute for hour in hours]


def _months_on(day: date, count: int, number: int | None = None) -> date:
    """That day of a later month, or its last if it is too short."""
    year, month = divmod(day.year * 12 + day.month - 1 + count, 12)
    return date(year, month + 1, min(number or day.day, monthrange(year, month + 1)[1]))


def _coming(today: date, day: int, month: int | None, year: str | None = None) -> list[date]:
    """The first such date from today on, if there is one."""
    if year:
        tries = [(int(f"20{year}" if len(year) == 2 else year), month or 0)]
    else:
        tries = list(product(range(today.year, today.year + 5), [month] if month else range(1, 13)))
    for each in tries:
        with suppress(ValueError):
            if (found := date(*each, day)) >= today:
                return [found]
    return []


def _dates(phrase: _Phrase, today: date) -> list[date] | None:
    """None if no date is given. With dots, the day always comes first."""
    named, nth = "|".join(months()), r"(?<![0-9.:])(?P<d>[0-9]{1,2})(?:st|nd|rd|th|ten|o|°|\.)?"
    year = r"(?: (?:del? )?(?P<y>20[0-9]{2})\b)?"
    if found := phrase.take(r"\b([0-9]{4})[./-]([0-9]{1,2})[./-]([0-9]{1,2})\b"):
        return _coming(today, int(found[3]), int(found[2]) or 13, found[1])
    if found := phrase.take(rf"{nth} ?(?:of |de )?(?P<m>{named})\b\.?{year}") or phrase.take(
        rf"\b(?P<m>{named})\.? (?:the )?{nth}(?![0-9:.]){year}"
    ):
        return _coming(today, int(found["d"]), months()[found["m"]], found["y"])
    if found := phrase.take(rf"\bend (?:the |this )?(month|{named})\b"):
        return [_months_on(today, (months().get(found[1], today.month) - today.month) % 12, 31)]
    if found := phrase.take(
        r"(?<![0-9])([0-9]{1,2})([./-])(0?[1-9]|[12][0-9]|3[01])(?:\2([0-9]{4}|[0-9]{2}))?\b"
    ):
        pair = int(found[1]), int(found[3])
        orders = [pair] if found[2] == "." else [pair, pair[::-1]]
        return [each for day, month in orders if month for each in _coming(today, day, month, found[4])]
    if found := phrase.take(r"\b([0-9]{1,2})(?:(?:st|nd|rd|th|ten)\b|\.(?![0-9]))") or phrase.take(
        r"\b(?:the|el|day) (?:day )?([0-9]{1,2})\b"
    ):
        later = phrase.word("(?:next month|month next)")
        return _coming(_months_on(today, 1, 1) if later else today, int(found[1]), None)
    return None


def _span(phrase: _Phrase, today: date) -> tuple[date | None, float]:
    """Days go by the calendar, and hours by the stopwatch, whatever the clocks do meanwhile."""

    def amount(unit: str) -> float:
        found = phrase.take(rf"{_AMOUNT} ?(?:{unit})(?![a-z])")
        return float(found[1].replace(",", ".")) if found else 0

    months_on, days = amount("month"), 7 * amount("week") + amount("day")
    days += months_on % 1 * 30
    seconds = days % 1 * DAY
    # After a number of days, "20:00" is a time of day.
    between = " ?h ?| hour " if months_on or days else ":| ?h ?| hour "
    if found := phrase.take(rf"\bin ([0-9]{{1,3}})(?:{between})([0-9]{{2}})\b(?: ?(?:h|hour|min)\b)?"):
        seconds += int(found[1]) * HOUR + int(found[2]) * MINUTE
    elif not re.search(r"\bat\b|:", phrase.text):
        marked = re.search(r"\bin [0-9.,]+ ?h|min\b", phrase.text)
        seconds += amount("hour|h" if marked else "hour") * HOUR + amount("min") * MINUTE
    return (_months_on(today, int(months_on)) + timedelta(int(days)) if months_on or days else None), seconds


def _weekday(phrase: _Phrase, today: date, language: str, *, whole_days: bool) -> list[list[date]]:
    """Each reading, as days of which the first that is still to come is meant."""
    names = weekdays(language) | ({"weekend": 6} if whole_days else {})
    if not (found := phrase.take(rf"\b({'|'.join(names)})\b")):
        return []
    day, week = today + timedelta((names[found[1]] - today.weekday()) % 7), timedelta(7)
    if phrase.word("(?:next week|week next)"):
        return [[today + timedelta(7 - today.weekday() + names[found[1]])]]
    if phrase.word("next"):
        # "Next Friday" is this week's to some people, and the next week's to others.
        return [[day + week]] if day == today else [[day], [day + week]]
    # Nobody who says on a Monday that they are away until Monday is back the next morning.
    if whole_days and day == today and found[1] != "weekend" and not phrase.word("this"):
        return [[day + week]]
    return [[day, day + week]]


def _at(day: date, minutes: int, zone: ZoneInfo) -> set[float]:
    """Two moments in the hour that is repeated when the clocks go back."""
    local = datetime.combine(day, time(), zone) + timedelta(minutes=minutes)
    return {local.timestamp(), max(local.timestamp(), local.replace(fold=1).timestamp())}


def _read(text: str, now: float, zone: ZoneInfo, language: str, *, whole_days: bool) -> set[float]:
    here = datetime.fromtimestamp(now, zone)
    today, moments = here.date(), set()
    if bare := re.fullmatch(rf"{_AMOUNT} ?h(?: ?([0-9]{{2}}))?", text):
        # "1h" is a wait and "20h" a time of day; "8h" is either.
        hours = float(bare[1].replace(",", "."))
        is_clock = not whole_days and 5 <= hours <= 24 and re.fullmatch(r"[0-9]+(\.[0-9]{2})?", bare[1])
        if not is_clock or (hours <= 12 and bare[1].isdigit() and not bare[1].startswith("0")):
            moments.add(now + hours * HOUR + int(bare[2] or 0) * MINUTE)
        if not is_clock:
            return moments
    phrase, fitting = _Phrase(text), OF_AN_END if whole_days else OF_A_START
    later, seconds = _span(phrase, today)
    if seconds:
        phrase.word("now")
        phrase.finish(fitting)
        at = (datetime.combine(later, here.timetz()).timestamp() if later else now) + seconds
        if not (whole_days and later):
            return {at}
        later = datetime.fromtimestamp(at, zone).date()
    before = phrase.text
    if not (clock := _clock(phrase, bare=False)) and not whole_days:
        # Then a number is the time: the last, as in "the 4th 20.30".
        head, _, last = before.rpartition(" ")
        phrase.text = before
        if re.search("[0-9]", head) and re.fullmatch(r"[0-9.]+", last) and not head.isdigit():
            phrase.text = f"{head} at {last}"
        clock = _clock(phrase, bare=True)
    dates = _dates(phrase, today)
    days = _weekday(phrase, today, language, whole_days=whole_days)
    if dates is None and not text.isdigit() and (found := phrase.take(r"(?<!in )(?<!-)\b[0-9]{1,2}\b")):
        dates = _coming(today, int(found[0]), None)
    if later and (dates is not None or phrase.word("from")):
        raise _Unread
    if dates is not None:
        agreeing = [[day] for day in dates if days and day.weekday() == days[0][0].weekday()]
        days = agreeing or ([[day] for day in dates] + days if dates else [])
        if not days:
            return set()
    elif later:
        week = later - timedelta(later.weekday())
        days = [[week + timedelta(days[0][0].weekday())]] if days else [[later]]
        phrase.word("(?:today|now)")
    else:
        nearby = {
            "today": today,
            "tomorrow": today + timedelta(1),
            "(?:next week|week next)": today + timedelta(7),
            "(?:next month|month next)": _months_on(today, 1),
        }
        named = [day for word, day in nearby.items() if phrase.word(word)]
        # "Tomorrow, Friday" has two readings unless tomorrow is a Friday.
        if not any(day.weekday() == each[0].weekday() for day in named for each in days):
            days = [*([day] for day in named), *days]
        else:
            days = [[day] for day in named]
    phrase.finish(fitting)
    if not clock and not (whole_days and days):
        return set()
    for choices, minutes in product(
        days or [[today + timedelta(n) for n in (-1, 0, 1)]], clock or [MINUTES_A_DAY - 1]
    ):
        coming = ({at for at in _at(day, minutes, zone) if at > now} for day in choices)
        moments |= next(filter(None, coming), set())
    return moments


def _readings(text: str, own: str) -> Iterator[tuple[str, list[str]]]:
    """The text as it is, and then without each run of words that names a zone."""
    yield text, [own]
    text = re.sub(r"(?<=:[0-9]{2})(?=z$|\+[0-9]|-[0-9]{2}:?[0-9]{2}$)|(?<=[0-9])(?=utc|gmt)|[()]", " ", text)
    words = text.split()
    for length in range(min(5, len(words) - 1), 0, -1):
        for start in range(len(words) - length, 0, -1):
            if zones := read_zones(" ".join(words[start : start + length])):
                rest = " ".join(words[:start] + words[start + length :])
                yield rest, [zone for zone in zones if alike(zone, own)] or zones


def read_moments(text: str, now: float, zone: str, *, whole_days: bool, language: str = "en") -> list[float]:
    """Every future moment that the text could mean, soonest first. Call it off the event loop.

    With `whole_days`, a date without a time means the end of that day; without, it means nothing.
    """
    if language != "es" and re.fullmatch(r"(?:until |bis )?mar\.?", fold(text).strip()):
        return []  # A month to them, and not a Tuesday.
    if stamp := re.fullmatch(r"<t:([0-9]{1,11})(?::\w)?>", text.strip()):
        return [at for at in [float(stamp[1])] if at > now]
    for rest, zones in _readings(text.lower(), zone):
        with suppress(_Unread):
            found = [_read(plain(rest), now, ZoneInfo(z), language, whole_days=whole_days) for z in zones]
            return sorted({at for moments in found for at in moments if at > now})
    return []


def read_clock(text: str) -> list[int]:
    """A time of day alone, in minutes after midnight."""
    phrase = _Phrase(plain(text))
    try:
        minutes = _clock(phrase, bare=True)
        phrase.finish()
    except _Unread:
        return []
    return minutes
