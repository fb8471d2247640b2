"""Plans, orders, half-built lines and scratch boards that database 6 holds."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.cogs.playing import Game
from tests.db.test_format_6 import FIXTURE, HAWAII, MACHU_PICCHU, SAVED_AT


def old_seats(table):
    with closing(sqlite3.connect(f"{FIXTURE.as_uri()}?immutable=1", uri=True)) as old:
        return json.loads(old.execute("SELECT doc FROM tables WHERE id = ?", (table,)).fetchone()[0])["seats"]


async def upgraded(world, table, *changes):
    """The game, and its people under the ids that they had."""
    await world.stop()
    shutil.copyfile(FIXTURE, world.config.database)
    with closing(sqlite3.connect(world.config.database)) as database, database:
        # The channel is there, and the old threads are not.
        database.execute("UPDATE places SET thread = NULL, threaded = 0")
        for change in changes:
            database.execute(change)
    people = [world.person(name) for name in ("Ana", "Ben", "Cleo", "Dan", "Eva")]
    assert [person.id for person in people] == [seat["user"] for seat in old_seats(table)]
    world.discord.clock.advance(SAVED_AT - world.time())
    await world.start()
    await people[0].slash("help")
    return Game(world, table, world.channel, people)


@pytest.mark.parametrize("table", [HAWAII, MACHU_PICCHU])
async def test_all_of_them_come_through(world, table):
    game, old = await upgraded(world, table), old_seats(table)
    ana, _, cleo, dan, _ = game.people
    seats, help_ = (await game.table()).seats, ana.screen
    lines = [old[0]["plan"], *old[0]["plan"]["fallbacks"]]
    assert [[list(line.move) for line in turn] for turn in seats[0].plan.turns] == [
        [each["move"] for each in lines]
    ]
    assert [seat.orders for seat in seats] == [seat.get("orders", {}) for seat in old]

    async def play(person):
        return await person.forge(f"1:play:{table}:0:", on=await person.slash("help"))

    whole = (await ana.forge(f"1:play:{table}:0:", on=help_)).text
    assert whole.count("or else") == 2 and lines[0]["move"][0] not in whole
    assert ("**Buy Banana" if table == HAWAII else "**Market") in (await play(cleo)).below
    kept = await (await (await play(dan)).tap("Done")).tap("Add the moves that I tried")
    assert "**2.** " in kept.text and "before you confirm" in kept.text


async def test_an_old_plan_is_played(world):
    game = await upgraded(world, HAWAII)
    async with world.bot.referee.at(HAWAII) as sitting:
        sitting.state.board.to_act = (0,)
        sitting.log(4, "undo", "1", sitting.state, [], revealed=False)
    assert (await game.log())[-1].maker == "plan"


async def test_a_dropped_plan_is_still_told_and_a_half_built_fallback_stays_one(world):
    game = await upgraded(
        world,
        HAWAII,
        "UPDATE tables SET doc = json_set(doc, '$.seats[1].plan',"
        " json_set(json_extract(doc, '$.seats[0].plan'),"
        f" '$.dropped', json('true'), '$.undone', json('true'))) WHERE id = {HAWAII}",
        f"INSERT INTO drafts VALUES ({old_seats(HAWAII)[0]['user']}, {HAWAII}, 'fallback',"
        " '[[], [\"buy ku\"]]')",
    )
    ana, ben = game.people[:2]
    assert (await game.table()).seats[0].plan.editing == (0, 3)
    assert "**Buy Ku" in (await ana.forge(f"1:play:{HAWAII}:0:")).below
    assert "taken back" in (await ben.forge(f"1:play:{HAWAII}:0:", on=await ben.slash("help"))).below
