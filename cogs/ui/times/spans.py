"""Holidays and evenings as people type them, with a start and an end. Call these off the event loop."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from cogs.ui.times.moments import read_moments
from cogs.ui.times.words import plain, weekdays
from engine.reader import fold
from model.clocks import DAY, HOUR, MINUTE, Span

LONGEST_EVENING = 8 * HOUR
LEAGUE_MORNING = time(9)

_FROM = (
    r"(?:from|starting(?: from)?|beginning|leaving|between|as of"
    r"|desde|a partir del?|del?|entre|von|vom|ab|zwischen) "
)
_TO = r"to|until|till?|through|thru|and|hasta|al|a(?! las? )|y|bis|und"
_FOR = r"for|over|por|durante|fue?r|ue?bers?"
_BACK = r"back|returning|return|vuelvo|regreso|de vuelta|zurue?ck|wieder da"
_BETWEEN = re.compile(rf"[–—-]|,? (?=(?:{_FOR}|{_BACK}) )| (?:{_TO}) ")
_DAY_ALONE = r"(?:the |el |dem )?([0-9]{1,2})(?:st|nd|rd|th|\.)?"
_CLOCK = r"[0-9]{1,2}(?:[:.][0-9]{2})?(?: ?(?:[ap]\.?m\.?|h|uhr)(?![a-z]))?"
_HOURS = re.compile(
    rf"(?:\b(?:at|from|between|de|desde|entre|von|zwischen)(?: las?)? )?(?<![0-9./:-])"
    rf"(?<!el )(?<!dia )(?<!the )({_CLOCK})"
    rf"(?: ?[–—-] ?| (?:to|till?|until|and|a|hasta|y|bis|und)(?: las?)? )"
    rf"({_CLOCK}|midnight|medianoche|mitternacht)"
    r"(?![0-9/:-]|\.[0-9])"
)


class NoEnd(Exception):
    """The text says when a holiday starts, and no more."""


@dataclass
class _Days:
    """Reads the days of a holiday, for someone in one place at one time."""

    now: float
    zone: str
    language: str

    def _local(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, ZoneInfo(self.zone))

    def _read(self, text: str, since: float | None = None) -> list[float]:
        return read_moments(text, since or self.now, self.zone, whole_days=True, language=self.language)

    def _at_hour(self, at: float, hour: int) -> float:
        """A day is read as its last minute. A time of day that was typed stays."""
        local = self._local(at)
        return local.replace(hour=hour, minute=0).timestamp() if local.time() == time(23, 59) else at

    def _weekday_alone(self, text: str) -> int | None:
        words, names = plain(text).replace(".", " ").split(), weekdays(self.language)
        if "next" in words or re.search(_DAY_ALONE + r"\b(?![:.]?[0-9]| ?(?:[ap]m|h|uhr))", text):
            return None
        return next((names[word] for word in words if word in names), None)

    def starts(self, text: str) -> list[float]:
        """One that is past means now."""
        words = plain(text).split()
        if words in (["now"], ["ahora"], ["jetzt"], ["sofort"]):
            return [self.now]
        hour = 18 if "night" in words else 12 if "afternoon" in words else 0
        found = [self._at_hour(at, hour) for at in self._read(text)]
        if "weekend" in words:
            return [(self._local(at) - timedelta(1)).timestamp() for at in found]
        if "week" in words and "next" in words and self._weekday_alone(text.replace("next", "")) is None:
            return [(self._local(at) - timedelta(self._local(at).weekday())).timestamp() for at in found]
        if self._weekday_alone(text) == self._local(self.now).weekday():
            today = [(self._local(at) - timedelta(7)).timestamp() for at in found]
            found = [*(at for at in today if at > self.now - DAY), *found]
        return found

    def ends(self, text: str, start: float | None = None) -> list[float]:
        """A weekday, a day's number and a length are counted from the start."""
        if back := re.fullmatch(rf"(?:{_BACK}) (.*)|(.*) (?:{_BACK})", text):
            day = back[1] or back[2]
            since = start if self._weekday_alone(day) is not None else None
            eves = [(at, self._at_hour(at, 0)) for at in self._read(day, since)]
            return [at if at == eve else eve - MINUTE for at, eve in eves]
        if start and (day_alone := re.fullmatch(_DAY_ALONE, text)):
            return self._read(f"the {day_alone[1]}", start)
        if start and re.match(rf"(?:{_FOR}) ", text):
            # The day on which it starts is the first of them.
            return self._read(text, start - 1 if self._local(start).time() == time() else start)
        words = plain(text).split()
        hour = 12 if "morning" in words else 18 if "afternoon" in words else None
        found = self._read(text, start if self._weekday_alone(text) is not None else None)
        return found if hour is None else [self._at_hour(at, hour) for at in found]

    def between(self, first: str, last: str) -> Iterator[Span]:
        if (day := re.fullmatch(_DAY_ALONE, first)) and not re.fullmatch(_DAY_ALONE, last):
            # As in "10-14 March", where the month is said once.
            for end in self.ends(last):
                before = (self._local(end) - timedelta(days) for days in range(31))
                if start := next((each for each in before if each.day == int(day[1])), None):
                    yield start.replace(hour=0, minute=0).timestamp(), end
            return
        for at in self.starts(f"the {day[1]}" if day else first):
            yield from ((at, end) for end in self.ends(last, max(at, self.now)))

    def holidays(self, text: str) -> Iterator[Span]:
        marked = re.match(_FROM, text) if not re.match(_BACK, text) else None
        rest = text[marked.end() :] if marked else text
        whole = re.fullmatch(rf"(?:{_FOR}) (.*)", text)
        if whole and not re.search(r"[0-9] ?(?:min|h|day|week|month)", plain(text)):
            # "For the weekend" is those days and no others.
            for start in self.starts(whole[1]):
                days = {"weekend": 2, "week": 7}
                length = next((days[word] for word in plain(text).split() if word in days), 1)
                last = self._local(start) + timedelta(length - 1)
                yield start, last.replace(hour=23, minute=59).timestamp()
            return
        if not marked and (ends := self.ends(text)):
            yield from ((0, end) for end in ends)
            # "4-5" is a date, or else two days; anything longer that reads as a date is one.
            if not re.fullmatch("[0-9]{1,2}-[0-9]{1,2}", text):
                return
        parts = [(rest[: cut.start()].strip(), rest[cut.end() :].strip()) for cut in _BETWEEN.finditer(rest)]
        found = [span for first, last in parts for span in self.between(first, last)]
        if marked and not found and self.starts(rest):
            raise NoEnd
        yield from found


def read_holidays(until: str, now: float, zone: str, *, start: str = "", language: str = "en") -> list[Span]:
    """Every holiday that the texts could mean, soonest first. One that starts at once starts at 0."""
    days, first, last = _Days(now, zone, language), *(" ".join(fold(text).split()) for text in (start, until))
    if first:
        first = re.sub(f"^{_FROM}", "", first)
        if not last and days.starts(first):
            raise NoEnd
        is_length = re.fullmatch(r"[0-9.]+ ?(?:day|week|month)", plain(last))
        found = days.between(first, f"for {last}" if is_length else last)
    else:
        found = days.holidays(last)
    return sorted({(at if at > now else 0, end) for at, end in found if end > max(at, now)})


def read_starts(
    text: str, now: float, zone: str, *, day_will_do: bool = False, language: str = "en"
) -> list[float]:
    """When an evening or a season could start. "7-9pm" starts at seven, and a day alone in its morning."""

    def read(text: str) -> list[float]:
        return read_moments(text, now, zone, whole_days=False, language=language)

    found, folded = set(read(text)), fold(text)
    if hours := _HOURS.search(folded):
        starts, ends = (
            read(f"{folded[: hours.start()]} at {hours[n]} {folded[hours.end() :]}") for n in (1, 2)
        )
        found |= {at for at in starts if any(0 < (end - at) % DAY <= LONGEST_EVENING for end in ends)}
    if day_will_do and not found and not re.match(rf"(?:{_TO}) ", folded):
        days = _Days(now, zone, language).starts(re.sub(f"^{_FROM}", "", folded))
        found = {max(at, _morning(at, zone)) for at in days}
    return sorted(at for at in found if at > now)


def _morning(at: float, zone: str) -> float:
    day = datetime.fromtimestamp(at, ZoneInfo(zone))
    return datetime.combine(day, LEAGUE_MORNING, day.tzinfo).timestamp()
