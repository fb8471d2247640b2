"""A short random walk over each game's tables. `python -m bench.walk` is the long one."""

import sys

import pytest

from engine.games import KEYS
from model.clocks import Routine
from referee.tables import timers, turns, undo
from referee.time import seat_clocks
from tests.referee.season import one_season
from tests.referee.walk import walking
from tests.support.pictures import BLANK_ART


@pytest.fixture(autouse=True)
def blank_art(monkeypatch):
    for name, module in BLANK_ART.items():
        monkeypatch.setitem(sys.modules, name, module)


@pytest.mark.parametrize("key", KEYS)
async def test_whatever_people_do_the_last_of_them_can_finish_the_game(key, tmp_path):
    async with walking(key, 1, tmp_path) as walk:
        await walk.wander(50)
        await walk.finish()
    assert walk.counts["person"] and walk.counts["warning"]


async def test_a_season_in_which_people_vanish_comes_to_its_podium(tmp_path):
    assert (await one_season("machu-picchu", 1, tmp_path, people=5))["rounds"] > 1


def warn_nobody(sitting, number):
    sitting.table.seats[number].warned = True


def call_again_with_a_reminder(sitting):
    for number, seat in enumerate(sitting.table.seats):
        if seat.reminders:
            seat_clocks.end_wait(sitting, number)
    announce(sitting)


announce, set_undone = turns.announce, undo.set_undone
FAULTS = {
    "due for ever": (timers, "wake_at", lambda sitting: sitting.now),
    "nobody was called": (turns, "announce", lambda sitting: None),
    "is stored": (timers, "_timers", lambda sitting: []),
    "without a warning": (timers, "_warn", warn_nobody),
    "in quiet hours|loud ping": (Routine, "next_awake", lambda routine, at: at),
    "second ping": (turns, "announce", call_again_with_a_reminder),
    "does not lead to the state": (undo, "set_undone", lambda table, first: set_undone(table, 10**6)),
}


@pytest.mark.parametrize("complaint", FAULTS)
async def test_the_walk_finds_a_planted_fault(complaint, tmp_path, monkeypatch):
    monkeypatch.setattr(*FAULTS[complaint])
    with pytest.raises(AssertionError, match=complaint):
        async with walking("hawaii", 2, tmp_path) as walk:
            await walk.wander(200)
