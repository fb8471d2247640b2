"""One server does everything at once, and another plays on: `python -m bench.fairness`.

The bot runs in its own process and draws real boards. The loopback server keeps Discord's rate limits.
"""

import argparse
import asyncio
import itertools
import os
import sqlite3
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from bench.rush import ends_the_turn
from db.results import save_standing
from engine.games import KEYS
from model.results import Standing
from tests.support.loopback import Loopback
from tests.support.rates import Rates
from tests.support.remote import RemoteGame, read

RATED, NIGHT, ASKERS, COMPUTER_TABLES = 2000, 200, 20, 30
QUIET_TABLES = 4
PAUSE = 5.0
"""The mean of the seconds that a person of the busy server lets pass between two deeds."""


async def _confirm_to_post(loopback: Any, games: list[Any], samples: int) -> list[float]:
    times = []
    for game in itertools.islice(itertools.cycle(games), samples):
        while not ends_the_turn(game):
            await game.type_move()
            await game.caught_up()
        (screen, move), posted = await game.build(), asyncio.get_running_loop().create_future()

        async def note(method: str, path: str, _: object, game: Any = game, posted: Any = posted) -> None:
            if (method, path) == ("POST", f"/channels/{game.thread.id}/messages") and not posted.done():
                posted.set_result(time.perf_counter())

        await asyncio.sleep(0.3)
        loopback.after_request, start = note, time.perf_counter()
        await screen.tap("Confirm")
        times.append(await posted - start)
        game.expect_made(move)
        await game.caught_up()
    return times


def _rate_many(loopback: Any) -> None:
    rng = Random(1)
    with closing(sqlite3.connect(loopback.database)) as connection, connection:
        for key, user in itertools.product(KEYS, range(1, RATED + 1)):
            waits = [rng.randrange(90_000) for _ in range(200)]
            standing = Standing(user, f"Person {user}", rng.uniform(10, 40), 3, 20, 5, 20, waits)
            connection.execute(*save_standing(loopback.server.id, key, standing)[:2])


async def _again_and_again(deed: Callable[[], Awaitable[object]], times: list[float]) -> None:
    """A deed that gives None found nothing to do."""
    rng = Random(id(deed))
    while True:
        await asyncio.sleep(rng.uniform(0, 2 * PAUSE))
        start = time.perf_counter()
        if await deed() is not None:
            times.append(time.perf_counter() - start)


async def _busy_server(loopback: Any) -> tuple[Callable[[], Awaitable[object]], list[tuple[str, Any]]]:
    """What starts its night, and what its people keep doing."""
    people = [loopback.person(f"Guest {number}") for number in range(NIGHT)]
    await people[0].slash("night", game=KEYS[0], at="in 2 hours")
    [card] = await loopback.until(lambda: loopback.channel.posts)
    for person in people[1:]:
        await person.tap("Sign up", on=card)
    deeds: list[tuple[str, Any]] = [("/stats", lambda who=who: who.slash("stats")) for who in people[:ASKERS]]
    for number in range(COMPUTER_TABLES):
        game = RemoteGame(loopback, KEYS[number % len(KEYS)], computer=True)
        game.level = "Expert"
        await game.open()

        async def move(game: Any = game) -> object:
            # Not waiting for the post: thirty tables that poll would slow the server that does the timing.
            if (table := game.table).to_act and table.seats[table.to_act[0]].user:
                person, _, chosen = game.next_move()
                return await person.slash("move", move=game.rules.write(chosen))
            return None

        deeds.append(("moves against expert", move))
    stranger = loopback.person("Stranger")
    deeds += [("/forget", lambda: stranger.forge("1:forget:0:0:", on=card))] * 3
    _rate_many(loopback)
    return lambda: people[0].tap("Start now", on=card), deeds


def _figures(times: list[float]) -> tuple[float, float]:
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


async def measure(loopback: Any, samples: int) -> float:
    await loopback.start()
    start_night, deeds = await _busy_server(loopback)
    other = loopback.add_server("Other")
    games = [
        await RemoteGame(loopback, KEYS[n % len(KEYS)], server=other).open() for n in range(QUIET_TABLES)
    ]
    await loopback.until(lambda: not read(loopback, "SELECT 1 FROM outbox"))
    await loopback.bot.terminate()
    await loopback.start(pictures=True)
    await asyncio.sleep(5)
    loopback.rates, done = Rates(), defaultdict[str, list[float]](list)
    await _confirm_to_post(loopback, games, len(games))
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f} beforehand")
    idle = await _confirm_to_post(loopback, games, samples)

    with closing(sqlite3.connect(loopback.database)) as backup:
        backup.execute("BEGIN").execute("SELECT count(*) FROM moves").fetchall()
        began, own = time.monotonic(), time.process_time()
        tasks = [asyncio.ensure_future(start_night())]
        tasks += [asyncio.create_task(_again_and_again(deed, done[name])) for name, deed in deeds]
        busy = await _confirm_to_post(loopback, games, samples)
        for task in tasks:
            if task.done():
                task.result()
            task.cancel()
    share = (time.process_time() - own) / (time.monotonic() - began)
    print(f"The loopback server itself used {share:.0%} of a core")
    print(f"Meanwhile, in {time.monotonic() - began:.0f} s, the busy server had:")
    print(f"  {len(loopback.channel.threads)} tables of the night opened")
    for what, times in sorted(done.items()):
        median, slowest = 1000 * statistics.median(times or [0]), 1000 * max(times, default=0)
        print(f"  {len(times)} {what}, answered in {median:.0f} ms at the median and {slowest:.0f} at most")
    ratios = []
    for name, quiet, loud in zip(("Median", "95th percentile"), _figures(idle), _figures(busy), strict=True):
        ratios.append(loud / quiet)
        print(f"{name}: {loud / quiet:.2f} times ({1000 * loud:.0f} ms against {1000 * quiet:.0f} ms)")
    return max(ratios)


async def run(samples: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        async with Loopback(Path(folder)) as loopback:
            return await measure(loopback, samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=60, help="turns timed, idle and again under load")
    if asyncio.run(run(parser.parse_args().samples)) > 2:
        raise SystemExit("The other server was held up by more than twice.")


if __name__ == "__main__":
    main()
