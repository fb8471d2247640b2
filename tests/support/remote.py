"""A game played against the bot's own process. Its database is only read, to choose moves and check them."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from functools import cached_property

import msgspec

from db.snapshots import Codec
from engine.chance import Rng
from engine.formats.records import positions, record_from, result_of
from engine.games import game_named
from engine.players import choose
from model.table import Table
from tests.cogs.playing import tap_through, typed
from tests.support.loopback import NoAnswer


def read(loopback, sql, *values):
    with closing(sqlite3.connect(f"{loopback.database.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(sql, values).fetchall()


def keep_queued_posts(loopback):
    """Have SQLite copy every outbox row, in the transaction that writes it: the bot deletes those it sent."""
    with closing(sqlite3.connect(loopback.database)) as connection:
        connection.executescript(
            "CREATE TABLE IF NOT EXISTS ever_queued (place, nonce, doc);"
            "CREATE TRIGGER IF NOT EXISTS keep_queued_posts AFTER INSERT ON outbox"
            " BEGIN INSERT INTO ever_queued VALUES (new.place, new.nonce, new.doc); END;"
        )


class RemoteGame:
    """It has a channel and two people of its own, who try again whatever a dying bot leaves unanswered."""

    level = "Easy"

    def __init__(self, loopback, key, *, computer=False, server=None):
        server = server or loopback.server
        self.loopback, self.key, self.rules, self.computer = loopback, key, game_named(key), computer
        self.channel = server.add_channel(key)
        self.people = [server.person(name).go(self.channel) for name in ("Ana", "Ben")]
        self.made = []
        """Each person's move that was confirmed, or found made after it went unanswered: (seat, text)."""
        self.unanswered = Counter()

    async def try_to(self, act):
        """What the person sees; None if the bot died first. Either way it is running afterwards."""
        await self.loopback.until_up()
        try:
            return await act()
        except NoAnswer:
            await self.loopback.until_up()
            return None

    async def insist(self, act):
        while not (screen := await self.try_to(act)):
            pass
        return screen

    def _row(self, columns):
        sql = f"SELECT {columns} FROM tables JOIN places ON place = places.id WHERE channel = ?"
        return read(self.loopback, sql, self.channel.id)

    @property
    def table(self):
        [(doc,)] = self._row("doc")
        return msgspec.json.decode(doc, type=Table)

    @cached_property
    def codec(self):
        [(data,)] = read(self.loopback, "SELECT data FROM editions WHERE id = ?", self.table.edition)
        return Codec(self.rules, data)

    @property
    def thread(self):
        [thread] = self.channel.threads
        return thread

    def logged(self, maker="person"):
        sql = (
            "SELECT seat, text FROM moves WHERE table_id = ? AND maker LIKE ? AND number > 0 ORDER BY number"
        )
        return read(self.loopback, sql, self.table.id, maker)

    async def _bring_about(self, happened, act):
        """Act once for each life of the bot, until it has had its effect."""
        while not happened():
            await self.loopback.until_up()
            bot = self.loopback.bot
            await self.try_to(act)
            await self.loopback.until(lambda bot=bot: happened() or not bot.running)

    async def open(self):
        host, until = self.people[0], self.loopback.until
        await self._bring_about(lambda: self._row("doc"), lambda: host.slash("game new", game=self.key))
        [lobby] = await until(lambda: self.channel.posts)
        if self.computer:
            await self._bring_about(
                lambda: len(self.table.seats) > 1, lambda: host.pick(self.level, on=lobby)
            )
        guest = self.people[1]
        await self._bring_about(lambda: self.table.seat_of(guest.id), lambda: guest.tap("Join", on=lobby))
        await self._bring_about(lambda: self.table.status != "lobby", lambda: host.tap("Start", on=lobby))
        await until(lambda: self.channel.threads)
        await self.caught_up()
        return self

    async def caught_up(self):
        """Wait until the computers have moved, and the thread has the post for the table as it stands."""

        def quiet():
            table = self.table
            waiting = read(self.loopback, "SELECT 1 FROM outbox WHERE place = ?", table.mailbox)
            return not waiting and all(table.seats[seat].user for seat in table.to_act)

        await self.loopback.until(lambda: self.loopback.is_up and quiet())

    @property
    def state(self):
        [(packed,)] = self._row("state")
        return self.codec.state(packed)

    def next_move(self, level="easy"):
        """Who is to move, with their view and a move for them."""
        table = self.table
        view = self.rules.view(self.state, table.to_act[0])
        person = self.loopback.people[table.seats[view.seat].user].go(self.thread)
        return person, view, choose(self.rules, level, view, Rng(table.logged))

    async def build(self, level="easy"):
        """The builder's last screen, and the (seat, text) that its Confirm would make."""
        person, view, move = self.next_move(level)

        async def tap_up_to_confirm():
            screen = await person.tap("Play", on=self.thread.last)
            while "Back" in screen.buttons:
                screen = await screen.tap("Back")
            return (await tap_through(screen, self.rules, view, move))[0]

        return await self.insist(tap_up_to_confirm), (view.seat, self.rules.write(move))

    async def tap_move(self, level="easy"):
        """After silence, the very same Confirm is pressed again."""
        screen, move = await self.build(level)
        if not (answer := await self.try_to(lambda: screen.tap("Confirm"))):
            self._was_made(move)
            await self.insist(lambda: screen.tap("Confirm"))
        assert answer is None or "✅" in answer.text, answer
        self.expect_made(move)

    async def type_move(self, level="easy"):
        """After silence, the move is typed again only if it was not made."""
        person, view, move = self.next_move(level)
        text = self.rules.write(move)
        while not (answer := await self.try_to(lambda: typed(person, text))):
            if self._was_made((view.seat, text)):
                break
        assert answer is None or "✅" in answer.text, answer
        self.expect_made((view.seat, text))

    def _was_made(self, move):
        made = self.logged() == [*self.made, move]
        self.unanswered["made" if made else "not made"] += 1
        return made

    def expect_made(self, move):
        self.made.append(move)
        assert self.logged() == self.made, f"A move was lost or made twice in game {self.table.id}"

    def check_posts(self):
        """Every logged move is in one turn's post, and each such post is in the thread once, in order."""
        table = self.table
        ever_queued = read(
            self.loopback, "SELECT nonce, doc FROM ever_queued WHERE place = ? ORDER BY rowid", table.mailbox
        )
        turns = {nonce: post for nonce, doc in ever_queued if (post := json.loads(doc))["type"] == "Turn"}
        told = [row for turn in turns.values() for row in range(turn["first"], turn["last"] + 1)]
        assert told == list(range(len(told))), f"Game {table.id} tells a move twice or never"
        assert table.is_open or told[-1] == table.logged, f"Game {table.id} does not tell its last moves"
        arrived = [post.custom_ids[0].partition("~")[2] for post in self.thread.posts]
        assert arrived == list(turns), f"A post of game {table.id} is missing, doubled or out of order"
        assert len(self.channel.posts) == 1, f"Game {table.id} has two lobbies"
        return len(turns)

    async def check_record(self):
        """The exported record replays, move by move, to the result that the bot gave."""
        [file] = (await self.insist(lambda: self.people[0].go(self.thread).slash("game export"))).files
        record = record_from(json.loads(file.data))
        assert record.moves == self.logged("%")
        *_, last = positions(record)
        assert self.table.result is not None
        assert result_of(self.rules, last.state) == self.table.result
        return len(record.moves)
