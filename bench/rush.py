"""Many tables move in the same instant: `python -m bench.rush`.

The bot runs in its own process and draws real boards. The loopback server enforces Discord's three seconds
and its rate limits, and takes its share of the same machine.
"""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from engine.games import KEYS
from engine.moves import apply
from tests.support.loopback import Loopback
from tests.support.rates import Rates
from tests.support.remote import RemoteGame, keep_queued_posts

DEADLINE = 3
TABLES_A_SERVER = 20


def ends_the_turn(game: Any) -> bool:
    _, view, move = game.next_move()
    return view.seat not in apply(game.rules, game.state, view.seat, move).state.board.to_act


async def _lay_tables(loopback: Any, tables: int) -> list[tuple[Any, Any, Any]]:
    """Games of both titles, each with a screen whose Confirm ends a turn, and that move."""
    laid = []
    for number in range(tables):
        if number % TABLES_A_SERVER == 0:
            server = loopback.add_server(f"Server {number}")
        game = await RemoteGame(loopback, KEYS[number % len(KEYS)], server=server).open()
        while not ends_the_turn(game):
            await game.type_move()
            await game.caught_up()
        laid.append((game, *await game.build()))
    return laid


def peak_memory(pid: int) -> str:
    status = Path(f"/proc/{pid}/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next(
        (f"{int(line.split()[1]) // 1024} MB" for line in lines if line.startswith("VmHWM")), "unknown"
    )


async def rush(loopback: Any, tables: int, pictures: bool) -> bool:
    await loopback.start()
    keep_queued_posts(loopback)
    laid = await _lay_tables(loopback, tables)
    await loopback.bot.terminate()
    bot = await loopback.start(pictures=pictures)
    # A running bot has drawn each game before, and has its backdrops at hand.
    for game, *_ in laid[: len(KEYS)]:
        await game.people[0].go(game.thread).slash("board")

    posted: list[float] = []

    async def note_post(method: str, path: str, _: object) -> None:
        if method == "POST" and path.endswith("/messages"):
            posted.append(time.monotonic())

    loopback.rates, loopback.after_request, loopback.patience = Rates(), note_post, 600
    loopback.discord.answer_seconds = DEADLINE
    loopback.waits.clear()
    load, start = os.getloadavg()[0], time.monotonic()
    clicks = asyncio.gather(*(screen.tap("Confirm") for _, screen, _ in laid))
    await loopback.until(lambda: len(loopback.waits) >= tables)
    waits = loopback.waits
    print(f"{tables} tables, {os.cpu_count()} cores, load average {load:.1f} beforehand")
    print(f"Acknowledged after {statistics.median(waits):.2f} s (median), {max(waits):.2f} s (slowest)")
    if max(waits) >= DEADLINE:
        clicks.cancel()
        return False
    await clicks
    print(f"All moves confirmed after {time.monotonic() - start:.1f} s")
    await loopback.until(lambda: len(posted) >= tables)
    busiest = max(sum(at <= other < at + 1 for other in posted) for at in posted)
    print(f"All posted after {posted[-1] - start:.1f} s, at most {busiest} in any second")
    print(f"Requests refused for their rate: {loopback.rates.refused}")
    print(f"The bot's peak memory: {peak_memory(bot.process.pid)}")
    for game, _, move in laid:
        game.expect_made(move)
        game.check_posts()
    return not loopback.rates.refused


async def run(tables: int, pictures: bool) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        async with Loopback(Path(folder)) as loopback:
            return await rush(loopback, tables, pictures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument(
        "--blank", action="store_true", help="draw no boards, so that only Discord's rates hold"
    )
    arguments = parser.parse_args()
    if not asyncio.run(run(arguments.tables, not arguments.blank)):
        raise SystemExit("Discord's limits were not kept.")


if __name__ == "__main__":
    main()
