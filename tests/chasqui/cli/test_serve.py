"""The real entry point, as its own process, against the loopback server."""

import asyncio
import json
import signal
import socket
import time

from chasqui.cli.logins import Logins
from tests.support.loopback import TOKEN
from tests.support.process import BotProcess


async def refusal(bot):
    assert await bot.wait() == 2
    [line] = bot.output.splitlines()
    return line


async def test_it_starts_from_a_windows_env_file_refuses_a_twin_and_stops_on_sigterm(loopback):
    (loopback.folder / ".env").write_text(
        f'discord_token = "{TOKEN}"\r\nCHASQUI_LOG=Debug', encoding="utf-16"
    )
    bot = await loopback.launch(env={"DISCORD_TOKEN": None})
    await loopback.until(lambda: loopback.gateway.identifies and "oauth2/authorize" in bot.output)
    assert "another Chasqui is running" in await refusal(await loopback.launch())
    assert await bot.terminate() == 0
    assert bot.stderr.endswith("Stopped\n")
    assert TOKEN not in bot.output
    warning, *others = [line for line in bot.output.splitlines() if "WARNING" in line]
    assert others == []
    assert f"new, empty database: {loopback.folder}" in warning and "Traceback" not in bot.output


async def test_a_bad_token_is_one_line(loopback):
    line = await refusal(await loopback.launch(env={"DISCORD_TOKEN": "a.wrong.one"}))
    assert "Discord refused DISCORD_TOKEN" in line and "a.wrong.one" not in line


async def test_no_network_is_one_line(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        bot = await BotProcess.start(address, tmp_path, {"DISCORD_TOKEN": TOKEN})
        assert "cannot reach Discord" in await refusal(bot)


async def test_after_many_failures_it_waits_before_logging_in_and_ctrl_c_ends_the_wait(loopback):
    logins = Logins(loopback.folder / f"{loopback.database.name}.logins", TOKEN)
    for _ in range(20):
        logins.tried(time.time())
    bot = await loopback.launch()
    await loopback.until(lambda: "before logging in" in bot.stderr)
    bot.send(signal.SIGINT)
    assert await bot.wait() == 0
    assert loopback.discord.calls == []


async def test_status_knows_a_running_bot_from_one_that_was_killed(loopback, chasqui):
    def status():
        return json.loads(chasqui("status --json").out)

    bot = await loopback.start()
    while not (report := status())["ok"]:
        assert bot.running and report["running"], report
        await asyncio.sleep(0.1)
    assert report["connected"] and report["servers"] == 1
    await bot.kill()
    assert status()["problems"] == ["the bot is not running"]
