"""Ending a game."""

import pytest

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
