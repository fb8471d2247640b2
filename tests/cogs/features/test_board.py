"""/board, /log and /hand."""

import io

import pytest
from PIL import Image

from tests.cogs.playing import GAMES, start_game


@pytest.mark.world(pictures=True)
@pytest.mark.parametrize("key", GAMES)
async def test_the_board_steps_back_privately_and_shows_each_player(world, ana, ben, cleo, key):
    game = await start_game(world, [ana, ben], key)
    before = game.turn_post.files[0].data
    await game.type_move()
    after = game.turn_post.files[0].data
    assert Image.open(io.BytesIO(after)).width >= 800
    assert before != after

    now = await cleo.go(game.place).slash("board")
    assert now.private
    assert now.files[0].data == after
    earlier = await now.tap("Earlier")
    assert earlier.files[0].data == before
    assert "Earlier" not in earlier.buttons
    assert "Ben" in (await earlier.pick("Ben")).files[0].alt
    assert (await earlier.tap("Now")).files[0].data == after


@pytest.mark.parametrize("key", GAMES)
async def test_the_board_as_text_is_whole_across_its_pages(world, ana, ben, key):
    await start_game(world, [ana, ben], key, ["Easy"] * 3)
    screen = await ana.slash("board", text=True)
    text = screen.text
    while "Next" in screen.buttons:
        screen = await screen.tap("Next")
        text += screen.text
    assert all(name in text for name in ("Ana", "Ben", "Bot E"))
    assert not screen.files
    assert len(text) > 1000


async def test_the_log_opens_at_its_end_and_pages_back_to_the_start(world, ana):
    game = await start_game(world, [ana], computers=["Easy"] * 4)
    await game.play_until(lambda sitting: sitting.table.logged > 35)
    screen = await ana.slash("log")
    assert screen.text.splitlines()[-1] in game.turn_post.text
    assert "Next" not in screen.buttons
    while "Previous" in screen.buttons:
        screen = await screen.tap("Previous")
    assert "Round 1 begins" in screen.text


async def test_the_hand_is_private_and_scores_both_endings(world, ana, ben):
    game = await start_game(world, [ana, ben], "machu-picchu")
    [card] = (await game.sitting()).view(1).hand
    for hand in (await ben.tap("Hand", on=game.turn_post), await ben.slash("hand")):
        assert hand.private
        assert " + ".join(card.symbols) in hand.text.lower()
        assert f"Conquest now: {card.gold} gold" in hand.text
        assert "Rescue now: 0 points" in hand.text
