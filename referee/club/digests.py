"""One direct message a day with the games that wait for someone, in place of each table's reminders."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from db import digests, outbox
from db.digests import Subscription
from model.clocks import Routine
from model.mailboxes import direct_to
from model.people import Person
from model.posts import Digest, Post
from referee import finding, people
from referee.activities import Activity
from referee.referee import Referee
from referee.sitting import Sitting
from referee.tables.timers import GIVE_UP

MORNING = time(8)


def next_digest(routine: Routine, now: float, sent_at: float) -> float:
    """At eight or once the person is awake, on a day that has had none."""
    zone = ZoneInfo(routine.zone)
    day = max(
        datetime.fromtimestamp(now, zone).date(), datetime.fromtimestamp(sent_at, zone).date() + timedelta(1)
    )
    return routine.next_awake(max(now, datetime.combine(day, MORNING, zone).timestamp()))


class Digests(Activity):
    kind = "digest"

    def __init__(self, referee: Referee) -> None:
        self._referee, self._store = referee, referee.store

    async def subscribe(self, person: Person, home: int, language: str) -> None:
        """Call it before the person is saved, so that no kill leaves them with neither kind of reminder."""
        old = await self._store.digests.of(person.user)
        new = Subscription(person.user, home, language, self._referee.clock(), old.sent_at if old else 0)
        await self._store.write([digests.save(new)])

    async def unsubscribe(self, user: int) -> None:
        async with people.changing_person(self._referee, user) as person:
            if person.reminders == "digest":
                person.reminders = None

    async def language_of(self, user: int) -> str | None:
        subscription = await self._store.digests.of(user)
        return subscription.language if subscription else None

    async def games_for(self, user: int) -> list[Sitting]:
        """Those that would have sent a reminder."""
        found = []
        for sitting in await finding.waiting_for(self._referee, user):
            table = sitting.table
            reminds = table.pace != "live" and table.paused != "agreed" and not table.trouble
            last_heard = max(table.active_at, table.routine(sitting.seat_of(user)).away_until)
            if reminds and sitting.now < last_heard + GIVE_UP:
                found.append(sitting)
        return found

    async def clock_set_back(self) -> None:
        await self._store.digests.bring_back(self._referee.clock())

    async def due(self, now: float) -> Sequence[tuple[int, int]]:
        return await self._store.digests.due(now)

    async def wake(self, number: int) -> None:
        store, user = self._store, number
        async with self._referee.locks("person", user):
            if not (subscription := await store.digests.of(user)):
                return
            routine, now = await store.people.routine(user, subscription.home), self._referee.clock()
            if routine.reminders != "digest":
                await store.write([digests.drop(user)])
                return
            sent_at, posts = subscription.sent_at, []
            if next_digest(routine, now, sent_at) <= now:
                sent_at = now
                if await self.games_for(user):
                    posts.append(outbox.enqueue(direct_to(user), Digest()))
            # A holiday may end early, so it is looked at again each morning.
            at = next_digest(
                Routine(routine.zone, routine.quiet), now, sent_at if not routine.is_away(now) else now
            )
            await store.write([digests.save(subscription._replace(wake_at=at, sent_at=sent_at)), *posts])

    async def post_refused(self, post: Post, mailbox: int) -> None:
        """Someone whose direct messages are closed must not be left with no reminders."""
        if isinstance(post, Digest):
            await self.unsubscribe(-mailbox)

    async def forget(self, user: int) -> None:
        async with self._referee.locks("person", user):
            await self._store.write([digests.drop(user)])
