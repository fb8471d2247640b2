"""/review."""

import re
import shutil
from pathlib import Path

import msgspec
import pytest

from cogs.builder.scratch import state_of
from engine import reviews
from engine.chance import Rng
from engine.hawaii.game import GAME as HAWAII
from engine.players import choose
from engine.reviews import Moment, Review
from model.drafts import Scratch
from render.coaching import graph
from tests.cogs.playing import start_game, tap_through, typed
from tests.cogs.storage import sql


async def thrown(game, ana):
    # Ana passes at once in every round, with her whole purse.
    while not await game.is_over():
        if await game.to_move() is ana:
            await typed(
                ana, f"pass {1 + ((await game.sitting()).state.board.order_spaces[0].seat is not None)}"
            )
        else:
            await game.skip_until(lambda sitting: sitting.table.to_act != (1,))


async def test_a_review_finds_the_passes_that_threw_a_game(world, ana, ben, cleo, monkeypatch):
    game = await start_game(world, [ana, ben])
    assert "not over" in (await ana.slash("review")).text
    await thrown(game, ana)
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
    watched = await cleo.go(world.channel).slash("review", number=1)
    assert watched.files and watched.buttons == ["Graph"]
    assert "no seat" in (await cleo.forge(overview.custom_ids[0], on=watched)).text


def own_board(world, person):
    [(doc,)] = sql(world, "SELECT doc FROM drafts WHERE user = ? AND purpose = 'board scratch'", person.id)
    scratch = msgspec.json.decode(doc, type=Scratch)
    return HAWAII.view(state_of(scratch), scratch.seat)


async def test_in_try_again_the_rival_answers_to_the_end_over_a_restart_and_nothing_counts(world, ana, ben):
    game = await start_game(world, [ana, ben])
    await thrown(game, ana)
    costly = await (await ana.slash("review")).tap("Costly move 1")
    kept = (
        [sql(world, f"SELECT * FROM {name}") for name in ("results", "standings", "tables")],
        len(game.place.posts),
    )
    screen, start = await costly.tap("Try again"), own_board(world, ana)

    move = choose(HAWAII, "expert", start, Rng(0))
    screen, _ = await tap_through(screen, HAWAII, start, move)
    before = screen
    screen = await screen.tap("Confirm")
    assert screen.private and re.search(r"Player B\W* (walks|buys|sails|fishes|catches|passes)", screen.text)
    later = own_board(world, ana)
    assert later.board.turn >= start.board.turn + 2
    await before.tap("Confirm")
    assert own_board(world, ana) == later, "a second tap made a second move"

    await world.restart()
    screen = await (await (await ana.slash("review")).tap("Costly move 1")).tap("Try again")
    assert own_board(world, ana) == later
    while (view := own_board(world, ana)).board.to_act:
        screen = await ana.slash("move", move=HAWAII.write(choose(HAWAII, "easy", view, Rng(0))))
        screen = await screen.tap("Confirm") if "Confirm" in screen.buttons else screen
        assert own_board(world, ana) != view, screen
    assert "🏆" in screen.text and "counts for nothing" in screen.text
    assert kept == (
        [sql(world, f"SELECT * FROM {name}") for name in ("results", "standings", "tables")],
        len(game.place.posts),
    )
    await screen.tap("Start over")
    assert own_board(world, ana) == start
    await (await ana.slash("forget")).tap("Forget me")
    assert not sql(world, "SELECT 1 FROM drafts WHERE user = ?", ana.id)


async def test_in_try_again_a_computer_keeps_its_name(world, ana):
    game = await start_game(world, [ana], computers=["Easy"])
    await thrown(game, ana)
    screen = await (await (await ana.slash("review")).tap("Costly move 1")).tap("Try again")
    assert "Bot B" in screen.files[0].alt and "Player B" not in screen.files[0].alt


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
