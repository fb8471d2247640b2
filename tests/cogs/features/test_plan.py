"""Plans: making one, changing it, and what is played of it."""

import asyncio
from datetime import timedelta

import pytest

from tests.cogs.playing import in_turn_order, placed, planned, start_game, typed
from tests.cogs.storage import stored


async def made(game, after=0):
    return [(row.maker, row.text) for row in (await game.log())[1:] if row.stands][after:]


async def plan_of(game, person):
    plan = (await game.sitting()).own_seat(person.id).plan
    return [[line.chosen[0] for line in turn] for turn in plan.turns]


async def test_confirm_leads_to_and_then_below_the_post_and_a_line_takes_only_its_choices(world, ana, ben):
    game, first, second = await placed(world, [ana, ben])
    chosen = await (await first.tap("Play", on=game.turn_post)).choose("Cornfields")
    then = await chosen.tap("Confirm")
    assert then.private and then.id > game.turn_post.id and "And then?" in then.below
    assert not chosen.now.buttons and "Undo" in then.buttons and "6 corn" in then.text
    posts = len(game.place.posts)
    done = await (await (await then.choose("Coca Fields")).choose("Condor Temple")).tap("Done")
    assert "**1.** Coca" in done.text and "**2.** Condor Temple" in done.text
    assert len(game.place.posts) == posts

    await world.restart()
    pings = len(first.pings)
    await typed(second, "go weavers")
    await typed(second, "go potters")
    assert (await made(game, 4))[::2] == [("plan", "go coca"), ("plan", "go condor-temple")]
    assert len(first.pings) == pings
    await typed(second, "rest corn")
    assert len(first.pings) == pings + 1
    back = await first.tap("Play", on=game.turn_post)
    assert "Played for you: **Coca" in back.below and "Condor Temple" in back.below


async def test_a_live_table_is_not_asked_and_then(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="live")
    after = await game.tap_move()
    assert after.buttons == ["Undo"] and after.id > game.turn_post.id


async def test_play_off_turn_opens_the_plan_and_the_post_says_who_is_next(world, ana, ben, cleo):
    game, _, second, third = await placed(world, [ana, ben, cleo])
    assert f"Next is {second.name}" in game.turn_post.text
    await (await third.tap("Play", on=game.turn_post)).choose("Weavers")
    assert "**1.** Weavers" in (await third.tap("Play", on=game.turn_post)).text
    assert "Weavers" not in (await second.slash("plan")).text


async def test_a_typed_move_off_turn_is_offered_for_the_plan(world, ana, ben):
    game, _, second = await placed(world, [ana, ben])
    offer = await second.slash("move", move="go coca")
    assert await plan_of(game, second) == []
    await offer.tap("Add to plan")
    assert await plan_of(game, second) == [["go coca"]]


async def test_a_double_tap_plans_one_move(world, ana, ben):
    game, _, second = await placed(world, [ana, ben])
    screen = await second.slash("plan")
    await asyncio.gather(screen.choose("Coca Fields"), screen.choose("Coca Fields"))
    dropping = screen.now
    await dropping.choose("Cornfields")
    assert await plan_of(game, second) == [["go coca"], ["go corn"]]
    assert "plan has changed" in (await second.tap("Drop", on=dropping)).text
    assert await plan_of(game, second) == [["go coca"], ["go corn"]]


@pytest.mark.parametrize(
    ("taken", "played"),
    [(["pass 3", "pass 4"], "pass 1"), (["pass 1", "pass 3"], "pass 2"), (["pass 1", "pass 2"], None)],
)
async def test_the_first_line_of_a_turn_that_fits_is_played(world, ana, ben, cleo, mod, taken, played):
    game = await start_game(world, [ana, ben, cleo, mod])
    third = (await in_turn_order(game))[2]
    whole = await (await (await third.slash("plan")).choose("Pass to order space 1")).tap("Add to plan")
    asked = await whole.tap("Or else")
    assert "if Pass to order space 1 does not fit" in asked.below
    whole = await (await asked.choose("Pass to order space 2")).tap("Add to plan")
    assert "or else Pass to order space 2" in whole.text
    for text in taken:
        await typed(await game.to_move(), text)
    assert await made(game, 2) == ([("plan", played)] if played else [])
    assert (game.turn_post.pinged == [third]) == (played is None)
    assert "plan" not in game.turn_post.text.replace("(planned)", "").replace("Play to plan", "")


async def test_a_turn_that_does_not_fit_is_skipped_and_told_in_the_words_that_were_tapped(world, ana, ben):
    game, first, second = await placed(world, [ana, ben])
    second.speak("de")
    await (await (await second.slash("plan")).choose("Mais")).choose("Cocafelder")
    await typed(first, "go corn")
    assert await made(game, 3) == [("plan", "go coca")]
    await typed(first, "go llamas")
    back = (await second.tap("Play", on=game.turn_post)).text
    # The cornfields' bonus is 3 corn.
    assert "Übersprungen: **Mais" in back and "Mais −3" in back and "Für dich gespielt: **Coca" in back
    assert "go c" not in back


@pytest.mark.parametrize(
    ("then", "played"), [("rest corn", []), ("go watchman", []), ("go coca; rest corn", ["go coca"])]
)
@pytest.mark.parametrize("is_skipped", [True, False])
async def test_nobody_rests_or_makes_a_doubtful_move_because_of_a_skip(
    world, ana, ben, then, played, is_skipped
):
    game, first, second = await placed(world, [ana, ben])
    await typed(first, "go puma-temple")
    await typed(second, "go virgins")
    await planned(second, f"go corn; {then}")
    for text in ("go corn" if is_skipped else "go llamas", "rest cloth", "rest llama"):
        if await game.to_move() is first:
            await typed(first, text)
    by_plan = [text for maker, text in await made(game) if maker == "plan"]
    assert by_plan == (played if is_skipped else ["go corn", *then.split("; ")])
    if is_skipped:
        assert "for you to decide" in (await second.tap("Play", on=game.turn_post)).below


async def test_any_line_can_be_changed_or_dropped_and_a_half_built_one_outlasts_a_restart(world, ana, ben):
    game, _, second = await placed(world, [ana, ben])
    whole = await planned(second, "go corn or go llamas; go coca; go condor-temple")
    whole = await (await whole.pick("3. Condor")).tap("Drop")
    changing = await (await whole.pick("1 ↳ Llama")).tap("Back")
    await changing.choose("Market")
    await world.restart()
    resumed = await second.tap("Play", on=game.turn_post)
    assert "**Market**" in resumed.below
    await (await resumed.choose("Sell cloth")).tap("Keep")
    assert await plan_of(game, second) == [["go corn", "go market"], ["go coca"]]
    await (await second.slash("plan")).tap("Start afresh")
    assert await plan_of(game, second) == []


async def test_a_plan_that_gives_more_than_it_did_is_played(world, ana, ben):
    game, first, second = await placed(world, [ana, ben])
    # Cloth is worth 4 corn, and 5 once one has been bought.
    await planned(second, "go market, sell cloth")
    await typed(first, "go market, sell coca, buy cloth")
    assert (await game.sitting()).state.board.seats[game.people.index(second)].goods["corn"] == 3 + 5


@pytest.mark.parametrize(("limit", "is_bought"), [("", False), (" up to 5", True), (" bis 5 Mais", True)])
async def test_a_purchase_costs_more_only_up_to_a_price_that_was_named(world, ana, ben, limit, is_bought):
    game, first, second = await placed(world, [ana, ben])
    await planned(second, f"go market, sell pottery, buy cloth{limit}")
    await typed(first, "go market, sell coca, buy cloth")
    assert (await game.to_move() is first) == is_bought


@pytest.mark.parametrize("is_allowed", [False, True])
async def test_in_hawaii_one_tap_allows_the_next_token(world, ana, ben, is_allowed):
    game = await start_game(world, [ana, ben])
    first, second = await in_turn_order(game)
    board = (await game.sitting()).state.board
    site = next(
        s
        for s in board.sites
        if len({t.value for t in s.tokens}) == len(s.tokens) > 1 and not any(t.spear for t in s.tokens[:1])
    )
    cheap, dear = (token.value for token in site.tokens[:2])
    tile = site.place.sells[0]
    screen = await second.slash("move", move=f"buy {tile} 1 price {cheap} village 1")
    screen = await screen.tap("Add to plan")
    if is_allowed:
        await screen.tap(f"Up to {dear} shells")
    await typed(first, f"buy {tile} 1 price {cheap} village 1")
    bought = await made(game, 1)
    assert [f"price {dear}" in text for _, text in bought] == ([True] if is_allowed else [])


async def test_what_is_tried_on_ones_own_turn_waits_for_confirm_and_is_then_the_plan(world, ana, ben):
    game, first, second = await placed(world, [ana, ben])
    trying = await (await first.tap("Play", on=game.turn_post)).tap("Plan")
    whole = await (await (await trying.choose("Cornfields")).choose("Coca Fields")).tap("Done")
    await first.forge(f"1:orders:{game.id}:0:llamas=all")
    assert await made(game, 2) == []
    await (await whole.tap("Play")).tap("Confirm")
    await typed(second, "go weavers")
    assert [each for each in await made(game, 2) if "weavers" not in each[1]] == [
        ("person", "go corn"),
        ("plan", "go coca"),
    ]


async def test_another_move_than_the_one_tried_ends_the_plan(world, ana, ben):
    game, first, _ = await placed(world, [ana, ben])
    await first.slash("plan", moves="go corn; go coca")
    await typed(first, "go weavers")
    assert await plan_of(game, first) == []


@pytest.mark.parametrize(
    "text",
    [
        "go potters or go coca; go palace, hire weaver; rest corn",
        "ir a alfareros o ir a coca; ir al palacio, contratar tejedor; descansar maíz",
        "Töpfer oder Koka; Palast, Weber anwerben; ausruhen Mais;",
    ],
)
async def test_a_plan_can_be_typed_in_each_language(world, ana, ben, text):
    game, _, second = await placed(world, [ana, ben])
    await second.slash("plan", moves=text)
    assert await plan_of(game, second) == [["go potters", "go coca"], ["go palace"], ["rest corn"]]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("go coca; go @everyone **x**", "Turn 2"),
        ("go coca or", "missing"),
        ("go coca; rest", "Turn 2"),
        ("go coca up to 5", "no price"),
        ("don't go coca", "Turn 1"),
        ("go coca; go corn; " * 13, "Turn"),
    ],
)
async def test_a_typed_plan_with_a_fault_changes_nothing(world, ana, ben, text, why):
    game, _, second = await placed(world, [ana, ben])
    await planned(second, "go weavers")
    answer = await second.slash("plan", moves=text)
    assert (why in answer.text or "at most 25" in answer.text) and "**x**" not in answer.text.replace(
        "`go @everyone **x**`", ""
    )
    assert await plan_of(game, second) == [["go weavers"]]


async def test_a_typed_plan_that_the_builder_would_warn_of_waits_for_confirm(world, ana, ben):
    game = await start_game(world, [ana, ben])
    first, second = await in_turn_order(game)
    assert "before you confirm" in (await second.slash("plan", moves="pass 2")).text
    await typed(first, "pass 1")
    assert await game.to_move() is second
    assert "Pass to order space 2" in (await second.tap("Play", on=game.turn_post)).below


async def test_nothing_is_planned_beyond_a_draw_from_the_bag(world, ana, ben):
    game = await start_game(world, [ana, ben])
    first, second = await in_turn_order(game)
    assert "still hidden" in (await typed(first, "pass 1")).text
    assert "still hidden" in (await second.slash("plan", moves="pass 2; fish")).text


async def test_a_planned_move_earns_time_and_is_the_persons_own(world, ana, ben):
    game, first, second = await placed(world, [ana, ben])
    await typed(first, "go corn")
    await world.pass_time(hours=40, step=timedelta(hours=10))
    await typed(second, "go weavers")
    await planned(second, "go potters")
    before = (await game.sitting()).own_seat(second.id)
    await typed(first, "go coca")
    after = (await game.sitting()).own_seat(second.id)
    assert after.bank == min(before.bank + 24 * 3600, 72 * 3600) > before.bank
    assert after.waits == [*before.waits, 0]


async def test_a_plan_goes_with_its_seat_and_holds_no_name(world, ana, ben, cleo):
    game, _, second, third = await placed(world, [ana, ben, cleo])
    await planned(second, "go potters")
    await planned(third, "go potters")
    await (await third.slash("forget")).tap("Forget me")
    assert third.name not in str(stored(world))
    assert [len(seat.plan.turns) for seat in (await game.table()).seats].count(1) == 1


async def test_a_plan_is_played_on_holiday_before_the_computer_is(world, ana, ben):
    game, first, second = await placed(world, [ana, ben], pace="relaxed", hints=True)
    await planned(second, "go weavers")
    asked = await second.slash("away", until="in 3 days", computer=True)
    if "I am back" not in asked.buttons:
        await asked.tap(asked.buttons[0])
    await typed(first, "go corn")
    await typed(first, "go coca")
    assert [maker for maker, _ in await made(game, 2)][:4] == ["person", "plan", "person", "computer"]


async def test_a_line_that_was_only_looked_at_is_not_replaced_by_the_next_typed_move(world, ana, ben):
    game, _, second = await placed(world, [ana, ben])
    await (await (await planned(second, "go corn")).pick("1. Corn")).tap("My plan")
    await (await second.slash("move", move="go coca")).tap("Add to plan")
    assert await plan_of(game, second) == [["go corn"], ["go coca"]]
