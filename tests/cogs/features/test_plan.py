"""/plan and standing orders."""

import pytest

from tests.cogs.playing import start_game


async def plan(person, *labels):
    screen = await person.slash("plan")
    for label in labels:
        screen = await screen.choose(label)
    return await screen.tap("Confirm")


async def test_a_plan_is_private_survives_a_restart_and_is_played_without_a_ping(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben, cleo])
    order = [game.people[seat] for seat in (await game.sitting()).state.board.order]
    posts = len(game.place.posts)
    assert "Planned: `pass 3`" in (await plan(order[1], "Pass to order space 3")).text
    assert len(game.place.posts) == posts
    await world.restart()

    await order[0].slash("move", move="pass 1")
    assert [(row.maker, row.text) for row in (await game.log())[1:]] == [
        ("person", "pass 1"),
        ("plan", "pass 3"),
    ]
    assert game.turn_post.pinged == [order[2]]
    assert order[1].pings == []


async def test_a_plan_that_is_no_longer_legal_is_dropped_with_the_reason(world, ana, ben):
    game = await start_game(world, [ana, ben])
    first, [second] = await game.to_move(), await game.others()
    await plan(second, "Pass to order space 2")
    await first.slash("move", move="pass 2")
    assert game.turn_post.pinged == [second]
    assert "I dropped it" in game.turn_post.text
    why = (await second.tap("Play", on=game.turn_post)).text
    assert "no longer legal" in why
    assert "space 2" in why.partition("no longer legal")[2].splitlines()[0]


async def placed(world, people, **options):
    game = await start_game(world, people, "machu-picchu", **options)
    for _ in people:
        await (await game.to_move()).slash("move", move="place potter")
    return game


async def test_a_plan_that_would_give_less_is_dropped(world, ana, ben):
    game = await placed(world, [ana, ben])
    first, [second] = await game.to_move(), await game.others()
    await plan(second, "Cornfields")
    await first.slash("move", move="go corn")
    assert await game.to_move() is second
    why = (await second.slash("move")).text
    assert "cost more or give less" in why
    assert "3 corn" in why.partition("Then:")[2].splitlines()[0]


async def test_a_plan_that_gives_more_than_it_did_is_played(world, ana, ben):
    game = await placed(world, [ana, ben])
    first, [second] = await game.to_move(), await game.others()
    # Cloth is worth 4 corn, and 5 once one has been bought.
    await plan(second, "Market", "Sell cloth")
    await first.slash("move", move="go market, sell coca, buy cloth")
    assert (await game.log())[-1].maker == "plan"
    assert (await game.sitting()).state.board.seats[game.people.index(second)].goods["corn"] == 3 + 5


async def test_a_plan_can_be_seen_and_dropped(world, ana, ben):
    game = await start_game(world, [ana, ben])
    [second] = await game.others()
    await plan(second, "Pass to order space 2")
    await (await second.slash("plan")).tap("Drop the plan")
    await game.type_move()
    assert await game.to_move() is second


async def test_a_standing_order_answers_for_me(world, ana, ben):
    game = await placed(world, [ana, ben], edition="rulebook", options="reactions=now")
    visitor, [other] = await game.to_move(), await game.others()
    orders = await (await other.slash("plan")).tap("Standing orders")
    [menu] = [menu for menu in orders.menus if "wages" in menu["custom_id"]]
    await other.forge(menu["custom_id"], "wages=all", on=orders)

    await visitor.slash("move", move="go potters")
    await visitor.slash("move", move="pay 0")
    assert [(row.maker, row.text) for row in await game.log()][-1] == ("order", "pay 1")
    assert "your turn" in game.turn_post.text


async def test_with_reactions_now_only_who_must_answer_is_pinged(world, ana, ben, cleo):
    game = await start_game(
        world, [ana, ben, cleo], "machu-picchu", edition="rulebook", options="reactions=now"
    )
    order = []
    for inca in ("farmer", "farmer", "potter"):
        order.append(await game.to_move())
        await order[-1].slash("move", move=f"place {inca}")
    await order[0].slash("move", move="go potters")
    assert game.turn_post.pinged == [order[2]]
    assert "choice to make" in game.turn_post.text


async def test_with_reactions_later_the_inbox_is_answered_in_the_same_builder_with_one_post(world, ana, ben):
    game = await start_game(world, [ana, ben], "machu-picchu", edition="rulebook")
    for inca in ("farmer", "potter"):
        await (await game.to_move()).slash("move", move=f"place {inca}")
    await game.people[(await game.table()).to_act[0]].slash("move", move="go potters")
    posts = len(game.place.posts)
    wages = await (await game.to_move()).tap("Play", on=game.turn_post)
    turn = await (await wages.tap(wages.buttons[0])).tap("Confirm")
    assert turn.id == wages.id
    assert len(game.place.posts) == posts
    await (await turn.pick("Cornfields")).tap("Confirm")
    assert len(game.place.posts) == posts + 1


@pytest.mark.parametrize(
    ("taken", "made"),
    [(["pass 3", "pass 4"], "pass 1"), (["pass 1", "pass 3"], "pass 2"), (["pass 1", "pass 2"], None)],
)
async def test_the_first_of_a_plan_and_its_fallbacks_that_fits_is_played(
    world, ana, ben, cleo, mod, taken, made
):
    game = await start_game(world, [ana, ben, cleo, mod])
    third = game.people[(await game.sitting()).state.board.order[2]]
    planned = await (await (await third.slash("plan")).pick("Pass to order space 1")).tap("Confirm")
    asked = await planned.tap("Add a fallback")
    assert "`pass 1`" in asked.text
    assert "Or else: `pass 2`" in (await (await asked.pick("Pass to order space 2")).tap("Confirm")).text
    for text in taken:
        await (await game.to_move()).slash("move", move=text)
    assert [text for _, text in await game.moves()][2:] == ([made] if made else [])
    assert ("dropped it" in game.turn_post.text) == (made is None)
