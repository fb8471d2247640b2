"""Dates as people type them. Today is Monday 16 March 2026, 13:00 in Berlin."""

from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.ui.times.moments import read_moments
from cogs.ui.times.quiet_hours import quiet_readings
from cogs.ui.times.spans import NoEnd, read_holidays, read_starts

ZONE = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 3, 16, 13, tzinfo=ZONE).timestamp()


def read(text, whole_days):
    moments = read_moments(text, NOW, ZONE.key, whole_days=whole_days)
    return [f"{datetime.fromtimestamp(at, ZONE):%y-%m-%d %H:%M}" for at in moments]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Friday", ["26-03-20"]),
        ("until friday", ["26-03-20"]),
        ("monday", ["26-03-23"]),
        ("tomorrow", ["26-03-17"]),
        ("in 2 weeks", ["26-03-30"]),
        ("for 3 days", ["26-03-19"]),
        ("next week", ["26-03-23"]),
        ("April 3rd", ["26-04-03"]),
        ("3 January", ["27-01-03"]),
        ("2026-04-05", ["26-04-05"]),
        ("25/3", ["26-03-25"]),
        ("3/25/26", ["26-03-25"]),
        ("5.4.", ["26-04-05"]),
        ("bis Freitag", ["26-03-20"]),
        ("20. März", ["26-03-20"]),
        ("hasta el viernes", ["26-03-20"]),
        ("mañana", ["26-03-17"]),
        ("3 de abril", ["26-04-03"]),
        ("4/5", ["26-04-05", "26-05-04"]),
        ("next Friday", ["26-03-20", "26-03-27"]),
        ("el próximo viernes", ["26-03-20", "26-03-27"]),
        ("yesterday", []),
        ("31/2", []),
        ("7", []),
        ("soonish", []),
        ("in 99999999999 years", []),
        ("0000-00-00", []),
    ],
)
def test_a_holiday_lasts_to_the_end_of_its_day(text, days):
    assert read(text, whole_days=True) == [f"{day} 23:59" for day in days]


@pytest.mark.parametrize(
    ("text", "moments"),
    [
        ("20:00", ["26-03-16 20:00"]),
        ("8pm", ["26-03-16 20:00"]),
        ("13:30", ["26-03-16 13:30"]),
        ("12:30", ["26-03-17 12:30"]),
        ("Friday 8:30 pm", ["26-03-20 20:30"]),
        ("in 2 hours", ["26-03-16 15:00"]),
        ("in 90 minutes", ["26-03-16 14:30"]),
        ("morgen um 20 Uhr", ["26-03-17 20:00"]),
        ("30 March 19:00", ["26-03-30 19:00"]),
        ("tonight at 8", ["26-03-16 20:00"]),
        ("friday at 8", ["26-03-20 08:00", "26-03-20 20:00"]),
        ("7:30", ["26-03-16 19:30", "26-03-17 07:30"]),
        ("12 noon", ["26-03-17 12:00"]),
        ("friday 12 midnight", ["26-03-21 00:00"]),
        ("April 12 noon", ["26-04-12 12:00"]),
        ("in 1 week 20:00", ["26-03-23 20:00"]),
        ("20 Mar 26 20:00", []),
        ("20 March 20", ["26-03-20 20:00"]),
        ("April 20:00", []),
        ("friday", []),
    ],
)
def test_an_evening_needs_a_time(text, moments):
    assert read(text, whole_days=False) == moments


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("22-8", (1320, 480)),
        (" 23:30 – 07:00", (1410, 420)),
        ("11pm to 12am", (1380, 0)),
        ("0 bis 6", (0, 360)),
        ("OFF", (0, 0)),
        ("08:00-07:00", None),
        ("10-8", (1320, 480)),
        ("11-7", (1380, 420)),
        ("12-8", (0, 480)),
        ("1-9", (60, 540)),
        ("9-17", (540, 1020)),
        ("10:30-7", (1350, 420)),
        ("10-8am", (1320, 480)),
        ("10pm-8", (1320, 480)),
        ("10 p.m. to 8 a.m.", (1320, 480)),
        ("from midnight until 7", (0, 420)),
        ("22h-8h", (1320, 480)),
        ("2200-0800", (1320, 480)),
        ("von 22 bis 8 Uhr", (1320, 480)),
        ("22.30 bis 7.15", (1350, 435)),
        ("de 10 a 8", (1320, 480)),
        ("entre las 23 y las 7", (1380, 420)),
        ("de 11 de la noche a 7 de la mañana", (1380, 420)),
        ("25-3", None),
        ("nights", None),
    ],
)
def test_quiet_hours(text, hours):
    assert next(iter(quiet_readings(text)), None) == hours


def cases(table):
    """A line that starts with @ gives the zone and the time of those below it."""
    for line in table.strip().splitlines():
        if line.startswith("@"):
            _, zone, now = line.split(maxsplit=2)
        else:
            typed, _, meant = line.partition(" =")
            for text in typed.split(" | "):
                yield zone, now, text, [each.strip() for each in meant.split(",") if each]


def misread(table, whole_days):
    wrong = []
    for key, now, text, meant in cases(table):
        zone = ZoneInfo(key)
        at = datetime.fromisoformat(now).replace(tzinfo=zone).timestamp()
        moments = (
            [end for _, end in read_holidays(text, at, key)] if whole_days else read_starts(text, at, key)
        )
        found = [f"{datetime.fromtimestamp(each, zone):%m-%d %H:%M}" for each in moments]
        if found != meant:
            wrong.append(f"{text!r} at {now}: {found}, not {meant}")
    return wrong


HOLIDAYS = """
@ Europe/Berlin 2026-03-25 13:00
the 4th | 4th | bis zum 4. | hasta el 4 | el día 4 | Saturday the 4th | sábado 4 | 4 de abril = 04-04 23:59
am 5. | 5. April | Apr 5 | April the 5th, 2026 | 5.4.26 | So, 5.4. | 05.04 = 04-05 23:59
the 20th | the 20th of next month = 04-20 23:59
hasta el 28 | until 28 | bis Sa | sáb | Sat. = 03-28 23:59
the 25th | today | heute | this Wednesday = 03-25 23:59
the 31st | end of the month | fin de mes | Ende des Monats | Monatsende | Ende März = 03-31 23:59
the first | el primero de abril | a week | una semana | eine Woche | la semana que viene = 04-01 23:59
a fortnight | zwei Wochen | 2w | dentro de dos semanas = 04-08 23:59
übermorgen | pasado mañana | the day after tomorrow | a couple of days | 2 Tage = 03-27 23:59
the weekend | el fin de semana | bis Sonntag Abend = 03-29 23:59
Friday next week | nächste Woche Freitag = 04-03 23:59
until the end of next week | bis Ende nächster Woche | finales de la semana que viene = 04-05 23:59
in 1.5 weeks | semana y media = 04-05 23:59
48h | for 48 hours = 03-27 13:00
Friday 6pm | Freitag 18 Uhr = 03-27 18:00
Friday the 4th = 03-27 23:59, 04-04 23:59
the 32nd | 2 days ago | last Friday | not Friday | 0.0. | 0/0 =
April | hasta abril | until Mar | 3-Apr-2026 | Apr-03 | 3 Apr 27 | in 2 mo | 2 days later =
@ Europe/Berlin 2026-03-20 13:00
March 20 | 20.3. | 20 mar = 03-20 23:59
@ Europe/Berlin 2026-03-16 13:00
bis Do | jue | Thurs = 03-19 23:59
hasta el mar | Di. = 03-17 23:59
@ Europe/Berlin 2026-01-31 13:00
the 30th = 03-30 23:59
in a month = 02-28 23:59
"""
EVENINGS = """
@ Europe/Berlin 2026-03-25 13:00
the 4th at 8pm | am 4. um 20 Uhr = 04-04 20:00
el 4 a las 20 | 4.4. 20:00 | April 4 8pm | 4 April 20 | 4.4. 20.00 = 04-04 20:00
2026-04-04T20:00 | 2026-04-04T18:00Z | 8pm on the 4th | 20 Uhr am 4. | <t:1775325600:F> = 04-04 20:00
April 4 10pm | Apr 4 10 pm = 04-04 22:00
@ Europe/Berlin 2026-03-28 23:00
in 12 hours | en 12 horas | in 720 Minuten | in 12h | in half a day = 03-29 12:00
tomorrow 20:00 | in 1 day at 8pm = 03-29 20:00
@ Europe/Berlin 2026-10-24 23:00
in 12 hours = 10-25 10:00
tomorrow 02:30 = 10-25 02:30, 10-25 02:30
@ Europe/Berlin 2026-03-16 13:00
in 1.5 hours | in 1.5h | in 1h30m | 1h30 | in 1,5 Stunden | in anderthalb Stunden | in 1½ hours = 03-16 14:30
in an hour and a half | en hora y media = 03-16 14:30
en una hora y media | in 1 1/2 hours | 90 min | in 1:30 = 03-16 14:30
in eineinhalb Stunden | in 1 hour and 30 minutes | 1,5h | in one and a half hours = 03-16 14:30
in 0.5 hours | in half an hour | en media hora | in einer halben Stunde | 30m | in 1/2 hour = 03-16 13:30
in einer Viertelstunde | en un cuarto de hora | in a quarter of an hour = 03-16 13:15
1h | in an hour | en una hora | in einer Stunde | 1 hour from now = 03-16 14:00
Friday 20h | Fr 20 Uhr = 03-20 20:00
Freitagabend um 8 | vie 20:00 | Fri 8 p.m. | 20:00 am Freitag | Freitag 20 Uhr = 03-20 20:00
Friday 20 | el viernes a las 8 de la tarde | Friday evening at eight | Friday, 8pm = 03-20 20:00
mañana 21h | mañana a las 21 horas = 03-17 21:00
mañana a las 9 de la noche | mar 21:00 | morgen Abend um neun = 03-17 21:00
mañana por la noche a las 9 | tomorrow night at 9 | tomorrow 21hs = 03-17 21:00
mañana a las 9 de la mañana | morgen früh um 9 | tomorrow 09:00 | 9am = 03-17 09:00
mañana a las 9 = 03-17 09:00, 03-17 21:00
20h | 20 = 03-16 20:00
heute 20 Uhr | 8 tonight | heute Abend um 8 | esta noche a las 8 | at 2000 | 8 o'clock tonight = 03-16 20:00
20.30 Uhr | 20h30 = 03-16 20:30
20.30 | 20 Uhr 30 | 830pm | heute Abend halb neun | half past 8 tonight | 2030 = 03-16 20:30
a las 8 y media de la tarde | 20:30h | 20:30 hrs = 03-16 20:30
viertel vor 9 abends | a las 9 menos cuarto de la noche | quarter to nine tonight = 03-16 20:45
8.10pm | 20.10 = 03-16 20:10
a las 9 de la noche = 03-16 21:00
8h = 03-16 20:00, 03-16 21:00, 03-17 08:00
midnight | tonight at 12 | a las 12 de la noche | 24:00 | 12am = 03-17 00:00
tonight at 1 = 03-17 01:00
tomorrow noon | mañana al mediodía | morgen Mittag | 12pm = 03-17 12:00
Do 20:00 = 03-19 20:00
Mi 20:00 | mié 20h = 03-18 20:00
today 9am | 25:00 | 8:61 | tonight | 8pm or so maybe | in 2 days | 8pm XQT | 13am =
7-9pm | 7pm-9pm | 7 to 9 pm | from 7pm until 10 | 19-21 Uhr | von 19 bis 22 Uhr | 19:00–21:30 = 03-16 19:00
de 7 a 9 de la tarde | tonight 7-9 | between 7 and 9pm | ab 19 Uhr | from 7pm | 7pm to midnight = 03-16 19:00
Friday 7-9pm | 7-9pm on Friday | el viernes de 19 a 21 | Freitag 19-22 Uhr = 03-20 19:00
7-9 = 03-16 19:00, 03-17 07:00
11-1am = 03-16 23:00
tonight at midnight | esta noche a medianoche | heute Nacht um Mitternacht = 03-17 00:00
until 9pm | bis 21 Uhr | hasta las 21 | not 8pm | 8pm in the morning | before 8pm | 8pm or 9pm =
tomorrow Friday 8pm = 03-17 20:00, 03-20 20:00
tomorrow Tuesday 8pm = 03-17 20:00
@ Europe/Berlin 2026-03-31 21:00
00:30 = 04-01 00:30
8pm | tomorrow 20h = 04-01 20:00
Friday 8pm = 04-03 20:00
@ Europe/Berlin 2026-12-31 21:00
00:30 = 01-01 00:30
@ Europe/Berlin 2026-03-20 13:00
Friday 8pm | Freitag um 20 Uhr | este viernes a las 20:00 = 03-20 20:00
next Friday 8pm = 03-27 20:00
Friday 11am = 03-27 11:00
@ America/New_York 2026-07-10 12:00
8pm ET | 5pm PT | 5pm PST | 8pm EDT | 7pm Central | 5pm Pacific Time | 8pm (EST) | 5pm PT today = 07-10 20:00
@ America/New_York 2026-07-10 19:00
6pm EDT = 07-11 18:00
@ Asia/Kolkata 2026-07-10 12:00
8pm IST | 20:00 UTC+5:30 = 07-10 20:00
@ Asia/Tokyo 2026-07-10 13:00
20:00 JST = 07-10 20:00
@ Europe/Berlin 2026-07-10 19:00
20:00 CET | 20:00 CEST | 20:00 UTC+2 | 18:00 UTC | 2pm EDT | 20 Uhr MESZ | 20 Uhr deutscher Zeit = 07-10 20:00
13:00 hora de Lima | 2pm New York time = 07-10 20:00
19:00 Europe/London | 12:00 Ciudad de México | 21:00+03:00 = 07-10 20:00
20:00 GMT = 07-10 21:00, 07-10 22:00
"""


def test_holidays_as_they_are_said_in_three_languages():
    assert not (wrong := misread(HOLIDAYS, whole_days=True)), wrong


def test_evenings_as_they_are_said_in_three_languages():
    assert not (wrong := misread(EVENINGS, whole_days=False)), wrong


SPANS = """
@ Europe/Berlin 2026-03-02 13:00
for twenty one days | twenty-one days | veintiún días | für einundzwanzig Tage = now to 03-23 23:59
treinta y un días | thirty one days = now to 04-02 23:59
the twenty first = now to 03-21 23:59
from Friday to Sunday | Friday-Sunday | Fri – Sun | 6-8 March = 03-06 00:00 to 03-08 23:59
von Freitag bis Sonntag | del viernes al domingo = 03-06 00:00 to 03-08 23:59
Friday until Sunday | desde el viernes hasta el domingo = 03-06 00:00 to 03-08 23:59
from Friday for 3 days | ab Freitag für 3 Tage | leaving Friday, back on Monday = 03-06 00:00 to 03-08 23:59
10-14 March | March 10-14 | 10.-14.3. = 03-10 00:00 to 03-14 23:59
vom 10. bis 14. März | del 10 al 14 de marzo = 03-10 00:00 to 03-14 23:59
from the 10th to the 14th | 2026-03-10 to 2026-03-14 | 10 March - 14 March = 03-10 00:00 to 03-14 23:59
28-3 April | 28 March to 3 April = 03-28 00:00 to 04-03 23:59
from Friday to Friday = 03-06 00:00 to 03-13 23:59
from Friday 6pm to Sunday morning | from Friday evening until Sunday noon = 03-06 18:00 to 03-08 12:00
from tomorrow to Thursday = 03-03 00:00 to 03-05 23:59
from now until Friday | from today to Friday | 1-6 March = now to 03-06 23:59
from Monday to Wednesday = now to 03-04 23:59, 03-09 00:00 to 03-11 23:59
for the weekend | übers Wochenende | over the weekend = 03-07 00:00 to 03-08 23:59
for next week = 03-09 00:00 to 03-15 23:59
back on Monday | vuelvo el lunes | zurück am Montag | Montag wieder da = now to 03-08 23:59
back Friday 6pm = now to 03-06 18:00
from Friday | starting Monday | ab Freitag | desde el viernes | a partir del 10 de marzo = no end
from Friday to tomorrow | a week from Friday | in 2 weeks the 20th | Friday or Saturday | -2 days =
except Friday | not until Friday | before Friday | Friday no | Friday not | Freitag nicht =
"""


def test_holidays_that_have_a_start_and_words_that_would_turn_them_round():
    wrong = []
    for _, now, text, meant in cases(SPANS):
        try:
            spans = read_holidays(
                text, datetime.fromisoformat(now).replace(tzinfo=ZONE).timestamp(), ZONE.key
            )
            found = [
                " to ".join(f"{datetime.fromtimestamp(at, ZONE):%m-%d %H:%M}" if at else "now" for at in span)
                for span in spans
            ]
        except NoEnd:
            found = ["no end"]
        if found != meant:
            wrong.append(f"{text!r}: {found}")
    assert not wrong, wrong


@pytest.mark.parametrize("text", ["Friday", "from Friday", "ab Freitag", "20 March", "Friday 9am"])
def test_a_season_that_is_given_a_day_starts_in_its_morning(text):
    assert read_starts(text, NOW, ZONE.key, day_will_do=True) == [
        datetime(2026, 3, 20, 9, tzinfo=ZONE).timestamp()
    ]


def test_do_is_sunday_to_someone_who_speaks_spanish():
    [at] = read_moments("do 20:00", NOW, ZONE.key, whole_days=False, language="es")
    assert datetime.fromtimestamp(at, ZONE).day == 22


PIECES = [
    "0",
    "1",
    "12",
    "31",
    "99",
    "9999",
    ".",
    ":",
    "/",
    "-",
    "h",
    "pm",
    "in",
    "at",
    "the",
    "next",
    "month",
    "week",
    "day",
    "mar",
    "Fr",
    "halb",
    "y",
    "end",
    "UTC+2",
    "½",
    "é",
    "from",
    "to",
    "for",
    "back",
]


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, *(f" {piece} " for piece in PIECES)]), max_size=7), st.booleans())
def test_any_text_gives_times_to_come_or_none(pieces, whole_days):
    assert all(at > NOW for at in read_moments("".join(pieces), NOW, ZONE.key, whole_days=whole_days))
    assert all(at > NOW for at in read_starts("".join(pieces), NOW, ZONE.key, day_will_do=whole_days))
    with suppress(NoEnd):
        assert all(end > max(at, NOW) for at, end in read_holidays("".join(pieces), NOW, ZONE.key))
    assert all(0 <= end < 24 * 60 for reading in quiet_readings("".join(pieces)) for end in reading)
