"""What has happened since a person last moved or planned."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cogs.messages import pictures, wording
from cogs.messages.game_log import log_lines
from cogs.messages.screens import size
from cogs.ui.request import Request
from engine.contract import Event
from model.log import LogRow
from referee.sitting import Sitting
from render.i18n.catalogue import Translator

MOST_ROWS = 60
ROOM = 2000


class News(NamedTuple):
    lines: list[str]
    last_turn: Sequence[Event]


def _summed_up(tr: Translator, sitting: Sitting, first: LogRow, last: LogRow) -> list[str]:
    """What each seat gained and lost between two rows, by a spectator's view."""
    narrator, game = wording.narrator(tr, sitting.table), sitting.game
    views, lines = [sitting.view_after(row, None) for row in (first, last)], []
    for seat, name in enumerate(narrator.names):
        before, after = (game.holdings(replace(view, seat=seat)) for view in views)
        changes = {key: amount - before.get(key, 0) for key, amount in after.items()}
        if told := narrator.changes({key: change for key, change in changes.items() if change}):
            lines.append(f"**{name}**: {told}")
    return ["-# " + tr("In sum, with every move in `/log`:"), *lines, "-# " + tr("And most lately:")]


async def news(request: Request, sitting: Sitting, seat: int, room: int = ROOM) -> News:
    """Told whole if there is room. Otherwise the earlier part is summed up."""
    tr, table, referee = request.tr, sitting.table, request.referee
    seen = table.seats[seat].seen or await referee.last_move_of(table.id, seat)
    rows = await referee.log(table.id, max(seen, table.logged - MOST_ROWS), table.logged)
    unseen = [row for row in rows if row.number > seen]
    lines, last_turn = log_lines(tr, sitting, unseen, seat), pictures.last_turn(sitting, rows)
    if size("\n".join(lines)) > room or rows[0].number > max(seen, 0):
        [first] = await referee.log(table.id, max(seen, 0), max(seen, 0))
        while unseen and size("\n".join(lines)) > room:
            unseen = unseen[1 + len(unseen) // 4 :]
            lines = _summed_up(tr, sitting, first, rows[-len(unseen) - 1]) + log_lines(
                tr, sitting, unseen, seat
            )
        if len(unseen) == len(rows):
            lines = _summed_up(tr, sitting, first, rows[0]) + log_lines(tr, sitting, rows[1:], seat)
    heading = tr("So far:") if seen < 0 else tr("Since your last move:")
    return News([f"-# {heading}", *lines] if lines else [], last_turn)
