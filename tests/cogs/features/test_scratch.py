"""The private scratch board, at a table and on a prepared position."""

import pytest

from cogs.builder.scratch import open_scratch, scratch_at, tapped
from cogs.features import scratch as feature
from cogs.messages.button_ids import Ref
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.moves import start
from tests.cogs.playing import start_game
from tests.cogs.storage import stored


@pytest.fixture
async def game(world, ana, ben):
    return await start_game(world, [ana, ben])


async def buy(screen):
    """The first of everything, up to Try it."""
    while "Try it" not in screen.buttons:
        screen = await screen.choose((screen.options or screen.buttons)[0])
    return await screen.tap("Try it")


async def scratch_of(person, command="move"):
    return await (await person.slash(command)).tap("Try things out")


async def test_several_moves_are_tried_taken_back_and_thrown_away(world, game):
    before, posts = stored(world)["tables"], len(game.place.posts)
    first = await scratch_of(await game.to_move())
    one = await buy(first)
    two = await buy(one)
    assert two.private and two.files and "\n1. Buy" in two.text and "\n2. Buy" in two.text
    await world.restart()
    assert (await two.tap("Take back move 2")).text == one.text
    assert "changed nothing" in (await one.tap("Throw away")).text
    assert "gone" in (await one.tap("Take back move 1")).text
    assert (stored(world)["tables"], len(game.place.posts)) == (before, posts)


async def test_a_double_tap_tries_one_move(game):
    screen = await (await scratch_of(await game.to_move())).pick("Pass to order space 1")
    await screen.tap("Try it")
    again = await screen.tap("Try it")
    assert "\n1. Pass" in again.text and "\n2. " not in again.text


async def test_off_turn_the_first_move_becomes_the_plan(game):
    [other] = await game.others()
    tried = await buy(await buy(await scratch_of(other, "plan")))
    planned = await tried.tap("Keep move 1")
    await (await game.to_move()).slash("move", move="pass 1")
    [_, (_, made)] = await game.moves()
    assert made.startswith("buy") and f"`{made}`" in planned.text


async def test_on_turn_the_first_move_still_waits_for_confirm(game):
    kept = await (await buy(await scratch_of(await game.to_move()))).tap("Keep move 1")
    assert await game.moves() == []
    await kept.tap("Confirm")
    assert len(await game.moves()) == 1


async def test_it_stops_where_something_hidden_would_be_drawn(game):
    await (await game.to_move()).slash("move", move="pass 1")
    screen = await scratch_of(await game.to_move())
    stopped = await (await screen.pick("Pass to order space 2")).tap("Try it")
    assert "still hidden" in stopped.text and "Round 1" in stopped.text and not stopped.options
    assert set(stopped.buttons) == {"Keep move 1", "Take back move 1", "Back to the game", "Throw away"}


async def test_a_scratch_board_keeps_no_name_of_someone_who_is_forgotten(world, ana, ben, cleo):
    await start_game(world, [ana, ben, cleo])
    await scratch_of(ana, "plan")
    assert "Ben" in str(stored(world)["drafts"])
    asked = await ben.slash("forget")
    await ben.forge(next(id for id in asked.custom_ids if ":forget:" in id), on=asked)
    assert "Ben" not in str(stored(world)["drafts"])


async def test_it_runs_on_a_prepared_position_whose_opener_judges_the_move(world, ana, monkeypatch):
    rules = game_named("machu-picchu")
    state = start(rules, load_edition(rules), 2, {}, 1).state
    view, heard = rules.view(state, state.board.to_act[0]), []

    async def judge(request, builder):
        heard.append((builder.scratch.tag, builder.draft))
        await request.show("Well done")

    async def lesson(request, ref):
        if ref.key != "open":
            return await tapped(request, ref, judge)
        more = {"action": "lesson", "text": "Place a weaver.", "judged": True, "tag": "first"}
        await open_scratch(request, scratch_at(rules, view, ["You", "Bot"], "Lesson", **more))

    monkeypatch.setitem(feature.actions.by_name, "lesson", lesson)
    screen = await ana.forge(Ref("lesson", key="open").custom_id, on=await ana.slash("help"))
    assert "Place a weaver." in screen.text and screen.files
    chosen = await screen.tap("Place Weaver")
    back = await (await chosen.tap("Rule")).tap("Back to my move")
    assert (await back.tap("Confirm")).text == "Well done"
    assert heard == [("first", ("place weaver",))]
