"""What database 9 holds opens whole."""

import shutil
from pathlib import Path

from referee.club.leagues import Leagues
from referee.club.nights import Nights

FIXTURE = Path(__file__).parent.parent / "fixtures" / "format-9.sqlite"
PLANNED, CONCEDED, DIRECT = 1, 2, 3


async def test_plans_concessions_direct_games_and_the_club_are_there(world, ana, ben, cleo):
    await world.stop()
    shutil.copyfile(FIXTURE, world.config.database)
    await world.start()
    referee, guild = world.bot.referee, world.server.id
    planned, conceded, direct = [(await referee.look(n)).table for n in (PLANNED, CONCEDED, DIRECT)]

    [seat] = [seat for seat in planned.seats if seat.plan.turns]
    assert (planned.name, seat.orders) == ("Friday club", {"cards": "gold"})
    assert [(line.move[0], line.limit) for line in seat.plan.lines.values()] == [
        ("go market", 5),
        ("rest corn", 0),
    ]
    assert [fate.what for fate in seat.plan.fates] == ["unfit", "played"]
    assert [len(plan.turns) for _, plan in seat.plans_before][-1] == 3

    assert conceded.winners == [conceded.seat_of(ben.id)]
    assert [standing.user for standing in await referee.store.results.page(guild, "hawaii", 0, 9)] == [
        ben.id,
        ana.id,
    ]
    assert (direct.guild, direct.status, direct.seat_of(cleo.id)) == (0, "running", 0)
    assert (await referee.person(cleo.id)).away_from > world.time()
    [league] = await referee.activity(Leagues).taking_entries(guild)
    assert (league.name, league.repeats) == ("Spring", True)
    assert len(await referee.activity(Nights).taking_entries(guild)) == 1
