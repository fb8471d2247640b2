"""Questions, and the standing orders that answer them."""

import pytest

from tests.cogs.playing import must_put_back, placed, planned, start_game, typed


async def test_a_standing_order_answers_for_me(world, ana, ben):
    game, visitor, other = await placed(world, [ana, ben], edition="rulebook", options="reactions=now")
    orders = await (await (await other.slash("plan")).tap("Done")).tap("Standing orders")
    await orders.pick("Always pay as many")
    await typed(visitor, "go potters")
    await typed(visitor, "pay 0")
    assert [(row.maker, row.text) for row in await game.log()][-1] == ("order", "pay 1")
    assert "your turn" in game.turn_post.text


@pytest.mark.parametrize(("edition", "wages"), [("standard", []), ("rulebook", ["Paying wages"])])
async def test_each_menu_is_labelled_and_only_the_editions_orders_are_offered(
    world, ana, ben, edition, wages
):
    _, _, other = await placed(world, [ana, ben], edition=edition)
    orders = await (await (await other.slash("plan")).tap("Done")).tap("Standing orders")
    shown = [option["label"] for menu in orders.menus for option in menu["options"] if option["default"]]
    assert shown == [
        f"{title}: Ask me each time" for title in ("Sacrificing llamas", *wages, "Returning cards")
    ]


async def test_cards_can_always_be_kept_for_their_gold_from_where_the_question_is_asked(world, ana, ben):
    game = await start_game(world, [ana, ben], "machu-picchu")
    await game.skip_until(must_put_back)
    climber, before = await game.to_move(), await game.sitting()
    seat = before.seat_of(climber.id)
    asked = await climber.tap("Play", on=game.turn_post)
    await asked.pick("most gold")
    after = await game.sitting()
    golds = [sorted(card.gold for card in each.view(seat).hand) for each in (before, after)]
    assert golds[1] == golds[0][2:] and after.table.seats[seat].orders == {"cards": "gold"}


async def test_the_plan_can_be_seen_while_a_question_waits_and_follows_its_answer(world, ana, ben):
    game, visitor, other = await placed(world, [ana, ben], edition="rulebook")
    await planned(other, "go corn")
    await typed(visitor, "go potters")
    await typed(visitor, "pay 0")
    question = await other.tap("Play", on=game.turn_post)
    assert "**1.** Corn" in (await question.tap("Plan")).text
    await typed(other, "pay 1")
    assert [row.maker for row in (await game.log())[-2:]] == ["person", "plan"]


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
