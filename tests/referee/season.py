"""Whole seasons of a league on the real bot, in which people vanish, come, go and are forgotten."""

import itertools
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

from cogs.app import Chasqui
from cogs.ui.bot import Config
from engine.chance import Rng
from engine.players import choose
from referee.club import points
from referee.club.leagues import Leagues
from referee.tables.seats import show_up
from referee.tables.turns import make_move
from tests.referee.watch import DAY
from tests.support.world import World


async def think_not_at_all(game, level, view, seed):
    return choose(game, "random", view, Rng(seed))


class Season:
    def __init__(self, key, seed, database, people):
        self.key, self.rng, self.database = key, Random(f"season {key} {seed}"), database
        self.seeds, self.size, self.counts = itertools.count(seed * 1000), people, Counter()

    def make_bot(self, world):
        bot = Chasqui(Config(self.database, clock=world.time, ticking=False, seeds=self.seeds.__next__))
        bot.referee.computers.choose = think_not_at_all
        return bot

    def read(self, sql):
        with closing(sqlite3.connect(self.database)) as database:
            return database.execute(sql).fetchall()

    async def league(self):
        return await self.world.bot.referee.activity(Leagues).find(self.world.server.id, 1)

    def press(self, person, action, key=""):
        return person.forge(f"1:{action}:0:1:{key}", on=self.card)

    async def play_on(self):
        """At each table, those who are still there move until it waits for someone who is not."""
        moved = False
        for (table,) in self.read("SELECT id FROM tables WHERE is_open"):
            async with self.world.bot.referee.at(table) as sitting:
                while sitting.table.to_act:
                    seat = sitting.table.to_act[0]
                    if (user := sitting.table.seats[seat].user) not in self.there:
                        break
                    move = choose(sitting.game, "random", sitting.view(seat), Rng(sitting.table.logged))
                    make_move(sitting, show_up(sitting, user), move, "person")
                    moved = True
        return moved

    async def something_happens(self):
        rng, person = self.rng, self.rng.choice(self.people)
        deed = rng.choice(
            ["vanish", "vanish", "join", "newcomer", "leave", "away", "forget", "void", "restart"]
        )
        self.counts[deed] += 1
        if deed == "vanish":
            self.there.discard(person.id)
        elif deed == "newcomer":
            self.people.append(person := self.world.person(f"Late {len(self.people)}"))
            self.there.add(person.id)
            await self.press(person, "league-join")
        elif deed in ("join", "leave"):
            await self.press(person, f"league-{deed}")
        elif deed == "away":
            await person.forge(
                f"1:away:0:{self.world.time() + rng.choice((2, 30)) * DAY:.0f}:0", on=self.card
            )
        elif deed == "forget":
            await self.press(person, "forget")
        elif deed == "void":
            await self.press(self.moderator, "league-rule", f"void.{rng.randint(1, 8)}")
        else:
            await self.world.restart(minutes=rng.choice((0, 300)))

    async def check(self):
        league = await self.league()
        assert [(fixture.table,) for fixture in league.fixtures] == self.read("SELECT id FROM tables")
        for number in {fixture.round for fixture in league.fixtures}:
            seated = [
                each for fixture in league.fixtures if fixture.round == number for each in fixture.entrants
            ]
            assert seated and len(seated) == len(set(seated)), "a round was dealt twice, or to nobody"
        return league

    async def run(self):
        rng, world = self.rng, self.world
        self.people = [world.person(f"Guest {number}") for number in range(self.size)]
        self.moderator = world.person("Mo", moderator=True)
        options = {
            "pace": rng.choice(("daily", "daily", "live", "relaxed")),
            "rounds": rng.choice((2, 3, 3, 6)),
        }
        await self.people[0].slash("league new", game=self.key, seats=rng.randint(2, 5), **options)
        self.card, ghost = world.channel.last, self.people[-1]
        for person in self.people[1:]:
            await self.press(person, "league-join")
        self.there = {person.id for person in self.people[:-1]}
        await self.press(self.people[0], "league-start")
        began, happenings = world.time(), self.size
        while (league := await self.check()).status == "playing":
            # Each round in full, a holiday before each, and the restarts.
            assert world.time() - began < league.rounds * (league.round_length + 31 * DAY), (
                "the season has stalled"
            )
            if happenings and rng.random() < 0.1:
                happenings -= 1
                await self.something_happens()
            elif not await self.play_on():
                [(soonest,)] = self.read(
                    "SELECT min(wake_at) FROM (SELECT wake_at FROM tables UNION SELECT wake_at FROM leagues)"
                )
                world.discord.clock.advance(max(0, soonest - world.time()) + 0.001)
            await world.tick()
        podiums = [post for post in world.channel.posts if "🥇" in post.text]
        assert len(podiums) == 1 and "Final standings" in self.card.now.text
        for fixture in (each for each in league.fixtures if not each.void):
            assert sum(score.points for score in fixture.scores.values()) <= points.DRAW * fixture.size
            unearned = fixture.scores.get(league.number_of(ghost.id))
            if (await world.bot.referee.look(fixture.table)).table.result:
                assert not unearned, "someone who never moved has a result"
        self.counts.update(
            seasons=1, rounds=league.round, tables=len(league.fixtures), people=len(self.people)
        )


async def one_season(key, seed, folder, people):
    season = Season(key, seed, folder / f"season-{key}-{seed}.db", people)
    async with World(season.make_bot) as season.world:
        await season.run()
    return season.counts
