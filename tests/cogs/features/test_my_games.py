"""/game list, /game here and /game export."""

from tests.cogs.playing import start_game


async def test_a_running_games_export_is_only_its_public_log(world, ana, ben):
    game = await start_game(world, [ana, ben], "machu-picchu")
    await game.type_move()
    [file] = (await ana.slash("game export")).files
    assert file.name.endswith(".txt")
    assert "free Inca" in file.data.decode()
    assert "gold" not in file.data.decode()


async def test_next_game_leads_to_the_most_pressing_table_and_then_there_is_none(world, ana, ben):
    games = [await start_game(world, [ana, ben], pace=pace) for pace in ("relaxed", "relaxed", "daily")]
    for game in games:
        if await game.to_move() is not ana:
            await game.type_move()
    done = await games[0].tap_move()
    for game in (games[2], games[1]):
        builder = await done.tap("Next game")
        assert f"#{game.id}" in builder.text.splitlines()[0]
        done = await (await game.build(screen=builder))[0].tap("Confirm")
    assert "Next game" not in done.buttons


async def test_a_game_in_another_server_is_reached_by_a_link(world, ana, ben):
    here, other = await start_game(world, [ana], computers=["Easy"]), world.add_server("Other")
    ana.join(other)
    there = await start_game(world, [ana], computers=["Easy"], channel=other.channel)
    assert f"/{other.id}/{there.place.id}/" in (await here.type_move()).button("Next game")["url"]
    assert "url" in (await ana.slash("game list")).button("#2")


async def test_the_list_is_paged_and_shows_only_ones_own_deadline(world, ana, ben):
    games = [await start_game(world, [ana, ben]) for _ in range(6)]
    waiting = [game.id for game in games if await game.to_move() is ana]
    assert 0 < len(waiting) < 6
    first = await ana.slash("game list")
    assert [label for label in first.buttons if "Play" in label] == [f"Play Hawaii #{n}" for n in waiting]
    [last] = (await first.tap("Next")).text.splitlines()
    assert "Waiting for Ben" in last and "48 hours in hand" in last and "<t:" not in last
