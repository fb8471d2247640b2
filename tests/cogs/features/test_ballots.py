"""A ballot says how its vote ended, and has no buttons left."""

from datetime import timedelta

import pytest

from tests.cogs.playing import start_game
from tests.cogs.storage import sql

pytestmark = pytest.mark.world(effort=1)


@pytest.mark.parametrize("ending", ["passed", "declined", "withdrawn", "lapsed", "things have changed"])
async def test_however_a_vote_ends(world, ana, ben, cleo, mod, ending):
    game = await start_game(world, [ana, ben, cleo], pace="relaxed")
    await ana.slash("game pause")
    ballot = game.place.last
    await world.restart()
    await cleo.tap("Agree", on=ballot)
    assert ballot.now.buttons == ["Agree", "Decline"]
    if ending == "lapsed":
        await world.pass_time(days=4, step=timedelta(days=1))
    elif ending == "things have changed":
        await (await mod.go(game.place).slash("game end")).tap("End it now")
    else:
        await (ana if ending == "withdrawn" else ben).tap(
            "Agree" if ending == "passed" else "Decline", on=ballot
        )
    assert ballot.now.buttons == [] and ending in ballot.now.text and "<t:" not in ballot.now.text
    assert sql(world, "SELECT * FROM ballots") == []


async def test_a_ballot_left_behind_in_another_thread_closes_too(world, ana, ben):
    game, elsewhere = await start_game(world, [ana, ben]), world.server.add_channel("elsewhere")
    await ana.slash("game pause")
    old = game.place.last
    await ana.go(elsewhere).slash("game here")
    new = next(post for post in elsewhere.threads[0].posts if "Agree" in post.buttons)
    await ben.tap("Agree", on=new)
    assert old.now.buttons == new.now.buttons == []


async def test_a_deleted_ballot_holds_nothing_up(world, ana, ben):
    game = await start_game(world, [ana, ben])
    await ana.slash("game pause")
    game.place.delete_message(game.place.last)
    await ben.slash("game pause")
    await game.type_move()
    assert (await game.table()).trouble is None and len(game.turn_posts) == 2
