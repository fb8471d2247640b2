"""/game list, /game here and /game export."""

from tests.cogs.playing import start_game


async def test_a_running_games_export_is_only_its_public_log(world, ana, ben):
    game = await start_game(world, [ana, ben], "machu-picchu")
    await game.type_move()
    [file] = (await ana.slash("game export")).files
    assert file.name.endswith(".txt")
    assert "free Inca" in file.data.decode()
    assert "gold" not in file.data.decode()
