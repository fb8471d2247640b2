"""What `status` reads: a few counts, each from an index, and what the bot has last noted of itself."""

from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from db.errors import explained
from db.schema import read_only, require_newest
from model.clocks import MINUTE
from model.pulse import PULSE, Pulse

STUCK_AFTER = 10 * MINUTE


class Health(NamedTuple):
    pulse: Pulse | None
    last_beat: float
    active_people: int
    open_games: int
    stuck_posts: int
    refused_posts: int
    """Those that wait for a server to mend something, of which its players have been told."""


def read(database: Path, now: float) -> Health:
    with explained(database), closing(read_only(database)) as connection:
        require_newest(connection, database)
        noted = dict(connection.execute("SELECT * FROM meta WHERE key IN ('heartbeat', ?)", (PULSE,)))
        pulse = None
        with suppress(msgspec.MsgspecError):
            pulse = msgspec.json.decode(noted.get(PULSE, ""), type=Pulse)
        [people] = connection.execute("SELECT count(DISTINCT user) FROM members WHERE playing").fetchone()
        [games] = connection.execute("SELECT count(*) FROM tables WHERE is_open").fetchone()
        late, refused = connection.execute(
            "SELECT count(*), total(place IN (SELECT place FROM outbox WHERE refused)) FROM outbox"
            " WHERE queued_at < ?",
            (now - STUCK_AFTER,),
        ).fetchone()
    return Health(pulse, float(noted.get("heartbeat", 0)), people, games, late - int(refused), int(refused))
