"""What every feature may use of the bot. `cogs/app.py` puts the features in."""

import secrets
import time
from collections.abc import Awaitable, Callable, Mapping, MutableMapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import discord
from cachetools import TTLCache
from discord.ext import commands

from cogs.messages.emojis import Icons
from cogs.messages.screens import Outgoing
from cogs.ui.uplink import Uplink
from engine.chance import SEED_BITS
from model.clocks import MINUTE
from model.mailboxes import Mailbox
from model.table import Table
from referee.referee import Referee
from referee.scheduler import Scheduler

ASKER_REMEMBERED_FOR = 2 * MINUTE
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)

Tell = Callable[[Table], Awaitable[None]]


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
    host: int | None = None
    """Who gets a direct message when a backup fails."""


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


class LastAskers:
    """Who has just used each table. If its posts fail, a private answer to them needs no permission."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._askers = TTLCache[int, Tell](10_000, ASKER_REMEMBERED_FOR, timer=clock)

    def note(self, table: int, tell: Tell) -> None:
        self._askers[table] = tell

    async def tell_trouble(self, table: Table) -> None:
        if tell := self._askers.pop(table.id, None):
            await tell(table)


class Bot(commands.AutoShardedBot):
    config: Config
    referee: Referee
    scheduler: Scheduler
    last_askers: LastAskers
    names_seen: MutableMapping[tuple[int, int], str]
    """By server and user."""
    command_ids: dict[str, str]
    """By the command's or group's name."""
    icons: Icons
    members_seen: MutableMapping[tuple[int, int], bool]
    """Who has just been found to be in a server, by server and user."""
    uplink: Uplink
    pictures_shown: MutableMapping[int, list[str]]
    """The names of the pictures in the latest private messages, by message."""


Interaction = discord.Interaction[Bot]
ClubPosts = Mapping[type, Callable[[Bot, Any, Mailbox], Awaitable[Outgoing | None]]]
"""How each kind of post that belongs to no table is put into words."""
