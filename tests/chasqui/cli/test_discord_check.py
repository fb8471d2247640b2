"""`doctor --discord`, against the loopback server alone."""

import asyncio
import re
import ssl
import sys
from types import SimpleNamespace

import aiohttp
import discord
import pytest
import yarl

from chasqui.cli import discord_check
from chasqui.cli.connecting import why_not_connected
from tests.support.loopback import TOKEN
from tests.support.pictures import BLANK_ART


async def press_when_asked(loopback, person):
    while True:
        await asyncio.sleep(0.01)
        for place in (loopback.channel, *loopback.channel.threads):
            asked = any("GET" in call and call.endswith("/messages") for call in loopback.discord.calls)
            if asked and place.posts and "Press me" in place.last.buttons:
                return await person.tap("Press me", on=place.last)


async def test_the_real_command_passes_cleans_up_and_tells_no_secret(loopback):
    ana = loopback.person("Ana")
    loopback.bot = doctor = await loopback.launch(arguments=["doctor", "--discord", str(loopback.channel.id)])
    await press_when_asked(loopback, ana)
    assert await doctor.wait() == 0, doctor.output
    steps = [line[6:32].strip() for line in doctor.stdout.splitlines() if line.startswith("ok")]
    assert steps[:3] == ["log in", "gateway", "channel"] and len(steps) == 3 + 7 + 8
    assert not loopback.channel.posts and not any(thread.posts for thread in loopback.threads)
    assert "game" in loopback.commands and list(loopback.folder.iterdir()) == []
    assert not re.search(rf"{TOKEN}|[0-9]{{15}}|Friends|Ana", doctor.output)


@pytest.fixture
def check(loopback, monkeypatch, capsys):
    """The same steps in this process, which is far quicker."""
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://{loopback.address}/api/v10")
    gateway = yarl.URL(f"ws://{loopback.address}/gateway")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    for name, module in BLANK_ART.items():
        monkeypatch.setitem(sys.modules, name, module)
    loopback.bot = SimpleNamespace(ending=asyncio.Future(), running=True, output="")

    async def check(*, token=TOKEN, channel=loopback.channel.id, press=True):
        pressing = asyncio.create_task(
            press_when_asked(loopback, loopback.person("Ana")) if press else asyncio.sleep(0)
        )
        async with discord_check.Check(channel) as client:
            client._connection.guild_ready_timeout = 0.01
            await client.run_steps(token)
        pressing.cancel()
        return "\n".join(line for line in capsys.readouterr().out.splitlines() if line.startswith("MEND"))

    return check


@pytest.mark.parametrize(
    ("code", "on", "said"),
    [
        (50001, "GET /channels/*[0-9]", "channel .*invite the bot"),
        (50001, "PUT /applications/*", "register commands .*bug report"),
        (200000, "post", "post a board .*AutoMod"),
        (503, "edit", "edit it .*try again later"),
        (160006, "thread", "open a thread .*archive old threads"),
        (50001, "history", "read the history .*Read Message History"),
        (10062, "answer", "a button's press .*too slowly"),
        (50013, "DELETE /channels/*/messages/*", "clean up .*by hand"),
    ],
)
async def test_each_step_that_discord_refuses_says_how_to_mend_it(loopback, check, code, on, said):
    loopback.fail(code, on)
    assert re.fullmatch(f"MEND  {said}.*", await check())


async def test_a_wrong_token_and_a_wrong_kind_of_channel(loopback, check):
    assert re.fullmatch("MEND  log in .*Reset Token.*", await check(token="a.b.c"))
    assert "no text channel" in await check(channel=loopback.server.add_channel("talk", "forum").id)


async def test_a_gateway_that_refuses(loopback, check):
    loopback.gateway.token = "another"
    assert re.fullmatch("MEND  gateway .*Reset Token.*", await check())


async def test_a_missing_permission_is_named(loopback, check):
    loopback.channel.deny("embed_links")
    assert re.fullmatch("MEND  Embed Links .*allow it.*", await check())


async def test_a_nonce_that_does_not_hold(loopback, check):
    loopback.discord.nonce_seconds = 0
    assert re.fullmatch("MEND  repeat a nonce .*posted twice.*", await check())
    assert not any(thread.posts for thread in loopback.threads)


async def test_a_press_that_never_comes(check, monkeypatch):
    await_press = discord_check.Check._await_press

    def impatiently(self):
        monkeypatch.setattr(discord_check, "PATIENCE", 0.01)
        return await_press(self)

    monkeypatch.setattr(discord_check.Check, "_await_press", impatiently)
    assert re.fullmatch("MEND  a button's press .*Endpoint URL.*", await check(press=False))


@pytest.mark.parametrize(
    ("platform", "cause", "mend"),
    [
        ("darwin", "unable to get local issuer certificate", "Install Certificates.command"),
        ("linux", "unable to get local issuer certificate", "ca-certificates"),
        ("darwin", "certificate is not yet valid", "date and time"),
    ],
)
def test_missing_certificates_are_not_blamed_on_the_network(monkeypatch, platform, cause, mend):
    monkeypatch.setattr(sys, "platform", platform)
    error = ssl.SSLCertVerificationError()
    error.verify_message = cause
    assert mend in why_not_connected(aiohttp.ClientConnectorCertificateError(None, error))
