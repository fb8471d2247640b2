"""The bot's database file, reached as another program would."""

import sqlite3
import weakref
from contextlib import closing


def connect(world):
    return closing(sqlite3.connect(world.config.database, isolation_level=None))


def sql(world, statement, *values):
    with connect(world) as connection:
        return connection.execute(statement, values).fetchall()


def _rows(connection):
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    names -= {"meta", "counters", "sqlite_sequence"}
    return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in names}


def stored(world):
    """Every row of every table, but for the heartbeat's and the counters of ids."""
    with connect(world) as connection:
        return _rows(connection)


def waiting_posts(world):
    return sql(world, "SELECT count(*) FROM outbox")[0][0]


def damage_state(world, game):
    """Its position, and the copy of that in its log. Returns what mends them."""
    [(state,)] = sql(world, "SELECT state FROM tables WHERE id = ?", game.id)

    def swap(old, new):
        sql(world, "UPDATE tables SET state = ? WHERE id = ?", new, game.id)
        sql(world, "UPDATE moves SET state = ? WHERE table_id = ? AND state = ?", new, game.id, old)

    swap(state, half := state[: len(state) // 2])
    return lambda: swap(half, state)


class Checkpoint:
    """The database as it is now, to go back to under the running bot."""

    def __init__(self, world):
        self._connection = sqlite3.connect(world.config.database, check_same_thread=False)
        weakref.finalize(self, self._connection.close)
        self._connection.execute("PRAGMA synchronous = OFF")
        self._rows, self._version = _rows(self._connection), self._writes()

    def _writes(self):
        return self._connection.execute("PRAGMA data_version").fetchone()

    def restore(self):
        """Gives the names of the tables that had changed."""
        if self._writes() == self._version:
            return set()
        now = _rows(self._connection)
        changed = {name for name, rows in self._rows.items() if rows != now[name]}
        with self._connection as connection:
            for name in changed:
                connection.execute(f"DELETE FROM {name}")
                for row in self._rows[name]:
                    connection.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)
        self._version = self._writes()
        return changed
