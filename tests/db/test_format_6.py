"""What the release with database 6 stored opens whole. That release made the fixture, which is never remade.

Tables 1 and 2 are rated and finished, and Cleo left 3 before its end. 4 to 7 are two rounds of league 1, of
which 7 goes on. Gus has left 8. At 9 and 10, everyone is in the middle of something.
"""

import itertools
import shutil
from collections import Counter
from pathlib import Path

import pytest

from cogs.messages.game_log import log_lines
from engine.chance import Rng
from engine.players import choose
from model.clocks import DAY
from model.results import Standing
from referee.club import history, points
from referee.club.leagues import Leagues
from referee.club.nights import Nights
from referee.club.ratings import Ratings
from referee.club.skill import rate, rating
from referee.referee import Referee
from referee.tables.turns import make_move
from render.i18n.catalogue import translator

FIXTURE = Path(__file__).parent.parent / "fixtures" / "format-6.sqlite"
SAVED_AT, GUILD = 1773676800, 1483072339968000002
ANA, BEN, CLEO, DAN, EVA, FINN, GUS = range(1483072339968000028, 1483072339968000035)
HAWAII, MACHU_PICCHU = 9, 10


@pytest.fixture
async def referee(tmp_path):
    path = shutil.copyfile(FIXTURE, tmp_path / "old.db")
    referee = Referee(path, lambda: SAVED_AT, itertools.count(100).__next__, 1)
    referee.activities += [Ratings(referee), Nights(referee), Leagues(referee)]
    await referee.open()
    yield referee
    await referee.close()


async def finish(referee, table):
    async with referee.at(table) as sitting:
        while sitting.table.to_act:
            seat = sitting.table.to_act[0]
            move = choose(sitting.game, "random", sitting.view(seat), Rng(sitting.table.logged))
            make_move(sitting, seat, move, "person" if seat in sitting.table.people else "computer")
    return sitting.table


async def test_every_table_and_every_log_row_loads(referee):
    for table in range(1, 11):
        sitting, log = await referee.look(table), await referee.log(table)
        assert sitting.table.status == ("finished" if table < 7 else "running")
        assert len(log) == sitting.table.logged + 1
        assert not any("no longer loads" in line for line in log_lines(translator("en"), sitting, log))


async def test_ratings_and_histories_are_as_they_were_given(referee):
    ladder = await history.ladder(referee, GUILD, "hawaii", ANA, 0, 10)
    assert [(each.name, rating(each), each.wins, each.games) for each in ladder.rows.values()] == [
        ("Ben", 1149, 2, 3),
        ("Dan", 1083, 1, 1),
        ("Cleo", 1031, 1, 2),
        ("Ana", 888, 0, 4),
    ]
    assert (await history.career(referee, ANA, GUILD, "hawaii")).ratings == [956, 925, 888]
    assert [table.id for _, table in await history.games(referee, ANA, None, 0, 10)] == [6, 5, 3, 2, 1]


async def test_holidays_and_sign_ups_are_there(referee):
    finn, gus = await referee.person(FINN), await referee.person(GUS)
    assert finn.away_until > SAVED_AT + 13 * DAY and not finn.computer_meanwhile
    assert gus.away_until > SAVED_AT + 6 * DAY and gus.computer_meanwhile
    night = await referee.activity(Nights).find(GUILD, 1)
    assert [guest.user for guest in night.waiting] == [ANA, BEN] and night.weekly.zone == "Europe/Berlin"
    league = await referee.activity(Leagues).find(GUILD, 2)
    assert league.status == "sign-up" and [each.user for each in league.entrants] == [BEN, CLEO, DAN, EVA]


@pytest.mark.parametrize("table", [8, HAWAII, MACHU_PICCHU])
async def test_running_games_can_be_played_to_their_end(referee, table):
    assert (await finish(referee, table)).result.winners


async def test_a_league_under_way_finishes_round_by_round(referee):
    leagues = referee.activity(Leagues)
    await leagues.wake(1)
    league = await leagues.find(GUILD, 1)
    assert {row.entrant: row.points for row in points.standings(league)} == {0: 0, 1: 24, 2: 24, 3: 24}
    # Ana and Cleo are free, and wait for the round to end.
    assert [fixture.table for fixture in league.unsettled] == [7]
    for tables_then in (6, 6):
        for fixture in league.unsettled:
            await finish(referee, fixture.table)
        await leagues.wake(1)
        league = await leagues.find(GUILD, 1)
        assert len(league.fixtures) == tables_then
    assert league.status == "over"
    assert set(Counter(frozenset(fixture.entrants) for fixture in league.fixtures).values()) == {1}
    assert sum(row.points for row in points.standings(league)) == 6 * 24


async def test_a_game_that_was_rated_then_can_be_voided_now(referee):
    """Dan's only game was his win over Cleo, who then beat Ana."""
    await referee.activity(Leagues).void(GUILD, 1, 4)
    ladder = await history.ladder(referee, GUILD, "hawaii", ANA, 0, 10)
    assert [(each.name, each.wins, each.games) for each in ladder.rows.values()] == [
        ("Ben", 2, 3),
        ("Cleo", 1, 1),
        ("Ana", 0, 4),
    ]
    ana, ben, cleo = Standing(ANA), Standing(BEN), Standing(CLEO)
    for winner in (ben, ben, cleo):
        rate([winner, ana], [1, 2], ["played", "played"])
    assert [rating(each) for each in ladder.rows.values()] == [rating(each) for each in (ben, cleo, ana)]


async def test_a_league_that_took_sign_ups_then_keeps_the_rounds_that_it_promised(referee):
    leagues = referee.activity(Leagues)
    await leagues.start_now(GUILD, 2)
    await leagues.wake(2)
    assert [fixture.round for fixture in (await leagues.find(GUILD, 2)).fixtures] == [1]
