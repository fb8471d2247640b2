"""/review."""

import re
import shutil
from pathlib import Path

import pytest

from engine import reviews
from engine.reviews import Moment, Review
from render.coaching import graph
from tests.cogs.playing import start_game, typed
from tests.cogs.storage import sql


async def test_a_review_finds_the_passes_that_threw_a_game_and_they_can_be_tried_again(
    world, ana, ben, cleo, monkeypatch
):
    game = await start_game(world, [ana, ben])
    assert "not over" in (await ana.slash("review")).text
    # Ana passes at once in every round, with her whole purse.
    while not await game.is_over():
        if await game.to_move() is ana:
            await typed(
                ana, f"pass {1 + ((await game.sitting()).state.board.order_spaces[0].seat is not None)}"
            )
        else:
            await game.skip_until(lambda sitting: sitting.table.to_act != (1,))
    replies = len(world.discord.calls)
    overview = await ana.tap("Review", on=game.place.last)
    assert len(world.discord.calls) > replies + 1, "no progress was shown"
    assert overview.private and "not learnt" not in overview.text
    assert overview.files[0].alt.startswith("Ben against Ana: Round bonuses")
    assert re.search(
        r"The largest difference was \*\*[\w ]+\*\*: \d+ for Ben, against 0 for Ana", overview.text
    )

    monkeypatch.setattr(reviews, "moment", None)
    chances = await overview.tap("Graph")
    assert chances.files[0].alt.startswith("A graph")
    costly = await chances.tap("Costly move 1")
    assert "Played: **Pass" in costly.text and "Better: **" in costly.text and costly.files
    assert "↳ then" in costly.text and "the better move has **" in costly.text
    scratch = await costly.tap("Try again")
    assert "scratch board" in scratch.text and (await scratch.tap("Back to the review")).text == costly.text
    watched = await cleo.go(world.channel).slash("review", number=1)
    assert watched.files and watched.buttons == ["Graph"]
    assert "no seat" in (await cleo.forge(overview.custom_ids[0], on=watched)).text


async def test_a_game_of_the_first_release_is_reviewed(world, ana):
    await world.stop()
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-1.sqlite", world.config.database)
    sql(
        world,
        "UPDATE tables SET doc = json_set(json_remove(doc, '$.crc'), '$.guild', ?1), guild = ?1 WHERE id = 1",
        world.server.id,
    )
    sql(world, "DELETE FROM tables WHERE id > 1")
    sql(world, "DELETE FROM outbox")
    sql(world, "DELETE FROM nights")
    sql(world, "DELETE FROM members WHERE table_id > 1")
    sql(world, "UPDATE moves SET maker = 'clock' WHERE number > 8")
    await world.start()
    assert (await ana.slash("review", number=1)).files


async def test_an_edition_that_the_computer_has_not_learnt_is_said_to_be(world, ana, ben, editions):
    (editions / "box.toml").write_text(
        'format = 2\ngame = "hawaii"\nname = "box"\nextends = "standard"\n[effects]\nhula = [3, 4]'
    )
    game = await start_game(world, [ana, ben], edition="box")
    await game.type_move()
    await world.person("Mo", moderator=True).forge("1:end-now:1:0:", on=game.turn_post)
    assert "has not learnt this edition" in (await ana.slash("review")).text


def made_up(chances):
    return Review([Moment(n, each) for n, each in enumerate(chances)], known=True)


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_the_graph_can_be_read_on_a_phone(language):
    level = [[0.2] * 5] * 140
    review = made_up(
        [
            *level,
            [0.6, 0.1, 0.1, 0.1, 0.1],
            [0.1, 0.6, 0.1, 0.1, 0.1],
            [0.1, 0.1, 0.6, 0.1, 0.1],
            [0, 0, 1, 0, 0],
        ]
    )
    assert graph.chances(review, ["W" * 32] * 5, language).faults() == []
