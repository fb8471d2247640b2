"""Runs the real entry point against a loopback server: `launcher HOST:PORT drawn|blank SEED [ARGUMENTS]`."""

import asyncio
import random
import secrets
import sys

import discord
import yarl
from discord.state import ConnectionState

from tests.support import tripwire
from tests.support.pictures import BLANK_ART


def aim_at(address):
    assert address.startswith("127.0.0.1:"), "No test may try the real service"
    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")


def hurry():
    """Shorten discord.py's own waits: for more servers at start-up, and before it reconnects."""
    ConnectionState.guild_ready_timeout = property(lambda _: 0.05, lambda *_: None)
    discord.backoff.ExponentialBackoff.delay = lambda _: 0.2
    discord.Client.before_identify_hook = lambda *_, **__: asyncio.sleep(0)


if __name__ == "__main__":
    _, address, pictures, seed, *arguments = sys.argv
    aim_at(address)
    hurry()
    tripwire.lay()
    secrets.randbits = random.Random(seed).getrandbits
    if pictures == "blank":
        sys.modules.update(BLANK_ART)
    sys.argv = ["chasqui-bot", *arguments]

    from chasqui.cli.main import main

    main()
