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

from chasqui.cli.connecting import why_not_connected
from chasqui.cli.discord_check import client, presses, run
from tests.support.loopback import TOKEN
from tests.support.pictures import BLANK_ART
from tests.support.strict import INVITE_PERMISSIONS

PRESSES = ("Press me", "Another board", "Keep it", "Yes, write to me", "Finish")


async def press_when_asked(loopback, person, labels=PRESSES):
    def offering(label):
        places = (loopback.channel, *loopback.channel.threads, person.dms)
        return next((s for place in places for s in place.newest_first(person) if label in s.buttons), None)

    presses = []
    for label in labels:
        while not (screen := offering(label)):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        presses.append(asyncio.create_task(person.tap(label, on=screen)))
        await asyncio.sleep(0.01)
    for press in presses:
        press.cancel()


async def test_the_real_command_passes_cleans_up_and_tells_no_secret(loopback):
    ana = loopback.person("Ana")
    loopback.bot = doctor = await loopback.launch(arguments=["doctor", "--discord", str(loopback.channel.id)])
    await press_when_asked(loopback, ana)
    assert await doctor.wait() == 0, doctor.output
    steps = [line[6:32].strip() for line in doctor.stdout.splitlines() if line.startswith("ok")]
    assert steps[:3] == ["log in", "gateway", "channel"] and len(steps) == 3 + 12 + 7 + 5 + 1
    assert not loopback.channel.posts and not any(thread.posts for thread in loopback.threads)
    assert not ana.dms.posts and not loopback.discord.application_emojis
    assert re.search(r"a tap with a picture +passed: \d+ KB in [.\d]+ s", doctor.stdout)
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

    async def check(*, token=TOKEN, channel=loopback.channel.id, labels=PRESSES):
        pressing = asyncio.create_task(press_when_asked(loopback, loopback.person("Ana"), labels))
        async with client.Check() as bot:
            bot._connection.guild_ready_timeout = 0.01
            await run.run_steps(bot, token, channel)
        pressing.cancel()
        check.report = capsys.readouterr().out
        return "\n".join(line for line in check.report.splitlines() if line.startswith("MEND"))

    return check


@pytest.mark.parametrize(
    ("code", "on", "said"),
    [
        (50001, "GET /channels/*[0-9]", "channel .*invite the bot"),
        (50001, "PUT /applications/*", "register commands .*bug report"),
        (200000, "post", "post a card .*AutoMod"),
        (503, "edit", "edit it .*try again later"),
        (160006, "thread", "open a thread .*archive old threads"),
        (50001, "history", "read the history .*Read Message History"),
        (10062, "answer", "a private answer .*too slowly"),
        (40060, "answer", "a private answer .*another program"),
        (503, "POST /applications/*/emojis", "an emoji .*try again later"),
        (50007, "dm", "a direct message .*Privacy Settings"),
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
    loopback.channel.deny("read_message_history")
    assert re.match("MEND  Read Message History .*allow it.*", await check())


async def test_a_nonce_that_does_not_hold(loopback, check):
    loopback.discord.nonce_seconds = 0
    assert re.fullmatch("MEND  repeat a nonce .*posted twice.*", await check())
    assert not any(thread.posts for thread in loopback.threads)


async def test_a_press_that_never_comes(check, monkeypatch):
    monkeypatch.setattr(client, "PATIENCE", 0.01)
    assert re.fullmatch("MEND  a private answer .*Endpoint URL.*", await check(labels=()))


async def test_a_picture_that_an_edit_loses(check):
    said = await check(labels=(*PRESSES[:3], "No, it has gone"))
    assert re.fullmatch("MEND  an edit that keeps it .*lost the picture.*", said)


async def test_a_slow_line_passes_by_deferring_and_an_event_is_tried_if_allowed(loopback, check, monkeypatch):
    monkeypatch.setattr(presses, "FAST", 0)
    loopback.server.give_bot_a_role("create_events")()
    assert not await check() and "deferred first" in check.report
    assert re.search("an event +passed", check.report)
    assert not loopback.discord.guilds[loopback.server.id].scheduled_events


@pytest.mark.parametrize(
    ("portal", "said"),
    [
        (
            {"scopes": ["applications.commands"], "permissions": "0"},
            "commands and no bot; add the scope `bot`",
        ),
        (
            {"permissions": str(INVITE_PERMISSIONS - discord.Permissions.attach_files.flag)},
            "add Attach Files on",
        ),
    ],
)
async def test_an_install_link_that_would_not_do(loopback, check, portal, said):
    loopback.discord.portal["integration_types_config"]["0"]["oauth2_install_params"] |= portal
    assert re.fullmatch(f"MEND  install settings .*{said}.*", await check())


async def test_members_who_may_not_use_commands(loopback, check):
    backend, server = loopback.discord, loopback.server
    everyone_off = [{"id": str(server.id), "type": 1, "permission": False}]
    backend.set_command_permissions(server.id, backend.application_id, everyone_off)
    assert re.fullmatch("MEND  members may use them .*Integrations", await check())
    rights = discord.Permissions(view_channel=True, send_messages_in_threads=True).value
    backend.edit_role(server.id, server.member_role, {"permissions": rights})
    assert re.fullmatch("MEND  members may use them .*Use Application Commands.*", await check())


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
