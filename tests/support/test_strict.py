"""The simulated Discord refuses what the real one does, so the other tests can fail."""

import asyncio
import io
import logging

import discord
import pytest
from discord import app_commands
from discord.ext import commands

from tests.support.people import Unreachable
from tests.support.world import World


class Count(discord.ui.DynamicItem[discord.ui.Button], template=r"count:(\w+)"):
    def __init__(self, count):
        super().__init__(discord.ui.Button(label="More", custom_id=f"count:{count}"))
        self.count = count

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(match[1])

    async def callback(self, interaction):
        count = int(self.count) + 1
        await interaction.response.edit_message(content=str(count), view=view_of(Count(count)))


def view_of(*items):
    view = discord.ui.View()
    for item in items:
        view.add_item(item)
    view.stop()
    return view


class Toy(commands.AutoShardedBot):
    def __init__(self, world):
        super().__init__([], intents=discord.Intents(guilds=True), help_command=None)
        self.tree.allowed_installs = discord.app_commands.AppInstallationType(guild=True)
        self.tree.allowed_contexts = discord.app_commands.AppCommandContext(guild=True)

    async def setup_hook(self):
        self.add_dynamic_items(Count)

        @self.tree.command(description="Count")
        @app_commands.describe(how="How")
        async def count(interaction: discord.Interaction, how: str = ""):
            if how == "defer":
                await interaction.response.defer()
            elif how != "ignore":
                await interaction.response.send_message(interaction.locale.value, view=view_of(Count(0)))

        @count.autocomplete("how")
        async def numbers(interaction, typed):
            return [app_commands.Choice(name=str(n), value=str(n)) for n in range(int(typed))]

        await self.tree.sync()

    async def tick(self):
        return False


@pytest.fixture
async def world():
    async with World(Toy) as world:
        yield world


def to(world, place):
    return world.bot.get_partial_messageable(place.id)


async def code_of(request):
    with pytest.raises(discord.HTTPException) as refused:
        await request
    return refused.value.code


def picture(size=1, alt=None):
    return discord.File(io.BytesIO(bytes(size)), "board.png", description=alt)


async def test_people_tap_in_their_language_across_a_restart_and_at_once(world, ana, ben):
    ana.speak("de")
    first = await ana.slash("count")
    assert (first.text, first.buttons) == ("de", ["More"])
    await world.restart(days=3)
    second = await (await first.tap("More")).tap("More")
    assert second.text == first.now.text == "2"
    both = await asyncio.gather(ana.tap("More", on=second), ben.tap("More", on=second))
    assert [screen.text for screen in both] == ["3", "3"]
    assert (await ben.forge("count:41")).text == "42"


@pytest.mark.parametrize("how", ["ignore", "defer"])
async def test_an_unanswered_interaction_fails_the_test(ana, how):
    with pytest.raises(AssertionError, match="unanswered"):
        await ana.slash("count", how=how)


async def test_an_error_that_is_only_logged_fails_the_test(world, ana):
    await ana.slash("count")
    with pytest.raises(AssertionError, match="ValueError"):
        await ana.forge("count:many")
    with pytest.raises(AssertionError, match="another"), world.expect_errors("one"):
        logging.getLogger().error("another")
    with pytest.raises(AssertionError, match="No error"), world.expect_errors():
        pass


async def test_suggestions_stop_at_25(ana):
    assert len(await ana.suggest("count", "how", "25")) == 25
    with pytest.raises(AssertionError, match="choices must be 0 to 25"):
        await ana.suggest("count", "how", "26")


@pytest.mark.parametrize(
    ("message", "code"),
    [
        (lambda: {"file": picture(10 * 1024 * 1024 + 1)}, 40005),
        (lambda: {"file": picture(alt="a" * 1025)}, 50035),
        (lambda: {"nonce": "n" * 26}, 50035),
        (lambda: {"view": view_of(Count("1" * 95))}, 50035),
        (lambda: {"view": view_of(Count(1), Count(1))}, 50035),
    ],
)
async def test_a_message_past_a_limit_is_refused_and_fails_the_test_even_if_caught(world, message, code):
    with world.expect_errors("Discord refused"):
        assert await code_of(to(world, world.channel).send("Hi", **message())) == code


@pytest.mark.parametrize(
    "command",
    [
        {"description": "d" * 101},
        {"description_localizations": {"de": "d" * 101}},
        {"name_localizations": {"de": "Zählen"}},
        {"options": [{"name": f"o{n}", "description": "d"} for n in range(26)]},
        {
            "options": [{"name": "o", "description": "d", "choices": [{"name": "n" * 100, "value": 1}] * 25}]
            * 4
        },
    ],
)
async def test_a_command_past_a_limit_is_refused(world, command):
    commands = [{"name": "count", "description": "Count"} | command]
    with world.expect_errors("Discord refused"):
        assert await code_of(world.bot.http.bulk_upsert_global_commands(1, commands)) == 50035


async def test_the_bot_has_only_the_invites_permissions(world):
    post = await to(world, world.channel).send(file=picture())
    assert await code_of(post.add_reaction("👍")) == await code_of(post.pin()) == 50013
    world.channel.deny("attach_files")
    assert await code_of(to(world, world.channel).send(file=picture())) == 50013


async def test_threads_archive_wake_and_lock(world, ana):
    starter = await world.bot.get_channel(world.channel.id).send("Lobby")
    with world.expect_errors("name"):
        await code_of(starter.create_thread(name="n" * 101))
    made = await starter.create_thread(name="Game", auto_archive_duration=60)
    assert await code_of(starter.create_thread(name="Game")) == 160004
    await made.edit(name="Renamed")
    [thread] = world.threads
    post = await made.send("Turn", view=view_of(Count(0)))
    await world.pass_time(hours=1)
    assert world.bot.get_channel(thread.id) is None
    assert await code_of(post.edit(content="Edited")) == 50083
    with pytest.raises(Unreachable):
        await ana.go(thread).tap("More")
    await made.send("Reminder")
    assert (await ana.tap("More")).text == "1"
    thread.lock()
    assert await code_of(made.send("Turn")) == 160005
    thread.delete()
    assert await code_of(made.send("Turn")) == 10003


async def test_a_nonce_guards_for_minutes_only(world):
    world.fail(503, taken=True)
    with pytest.raises(discord.DiscordServerError):
        await to(world, world.channel).send("Turn", nonce="1")
    await to(world, world.channel).send("Turn", nonce="1")
    assert len(world.channel.posts) == 1
    await world.pass_time(minutes=5)
    await to(world, world.channel).send("Turn", nonce="1")
    assert len(world.channel.posts) == 2


async def test_only_new_messages_with_allowed_mentions_ping(world, ana, ben):
    only_ana = discord.AllowedMentions(everyone=False, users=[discord.Object(ana.id)])
    post = await to(world, world.channel).send(
        ana.mention + ben.mention, allowed_mentions=only_ana, silent=True
    )
    await post.edit(content=ben.mention, allowed_mentions=discord.AllowedMentions.all())
    assert [(ping.at, ping.silent) for ping in ana.pings] == [(world.now, True)]
    assert ben.pings == []
    ben.refuse_dms()
    assert await code_of(to(world, ben.dms).send("Psst")) == 50007
