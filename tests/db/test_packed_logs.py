"""Finished games are packed, and read as before."""

import msgspec
import pytest

from db.database import Statement
from tests.cogs.playing import GAMES, start_game
from tests.cogs.storage import sql


async def everything(game):
    sitting, person = await game.sitting(), game.people[0]
    rows = [
        row._replace(
            state=msgspec.json.encode(sitting.codec.state(row.state)), events=sitting.codec.events(row.events)
        )
        for row in await game.log()
    ]
    earlier = await (await person.slash("board")).tap("Earlier")
    return (
        rows,
        earlier.text,
        (await person.slash("log")).text,
        (await person.slash("game export")).files[0].data,
    )


@pytest.mark.parametrize("key", GAMES)
async def test_a_finished_game_of_four_takes_at_most_12_kb_and_reads_the_same(world, key):
    game = await start_game(world, [world.person(name) for name in ("Ana", "Ben", "Cleo", "Dan")], key)
    await game.skip_to_end()
    before = await everything(game)
    await world.pass_time(hours=1)
    assert sql(world, "SELECT count(*) FROM moves") == [(0,)]
    [(size,)] = sql(world, "SELECT length(data) + length(doc) + length(state) FROM packed_logs, tables")
    assert size <= 12_000
    assert await everything(game) == before


async def test_packing_that_fails_half_way_loses_nothing_and_a_damaged_row_is_kept(world, ana, ben):
    game = await start_game(world, [ana, ben])
    await game.skip_to_end()
    sql(world, "UPDATE moves SET events = x'01ff' WHERE number = 3")
    before, store = await game.log(), world.bot.referee.store
    await store.write(
        [Statement("CREATE TRIGGER dies BEFORE DELETE ON moves BEGIN SELECT raise(FAIL, 'died'); END")]
    )
    with world.expect_errors("died"):
        await world.pass_time(hours=1)
    assert await game.log() == before and sql(world, "SELECT * FROM packed_logs") == []
    sql(world, "DROP TRIGGER dies")
    await world.pass_time(hours=1)
    assert sql(world, "SELECT count(*) FROM moves") == [(0,)] and (await game.log())[3].events == b"\x01\xff"
