"""What a move and a timer cost in a large database, against a small one: `python -m bench.scale`.

Both are filled with copies of real games, whole logs included, and a tenth of them are running. Only the
referee and the store are timed: Discord and drawing cost the same at any size, and would hide a difference.
Memory is that of the real bot in its own process. The large database needs about 5 GB of temporary space.
"""

import argparse
import asyncio
import itertools
import json
import os
import sqlite3
import statistics
import sys
import tempfile
import time
from asyncio.subprocess import PIPE
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path

import msgspec

from bench.rush import peak_memory
from db import outbox, tables
from engine.chance import Rng
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.moves import settle_options
from engine.players import choose
from model.clocks import HOUR
from model.mailboxes import Mailbox, Venue
from model.table import Seat, Table
from referee import openings, upkeep
from referee.delivery import Delivery
from referee.referee import Referee
from referee.scheduler import Scheduler
from referee.sitting import Sitting
from referee.tables import lobby, timers, turns
from tests.support.loopback import Loopback
from tests.support.process import ROOT
from tests.support.remote import RemoteGame

SMALL = 1000
PLAYERS = 4
MOVES_SO_FAR = 40
GAMES_A_SERVER = 50
GAMES_A_PERSON = 20


class Host:
    """A referee with its own clock, whose posts go nowhere."""

    def __init__(self, path: Path) -> None:
        self.path, self.now = path, time.time()
        self.referee = Referee(path, lambda: self.now, itertools.count(1).__next__, effort=1)
        self.scheduler = Scheduler(self.referee, self._discard, self._tell_host)
        self.running: list[int] = []
        self.posts = 0

    async def _discard(self, place: int) -> None:
        delivery = Delivery(self.referee)
        while queued := await delivery.next_for(place):
            await delivery.sent(queued, await self.referee.mailbox(place), None)
            self.posts += 1

    async def _tell_host(self, text: str) -> bool:
        print(text)
        return True

    async def tick(self) -> None:
        self.scheduler.look_for_work()
        await self.scheduler.settle()

    async def move(self, table: int) -> None:
        async with self.referee.at(table) as sitting:
            seat = sitting.table.to_act[0]
            turns.make_move(
                sitting, seat, choose(sitting.game, "easy", sitting.view(seat), Rng(table)), "person"
            )
        await self.tick()

    async def _play(self, key: str, moves: int) -> Sitting:
        game, referee = game_named(key), self.referee
        table = Table(
            guild=1,
            game=key,
            edition=await referee.store.tables.keep_edition(load_edition(game)),
            edition_name="standard",
            options=settle_options(game, {}),
            pace="daily",
            language="en",
            seats=[Seat(user, f"Player {user}") for user in range(1, PLAYERS + 1)],
        )
        await openings.open_lobby(referee, table, Venue(channel=1))
        async with referee.at(table.id) as sitting:
            lobby.start(sitting, referee.seeds)
        while (sitting := await referee.look(table.id)).table.to_act and sitting.table.logged < moves:
            await self.move(table.id)
        return sitting

    async def fill(self, games: int) -> None:
        await self.referee.open()
        running = [await self._play(key, MOVES_SO_FAR) for key in KEYS]
        finished = [await self._play(key, 1 << 30) for key in KEYS]
        for sitting in finished:
            await self.referee.store.logs.pack(sitting.table.id)
        first = len(running) + len(finished) + 1
        with closing(sqlite3.connect(self.path)) as connection:
            for number in range(first, games + 1):
                models = finished if number % 10 else running
                _copy(connection, models[number // 10 % len(KEYS)], number, games)
                if number % 500 == 0:
                    connection.commit()
            connection.execute("UPDATE counters SET last = ?", (games,))
            connection.commit()
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self.running = list(range(10, games + 1, 10))
        Rng(1).shuffle(self.running)


def _copy(connection: sqlite3.Connection, model: Sitting, number: int, games: int) -> None:
    table = msgspec.json.decode(msgspec.json.encode(model.table), type=Table)
    table.id = table.mailbox = number
    table.guild, table.version = 2 + number // GAMES_A_SERVER, 1
    for index, seat in enumerate(table.seats):
        seat.user = 10 + number // GAMES_A_PERSON * PLAYERS + index
        if seat.waiting_since:
            # Spread out, so that their reminders fall due one at a time.
            seat.waiting_since -= HOUR * (number / games + 1)
    wake_at = timers.wake_at(Sitting(table, model.codec, b"", model.now, []))
    place = outbox.save_mailbox(Mailbox(number, table.guild, channel=number))
    for sql, values, _ in (tables.save(table, wake_at), *tables.save_members(table), place):
        connection.execute(sql, values)
    connection.execute(
        "UPDATE tables SET state = (SELECT state FROM tables WHERE id = ?) WHERE id = ?",
        (model.table.id, number),
    )
    connection.execute(
        "INSERT INTO moves SELECT ?, number, seat, maker, text, events, revealed, at, undone, state"
        " FROM moves WHERE table_id = ?",
        (number, model.table.id),
    )
    connection.execute(
        "INSERT INTO packed_logs SELECT ?, data FROM packed_logs WHERE table_id = ?", (number, model.table.id)
    )


async def _a_move(host: Host, sample: int) -> float:
    start = time.perf_counter()
    await host.move(host.running[sample % len(host.running)])
    return time.perf_counter() - start


async def _an_idle_tick(host: Host, sample: int) -> float:
    start = time.perf_counter()
    await host.tick()
    return time.perf_counter() - start


async def _a_tick_with_a_reminder(host: Host, sample: int) -> float:
    [(host.now,)] = await host.referee.store.read("SELECT min(wake_at) FROM tables WHERE wake_at IS NOT NULL")
    posts = host.posts
    seconds = await _an_idle_tick(host, sample)
    assert host.posts == posts + 1
    return seconds


async def _compare(
    name: str, measure: Callable[[Host, int], Awaitable[float]], hosts: list[Host], samples: int
) -> float:
    """In turns, so that both meet the same load."""
    pairs = [[await measure(host, sample) for host in hosts] for sample in range(samples)]
    small, large = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"{name}: {large / small:.2f} times ({1000 * large:.2f} ms against {1000 * small:.2f} ms)")
    return float(large / small)


async def _during_a_backup(host: Host) -> None:
    before = statistics.median([await _a_move(host, sample) for sample in range(200)])
    start, times = time.perf_counter(), []
    backup = asyncio.create_task(upkeep.back_up(host.referee))
    for sample in itertools.count(200):
        times.append(await _a_move(host, sample))
        if (await asyncio.wait([backup], timeout=0.2))[0]:
            break
    backup.result()
    print(
        f"A move during a backup of {time.perf_counter() - start:.0f} s:"
        f" {statistics.median(times) / before:.2f} times, and {1000 * max(times):.0f} ms at most"
    )


async def _status(database: Path) -> float:
    start, settings = time.perf_counter(), os.environ | {"CHASQUI_DB": str(database)}
    process = await asyncio.create_subprocess_exec(
        sys.executable, ROOT / "bot.py", "status", "--json", env=settings, stdout=PIPE, stderr=PIPE
    )
    assert json.loads((await process.communicate())[0])["open_games"]
    return time.perf_counter() - start


async def _memory(folder: Path) -> str:
    """After a whole game of each title with real pictures, and everything that is imported late."""
    async with Loopback(folder) as loopback:
        bot = await loopback.start(pictures=True)
        for key in KEYS:
            game = await RemoteGame(loopback, key, computer=True).open()
            while game.table.is_open:
                await game.type_move()
                await game.caught_up()
        for locale in ("es-ES", "de"):
            game.people[0].speak(locale)
            await game.people[0].slash("board")
            await game.people[0].slash("away", until="mañana")
        return peak_memory(bot.process.pid)


async def run(games: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        hosts = small, large = [Host(Path(folder) / name) for name in ("small.db", "chasqui.db")]
        await small.fill(SMALL)
        await large.fill(games)
        size = large.path.stat().st_size
        print(f"{games:,} games against {SMALL:,}: {size / 1e9:.1f} GB, {size / games / 1e3:.0f} KB a game")
        sql = (
            "SELECT max(length(data) + length(doc) + length(state)) FROM packed_logs JOIN tables ON id ="
            " table_id"
        )
        print(f"The largest finished game: {(await small.referee.store.read(sql))[0][0] / 1e3:.1f} KB")
        ratios = [
            await _compare("An idle tick", _an_idle_tick, hosts, 500),
            await _compare("A tick that fires a reminder", _a_tick_with_a_reminder, hosts, 90),
            await _compare("A move", _a_move, hosts, 500),
        ]
        await _during_a_backup(large)
        print(f"`status` answers in {await _status(large.path):.2f} s, the program's start included")
        for host in hosts:
            await host.referee.close()
        print(f"The bot's peak memory on the large database: {await _memory(Path(folder))}")
    return max(ratios) <= 1.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    if not asyncio.run(run(parser.parse_args().games)):
        raise SystemExit("The large database is more than 1.5 times slower.")


if __name__ == "__main__":
    main()
