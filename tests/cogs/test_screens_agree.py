"""Wherever two screens give one fact, they agree; and a ping's first line is enough to act on."""

import re
from datetime import timedelta
from functools import partial

import pytest

from tests.cogs.playing import GAMES, open_lobby, start_game

pytestmark = pytest.mark.world(effort=1)
STAGE = re.compile(r"(?:Round|Day) \d+ of \d+")
DEADLINE = re.compile(r"<t:\d+:R>")


def is_later(row, seat, sitting):
    table = sitting.table
    return not table.is_open or (table.logged >= row and table.to_act != (seat,))


@pytest.mark.parametrize("key", GAMES)
async def test_through_a_whole_game(world, ana, ben, cleo, key):
    game = await start_game(world, [ana, ben, cleo], key)
    card, looks = world.channel.last, 0
    while not await game.is_over():
        mover, (other, _), post = await game.to_move(), await game.others(), game.turn_post
        call, mine, theirs = (
            post.text.splitlines()[0],
            *[(await p.slash("game list")) for p in (mover, other)],
        )
        builder, board = await mine.tap("Play"), await other.slash("board")
        text = await other.slash("board", text=True)
        screens = (post, mine, theirs, builder, board, text)
        assert len({STAGE.search(screen.text)[0] for screen in screens}) == 1
        assert call.startswith(mover.mention) and "#1" in call and "Confirm" not in board.buttons
        assert "Your turn" in mine.text and f"Waiting for {mover.name}." in theirs.text and not theirs.buttons
        assert f"{mover.name} to play" in text.text and "Under way" in card.now.text
        assert DEADLINE.findall(call) == DEADLINE.findall(mine.text) != []
        sitting = await game.sitting()
        seat = sitting.table.seat_of(mover.id)
        assert re.search(rf"\b{sitting.game.score_now(sitting.view(seat), seat)} point", mine.text)
        if place := re.search(r"place (\d) of 3", mine.text):
            scores = [sitting.game.score_now(sitting.view(None), each) for each in range(3)]
            assert sorted(scores, reverse=True).index(scores[seat]) + 1 == int(place[1])
        await world.pass_time(minutes=15)
        looks += 1
        await game.skip_until(partial(is_later, sitting.table.logged + 11, seat))
    table = await game.table()
    winner = table.seats[table.result.winners[0]].name
    assert looks > 4 and winner in game.turn_post.text.splitlines()[0]
    assert f"{winner} won." in card.now.text and "to play" not in (await ana.slash("board", text=True)).text
    assert "no game" in (await ana.slash("game list")).text


@pytest.mark.parametrize("key", GAMES)
async def test_a_game_that_was_ended_has_nobody_to_play(world, ana, ben, key):
    game = await start_game(world, [ana, ben], key)
    for person in (ana, ben):
        await (await person.slash("game end")).tap("Ask the others")
    board, text = await ana.slash("board"), await ana.slash("board", text=True)
    for words in (board.text, text.text, board.files[0].alt):
        assert "was ended" in words and "to play" not in words
    assert "Play" not in board.buttons and await game.is_over()


async def test_every_ping_names_the_person_and_the_game_in_its_first_line(world, ana, ben, cleo):
    await ana.slash("game new", game="hawaii", invite=ben)
    game = await start_game(world, [ana, ben])
    [waiting] = await game.others()
    await world.pass_time(hours=2)
    await waiting.slash("nudge")
    await waiting.slash("game pause")
    await waiting.slash("game resign", to=cleo)
    await world.pass_time(days=2, step=timedelta(hours=3))
    await ana.go(world.channel).slash("night", game="hawaii")
    await ben.go(world.channel).tap("Sign up")
    await world.pass_time(minutes=6, step=timedelta(minutes=6))
    calls = [(ping.user, ping.text.splitlines()[0]) for ping in world.discord.pings]
    assert len({re.sub("<.*?>|#.", "", line) for _, line in calls}) >= 8
    assert [line for user, line in calls if f"<@{user}>" not in line or "Hawaii" not in line] == []


async def test_leaving_a_lobby_promises_neither_its_end_nor_a_computer(world, ana, ben):
    await ben.tap("Join", on=await open_lobby(ana))
    for question in (await ben.forge("1:resign:1:0:"), await ben.slash("game end")):
        assert question.text == "Leave the lobby of **Hawaii #1**?"
