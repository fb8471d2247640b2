"""Watches the channels where games are played, so that clocks stop and go on without anyone asking."""

import logging
from typing import Any

import discord
from discord.abc import GuildChannel
from discord.ext import commands

from cogs.ui.bot import Bot
from model.errors import StoreError
from model.fair_queue import on_behalf_of
from referee import delivery_faults, upkeep

log = logging.getLogger(__name__)


class ChannelEvents(commands.Cog):
    """An event is only a reason to try a post now. Discord's answer to that post decides."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    async def cog_load(self) -> None:
        """A sharded client keeps the servers that a new session no longer lists, and tells nobody."""
        state = self._bot._connection
        parse_ready = state.parsers["READY"]

        def drop_unlisted(ready: Any) -> None:
            listed = {int(guild["id"]) for guild in ready["guilds"]}
            parse_ready(ready)
            for guild in state.guilds:
                if guild.shard_id == ready["shard"][0] and guild.id not in listed:
                    state.parsers["GUILD_DELETE"]({"id": guild.id})

        state.parsers["READY"] = drop_unlisted

    async def _look(self, guild: int, channel: int | None = None, *, lost: bool) -> None:
        referee = self._bot.referee
        if referee.stopping:
            return
        on_behalf_of.set(guild)
        try:
            with self._bot.scheduler.handling(makes_work=False):
                if await delivery_faults.server_changed(referee, guild, channel, lost=lost):
                    self._bot.scheduler.look_for_work()
        except StoreError as error:
            log.warning("Could not follow a change in server %d: %s", guild, error)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._look(event.guild_id, event.thread_id, lost=True)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        locked = bool(event.data["thread_metadata"].get("locked"))
        await self._look(event.guild_id, event.thread_id, lost=locked)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: GuildChannel) -> None:
        await self._look(channel.guild.id, channel.id, lost=True)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, _: GuildChannel, channel: GuildChannel) -> None:
        await self._look(channel.guild.id, lost=False)

    @commands.Cog.listener()
    async def on_guild_role_update(self, _: discord.Role, role: discord.Role) -> None:
        await self._look(role.guild.id, lost=False)

    @commands.Cog.listener()
    async def on_member_update(self, _: discord.Member, member: discord.Member) -> None:
        """Without the privileged intent, Discord tells only of the bot's own roles."""
        await self._look(member.guild.id, lost=False)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._look(guild.id, lost=False)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._look(guild.id, lost=True)
        await self.on_ready()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._look(guild.id, lost=False)
        await self.on_ready()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        bot = self._bot
        if bot.is_ready() and not bot.referee.stopping:
            try:
                with bot.scheduler.handling(makes_work=False):
                    await upkeep.note_servers(bot.referee, {guild.id for guild in bot.guilds})
            except StoreError as error:
                log.warning("Could not note which servers the bot is in: %s", error)
