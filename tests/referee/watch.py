"""What must hold at a table after anything at all has happened."""

from datetime import datetime
from zoneinfo import ZoneInfo

import msgspec

from engine import moves
from model.posts import Note, Reminder, Turn

HOUR = 3600
DAY = 24 * HOUR
WARNING = {"daily": 6 * HOUR, "live": 60}
CALLS_AFRESH = {"resumed", "pace", "seated", "back"}


def is_resting(routine, now):
    """Worked out apart from the bot's own calendar."""
    local = datetime.fromtimestamp(now, ZoneInfo(routine.zone))
    start, end = routine.quiet
    return (
        routine.away_from <= now < routine.away_until
        or (local.hour * 60 + local.minute - start) % 1440 < (end - start) % 1440
    )


class Watch:
    """Follows one table, by what was sent to Discord and what is stored."""

    def __init__(self, world, table_id):
        self.world, self.id = world, table_id
        self.version, self.rows, self.told = 0, 0, -1
        self.warned, self.routines = {}, {}
        self.states, self.call = [], None

    async def check(self, sent, wake_at):
        """`sent` is the table's posts since the last check, each with the message that Discord shows."""
        referee = self.world.bot.referee
        self.sitting = await referee.look(self.id)
        table = self.table = self.sitting.table
        assert table.version >= self.version, "the version fell"
        self.version = table.version
        assert not table.trouble
        assert wake_at is None or wake_at > self.sitting.now, "a timer is still due"
        if table.logged >= self.rows:
            log = await referee.store.logs.read(self.id)
            self._timeouts_were_warned(log)
            self._replays(log)
            self.rows = len(log)
        before, self.routines = self.routines, await self._routines()
        for post, message in sent:
            self._respects_rest(post, message, before)
            if isinstance(post, Turn):
                self._tells_what_is_new(post, message, [each for each, _ in sent])
            elif isinstance(post, Reminder) and post.kind == "warning":
                self.warned |= dict.fromkeys(post.seats, self.sitting.now + WARNING.get(table.pace, 0))
        if table.status == "running":
            await self._someone_was_called()
            self._something_will_happen(wake_at)
        elif table.status == "finished":
            assert self.told == table.logged, "the last moves were not told"

    def _timeouts_were_warned(self, log):
        for row in log[self.rows :]:
            if row.maker == "clock":
                assert row.seat in self.warned, "a timeout without a warning"
                assert row.at >= self.warned[row.seat], "a timeout soon after its warning"

    def _replays(self, log):
        table, game = self.table, self.sitting.game
        if not self.states:
            start = moves.start(game, self.sitting.codec.edition, len(table.seats), table.options, table.seed)
            self.states = [(0, start.state)]
        self.states = [(number, state) for number, state in self.states if not log[number].undone]
        for row in log[self.rows :]:
            if row.stands:
                state = self.states[-1][1]
                move = moves.parse(game, game.view(state, row.seat), row.text)
                self.states.append((row.number, moves.apply(game, state, row.seat, move).state))
        assert not any(row.undone and row.revealed for row in log), "a reveal was taken back"
        replayed, stored = (msgspec.json.encode(state) for state in (self.states[-1][1], self.sitting.state))
        assert replayed == stored, "the log does not lead to the state"

    async def _routines(self):
        """From each person's own settings. Nobody rests at a live table."""
        table, people = self.table, self.world.bot.referee.store.people
        users = [] if table.pace == "live" else [table.seats[seat].user for seat in table.people]
        return {user: await people.routine(user, table.guild) for user in users}

    def _respects_rest(self, post, message, before):
        if not isinstance(post, Turn | Reminder):
            return
        for person in message.pinged:
            # A change of settings may have raced with the post.
            routines = before.get(person.id), self.routines.get(person.id)
            if all(routine and is_resting(routine, self.sitting.now) for routine in routines):
                assert isinstance(post, Turn), "a reminder in quiet hours"
                pings = [
                    ping for ping in person.pings if (ping.at, ping.text) == (self.world.now, message.text)
                ]
                assert not pings or pings[-1].silent, "a loud ping"

    def _tells_what_is_new(self, post, message, others):
        assert post.first == self.told + 1, "moves were told twice, or not at all"
        if post.first > post.last:
            reasons = {note.kind for note in others if isinstance(note, Note)}
            assert reasons & CALLS_AFRESH, "a second ping for the same turn"
        self.told, self.call = post.last, message
        for seat in post.ping:
            self.warned.pop(seat, None)

    async def _someone_was_called(self):
        table = self.table
        assert table.people, "no person is left"
        [seat] = table.to_act
        called = [person.id for person in self.call.pinged] if self.call else []
        assert called == [table.seats[seat].user], "nobody was called"
        untold = await self.world.bot.referee.store.logs.read(self.id, self.told + 1)
        # Only answers on the way to one's own move wait for a post.
        assert all(row.seat == seat and row.maker in ("person", "order") for row in untold), (
            "a move is untold"
        )
        there = [other for other in table.people if not table.is_absent(other, self.sitting.now)]
        assert seat in there or not there, "those who are there wait for someone who is not"
        for vote in table.votes:
            assert vote.missing and {vote.seat, *vote.missing} <= set(table.people), "a vote nobody can close"

    def _something_will_happen(self, wake_at):
        table, now = self.table, self.sitting.now
        seat = table.seats[table.to_act[0]]
        if table.pace in WARNING and not table.paused:
            assert seat.counting_since is not None, "no clock runs"
            # 72 waking hours, with the longest quiet hours, are nine days.
            assert wake_at and wake_at <= max(now, seat.routine.away_until) + 10 * DAY, (
                "no deadline is stored"
            )
        else:
            assert seat.counting_since is None, "a clock runs that should not"
        if now < table.active_at + 50 * DAY:
            assert wake_at and wake_at <= now + 7 * DAY, "no wake-up is stored"
            assert not self.call.place.archived, "the thread was archived"
