"""The move builder: drafts, confirming and hints."""

import asyncio
import re

import pytest

from cogs.builder.screens import Builder
from render.i18n.catalogue import translator
from tests.cogs.playing import start_game


@pytest.fixture
async def game(world, ana, ben):
    return await start_game(world, [ana, ben])


async def test_back_retraces_and_cancel_forgets(game):
    player = await game.to_move()
    first = await player.tap("Play", on=game.turn_post)
    assert first.private
    assert first.files
    confirmation = await first.pick("Pass to order space 1")
    assert {"Confirm", "Back", "Cancel"} <= set(confirmation.buttons)
    assert confirmation.files
    assert (await confirmation.tap("Back")).options == first.options

    await (await first.pick("Pass to order space 1")).tap("Cancel")
    assert (await player.tap("Play", on=game.turn_post)).options == first.options
    assert await game.moves() == []


async def test_a_draft_is_resumed_after_a_restart(world, game):
    confirmation, _ = await game.build()
    await world.restart(hours=72)
    resumed = await (await game.to_move()).tap("Play", on=game.turn_post)
    assert confirmation.text.splitlines()[-3:] == resumed.text.splitlines()[-3:]
    text = await game.move_text()
    await confirmation.tap("Confirm")
    assert [made for _, made in await game.moves()] == [text]


async def test_the_payment_can_be_changed(game):
    await game.type_move()  # The second player starts with 2 fruit.
    screen = await (await game.to_move()).slash("move", move="fish")
    while "Confirm" not in screen.buttons:
        screen = await screen.choose((screen.options or screen.buttons)[0])
    assert "foot" in screen.text.partition("**Pay:**")[2].splitlines()[0].replace("feet", "foot")
    payments = await screen.tap("Change payment")
    [in_fruit] = [label for label in payments.buttons if "fruit" in label]
    await (await payments.tap(in_fruit)).tap("Confirm")
    assert (await game.moves())[-1][1].endswith("fruit")


async def test_a_confirm_button_never_confirms_another_draft(game):
    player = await game.to_move()
    old = await (await player.slash("move")).pick("Pass to order space 1")
    await (await (await player.slash("move")).tap("Back")).pick("Pass to order space 2")
    assert "draft has changed" in (await old.tap("Confirm")).text
    assert await game.moves() == []


async def test_a_double_confirm_makes_one_move_even_when_it_is_my_turn_again(world, ana):
    game = await start_game(world, [ana], computers=["Easy"])
    confirmation, _ = await game.build()
    await asyncio.gather(confirmation.tap("Confirm"), confirmation.tap("Confirm"))
    await confirmation.tap("Confirm")
    assert [row.maker for row in await game.log()].count("person") == 1


async def test_the_builder_opens_with_what_happened_since_my_last_move(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben, cleo])
    for _ in range(3):
        await game.type_move()
    mine, *since = (post.text.splitlines()[2] for post in game.turn_posts[1:])
    text = (await (await game.to_move()).slash("move")).text
    assert all(line in text for line in since)
    assert mine not in text


async def test_no_list_is_cut_off(game, monkeypatch):
    """However many steps a game offers, each is on some page."""
    sitting = await game.sitting()
    builder = Builder(translator("en"), sitting, sitting.table.to_act[0])
    builder.go_to(("pass 1",))
    steps = [f"income {n} shells" for n in range(1, 161)]
    monkeypatch.setattr(Builder, "next_steps", steps)
    offered = []
    for page in range(3):
        rows = builder.screen(page=page).rows
        assert 3 + len(rows) + sum(map(len, rows)) <= 40
        assert all(len(row) <= 5 for row in rows)
        menus = [row[0].options for row in rows if hasattr(row[0], "options")]
        assert all(len(options) <= 25 for options in menus)
        offered += [option.value for options in menus for option in options]
    assert set(offered) == {builder.ref("step", builder.key(("pass 1", step))).key for step in steps}


@pytest.mark.world(effort=1)
async def test_a_hint_shows_a_move_and_makes_none(world, ana, ben):
    without = await start_game(world, [ana, ben])
    assert "Hint" not in (await (await without.to_move()).slash("move")).buttons

    game = await start_game(world, [ana, ben], hints=True)
    hints = await (await (await game.to_move()).slash("move")).tap("Hint")
    assert hints.buttons == ["Move 1", "Move 2", "Move 3", "Back"]
    assert len(re.findall(r"(?m)^\d\\\. \*\*.+\*\* · .+\n-# .", hints.text)) == 3 and "↳ then" in hints.text
    hint = await hints.tap("Move 2")
    assert re.search(r"2\\. \*\*(.*)\*\*", hints.text)[1].split(" › ")[0] in hint.text
    assert "Confirm" in hint.buttons
    assert await game.moves() == []
    assert not (await game.table()).rated
