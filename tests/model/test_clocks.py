"""Time that counts against a player."""

from datetime import datetime
from zoneinfo import ZoneInfo

from hypothesis import given, settings
from hypothesis import strategies as st

from model.clocks import DAY, HOUR, Calendar, Routine

BERLIN = Routine("Europe/Berlin", (22 * 60, 8 * 60))


def berlin(month, day, hour, minute=0):
    return datetime(2026, month, day, hour, minute, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()


def test_quiet_hours_do_not_count():
    calendar = Calendar(BERLIN, [])
    assert calendar.after(berlin(3, 2, 20), 3 * HOUR) == berlin(3, 3, 9)
    assert calendar.counted(berlin(3, 2, 23), berlin(3, 3, 7)) == 0


def test_a_night_keeps_its_wall_clock_hours_when_the_clocks_change():
    assert BERLIN.next_quiet(berlin(3, 28, 12)) == (berlin(3, 28, 22), berlin(3, 28, 22) + 9 * HOUR)
    assert BERLIN.next_quiet(berlin(10, 24, 12)) == (berlin(10, 24, 22), berlin(10, 24, 22) + 11 * HOUR)
    assert Calendar(BERLIN, []).counted(berlin(3, 28, 8), berlin(3, 30, 8)) == 28 * HOUR


def test_an_outage_that_overlaps_the_night_is_not_credited_twice():
    calendar = Calendar(BERLIN, [(berlin(3, 2, 21), berlin(3, 3, 1))])
    assert calendar.counted(berlin(3, 2, 20), berlin(3, 3, 10)) == 3 * HOUR


def test_a_holiday_that_ends_at_night_lasts_until_morning():
    away = Routine("Europe/Berlin", (22 * 60, 8 * 60), away_until=berlin(3, 9, 23, 59))
    assert away.next_awake(berlin(3, 2, 12)) == berlin(3, 10, 8)


def test_reminders_come_at_growing_intervals_but_before_a_thread_archives():
    assert [Routine().reminder_gap(sent) / HOUR for sent in range(6)] == [12, 24, 48, 96, 144, 144]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    zone=st.sampled_from(
        ["UTC", "Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"]
    ),
    start=st.integers(0, 1439),
    length=st.integers(0, 16 * 60),
    since=st.integers(0, 365 * DAY),
    seconds=st.integers(0, 72 * HOUR),
)
def test_a_deadline_is_just_when_the_bank_has_been_counted(zone, start, length, since, seconds):
    since += berlin(1, 1, 0)
    calendar = Calendar(Routine(zone, (start, (start + length) % 1440)), [(since + HOUR, since + 5 * HOUR)])
    assert calendar.counted(since, calendar.after(since, seconds)) == seconds
