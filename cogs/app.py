"""The bot: its parts, its start and its stop."""

import asyncio
import json
import logging
from contextlib import suppress
from importlib.metadata import version
from typing import Any

import discord
import msgspec
from cachetools import LRUCache, TTLCache
from discord import app_commands
from discord.ext import tasks

from cogs.delivery.channel_events import ChannelEvents
from cogs.delivery.outbox_sender import OutboxSender
from cogs.discord_errors import DISCORD_FAULTS
from cogs.features import (
    agreements,
    away,
    board,
    find,
    forget,
    help,
    history,
    lobby,
    lobby_terms,
    my_games,
    notes,
    plan,
    play,
    rules,
    seats,
    try_again,
    typed_moves,
    undo,
)
from cogs.features.league import posts as league_posts
from cogs.features.league.commands import LeagueCommands
from cogs.features.learn.commands import Learn
from cogs.features.night import posts as night_posts
from cogs.features.night.commands import GameNight
from cogs.features.review.commands import Reviews
from cogs.features.settings.defaults import Defaults
from cogs.features.settings.personal import Settings
from cogs.features.stats.commands import Stats
from cogs.messages import pictures
from cogs.messages.button_ids import digest
from cogs.messages.command_names import CommandTranslator
from cogs.messages.emojis import Icons
from cogs.messages.screens import CONTENT, clip
from cogs.ui.bot import Bot, ClubPosts, Config, LastAskers, invite_link
from cogs.ui.router import Router
from cogs.ui.slash import WhichGame
from cogs.ui.uplink import Uplink
from model.clocks import MINUTE
from model.errors import StoreError
from model.posts import Damage, Digest, LobbyCall
from model.pulse import PULSE, Pulse
from referee import recovery
from referee.club.digests import Digests
from referee.club.leagues import Leagues
from referee.club.lobby_calls import LobbyCalls
from referee.club.nights import Nights
from referee.club.ratings import Ratings
from referee.referee import Referee
from referee.scheduler import Scheduler
from render.i18n.catalogue import tr_later
from render.words.safety import escape

log = logging.getLogger(__name__)

FEATURES = (
    WhichGame,
    lobby.Lobby,
    lobby_terms.LobbyTerms,
    find.Find,
    play.Play,
    typed_moves.TypedMoves,
    plan.Plan,
    try_again.TryAgain,
    notes.Notes,
    undo.Undo,
    board.Board,
    my_games.MyGames,
    agreements.Agreements,
    seats.Seats,
    away.Away,
    Settings,
    Defaults,
    forget.Forget,
    Learn,
    rules.Rules,
    help.Help,
    history.History,
    Reviews,
    Stats,
    GameNight,
    LeagueCommands,
)
ACTIVITIES = (Ratings, Nights, Leagues, LobbyCalls, Digests)
CLUB_POSTS: ClubPosts = {
    Damage: agreements.damage_notice,
    Digest: my_games.digest,
    LobbyCall: find.lobby_call,
    **night_posts.POSTS,
    **league_posts.POSTS,
}
"""How each post that needs no table to load is put into words."""
PATIENCE_AT_STOP = 20


class Chasqui(Bot):
    def __init__(self, config: Config) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
        )
        self.config = config
        self.referee = Referee(config.database, config.clock, config.seeds, config.effort)
        self.referee.activities += [activity(self.referee) for activity in ACTIVITIES]
        self.icons, self.names_seen = Icons(self.referee.clock), LRUCache(20_000)
        self._art: asyncio.Task[object] | None = None
        self.uplink, self.pictures_shown = Uplink(config.clock), LRUCache(1000)
        self.members_seen = TTLCache(1000, MINUTE, config.clock)
        self.last_askers = LastAskers(self.referee.clock)
        self.sender = OutboxSender(self, CLUB_POSTS)
        self.scheduler = Scheduler(self.referee, self.sender.deliver, self._tell_host)
        self._shards_down: set[int] = set()

    async def setup_hook(self) -> None:
        await self.referee.open()
        self._pulse = Pulse(version("chasqui-bot"), self.referee.clock())
        await self.referee.remember(PULSE, msgspec.json.encode(self._pulse).decode())
        await self.sender.api.open()
        await recovery.start_up(self.referee)
        await self.add_features()
        await self._sync_commands()
        if not self.config.local:
            log.info("Invite the bot to a server with %s", invite_link(self))
        if self.config.ticking:
            self._ticker.start()
            self._art = asyncio.create_task(self.prepare_art())

    async def prepare_art(self) -> dict[int, bytes]:
        """Draw the scenery before anyone waits for it, and upload the icons. Gives them by emoji id."""
        await pictures.warm_up()
        return await self._upload_icons()

    async def _upload_icons(self) -> dict[int, bytes]:
        # Five a second leave room, within Discord's rate, for the posts that a start may have waiting.
        return await self.icons.upload(self, pause=0.2 if self.config.ticking else 0)

    def _beat(self) -> None:
        self.scheduler.beat()
        if self.icons.is_due:
            self.scheduler.on_the_side("icons", 0, self._upload_icons)

    async def add_features(self) -> None:
        for cog in (ChannelEvents(self), Router(), *(feature() for feature in FEATURES)):
            await self.add_cog(cog)
        game = app_commands.Group(name="game", description=tr_later("Start and manage games"))
        for command in self.tree.get_commands():
            if isinstance(command, app_commands.Command) and command.extras.get("under") == game.name:
                self.tree.remove_command(command.name)
                game.add_command(command)
        self.tree.add_command(game)

    async def command_payload(self) -> list[dict[str, Any]]:
        names = CommandTranslator()
        return [await each.get_translated_payload(self.tree, names) for each in self.tree.get_commands()]

    async def _tell_host(self, text: str) -> bool:
        """False if it is worth trying again."""
        if self.config.host:
            try:
                channel = await self.create_dm(discord.Object(self.config.host))
                await channel.send(clip(escape(text), CONTENT))
            except DISCORD_FAULTS as error:
                log.warning("Could not send CHASQUI_HOST a direct message: %r", error)
                return False
        return True

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord allows few new commands a day."""
        referee, payload = self.referee, await self.command_payload()
        fingerprint = digest([str(self.application_id), json.dumps(payload, sort_keys=True)])
        self.command_ids = {}
        with suppress(ValueError):  # If the note is damaged, Discord is asked again.
            self.command_ids = json.loads(await referee.recall("command ids") or "{}")
        if self.config.local or not self.command_ids or await referee.recall("commands") != fingerprint:
            try:
                taken = await self.http.bulk_upsert_global_commands(self.application_id or 0, payload)
            except DISCORD_FAULTS as error:
                log.error("Discord did not take the slash commands; the next start tries again: %s", error)
            else:
                self.command_ids = {each["name"]: str(each["id"]) for each in taken}
                await referee.remember("command ids", json.dumps(self.command_ids))
                await referee.remember("commands", fingerprint)

    @tasks.loop(seconds=1)
    async def _ticker(self) -> None:
        uptime = self.referee.uptime
        uptime.watch()
        hearing = self.is_ready() and not self._shards_down
        if hearing and (not self.scheduler.online or uptime.has_missed_beats):
            self.scheduler.online = False
            with suppress(StoreError):
                await recovery.come_back(self.referee)
                self.scheduler.online = True
        self.scheduler.online &= hearing
        self._beat()
        await self._note_pulse()

    async def _note_pulse(self) -> None:
        was, now = self._pulse, self.referee.clock()
        connected_at = (was.connected_at or now) if self.scheduler.online else None
        if (pulse := Pulse(was.version, was.started_at, connected_at, len(self.guilds))) != was:
            with suppress(StoreError):
                await self.referee.remember(PULSE, msgspec.json.encode(pulse).decode())
                self._pulse = pulse

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_down.add(shard)

    async def on_shard_ready(self, shard: int) -> None:
        self._shards_down.discard(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._shards_down.discard(shard)

    async def tick(self) -> bool:
        """Do all that is due, and say whether anything was posted."""
        sent = self.sender.api.sent
        self._beat()
        await self.scheduler.settle()
        return self.sender.api.sent != sent

    async def repost(self) -> None:
        """Post every open lobby and turn again, where messages do not outlast a restart."""
        await recovery.post_all_again(self.referee)
        await self.tick()

    async def close(self) -> None:
        self._ticker.cancel()
        if self._art:
            self._art.cancel()
        async with self.referee.locks("closing"):
            if self.referee.is_open:
                await self.scheduler.finish(PATIENCE_AT_STOP)
                if self.scheduler.online:
                    with suppress(StoreError):
                        await self.referee.uptime.beat(force=True)
                await self.referee.close()
        await super().close()
