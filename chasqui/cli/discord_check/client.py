"""The check's connection, its report, and what all of its steps use."""

import asyncio
import re
import secrets
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress

import discord

from chasqui.cli.connecting import CONNECTION_FAULTS, why_not_connected
from cogs.discord_errors import ALREADY_ANSWERED
from cogs.messages import pictures
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Attachment, Item, button
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.moves import start
from render.contract import Scene
from render.i18n.catalogue import translator

PATIENCE = 60
REPORT = "this is not as Chasqui expects; please send this report with a bug report"


class Failed(Exception):
    """What was seen, and how to mend it."""


async def board(seed: int) -> list[Attachment]:
    """As a turn's post has it."""
    game = game_named(KEYS[0])
    view = game.view(start(game, load_edition(game), 2, {}, seed).state, None)
    if not (files := await pictures.scene(game.key, Scene(view, ("One", "Two"), translator("en")))):
        raise Failed("no board could be drawn; `chasqui-bot doctor` says why")
    return files


class Check(discord.Client):
    channel: discord.TextChannel

    def __init__(self) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
        )
        self.nonce = secrets.token_hex(6)
        self.emoji: discord.Emoji | None = None
        self.faults: list[str] = []
        self.leftovers = AsyncExitStack()
        self._presses: asyncio.Queue[discord.Interaction] = asyncio.Queue()

    async def step(self, name: str, work: Callable[[], Awaitable[str | None]], mend: str = REPORT) -> bool:
        try:
            print(f"ok    {name:26} {await work() or 'passed'}", flush=True)
            return True
        except Failed as error:
            text = str(error)
        except discord.HTTPException as error:
            advice = "try again later" if error.status >= 500 else mend
            if error.code == ALREADY_ANSWERED:
                advice = "another program with this token answered first; stop the bot, and check again"
            text = f"Discord answered {error.status}, code {error.code}; {advice}"
        except CONNECTION_FAULTS as error:
            text = why_not_connected(error)
        print(f"MEND  {name:26} {re.sub(r'[0-9]{15,}', '[id]', text)}", flush=True)
        self.faults.append(name)
        return False

    def at_the_end(self, delete: Callable[[], Awaitable[object]]) -> None:
        async def unless_gone() -> None:
            with suppress(discord.NotFound):
                await delete()

        self.leftovers.push_async_callback(unless_gone)

    def button(self, label: str) -> Item:
        ref = Ref("doctor", key=f"{self.nonce}-{label}")
        return button(label, ref, emoji=str(self.emoji) if self.emoji else None)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._presses.put_nowait(interaction)

    async def press(self, where: str, *labels: str) -> tuple[discord.Interaction, str]:
        """Waits for one of those buttons, and says which it was."""
        print(f"      Press “{labels[0]}” {where}, within {PATIENCE} seconds.", flush=True)
        awaited = {self.button(label).custom_id: label for label in labels}
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while True:
                    interaction = await self._presses.get()
                    if label := awaited.get(str(dict(interaction.data or {}).get("custom_id"))):
                        return interaction, label
        raise Failed(
            "no press arrived; if you did press, empty Interactions Endpoint URL in the developer portal"
        )
