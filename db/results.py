"""How each person did in each game, and the standings that add those up."""

from collections.abc import Iterable

from db.database import Statement
from db.documents import DOC, readable, sealed
from db.section import Section
from model.results import OWN, Finish, Onlooker, Rival, Standing, Tally

_NAME = "CASE WHEN json_valid(doc) THEN json_extract(doc, '$.name') END"
_THEIRS = "user = ?1 AND guild = ?2 AND game = ?3"
_COUNTS = "place AND NOT void"
_OWN = f"{_COUNTS} AND part IN {OWN}"


def save_standing(guild: int, game: str, standing: Standing) -> Statement:
    values = (guild, game, standing.user, sealed(standing))
    return Statement("REPLACE INTO standings VALUES (?, ?, ?, ?)", values)


def drop_standing(guild: int, game: str, user: int) -> Statement:
    return Statement(f"DELETE FROM standings WHERE {_THEIRS}", (user, guild, game))


def save_finish(finish: Finish) -> Statement:
    return Statement("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", finish)


def rated(guild: int) -> Statement:
    return Statement("DELETE FROM to_rate WHERE guild = ?", (guild,))


class Results(Section):
    async def standings_of(self, guild: int, game: str, users: Iterable[int]) -> list[Standing]:
        users = list(users)
        sql = (
            f"SELECT {DOC} FROM standings WHERE guild = ? AND game = ? AND user IN (SELECT value FROM"
            " json_each(?))"
        )
        found = readable(await self._db.read(sql, guild, game, str(users)), Standing)
        known = {standing.user: standing for standing in found}
        return [known.get(user) or Standing(user) for user in users]

    async def count(self, guild: int, game: str) -> int:
        sql = "SELECT count(*) FROM standings INDEXED BY standings_by_skill WHERE guild = ? AND game = ?"
        return await self._number(sql, guild, game)

    async def page(self, guild: int, game: str, first: int, most: int) -> list[Standing]:
        """Best first, and those with no rating last, by their wins."""
        sql = (
            f"SELECT {DOC} FROM standings WHERE guild = ? AND game = ? ORDER BY skill DESC, user LIMIT ?"
            " OFFSET ?"
        )
        return readable(await self._db.read(sql, guild, game, most, first), Standing)

    async def rank(self, user: int, guild: int, game: str) -> int | None:
        """From 1, in the order of `page`."""
        if not (own := await self._column(f"SELECT skill FROM standings WHERE {_THEIRS}", user, guild, game)):
            return None
        sql = (
            "SELECT count(*) FROM standings INDEXED BY standings_by_skill"
            " WHERE guild = ?2 AND game = ?3 AND skill >= ?4 AND (skill > ?4 OR user <= ?1)"
        )
        return await self._number(sql, user, guild, game, own[0])

    async def finishes(
        self, user: int, onlooker: Onlooker | None, first: int, most: int, *, in_server: bool
    ) -> list[Finish]:
        """Newest first. With an onlooker, only what they may know of."""
        sql = (
            "SELECT results.* FROM results JOIN tables ON tables.id = table_id"
            " LEFT JOIN places ON places.id = tables.place WHERE user = ?1 AND (?2 IS NULL"
            " OR results.guild = ?2 AND NOT private AND channel NOT IN (SELECT value FROM json_each(?3)))"
            " AND (results.guild OR NOT ?6) ORDER BY at DESC, table_id DESC LIMIT ?4 OFFSET ?5"
        )
        guild, hidden = onlooker or (None, [])
        return [
            Finish(*row) for row in await self._db.read(sql, user, guild, str(hidden), most, first, in_server)
        ]

    async def of_table(self, table: int) -> list[Finish]:
        return [
            Finish(*row) for row in await self._db.read("SELECT * FROM results WHERE table_id = ?", table)
        ]

    async def rated(self, guild: int, game: str) -> list[Finish]:
        """Game by game, in the order in which they were rated."""
        sql = (
            "SELECT results.* FROM tables JOIN results ON table_id = tables.id"
            " WHERE tables.guild = ? AND game = ? AND rating IS NOT NULL ORDER BY at, table_id"
        )
        return [Finish(*row) for row in await self._db.read(sql, guild, game)]

    async def ratings(self, user: int, guild: int, game: str) -> list[int]:
        sql = f"SELECT rating FROM results WHERE {_THEIRS} AND rating IS NOT NULL ORDER BY at, table_id"
        return await self._column(sql, user, guild, game)

    async def last_tables(self, user: int, guild: int, game: str, most: int) -> list[int]:
        sql = f"SELECT table_id FROM results WHERE {_THEIRS} AND {_OWN} AND score IS NOT NULL"
        sql += " ORDER BY at DESC LIMIT ?4"
        return await self._column(sql, user, guild, game, most)

    async def tallies(self, user: int, guild: int, game: str) -> list[Tally]:
        sql = (
            f"SELECT computers, players, count(*), sum(place = 1 AND {_OWN}), avg(place),"
            f" max(iif({_OWN}, score, NULL))"
            f" FROM results WHERE {_THEIRS} AND {_COUNTS} AND part != 'took-over' GROUP BY computers, players"
        )
        return [Tally(*row) for row in await self._db.read(sql, user, guild, game)]

    async def levels_beaten(self, user: int, guild: int, game: str) -> list[str]:
        """Of the computer players who began a game that the person won. `hard` is left out when stored."""
        sql = (
            "SELECT DISTINCT coalesce(json_extract(seat.value, '$.level'), 'hard') FROM tables,"
            " json_each(iif(json_valid(doc), doc, '{}'), '$.seats') AS seat"
            f" WHERE tables.id IN (SELECT table_id FROM results WHERE {_THEIRS} AND place = 1 AND {_OWN})"
            " AND coalesce(json_extract(seat.value, '$.user'), json_extract(seat.value, '$.earlier'),"
            " json_extract(seat.value, '$.vacant')) IS NULL"
        )
        return await self._column(sql, user, guild, game)

    async def rivals(self, user: int, guild: int, game: str, most: int) -> list[Rival]:
        own, other = (f"iif({who}.part IN {OWN}, {who}.place, {who}.players + 1)" for who in "ab")
        sql = (
            f"SELECT (SELECT {_NAME} FROM standings WHERE guild = ?2 AND game = ?3"
            f" AND user = b.user), sum({own} < {other}), sum({own} > {other}), sum({own} = {other})"
            " FROM results AS a JOIN results AS b ON b.table_id = a.table_id AND b.user != a.user"
            " WHERE a.user = ?1 AND a.guild = ?2 AND a.game = ?3 AND a.place AND b.place AND NOT a.void"
            " AND 'took-over' NOT IN (a.part, b.part)"
            " GROUP BY b.user ORDER BY count(*) DESC, b.user LIMIT ?4"
        )
        return [Rival(name or "", *rest) for name, *rest in await self._db.read(sql, user, guild, game, most)]

    async def servers_to_rate(self) -> list[int]:
        return await self._column("SELECT guild FROM to_rate")

    async def closed_tables(self, guild: int) -> list[int]:
        """In the order in which they closed."""
        sql = (
            "SELECT id FROM tables WHERE guild = ? AND NOT is_open AND json_valid(doc)"
            " ORDER BY json_extract(doc, '$.posted_at'), id"
        )
        return await self._column(sql, guild)

    async def rename(self, guild: int, user: int, name: str) -> None:
        where = f"WHERE user = ?1 AND guild = ?2 AND {_NAME} != ?3"
        if await self._db.read(f"SELECT 1 FROM standings {where}", user, guild, name):
            sql = f"UPDATE standings SET doc = json_set(json_remove(doc, '$.crc'), '$.name', ?3) {where}"
            await self._change(sql, user, guild, name)

    async def forget(self, user: int) -> None:
        await self._db.write(
            Statement(f"DELETE FROM {name} WHERE user = ?", (user,)) for name in ("results", "standings")
        )
