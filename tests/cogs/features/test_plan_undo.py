"""A plan is as it was before the moves that are taken back."""

from tests.cogs.playing import placed, planned, typed


async def turns_of(game, person):
    return (await game.sitting()).own_seat(person.id).plan.turns


async def undo(game, asker, *others):
    screen = await asker.slash("undo")
    await screen.tap(screen.buttons[0])
    ballot = game.place.last
    for other in others:
        await other.tap("Agree", on=ballot)
    return ballot


async def test_a_plan_whose_fallback_was_played_comes_back_and_the_ballot_lists_the_moves(world, ana, ben):
    game, first, second = await placed(world, [ana, ben])
    await planned(second, "go corn or go coca; go virgins")
    before = await turns_of(game, second)
    await typed(first, "go corn")
    await world.restart()
    ballot = await undo(game, first, second)
    assert "Cornfields" in ballot.text and "Coca" in ballot.text
    assert await turns_of(game, second) == before
    await typed(first, "go weavers")
    assert (await game.moves())[-1][1] == "go corn"


async def test_a_plan_that_a_move_spoilt_comes_back(world, ana, ben):
    game, first, second = await placed(world, [ana, ben])
    await planned(second, "go corn")
    await typed(first, "go corn")
    await undo(game, first)
    assert "Skipped" not in (await second.slash("plan")).text
    await typed(first, "go weavers")
    assert (await game.moves())[-1][1] == "go corn"


async def test_a_plan_stays_when_only_a_standing_orders_answer_goes(world, ana, ben, cleo):
    game, first, _, third = await placed(world, [ana, ben, cleo], edition="rulebook", options="reactions=now")
    for person in game.people:
        await person.forge(f"1:orders:{game.id}:0:wages=all")
    await typed(first, "go potters")
    await planned(third, "go corn")
    await undo(game, first, *(person for person in game.people if person is not first))
    assert await game.to_move() is first and len(await turns_of(game, third)) == 1
    assert "Skipped" not in (await third.slash("plan")).text


async def test_what_was_planned_after_a_move_goes_with_it_and_is_told(world, ana, ben):
    game, first, _ = await placed(world, [ana, ben])
    await (await typed(first, "go corn")).choose("Coca Fields")
    asked = await first.slash("undo")
    assert "planned since" in asked.text
    again = await asked.tap("Take it back")
    assert "Skipped: **Coca" in again.below and "taken back" in again.below
    assert await turns_of(game, first) == ()


async def test_taking_back_ones_own_planned_move_does_not_make_it_again(world, ana, ben):
    game, first, second = await placed(world, [ana, ben])
    await planned(second, "go coca; go virgins")
    await typed(first, "go corn")
    await undo(game, second)
    assert await game.to_move() is second and len(await turns_of(game, second)) == 2
