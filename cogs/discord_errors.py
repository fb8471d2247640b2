"""What Discord's errors mean."""

import aiohttp
import discord

from model.table import Trouble


class LockedThread(Exception):
    """Discord would let a bot with Manage Threads post there, but the players could not answer."""


DISCORD_FAULTS = (LockedThread, discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
TOO_MANY_EDITS = 30046
OPENING_TOO_FAST = 40003
TOO_LARGE = 40005
ALREADY_ANSWERED = 40060
MISSING_ACCESS = 50001
MISSING_PERMISSIONS = 50013
ARCHIVED = 50083
THREAD_EXISTS = 160004
LOCKED = 160005


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def trouble_of(error: BaseException) -> Trouble:
    """What a failed request says of the channel. Only "unreachable" may pass with nobody mending anything."""
    if isinstance(error, LockedThread):
        return "locked"
    if not isinstance(error, discord.HTTPException):
        return "unreachable"
    if error.status >= 500 or error.status in (401, 429) or error.code in (TOO_MANY_EDITS, OPENING_TOO_FAST):
        return "unreachable"
    if error.code in (ARCHIVED, LOCKED):
        return "locked"
    if error.code in (200000, 200001):  # AutoMod
        return "refused"
    return "gone" if error.status == 404 else "forbidden" if error.status == 403 else "refused"
