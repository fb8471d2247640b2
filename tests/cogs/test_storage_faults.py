"""A full disk, a locked database, a failed drawing and a damaged game, as players meet them."""

import json
from datetime import timedelta

import pytest

from referee.time import seat_clocks
from tests.cogs.playing import start_game
from tests.cogs.storage import connect, damage_state, sql, stored, waiting_posts
from tests.support.pictures import BlankPainter

DAY = timedelta(days=1)


@pytest.fixture
async def game(world, ana, ben):
    return await start_game(world, [ana, ben])


async def pragma(world, setting):
    await world.bot.referee.store._writer.execute_fetchall(f"PRAGMA {setting}")


async def test_a_full_disk_refuses_the_move_whole_and_it_can_be_made_later(world, game):
    await pragma(world, "max_page_count = 1")
    with world.expect_errors("the disk is full"):
        for _ in range(30):
            before, posts = stored(world), len(game.turn_posts)
            if "✅" not in (answer := await game.type_move()).text:
                break
    assert "Nothing was saved: the bot's disk is full" in answer.text
    assert stored(world) == before and len(game.turn_posts) == posts
    assert (await (await game.to_move()).slash("board")).files

    await pragma(world, "max_page_count = 1000000")
    await game.type_move()
    assert len(await game.moves()) == len(game.turn_posts) - 1 == posts


async def test_a_locked_database_refuses_the_move_and_charges_nobody(world, game):
    await pragma(world, "busy_timeout = 1")
    screen, _ = await game.build()
    before = stored(world)
    with connect(world) as intruder, world.expect_errors("locked the database"):
        intruder.execute("BEGIN IMMEDIATE")
        assert "Nothing was saved: another program has locked" in (await screen.tap("Confirm")).text
        for _ in range(3):
            world.discord.clock.advance(DAY.total_seconds())
            await world.bot._ticker()
            await world.bot.scheduler.settle()
    assert stored(world) == before
    await world.bot._ticker()
    await world.tick()
    sitting = await game.sitting()
    assert seat_clocks.time_left(sitting, sitting.table.to_act[0]) == 48 * 3600
    await screen.tap("Confirm")
    assert len(await game.moves()) == 1 and len(game.turn_posts) == 2


async def test_a_post_that_cannot_be_marked_as_sent_is_not_repeated(world, game):
    await pragma(world, "busy_timeout = 1")
    world.channel.deny("read_message_history")
    world.fail(503)
    await game.type_move()
    with connect(world) as intruder, world.expect_errors("locked the database"):
        intruder.execute("BEGIN IMMEDIATE")
        await world.pass_time(minutes=45)
    assert len(game.place.posts) == 2 and waiting_posts(world) == 1
    await world.pass_time(minutes=15)
    assert len(game.place.posts) == 2 and not waiting_posts(world)


async def test_a_failed_drawing_costs_only_the_picture(world, game, monkeypatch):
    with monkeypatch.context() as broken, world.expect_errors("Could not draw"):
        broken.setattr(BlankPainter, "board", lambda *_: 1 / 0)
        screen, _ = await game.build(screen=await (await game.to_move()).slash("move"))
        await screen.tap("Confirm")
        post = game.place.last
        assert "could not draw" in post.text and post.pinged == [await game.to_move()] and not post.files
        board = await (await game.to_move()).slash("board")
        assert "could not draw" in board.text and "Round" in (await board.tap("As text")).text
    await game.type_move()
    assert game.place.last.files


async def test_a_state_that_no_longer_loads_is_set_aside_until_it_does(world, game, ana, ben):
    other, mover = await start_game(world, [ana, ben]), await game.to_move()
    mend = damage_state(world, game)
    with world.expect_errors("no longer loads"):
        for _ in range(2):
            assert "no longer loads" in (await mover.tap("Play", on=game.turn_post)).text
    await other.type_move()
    with world.expect_errors("daily check found"):
        await world.pass_time(hours=11, step=DAY)
    [alarm] = game.place.posts[1:]
    assert "no longer loads" in alarm.text and len(other.turn_posts) == 2

    mend()
    await world.restart()
    sitting = await game.sitting()
    assert seat_clocks.deadline(sitting, sitting.table.to_act[0]) == world.time() + 48 * 3600
    await game.tap_move()
    assert len(await game.moves()) == 1


async def test_a_computer_that_cannot_move_says_so_once_and_moves_after_the_mending(world, ana):
    game = await start_game(world, [ana], computers=["Easy"])
    world.bot.scheduler.online = False
    await game.type_move()
    mend, made = damage_state(world, game), len(await game.moves())
    world.bot.scheduler.online = True
    with world.expect_errors("cannot go on|daily check found") as errors:
        await world.pass_time(days=3, step=DAY)
    assert len(errors) == 2 and "no longer loads" in game.place.last.text
    mend()
    await world.restart()
    await world.tick()
    assert len(await game.moves()) > made and game.turn_post == game.place.last


async def test_a_table_that_no_longer_loads_at_all_harms_no_other(world, game, ana, ben, mod):
    other = await start_game(world, [ana, ben])
    sql(world, "UPDATE tables SET doc = '{' WHERE id = ?", game.id)
    with world.expect_errors("no longer loads|timers failed|daily check found"):
        assert "no longer loads" in (await ana.tap("Play", on=game.turn_post)).text
        assert "#2" in (await ana.slash("game list")).text
        assert "Lima" in (await mod.slash("defaults", timezone="America/Lima")).text
        await world.pass_time(hours=13, step=DAY)
        await other.type_move()
    assert len(other.turn_posts) == 2 and (await other.table()).seats[0].routine.zone == "America/Lima"


async def test_a_game_whose_every_snapshot_is_lost_is_ended_by_agreement_and_exported(world, game, ana, ben):
    await game.type_move()
    moves = await game.moves()
    damage_state(world, game)
    sql(world, "UPDATE moves SET state = x'00', events = x'00'")
    assert b"Move 1 no longer loads" in (await ana.slash("game export")).files[0].data
    await (await ana.slash("game end")).tap("Ask the others")
    await ben.tap("Agree")
    record = json.loads((await ana.slash("game export")).files[0].data)
    assert [tuple(move) for move in record["moves"]] == moves and record["seed"] == 1


async def test_damaged_settings_or_ratings_keep_no_game_from_its_end(world, game, ana, ben):
    guild = world.server.id
    sql(world, "REPLACE INTO standings VALUES (?, 'hawaii', ?, '{\"us')", guild, ana.id)
    sql(world, "REPLACE INTO people VALUES (?, CAST(x'ff' AS TEXT))", ana.id)
    sql(world, "REPLACE INTO servers VALUES (?, '')", guild)
    with world.expect_errors("no longer loads|daily check found"):
        await game.skip_to_end()
        await ana.slash("settings", timezone="Lima")
    assert "Ana" in (await ben.slash("stats")).text
    assert "Lima" in sql(world, "SELECT doc FROM people WHERE user = ?", ana.id)[0][0]


async def test_a_damaged_post_keeps_nobody_from_being_forgotten(world, game, ana):
    sql(world, "INSERT INTO outbox (place, nonce, doc, due_at) VALUES (99, '', '{\"ty', 1e12)")
    await ana.forge("1:forget:0:0:")
    assert not sql(world, "SELECT 1 FROM members WHERE user = ?", ana.id)


async def test_a_damaged_draft_is_begun_afresh(world, game):
    await game.build()
    sql(world, "UPDATE drafts SET doc = substr(doc, 2)")
    with world.expect_errors("starts afresh"):
        await game.tap_move()
    assert len(await game.moves()) == 1
