"""The bot's database file, reached as another program would."""

import sqlite3
from contextlib import closing


def connect(world):
    return closing(sqlite3.connect(world.config.database, isolation_level=None))


def sql(world, statement, *values):
    with connect(world) as connection:
        return connection.execute(statement, values).fetchall()


def stored(world):
    """Every row of every table, but for the heartbeat's and the counters of ids."""
    with connect(world) as connection:
        names = {
            name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        }
        names -= {"meta", "counters", "sqlite_sequence"}
        return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in names}


def waiting_letters(world):
    return sql(world, "SELECT count(*) FROM outbox")[0][0]


def damage_state(world, game):
    """Returns what mends it."""
    [(state,)] = sql(world, "SELECT state FROM tables WHERE id = ?", game.id)
    sql(world, "UPDATE tables SET state = ? WHERE id = ?", state[: len(state) // 2], game.id)
    return lambda: sql(world, "UPDATE tables SET state = ? WHERE id = ?", state, game.id)


class Checkpoint:
    """The database as it is now, to go back to under the running bot."""

    def __init__(self, world):
        self.world, self.rows = world, stored(world)

    def restore(self):
        """Says whether anything had changed."""
        now = stored(self.world)
        changed = [name for name, rows in self.rows.items() if rows != now[name]]
        if changed:
            with connect(self.world) as connection:
                connection.executescript("PRAGMA synchronous = OFF; BEGIN")
                for name in changed:
                    connection.execute(f"DELETE FROM {name}")
                    for row in self.rows[name]:
                        connection.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)
                connection.execute("COMMIT")
        return bool(changed)
