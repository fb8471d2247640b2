"""People's settings and servers' defaults."""

import re

from db.database import Statement
from db.documents import DOC, readable, sealed
from db.outbox import discard
from db.section import Section
from model.clocks import Routine
from model.mailboxes import direct_to
from model.people import Person, Server


class People(Section):
    async def person(self, user: int) -> Person:
        rows = await self._db.read(f"SELECT {DOC} FROM people WHERE user = ?", user)
        return next(iter(readable(rows, Person)), Person(user))

    async def server(self, guild: int) -> Server:
        rows = await self._db.read(f"SELECT {DOC} FROM servers WHERE guild = ?", guild)
        return next(iter(readable(rows, Server)), Server(guild))

    async def routine(self, user: int, guild: int) -> Routine:
        return (await self.person(user)).routine(await self.server(guild))

    async def save_person(self, person: Person) -> None:
        await self._change("REPLACE INTO people VALUES (?, ?)", person.user, sealed(person))

    async def save_server(self, server: Server) -> None:
        await self._change("REPLACE INTO servers VALUES (?, ?)", server.guild, sealed(server))

    async def everyone(self) -> set[int]:
        """Every number that is stored and may be a person's id."""
        found: set[int] = set()
        for name in await self._with_column("user"):
            found.update(await self._column(f"SELECT DISTINCT user FROM {name}"))
        for name in ("nights", "leagues", "drafts"):
            for doc in await self._column(f"SELECT {DOC} FROM {name}"):
                found.update(map(int, re.findall(rb"\d+", doc)))
        return found

    async def forget(self, user: int) -> None:
        await self._db.write(
            [
                Statement("DELETE FROM people WHERE user = ?", (user,)),
                Statement("DELETE FROM members WHERE user = ?", (user,)),
                # Someone else's command that waits to hear which game may name them too.
                Statement("DELETE FROM drafts WHERE user = ? OR instr(doc, ?)", (user, f'"{user}"')),
                Statement(
                    "UPDATE outbox SET doc = json_remove(doc, '$.value', '$.user')"
                    " WHERE CASE WHEN json_valid(doc) THEN json_extract(doc, '$.user') END = ?",
                    (user,),
                ),
                discard(direct_to(user)),
            ]
        )
        await self._db.wipe_journal()
