"""The bot: its parts, its start and its stop."""

import json
import logging
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import tasks

from chasqui.cogs.delivery.channel_events import ChannelEvents
from chasqui.cogs.delivery.compose import ClubPosts
from chasqui.cogs.delivery.outbox_sender import OutboxSender
from chasqui.cogs.discord_errors import DISCORD_FAULTS
from chasqui.cogs.features import (
    agreements,
    away,
    board,
    help,
    lobby,
    my_games,
    night,
    plan,
    play,
    rules,
    seats,
    settings,
    stats,
    typed_moves,
    undo,
)
from chasqui.cogs.messages.button_ids import digest
from chasqui.cogs.messages.command_names import CommandTranslator
from chasqui.cogs.ui.bot import Bot, Config, LastAskers
from chasqui.cogs.ui.router import Router
from chasqui.db.errors import StoreError
from chasqui.db.posts import NightCard
from chasqui.referee import delivery_faults, openings
from chasqui.referee.club.nights import Nights
from chasqui.referee.club.ratings import Ratings
from chasqui.referee.referee import Referee
from chasqui.referee.scheduler import Scheduler
from chasqui.render.i18n.catalogue import mark

log = logging.getLogger(__name__)

FEATURES = (
    lobby.Lobby,
    play.Play,
    typed_moves.TypedMoves,
    plan.Plan,
    undo.Undo,
    board.Board,
    my_games.MyGames,
    agreements.Agreements,
    seats.Seats,
    away.Away,
    settings.Settings,
    rules.Rules,
    help.Help,
    stats.Stats,
    night.GameNight,
)
ACTIVITIES = (Ratings, Nights)
CLUB_POSTS: ClubPosts = {NightCard: night.card}
"""How each post that belongs to no one table is put into words."""
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
FROZEN = 60
"""Seconds without a heartbeat that mean the machine slept, or the database was out of reach."""
PATIENCE_AT_STOP = 20


class Chasqui(Bot):
    def __init__(self, config: Config) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=discord.app_commands.AppCommandContext(guild=True),
            max_messages=None,
        )
        self.config = config
        self.referee = Referee(config.database, config.clock, config.seeds, config.effort)
        self.referee.activities += [activity(self.referee) for activity in ACTIVITIES]
        self.last_askers = LastAskers(config.clock)
        self.sender = OutboxSender(self, CLUB_POSTS)
        self.scheduler = Scheduler(self.referee, self.sender.deliver)
        self._shards_down: set[int] = set()

    async def setup_hook(self) -> None:
        await self.referee.open()
        await self.sender.api.open()
        with suppress(StoreError):
            await delivery_faults.look_at_broken_games(self.referee)
        await self._add_features()
        await self._sync_commands()
        if not self.config.local:
            link = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
            log.info("Invite the bot to a server with %s", link)
        if self.config.ticking:
            self._ticker.start()

    async def _add_features(self) -> None:
        for cog in (ChannelEvents(self), Router(), *(feature() for feature in FEATURES)):
            await self.add_cog(cog)
        game = app_commands.Group(name="game", description=mark("Start and manage games"))
        for command in self.tree.get_commands():
            if isinstance(command, app_commands.Command) and command.extras.get("under") == game.name:
                self.tree.remove_command(command.name)
                game.add_command(command)
        self.tree.add_command(game)

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord allows few new commands a day."""
        names, referee = CommandTranslator(), self.referee
        payload = [await each.get_translated_payload(self.tree, names) for each in self.tree.get_commands()]
        fingerprint = digest([str(self.application_id), json.dumps(payload, sort_keys=True)])
        if self.config.local or await referee.recall("commands") != fingerprint:
            try:
                await self.http.bulk_upsert_global_commands(self.application_id or 0, payload)
            except DISCORD_FAULTS as error:
                log.error("Discord did not take the slash commands; the next start tries again: %s", error)
            else:
                await referee.remember("commands", fingerprint)

    @tasks.loop(seconds=1)
    async def _ticker(self) -> None:
        uptime = self.referee.uptime
        hearing = self.is_ready() and not self._shards_down
        if hearing and (not self.scheduler.online or self.config.clock() > uptime.last_beat + FROZEN):
            self.scheduler.online = False
            with suppress(StoreError):
                await uptime.come_back()
                self.scheduler.online = True
        self.scheduler.online &= hearing
        self.scheduler.beat()

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_down.add(shard)

    async def on_shard_ready(self, shard: int) -> None:
        self._shards_down.discard(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._shards_down.discard(shard)

    async def tick(self) -> bool:
        """Do all that is due, and say whether anything was posted."""
        sent = self.sender.api.sent
        self.scheduler.beat()
        await self.scheduler.settle()
        return self.sender.api.sent != sent

    async def repost(self) -> None:
        """Post every open lobby and turn again, where messages do not outlast a restart."""
        await openings.post_all_again(self.referee)
        await self.tick()

    async def close(self) -> None:
        self._ticker.cancel()
        async with self.referee.locks("closing"):
            if self.referee.is_open:
                await self.scheduler.finish(PATIENCE_AT_STOP)
                if self.scheduler.online:
                    with suppress(StoreError):
                        await self.referee.uptime.beat(force=True)
                await self.referee.close()
        await super().close()
