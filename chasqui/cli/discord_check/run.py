"""The steps in their order."""

import asyncio
import logging
from importlib.metadata import version
from platform import python_version

from chasqui.cli.discord_check.client import Check
from chasqui.cli.discord_check.posts import Posts
from chasqui.cli.discord_check.presses import Presses
from chasqui.cli.discord_check.setting_up import SettingUp
from chasqui.cli.errors import CommandError
from chasqui.cli.settings import GET_A_TOKEN, Settings


async def run_steps(check: Check, token: str, channel: int) -> None:
    if not await (setting_up := SettingUp(check)).reach(token, channel):
        return
    try:
        await setting_up.run()
        if await Posts(check).run():
            await Presses(check).run()
    finally:
        await check.step("clean up", check.leftovers.aclose, "delete the check's messages and thread by hand")


async def _faults(token: str, channel: int) -> list[str]:
    async with Check() as check:
        await run_steps(check, token, channel)
    return check.faults


def check_discord(settings: Settings, channel: int) -> None:
    if not settings.token:
        raise CommandError(f"there is no DISCORD_TOKEN: {GET_A_TOKEN}")
    settings.check_token()
    # The library's own log names servers and channels.
    logging.disable(logging.CRITICAL)
    print(f"Chasqui's check of Discord, with discord.py {version('discord.py')} on Python {python_version()}")
    if faults := asyncio.run(_faults(settings.token, channel)):
        raise CommandError(f"to be mended: {', '.join(faults)}")
