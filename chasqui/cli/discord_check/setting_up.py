"""What the host and the server's owner have set up: the application, and the channel's permissions."""

import asyncio
import io
from contextlib import suppress
from datetime import timedelta
from functools import partial
from pathlib import Path

import discord
from PIL import Image

from chasqui.cli.discord_check.client import PATIENCE, REPORT, Check, Failed
from cogs.app import Chasqui
from cogs.messages.emojis import emoji_name
from cogs.ui.bot import PERMISSIONS, Config

IN_DIRECT_MESSAGES = 1


def _title(permission: str) -> str:
    return permission.replace("read_messages", "view_channel").replace("_", " ").title()


class SettingUp:
    def __init__(self, check: Check) -> None:
        self._check = check

    async def reach(self, token: str, channel: int) -> bool:
        step = self._check.step
        invite = "invite the bot to that server, let it view the channel, and check the channel's id"
        return (
            await step("log in", partial(self._check.login, token))
            and await step("gateway", self._connect)
            and await step("channel", partial(self._find_channel, channel), invite)
        )

    async def run(self) -> None:
        step = self._check.step
        await step("install settings", self._install_settings)
        for permission in (name for name, needed in PERMISSIONS if needed):
            await step(_title(permission), partial(self._has, permission))
        await step("register commands", self._register)
        await step("members may use them", self._members_may)
        await step("an emoji", self._emoji, "if the application has 2,000 emojis, delete some in the portal")
        await step("an event", self._event, "allow Create Events, or take it away to do without events")

    async def _connect(self) -> None:
        check = self._check
        self._gateway = asyncio.create_task(check.connect(reconnect=False))
        ready = asyncio.create_task(check.wait_until_ready())
        await asyncio.wait([self._gateway, ready], timeout=PATIENCE, return_when=asyncio.FIRST_COMPLETED)
        ready.cancel()
        if self._gateway.done():
            self._gateway.result()
        if not check.is_ready():
            raise Failed("Discord's gateway did not answer; let this machine open WebSocket connections")

    async def _find_channel(self, number: int) -> None:
        channel, known = await self._check.fetch_channel(number), self._check.get_channel(number)
        if not isinstance(channel, discord.TextChannel) or not isinstance(known, discord.TextChannel):
            raise Failed("that is no text channel of a server; name one, not a thread, a forum or a category")
        self._check.channel = known

    async def _install_settings(self) -> str | None:
        application = await self._check.application_info()
        if application.interactions_endpoint_url:
            raise Failed("empty Interactions Endpoint URL, on the portal's General Information page")
        if application.bot_require_code_grant:
            raise Failed("turn Requires OAuth2 Code Grant off, on the portal's Bot page")
        for_servers = application.guild_integration_config
        offered = (for_servers and for_servers.oauth2_install_params) or application.install_params
        if application.custom_install_url or not application.bot_public or not offered:
            return "passed: Discord offers no install link of its own"
        page = "on the portal's Installation page, under Guild Install"
        if "bot" not in offered.scopes:
            raise Failed(f"Add App would give a server the commands and no bot; add the scope `bot` {page}")
        lacking = [_title(name) for name, needed in PERMISSIONS & ~offered.permissions if needed]
        if lacking and not offered.permissions.administrator:
            raise Failed(f"add {', '.join(lacking)} {page}")
        return None

    async def _has(self, permission: str) -> None:
        channel = self._check.channel
        if not getattr(channel.permissions_for(channel.guild.me), permission):
            raise Failed("allow it for the bot's role, in the server's roles or the channel's permissions")

    async def _register(self) -> str:
        # Never logged in, so its database is never opened.
        bot, check = Chasqui(Config(Path())), self._check
        await bot.add_features()
        payload = await bot.command_payload()
        taken = await check.http.bulk_upsert_global_commands(check.application_id or 0, payload)
        if any(IN_DIRECT_MESSAGES not in (each.get("contexts") or ()) for each in taken):
            raise Failed(f"not all of them are offered in direct messages; {REPORT}")
        return f"passed: {len(taken)} commands"

    async def _members_may(self) -> None:
        """Whoever runs this is probably an administrator, whom none of it stops."""
        channel, application = self._check.channel, self._check.application_id or 0
        guild = channel.guild
        roles = [role for role in guild.roles if not (role.managed or role.permissions.administrator)]
        present = [rights for rights in map(channel.permissions_for, roles) if rights.view_channel]
        for needed in ("use_application_commands", "send_messages_in_threads") if present else ():
            if not any(getattr(rights, needed) for rights in present):
                raise Failed(
                    f"no ordinary role has {_title(needed)} in this channel; allow it for the players"
                )
        with suppress(discord.NotFound):  # Nothing is overridden.
            found = await self._check.http.get_application_command_permissions(
                application, guild.id, application
            )
            allowed = {int(each["id"]): each["permission"] for each in found["permissions"]}
            # The server's id stands for everyone, and one less for every channel.
            here = allowed.get(channel.id, allowed.get(guild.id - 1, True))
            if not here or not any(allowed.get(role.id, role.is_default()) for role in roles):
                raise Failed("the server has turned them off here, under Server Settings, Integrations")

    async def _emoji(self) -> None:
        check, picture = self._check, io.BytesIO()
        Image.new("RGB", (128, 128), "teal").save(picture, "PNG")
        name = emoji_name("check", check.nonce.encode())
        emoji = await check.create_application_emoji(name=name, image=picture.getvalue())
        check.at_the_end(emoji.delete)
        if emoji not in await check.fetch_application_emojis():
            raise Failed(f"the new emoji is not in the list; {REPORT}")
        check.emoji = emoji

    async def _event(self) -> str | None:
        channel = self._check.channel
        if not channel.guild.me.guild_permissions.create_events:
            return "not tried: without Create Events, game nights do without one"
        start = discord.utils.utcnow() + timedelta(days=30)
        event = await channel.guild.create_scheduled_event(
            name="Chasqui's check",
            start_time=start,
            end_time=start + timedelta(hours=1),
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=channel.jump_url,
        )
        listed = await channel.guild.fetch_scheduled_events(with_counts=False)
        await event.delete()
        if not any(each.location == channel.jump_url for each in listed):
            raise Failed(f"the event cannot be found by its link; {REPORT}")
        return None
