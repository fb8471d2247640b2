"""The bot: its parts, its start and its stop."""

import json
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import discord
from discord.ext import commands, tasks

from chasqui.cogs import routing
from chasqui.cogs.away import Away
from chasqui.cogs.board import Board
from chasqui.cogs.call import Interaction
from chasqui.cogs.courier import Courier
from chasqui.cogs.faults import DISCORD_FAULTS
from chasqui.cogs.game import Game
from chasqui.cogs.guide import Guide
from chasqui.cogs.lookout import Lookout
from chasqui.cogs.night import Nights
from chasqui.cogs.play import Play
from chasqui.cogs.screens import digest
from chasqui.cogs.settings import Settings
from chasqui.cogs.stats import Stats
from chasqui.cogs.vocabulary import Vocabulary
from chasqui.db.errors import StoreError
from chasqui.db.store import Store
from chasqui.referee import openings, troubles
from chasqui.referee.referee import Referee
from chasqui.referee.runner import Runner
from engine.chance import SEED_BITS

log = logging.getLogger(__name__)

FEATURES = (Game, Play, Board, Guide, Away, Settings, Nights, Stats)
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


@dataclass(frozen=True)
class Config:
    database: Path
    editions: Path | None = None
    clock: Callable[[], float] = time.time
    ticking: bool = True
    """Without its own loop, the bot needs `tick()` to be called."""
    seeds: Callable[[], int] = lambda: secrets.randbits(SEED_BITS)
    local: bool = False
    """The local table shows one channel, so games get no threads."""
    effort: int = 100


class Chasqui(commands.AutoShardedBot):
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
        self.referee = Referee(Store(config.database), config.clock, config.seeds, config.effort)
        self.courier = Courier(self)
        self.runner = Runner(self.referee, self.courier.deliver)
        self._shards_down: set[int] = set()

    async def setup_hook(self) -> None:
        await self.referee.open()
        await self.courier.postbox.open()
        with suppress(StoreError):
            for table in await self.referee.store.tables.set_aside():
                await troubles.look_again(self.referee, table)
        await self.add_cog(Lookout(self))
        for feature in FEATURES:
            await self.add_cog(feature())
        await self._sync_commands()
        if not self.config.local:
            link = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
            log.info("Invite the bot to a server with %s", link)
        if self.config.ticking:
            self._ticker.start()

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord allows few new commands a day."""
        vocabulary, store = Vocabulary(), self.referee.store
        payload = [
            await each.get_translated_payload(self.tree, vocabulary) for each in self.tree.get_commands()
        ]
        fingerprint = digest([str(self.application_id), json.dumps(payload, sort_keys=True)])
        if self.config.local or await store.recall("commands") != fingerprint:
            try:
                await self.http.bulk_upsert_global_commands(self.application_id or 0, payload)
            except DISCORD_FAULTS as error:
                log.error("Discord did not take the slash commands; the next start tries again: %s", error)
            else:
                await store.remember("commands", fingerprint)

    @tasks.loop(seconds=1)
    async def _ticker(self) -> None:
        uptime = self.referee.uptime
        hearing = self.is_ready() and not self._shards_down
        if hearing and (not self.runner.online or self.config.clock() > uptime.last_beat + FROZEN):
            self.runner.online = False
            with suppress(StoreError):
                await uptime.come_back()
                self.runner.online = True
        self.runner.online &= hearing
        self.runner.beat()

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_down.add(shard)

    async def on_shard_ready(self, shard: int) -> None:
        self._shards_down.discard(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._shards_down.discard(shard)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await routing.click(interaction)

    async def tick(self) -> bool:
        """Do all that is due, and say whether anything was posted."""
        sent = self.courier.postbox.sent
        self.runner.beat()
        await self.runner.settle()
        return self.courier.postbox.sent != sent

    async def repost(self) -> None:
        """Post every open lobby and turn again, where messages do not outlast a restart."""
        await self.referee.store.outbox.forget_messages()
        for table in await self.referee.store.tables.all_open():
            async with self.referee.at(table) as sitting:
                openings.post_again(sitting)
        await self.tick()

    async def close(self) -> None:
        self._ticker.cancel()
        async with self.referee.locks("closing"):
            if self.referee.store.is_open:
                await self.runner.finish(PATIENCE_AT_STOP)
                if self.runner.online:
                    with suppress(StoreError):
                        await self.referee.uptime.beat(force=True)
                await self.referee.close()
        await super().close()
