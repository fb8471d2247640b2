"""Ending a game."""

from argparse import Namespace

import pytest

from chasqui.cli.replay import replay
from tests.cogs.playing import start_game

pytestmark = pytest.mark.world(effort=1)


async def test_ending_needs_everyone_or_a_moderator(world, ana, ben, cleo, mod):
    game = await start_game(world, [ana, ben, cleo])
    await (await ana.slash("game end")).tap("Ask the others")
    ballot = game.place.last
    await ben.tap("Agree", on=ballot)
    await cleo.tap("Decline", on=ballot)
    assert not await game.is_over()

    await (await ana.slash("game end")).tap("Ask the others")
    ballot = game.place.last
    await world.restart()
    for person in (ben, cleo):
        await person.tap("Agree", on=ballot)
    assert await game.is_over()

    other = await start_game(world, [ana, ben])
    await (await mod.go(other.place).slash("game end")).tap("as a moderator")
    assert await other.is_over()


async def test_the_record_of_a_game_that_was_ended_says_so(world, ana, ben, mod, tmp_path, capsys):
    game = await start_game(world, [ana, ben])
    for _ in range(2):
        await game.type_move()
    await mod.go(game.place).forge(f"1:end-now:{game.id}:0:")
    (path := tmp_path / "game.json").write_bytes((await ana.slash("game export")).files[0].data)
    for upto, ending in [
        (None, "The game was ended here, before it was played out."),
        (1, "The record stops before"),
    ]:
        replay(Namespace(file=str(path), image=None, upto=upto, json=False))
        assert capsys.readouterr().out.splitlines()[-1].startswith(ending)
