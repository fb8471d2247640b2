"""The fifteen ways in which other play-by-post systems are known to have failed."""

import asyncio
import io
import json
from datetime import timedelta

import pytest
from PIL import Image

from engine.chance import Rng
from engine.machu_picchu.events import SawCards
from engine.moves import apply
from engine.players import choose
from render.art.seats import SEATS
from tests.cogs.playing import must_put_back, planned, start_game, typed
from tests.cogs.storage import Checkpoint, damage_state, sql

DAY = timedelta(days=1)


@pytest.fixture
async def game(world, ana, ben):
    return await start_game(world, [ana, ben])


@pytest.fixture
async def machu(world, ana, ben):
    return await start_game(world, [ana, ben], "machu-picchu")


async def stop_before_a_draw(game):
    """Play on until the next move draws cards for its own maker, and is not among the last of a day."""

    def is_next(sitting):
        seat = sitting.table.to_act[0]
        move = choose(sitting.game, "easy", sitting.view(seat), Rng(sitting.table.logged))
        events = apply(sitting.game, sitting.state, seat, move).events
        draws = any(isinstance(event, SawCards) and event.only_for == seat for event in events)
        return draws and sitting.state.board.sun_disc is None

    await game.skip_until(is_next)


async def tamper(game, change):
    sitting = await game.sitting()
    change(sitting.state)
    sql(game.world, "UPDATE tables SET state = ? WHERE id = ?", sitting.codec.pack(sitting.state), game.id)


async def test_undo_or_a_preview_shows_the_deck(world, machu):
    await stop_before_a_draw(machu)
    mover, checkpoint, seen = await machu.to_move(), Checkpoint(world), []
    for turn_over in (False, True):
        if turn_over:
            await tamper(machu, lambda state: state.deck.reverse())
        screen, _ = await machu.build()
        seen.append((screen.text, (await screen.tap("Confirm")).text))
        assert "something hidden has been revealed" in (await mover.slash("undo")).text
        checkpoint.restore()
    [(preview, drawn), (other_preview, other_drawn)] = seen
    assert preview == other_preview and drawn != other_drawn


async def test_a_double_click_makes_two_moves_or_undoes_anothers(game):
    await game.type_move()
    first = await game.to_move()
    screen, _ = await game.build()
    await asyncio.gather(screen.tap("Confirm"), screen.tap("Confirm"))
    assert len(await game.moves()) == 2
    question = await first.slash("undo")
    await asyncio.gather(question.tap("Take it back"), question.tap("Take it back"))
    assert len(await game.moves()) == 1


async def test_buttons_die_with_time_or_a_restart(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="relaxed")
    screen, _ = await game.build()
    await world.pass_time(days=5, step=5 * DAY)
    await world.restart(hours=1)
    await screen.tap("Confirm")
    assert len(await game.moves()) == 1


async def test_an_old_button_gives_an_error(game):
    mover, post = await game.to_move(), game.turn_post
    old, _ = await game.build()
    await game.type_move()
    await game.type_move()
    today = await mover.tap("Play", on=game.turn_post)
    assert "Plan" in today.buttons and today.options
    for screen in (await mover.tap("Play", on=post), await old.tap("Confirm")):
        assert (screen.buttons, screen.options) == (today.buttons, today.options)
    assert len(await game.moves()) == 2


async def test_a_restart_loses_a_pending_choice_or_deals_other_cards(world, machu):
    await machu.skip_until(must_put_back)
    mover = await machu.to_move()
    before = [await mover.slash(command) for command in ("move", "hand")]
    await world.restart(hours=3)
    for command, was in zip(("move", "hand"), before, strict=True):
        now = await mover.slash(command)
        assert (now.text, now.components) == (was.text, was.components) and "gold" in now.text


async def test_a_rule_fix_breaks_stored_games_and_they_cannot_be_ended(world, game, ana, mod):
    await game.type_move()
    sql(world, "UPDATE moves SET text = 'a move that the rules no longer allow' WHERE number = 1")
    await world.restart()
    await game.type_move()
    await (await (await game.others())[0].slash("undo")).tap("Take it back")
    assert len(await game.moves()) == 1

    damage_state(world, game)
    await (await mod.go(game.place).slash("game end")).tap("End it now")
    assert len(json.loads((await ana.slash("game export")).files[0].data)["moves"]) == 1


async def test_an_empty_deck_or_supply_leaves_no_legal_answer(world, machu, ana, ben):
    await stop_before_a_draw(machu)
    hawaii = await start_game(world, [ana, ben])

    def empty_deck(state):
        state.deck, state.board.deck = [], 0

    await tamper(machu, empty_deck)
    await tamper(hawaii, lambda state: state.board.supply.update(dict.fromkeys(state.board.supply, 0)))
    for game in (machu, hawaii):
        made = len(await game.moves())
        for _ in range(3):
            await game.tap_move()
        assert len(await game.moves()) == made + 3


async def test_the_history_or_the_export_shows_secret_picks(world, machu, cleo):
    await machu.skip_until(must_put_back)
    climber, [rival], picked = await machu.to_move(), await machu.others(), await machu.move_text()
    await machu.type_move()
    own = (await climber.slash("log")).text.splitlines()
    public = (await cleo.go(machu.place).slash("game export")).files[0].data.decode()
    secret = [line for line in own if line.replace("*", "") not in public.replace("*", "")]
    assert secret and all("gold" in line for line in secret) and picked not in public
    for text in ((await rival.slash("log")).text, (await cleo.slash("log")).text, machu.place.last.text):
        assert not any(line in text for line in secret)


async def test_every_sub_step_pings_or_a_real_ping_is_swallowed(world, machu):
    await stop_before_a_draw(machu)
    mover, pings, made = await machu.to_move(), len(world.discord.pings), len(await machu.moves())
    while await machu.to_move() is mover:
        assert len(world.discord.pings) == pings
        await machu.tap_move()
    assert len(await machu.moves()) > made + 1
    assert [(p.user, p.silent) for p in world.discord.pings[pings:]] == [((await machu.to_move()).id, False)]


async def test_an_automatic_move_runs_on_after_the_position_has_changed(game):
    [planner] = await game.others()
    await planned(planner, "pass 2")
    await typed(await game.to_move(), "pass 2")
    assert len(await game.moves()) == 1 and game.turn_post.pinged == [planner]
    assert "Skipped" in (await planner.tap("Play", on=game.turn_post)).text


async def test_clicks_in_an_archived_thread_never_arrive(world, ana, ben):
    for person in (ana, ben):
        await person.slash("settings", reminders="never")
    game = await start_game(world, [ana, ben], pace="relaxed")
    for _ in range(20):
        await world.pass_time(days=1, step=DAY)
        assert not game.place.archived
    await world.restart(days=8)
    assert game.place.archived
    await world.tick()
    await game.tap_move()
    assert len(await game.moves()) == 1


async def test_one_subcommand_too_many_breaks_registration(world, ana):
    def widest(command):
        options = command.get("options") or []
        return max(len(options), len(command.get("choices") or ()), *map(widest, options), 0)

    assert world.commands.keys() == {command.name for command in world.bot.tree.get_commands()}
    assert max(map(widest, world.commands.values())) <= 20, "Discord allows 25: make room before it is needed"

    # And should Discord refuse them all the same, the bot runs, and asks again at its next start.
    sql(world, "DELETE FROM meta WHERE key = 'commands'")
    fault = world.fail(50035, on="PUT /applications/*")
    with world.expect_errors("did not take the slash commands"):
        await world.restart()
    assert fault.hits and "/game new" in (await ana.slash("help")).text
    await world.restart()
    assert sum(call.startswith("PUT /applications") for call in world.discord.calls) == 3


async def test_a_reminder_is_deleted_before_it_is_sent(world, game):
    mover, fault = await game.to_move(), world.fail("drop")
    await world.pass_time(hours=12, step=DAY)
    assert fault.hits and len(mover.pings) == 1
    for _ in range(2):
        await world.restart(minutes=10)
        await world.tick()
        assert len(mover.pings) == 2 and "waiting for you" in mover.pings[-1].text


@pytest.mark.world(pictures=True)
async def test_the_board_is_unreadable_or_undescribed(game, ana):
    board, lower = game.turn_post.files
    for leaf in board, lower:
        with Image.open(io.BytesIO(leaf.data)) as picture:
            assert picture.width >= 1000 and leaf.alt
    assert len({repr(seat.shape) for seat in SEATS}) == len(SEATS), "Seats differ by more than colour"
    assert len(game.turn_post.message.embeds) == 1, "Two plain attachments would be cropped"
    text = (await ana.slash("board", text=True)).text
    assert all(name in words for name in ("Ana", "Ben") for words in (board.alt, text))


async def test_players_coming_back_cannot_see_what_has_happened(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben, cleo])
    away, told = await game.to_move(), []
    await game.type_move()
    while await game.to_move() is not away:
        await game.type_move()
        told += [line for line in game.turn_post.text.splitlines() if " buys " in line]
    await world.restart(days=1)
    news = (await away.tap("Play", on=game.turn_post)).text.partition("Since your last move")[2]
    assert len(told) >= 2 and all(line in news for line in told)
