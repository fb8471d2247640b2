"""Dates as people type them. Today is Monday 16 March 2026, 13:00 in Berlin."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from chasqui.cogs.ui.typed_times import read_moments, read_quiet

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
        ("8-7", None),
        ("25-3", None),
        ("nights", None),
    ],
)
def test_quiet_hours(text, hours):
    assert read_quiet(text) == hours
