"""People's settings and servers' defaults."""

from msgspec import Struct

from chasqui.db.database import Statement
from chasqui.db.documents import DOC, as_doc, readable
from chasqui.db.outbox import direct_to, discard
from chasqui.db.section import Section
from engine.clocks import Pace, Reminders, Routine

USUAL_QUIET = (22 * 60, 8 * 60)


class Server(Struct, omit_defaults=True):
    guild: int
    language: str | None = None
    pace: Pace = "daily"
    zone: str | None = None
    quiet: tuple[int, int] = USUAL_QUIET
    reminders: Reminders = "normal"


class Person(Struct, omit_defaults=True):
    """None leaves a setting to the server's default."""

    user: int
    zone: str | None = None
    quiet: tuple[int, int] | None = None
    reminders: Reminders | None = None
    direct_messages: bool = False
    away_until: float = 0
    computer_meanwhile: bool = False
    offered_zone: bool = False

    def routine(self, server: Server) -> Routine:
        zone = self.zone or server.zone
        return Routine(
            zone=zone or "UTC",
            # Without a time zone, the usual night could be the middle of someone's day.
            quiet=self.quiet or (server.quiet if zone else (0, 0)),
            reminders=self.reminders or server.reminders,
            direct_messages=self.direct_messages,
            away_until=self.away_until,
            computer_meanwhile=self.computer_meanwhile,
        )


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
        await self._change("REPLACE INTO people VALUES (?, ?)", person.user, as_doc(person))

    async def save_server(self, server: Server) -> None:
        await self._change("REPLACE INTO servers VALUES (?, ?)", server.guild, as_doc(server))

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
