"""Where Discord takes a command and would refuse what follows from it."""

import pytest

from tests.cogs.playing import start_game

OPENINGS = [("game new", {}), ("game new", {"game": "hawaii"}), ("night", {"game": "hawaii"})]


@pytest.mark.parametrize(("command", "options"), [*OPENINGS, ("league new", {"game": "hawaii"})])
async def test_a_private_thread_without_the_bot_is_told_to_mention_it(world, ana, command, options):
    thread, bot = world.channel.add_thread("Secret", private_to=[ana]), world.discord.bot_user.id
    world.discord.remove_thread_member(thread.id, bot)
    refusal = await ana.go(thread).slash(command, **options)
    assert "not in this private thread" in refusal.text and f"<@{bot}>" in refusal.text
    assert not await world.bot.referee.store.tables.all_open()
    world.discord.add_thread_member(thread.id, bot)
    await ana.slash("game new", game="hawaii")
    assert "Join" in thread.last.buttons


async def test_a_server_with_the_commands_but_not_the_bot_gets_the_invite_link(world, ana):
    world.discord.emit("GUILD_DELETE", {"id": str(world.server.id)})
    refusal = await ana.slash("game new", game="hawaii")
    assert "I am not in it" in refusal.text and "scope=bot+applications.commands" in refusal.text
    assert not await world.bot.referee.store.tables.all_open()


async def test_turning_direct_messages_on_tries_one(world, ana, ben):
    assert "Direct messages: on" in (await ana.slash("settings", dms=True)).text
    assert "Direct messages work" in ana.dms.last.text
    ben.refuse_dms()
    answer = await ben.slash("settings", dms=True)
    assert "Direct messages: off" in answer.text and "Privacy Settings" in answer.text
    world.fail(503, "dm")
    assert "Direct messages: on" in (await world.person("Cleo").slash("settings", dms=True)).text


async def test_a_later_refusal_is_told_once_in_private_and_stops_them(world, ana, ben):
    for person in (ana, ben):
        await person.slash("settings", dms=True)
        person.refuse_dms()
    game = await start_game(world, [ana, ben])
    await world.restart()
    mover = await game.to_move()
    told = await mover.slash("help")
    assert "Privacy Settings" in told.text and told.private
    again = await mover.slash("settings")
    assert "Direct messages: off" in again.text and "Privacy Settings" not in again.text


@pytest.mark.world(pictures=True)
async def test_the_lower_picture_has_its_description_in_its_embed(world, ana, ben):
    post = (await start_game(world, [ana, ben])).turn_post
    [embed] = post.message.embeds
    assert embed["image"]["description"] == post.files[1].alt != ""
