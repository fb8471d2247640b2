"""Games played to their end while the bot is killed again and again."""

import asyncio
import itertools
import random
import signal
from collections import Counter

from engine.games import KEYS
from tests.support.remote import RemoteGame, keep_queued_posts
from tests.support.tripwire import AFTER_COMMIT, BEFORE_COMMIT

MOMENTS = ("at random", "before a commit", "after a commit", "after Discord took a post")


class Ordeal:
    """Any loss raises AssertionError. `peace` is the most requests that the bot makes undisturbed."""

    def __init__(self, loopback, *, kills, tables, seed, peace, pictures=False):
        self.loopback, self.kills, self.tables = loopback, kills, tables
        self.peace, self.pictures = peace, pictures
        self.rng = random.Random(seed)
        self.counts = Counter()
        self._killing = True
        # No repeat is ever caught by its nonce, as after a long outage.
        loopback.discord.nonce_seconds = 0

    async def run(self):
        await self._start()
        keep_queued_posts(self.loopback)
        async with asyncio.TaskGroup() as group:
            group.create_task(self._kill_again_and_again())
            for number in range(self.tables):
                group.create_task(self._play_games(number, random.Random(self.rng.random())))
        assert await self.loopback.bot.terminate() == 0
        for process in self.loopback.processes:
            assert " ERROR " not in process.output and "Traceback" not in process.output, process.output
        return self.counts

    async def _start(self):
        # The bot would rightly wait ever longer after so many logins.
        self.loopback.database.with_suffix(".db.logins").unlink(missing_ok=True)
        await self.loopback.start(seed=self.rng.getrandbits(32), pictures=self.pictures)

    async def _kill_again_and_again(self):
        for moment in itertools.islice(itertools.cycle(MOMENTS), self.kills):
            bot, calls = self.loopback.bot, self.loopback.discord.calls
            # Counted in requests, so that as much is played on a busy machine as on an idle one.
            due = len(calls) + self.rng.randint(0, self.peace)
            await self.loopback.until(lambda calls=calls, due=due: len(calls) >= due)
            if moment == "at random":
                await asyncio.sleep(self.rng.uniform(0, 0.05))
                bot.send(signal.SIGKILL)
            elif moment == "after Discord took a post":
                self.loopback.after_request = self._kill_on_a_post
            else:
                bot.send(BEFORE_COMMIT if moment == "before a commit" else AFTER_COMMIT)
            assert await bot.wait() == -signal.SIGKILL, bot.output
            self.counts[f"kills {moment}"] += 1
            await self._start()
        self._killing = False

    async def _kill_on_a_post(self, method, path, body):
        if method == "POST" and path.startswith("/channels/"):
            self.loopback.after_request = None
            await self.loopback.bot.kill()

    async def _play_games(self, number, rng):
        key = KEYS[number % len(KEYS)]
        while self._killing:
            game = await RemoteGame(self.loopback, key, computer=rng.random() < 0.5).open()
            while game.table.is_open:
                await rng.choice([game.tap_move, game.type_move])(rng.choice(["easy", "random"]))
                await game.caught_up()
            assert game.logged() == game.made
            self.counts[f"games of {key} finished"] += 1
            self.counts["moves by people"] += len(game.made)
            self.counts["turn posts"] += game.check_posts()
            moves = await game.check_record()
            self.counts["moves in all"] += moves
            self.counts += {f"unanswered moves found {found}": n for found, n in game.unanswered.items()}
