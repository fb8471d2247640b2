"""`doctor --discord`: tries on Discord itself all that the bot assumes of it.

It opens no database, and its report holds no token, id or name, so it can go into a bug report.
"""

import asyncio
import logging
import re
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from platform import python_version

import discord

from chasqui.cli.connecting import CONNECTION_FAULTS, why_not_connected
from chasqui.cli.errors import CommandError
from chasqui.cli.settings import GET_A_TOKEN, Settings
from cogs.app import Chasqui
from cogs.discord_errors import ALREADY_ANSWERED, code_of
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Attachment, Screen, button
from cogs.ui.bot import PERMISSIONS, Config
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.moves import start
from render import games
from render.contract import Scene
from render.i18n.catalogue import translator

PATIENCE = 60
REPORT = "this is not as Chasqui expects; please send this report with a bug report"


class Failed(Exception):
    """What was seen, and how to mend it."""


def _board(seed: int) -> Attachment:
    game = game_named(KEYS[0])
    view = game.view(start(game, load_edition(game), 2, {}, seed).state, None)
    picture = games.painter(game.key).board(Scene(view, ("One", "Two"), translator("en")))
    return Attachment(f"board.{picture.extension}", picture.data, "A board, to try Chasqui")


class Check(discord.Client):
    def __init__(self, channel: int) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
        )
        self._channel_id, self._nonce = channel, secrets.token_hex(6)
        self._ref = Ref("doctor", key=self._nonce)
        self._posted: list[discord.Message] = []
        self._thread: discord.Thread | None = None
        self._pressed = asyncio.Event()
        self._answer_fault: BaseException | None = None
        self.faults: list[str] = []

    async def step(self, name: str, work: Callable[[], Awaitable[str | None]], mend: str = REPORT) -> bool:
        try:
            print(f"ok    {name:26} {await work() or 'passed'}", flush=True)
            return True
        except Failed as error:
            text = str(error)
        except discord.HTTPException as error:
            advice = "try again later" if error.status >= 500 else mend
            text = f"Discord answered {error.status}, code {error.code}; {advice}"
        except CONNECTION_FAULTS as error:
            text = why_not_connected(error)
        print(f"MEND  {name:26} {re.sub(r'[0-9]{15,}', '[id]', text)}", flush=True)
        self.faults.append(name)
        return False

    async def _connect(self) -> None:
        self._gateway = asyncio.create_task(self.connect(reconnect=False))
        ready = asyncio.create_task(self.wait_until_ready())
        await asyncio.wait([self._gateway, ready], timeout=PATIENCE, return_when=asyncio.FIRST_COMPLETED)
        ready.cancel()
        if self._gateway.done():
            self._gateway.result()
        if not self.is_ready():
            raise Failed("Discord's gateway did not answer; let this machine open WebSocket connections")

    async def _find_channel(self) -> None:
        channel = await self.fetch_channel(self._channel_id)
        known = self.get_channel(self._channel_id)
        if not isinstance(channel, discord.TextChannel) or not isinstance(known, discord.TextChannel):
            raise Failed("that is no text channel of a server; name one, not a thread, a forum or a category")
        self._channel = known

    async def _has(self, permission: str) -> None:
        if not getattr(self._channel.permissions_for(self._channel.guild.me), permission):
            raise Failed("allow it for the bot's role, in the server's roles or the channel's permissions")

    async def _register(self) -> str:
        # Never logged in, so its database is never opened.
        bot = Chasqui(Config(Path()))
        await bot.add_features()
        taken = await self.http.bulk_upsert_global_commands(
            self.application_id or 0, await bot.command_payload()
        )
        return f"passed: {len(taken)} commands"

    async def _post(self) -> None:
        screen = Screen("Chasqui is checking this channel.", files=[await asyncio.to_thread(_board, 1)])
        self._posted.append(await self._channel.send(**screen.fields("files"), silent=True))
        if not self._posted[0].attachments:
            raise Failed(f"the post has no picture; {REPORT}")

    async def _edit(self) -> None:
        screen = Screen("Chasqui is still checking.", files=[await asyncio.to_thread(_board, 2)])
        if len((await self._posted[0].edit(**screen.fields("attachments"))).attachments) != 1:
            raise Failed(f"the new picture did not replace the old; {REPORT}")

    async def _open_thread(self) -> None:
        self._thread = await self._posted[0].create_thread(
            name="Chasqui's check", auto_archive_duration=10080
        )
        if self._thread.id != self._posted[0].id:
            raise Failed(f"the thread has not its message's id; {REPORT}")

    async def _repeat_nonce(self) -> None:
        screen = Screen("Press this to finish the check.", [[button("Press me", self._ref)]])
        for _ in range(2):
            self._posted.append(
                await (self._thread or self._channel).send(**screen.fields("files"), nonce=self._nonce)
            )
        if self._posted[-1].id != self._posted[-2].id:
            raise Failed(f"the repeat was posted twice; {REPORT}")
        self._posted.pop()

    async def _read_history(self) -> None:
        async for message in (self._thread or self._channel).history(limit=20):
            if message.id == self._posted[-1].id and self._nonce in repr(message.components):
                return
        raise Failed("the history lacks the bot's own post or its button; allow Read Message History")

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if dict(interaction.data or {}).get("custom_id") == self._ref.custom_id:
            try:
                await interaction.response.edit_message(content="Thank you.", view=None)
            except CONNECTION_FAULTS as error:
                self._answer_fault = error
            self._pressed.set()

    async def _await_press(self) -> None:
        where = "the new thread" if self._thread else "the channel"
        print(f"      Press the button in {where}, within {PATIENCE} seconds.", flush=True)
        try:
            await asyncio.wait_for(self._pressed.wait(), PATIENCE)
        except TimeoutError:
            raise Failed(
                "no press arrived; if you did press, empty Interactions Endpoint URL in the developer portal"
            ) from None
        if self._answer_fault and code_of(self._answer_fault) == ALREADY_ANSWERED:
            raise Failed("another program with this token answered first; stop the bot, and check again")
        if self._answer_fault:
            raise self._answer_fault

    async def _clean_up(self) -> str:
        for message in reversed(self._posted):
            with suppress(discord.NotFound):
                await message.delete()
        if self._thread:
            try:
                await self._thread.delete()
            except discord.Forbidden:
                await self._thread.edit(archived=True)
                return "passed; the empty thread is archived, and only a moderator can delete it"
        return "passed"

    async def run_steps(self, token: str) -> None:
        step = self.step
        invite = "invite the bot to that server, let it view the channel, and check the channel's id"
        if not (
            await step("log in", partial(self.login, token))
            and await step("gateway", self._connect)
            and await step("channel", self._find_channel, invite)
        ):
            return
        for permission in (name for name, needed in PERMISSIONS if needed):
            name = permission.replace("read_messages", "view_channel").replace("_", " ").title()
            await step(name, partial(self._has, permission))
        await step("register commands", self._register)
        try:
            if await step(
                "post a board", self._post, "allow Send Messages and Attach Files, and check AutoMod"
            ):
                await step("edit it", self._edit)
                await step(
                    "open a thread", self._open_thread, "allow Create Public Threads, or archive old threads"
                )
                if await step("repeat a nonce", self._repeat_nonce, "allow Send Messages in Threads"):
                    await step("read the history", self._read_history, "allow Read Message History")
                    await step(
                        "a button's press", self._await_press, "this machine answers too slowly; try again"
                    )
        finally:
            await step("clean up", self._clean_up, "delete the check's messages and thread by hand")


async def _check(token: str, channel: int) -> list[str]:
    async with Check(channel) as check:
        await check.run_steps(token)
    return check.faults


def check_discord(settings: Settings, channel: int) -> None:
    if not settings.token:
        raise CommandError(f"there is no DISCORD_TOKEN: {GET_A_TOKEN}")
    settings.check_token()
    # The library's own log names servers and channels.
    logging.disable(logging.CRITICAL)
    print(f"Chasqui's check of Discord, with discord.py {version('discord.py')} on Python {python_version()}")
    if faults := asyncio.run(_check(settings.token, channel)):
        raise CommandError(f"to be mended: {', '.join(faults)}")
