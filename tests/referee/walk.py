"""People who do anything at all, at random, to tables of the real bot. `Watch` checks every step."""

import asyncio
import itertools
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, closing
from random import Random

from cogs.app import Chasqui
from cogs.messages.button_ids import Ref
from cogs.ui.bot import Config
from engine.chance import Rng
from engine.players import choose
from model.posts import Note, Reminder, TablePost
from tests.cogs.playing import Game, start_game, typed
from tests.referee.watch import DAY, HOUR, Watch
from tests.support.world import World

PACES = ("daily", "daily", "live", "relaxed")
ZONES = ("UTC", "Europe/Berlin", "America/New_York", "Asia/Kolkata", "Pacific/Auckland")
MOST_WAKES = 40
ELSEWHERE = ("Cancel", "Back", "Hint", "Standing orders", "Board", "Rule", "Undo", "Next game")
DEEDS = {
    "move": 16, "wait": 16, "tap": 8, "vote": 8, "plan": 5, "undo": 5, "propose": 6, "away": 4, "play": 3,
    "orders": 2, "settings": 2, "replace": 3, "take": 4, "offer": 1, "resign": 1, "nudge": 1, "leave": 1,
    "restart": 1, "race": 6,
}  # fmt: skip
ALONE = ("wait", "leave", "restart", "race")


async def think_little(game, level, view, seed):
    return choose(game, "easy", view, Rng(seed))


class Walk:
    def __init__(self, key, seed, database):
        self.key, self.rng, self.database = key, Random(f"{key} {seed}"), database
        self.seeds = itertools.count(seed * 100)
        self.counts, self.watches, self.sent, self.screens = Counter(), {}, defaultdict(list), []
        self.gone, self.wakes, self.sheet = set(), 0, None

    def make_bot(self, world):
        bot = Chasqui(Config(self.database, clock=world.time, ticking=False, seeds=self.seeds.__next__))
        send, wake = bot.sender.api.send, bot.referee.wake

        async def note_send(queued, place, outgoing):
            message = await send(queued, place, outgoing)
            if isinstance(queued.post, TablePost) and place.id > 0:
                self.sent[queued.post.table].append((queued.post, world.place(place.spot).last))
            return message

        async def count_wake(table):
            self.wakes += 1
            assert self.wakes < MOST_WAKES, "a timer is due for ever"
            await wake(table)

        bot.sender.api.send, bot.referee.wake = note_send, count_wake
        bot.referee.computers.choose = think_little
        return bot

    def stored_wakes(self):
        with closing(sqlite3.connect(self.database)) as database:
            return dict(database.execute("SELECT id, wake_at FROM tables"))

    async def check(self):
        self.wakes = 0
        for table, wake_at in self.stored_wakes().items():
            watch, sent = self.watches.setdefault(table, Watch(self.world, table)), self.sent.pop(table, [])
            if sent or not watch.version or watch.table.is_open:
                await watch.check(sent, wake_at)
            self.counts.update(post.kind for post, _ in sent if isinstance(post, Note | Reminder))
            self.screens += [message for _, message in sent]

    async def sit_down(self):
        rng, world = self.rng, self.world
        await self.rejoin()
        people = rng.sample(self.people, rng.randint(1, 4))
        if rng.random() < 0.2:
            await people[0].go(world.channel).slash("night", game=self.key)
            sheet = self.sheet = world.channel.last
            for person in people[1:]:
                await person.tap("Sign up", on=sheet)
            await people[0].tap("Start now", on=sheet)
            self.game = Game(
                world, int(re.search(r"#(\d+)", world.threads[-1].name)[1]), world.threads[-1], []
            )
        else:
            options = {"pace": rng.choice(PACES), "edition": rng.choice(("standard", "rulebook"))}
            if self.key == "machu-picchu":
                options["options"] = rng.choice(("reactions=now", "reactions=later"))
            computers = ["Easy"] * (len(people) == 1 or rng.random() < 0.3)
            self.game = await start_game(world, people, self.key, computers, **options)
        self.game.people = self.people
        self.counts["tables"] += 1
        await self.check()

    @property
    def table(self):
        return self.watches[self.game.id].table

    def at_table(self, person):
        if person.go(self.game.place).place.archived:
            person.say("Hello?")
        return person

    def someone(self, seats=None):
        """Mostly the person of one of these seats."""
        users = {self.table.seats[seat].user for seat in (self.table.people if seats is None else seats)}
        here = [person for person in self.people if person not in self.gone]
        meant = [person for person in here if person.id in users]
        return self.at_table(self.rng.choice(meant if meant and self.rng.random() < 0.95 else here))

    async def press(self, person, ref):
        """A button that the bot offers on some screen, without the way there."""
        return await person.forge(ref.custom_id, on=self.game.place.last)

    def keep(self, screen):
        self.screens += [screen] if screen else []
        return screen

    async def tap_any(self, person, screen, but=()):
        buttons = [part for part in screen.live_buttons if "custom_id" in part and part["label"] not in but]
        choices = [(part["custom_id"],) for part in buttons]
        choices += [(menu["custom_id"], each["value"]) for menu in screen.menus for each in menu["options"]]
        return choices and self.keep(await person.forge(*self.rng.choice(choices), on=screen))

    async def build(self, person, screen):
        for _ in range(self.rng.choice((1, 8, 8, 8))):
            if not screen or not any(
                re.match(r"1:(step|confirm|plan-edit):", id) for id in screen.custom_ids
            ):
                return
            if "Confirm" in screen.buttons:
                self.keep(await screen.tap("Confirm"))
                return
            screen = await self.tap_any(person, screen, but=ELSEWHERE)

    async def move(self):
        for _ in range(self.rng.choice((1, 1, 3))):
            if to_act := (await self.game.table()).to_act:
                self.keep(await typed(self.someone(to_act), await self.game.move_text()))
            if not self.racing:
                await self.check()

    async def play(self):
        person = self.someone()
        await self.build(person, self.keep(await person.slash("move")))

    async def plan(self):
        person = self.someone(set(self.table.people) - set(self.table.to_act))
        await self.build(person, self.keep(await person.slash("plan")))

    async def orders(self):
        for order in self.watches[self.game.id].sitting.game.orders:
            key = f"{order.key}={self.rng.choice(order.values)}"
            await self.press(self.someone(), Ref("orders", self.game.id, key=key))

    async def undo(self):
        screen = self.keep(await self.someone().slash("undo", moves=self.rng.choice((1, 1, 1, 2, 3))))
        if screen.buttons:
            self.keep(await screen.tap(screen.buttons[0]))

    async def tap(self):
        """Any button or menu that anyone has been shown, however old."""
        screen = self.rng.choice(self.screens[-self.rng.choice((4, 12, 100)) :])
        person = screen.viewer or self.someone()
        if person not in self.gone and not screen.place.archived:
            await self.tap_any(person, screen)

    async def propose(self):
        motion = self.rng.choice(
            ["pace", "pace", "resume", "resume" if self.table.paused else "pause", "end"]
        )
        if motion != "end":
            options = {"pace": self.rng.choice(PACES)} if motion == "pace" else {}
            await self.someone().slash(f"game {motion}", **options)
        elif self.rng.random() < 0.3:
            await self.press(self.someone(), Ref("end-agreed", self.game.id))

    async def vote(self):
        if self.table.votes:
            vote = self.rng.choice(self.table.votes)
            answer = "agree" if self.rng.random() < 0.85 else "decline"
            await self.press(self.someone(vote.missing), Ref(answer, self.game.id, vote.number))

    async def replace(self):
        held = [number for number, seat in enumerate(self.table.seats) if seat.held]
        user = self.table.seats[self.rng.choice([*held, *self.table.to_act])].user
        await self.press(self.someone(), Ref("replace", self.game.id, key=str(user)))

    async def away(self):
        person, until = self.someone(), round(self.world.time() + self.rng.choice((2, 30, 200, 700)) * HOUR)
        if self.rng.random() < 0.4:
            await person.slash("away")
        else:
            self.keep(
                await self.press(
                    person, Ref("away", 0, until, self.rng.choice(("0", "1.0.1", f"1.{until - 3600}.1")))
                )
            )

    async def settings(self):
        choices = {
            "timezone": ZONES,
            "quiet": ("22-8", "off", "9-17", "16-8", "2:30-3"),
            "reminders": ("often", "normal", "rarely", "never"),
            "dms": (True, False),
        }
        chosen = self.rng.sample(sorted(choices), 2)
        await self.someone().slash("settings", **{key: self.rng.choice(choices[key]) for key in chosen})

    async def nudge(self):
        await self.someone().slash("nudge")

    async def offer(self):
        self.keep(await self.someone().slash("game resign", to=self.someone(())))

    async def resign(self):
        if (screen := await self.someone().slash("game resign")).buttons:
            await screen.tap(screen.buttons[0])

    async def take(self):
        if self.table.organiser and self.rng.random() < 0.5:
            await self.someone(()).tap("Sign up", on=self.sheet)
        for number, seat in enumerate(self.table.seats):
            if seat.vacant or seat.offered_to:
                heir = self.world.people.get(seat.offered_to)
                person = self.at_table(heir) if heir and heir not in self.gone else self.someone(())
                await self.press(person, Ref("take", self.game.id, key=str(number)))

    async def leave(self):
        await self.rejoin()
        self.gone = {person := self.someone()}
        person.leave_server()

    async def rejoin(self):
        while self.gone:
            self.gone.pop().join(self.world.server)
        await self.world.settle()

    async def restart(self):
        await self.world.restart(minutes=self.rng.choice((0, 3, 300, 3000)))
        await self.world.tick()

    def go_to_next_timer(self, latest):
        now = self.world.time()
        soonest = min([latest, *filter(None, self.stored_wakes().values())])
        # The simulated clock counts in microseconds.
        self.world.discord.clock.advance(soonest - now + 0.001)
        self.world.discord.archive_quiet_threads()

    async def wait(self):
        """Every timer on the way fires at its own moment."""
        spans = (30, 150, 400, 1200, 4 * DAY) if self.table.pace == "live" else (HOUR, DAY, 2 * DAY, 5 * DAY)
        until = self.world.time() + self.rng.choice(spans)
        while self.world.time() < until:
            self.go_to_next_timer(until)
            await self.world.tick()
            await self.check()

    async def race(self):
        """Two deeds at once, as a timer falls due."""
        self.go_to_next_timer(self.world.time() + DAY)
        deeds = [deed for deed in DEEDS if deed not in ALONE]
        chosen = self.rng.choices(deeds, [DEEDS[deed] for deed in deeds], k=2)
        self.racing = True
        await asyncio.gather(*(getattr(self, deed)() for deed in chosen), self.world.tick())
        self.racing = False

    async def wander(self, steps):
        self.racing = False
        self.people = [self.world.person(name) for name in ("Ana", "Ben", "Cleo", "Dev", "Eli")]
        for person in self.people[:3]:
            await person.slash("settings", timezone=self.rng.choice(ZONES))
        await self.sit_down()
        for _ in range(steps):
            [deed] = self.rng.choices(list(DEEDS), list(DEEDS.values()))
            await getattr(self, deed)()
            await self.check()
            self.counts["steps"] += 1
            if not self.table.is_open:
                await self.sit_down()

    async def finish(self):
        """All but one of the people vanish. That one must be able to bring the game to its end."""
        await self.rejoin()
        person = self.world.people[self.table.seats[self.rng.choice(self.table.people)].user]
        await self.at_table(person).slash("away")
        await person.slash("move")
        await self.check()
        moved_at = self.world.time()
        while self.table.is_open and self.table.seat_of(person.id) is not None:
            waited_for, logged = (
                self.world.people[self.table.seats[self.table.to_act[0]].user],
                self.table.logged,
            )
            if waited_for is person:
                await typed(self.at_table(person), await self.game.move_text())
            else:
                await self.at_table(person).slash("game resume")
                await person.slash("game replace", player=waited_for)
                await self.check()
                if self.table.logged == logged:
                    self.go_to_next_timer(self.world.time() + 3 * DAY)
                    await self.world.tick()
            await self.check()
            if self.table.logged > logged:
                moved_at = self.world.time()
            # A vote to resume, three weeks of someone's holiday, and a vote to free their seat.
            assert self.world.time() - moved_at < 35 * DAY, "the game has stalled"
        assert self.table.status == "finished", "the last person lost the game or their seat"
        for table in self.watches:
            self.counts.update(row.maker for row in await self.world.bot.referee.store.logs.read(table))


@asynccontextmanager
async def walking(key, seed, folder):
    walk = Walk(key, seed, folder / f"{key}-{seed}.db")
    async with World(walk.make_bot) as walk.world:
        yield walk
