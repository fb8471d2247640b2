"""Pictures as attachments, drawn off the event loop. A failed drawing costs only its picture."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from chasqui.cogs.messages import wording
from chasqui.cogs.messages.screens import Attachment
from chasqui.db.tables import LogRow
from chasqui.referee.sitting import Sitting
from chasqui.render import games
from chasqui.render.contract import Painter, Picture, Scene
from chasqui.render.i18n.catalogue import Translator
from engine.moves import heard_by

log = logging.getLogger(__name__)

# One thread, so that a rush of boards takes turns with the event loop rather than crowding it out.
_EASEL = ThreadPoolExecutor(1, thread_name_prefix="drawing")


async def _draw(
    tr: Translator,
    sitting: Sitting,
    rows: Sequence[LogRow],
    name: str,
    paint: Callable[[Painter[Any], Scene[Any]], Picture],
    seat: int | None = None,
) -> list[Attachment]:
    table, codec = sitting.table, sitting.codec

    def work() -> Attachment:
        view = sitting.game.view(codec.state(rows[-1].state), None)
        last_turn: list[LogRow] = []
        for row in reversed(rows):
            if row.seat != rows[-1].seat or row.maker == "undo":
                break
            last_turn.insert(0, row)
        events = [event for row in last_turn for event in heard_by(None, codec.events(row.events))]
        narrator = wording.plain_narrator(tr, table)
        picture = paint(games.painter(table.game), Scene(view, narrator.names, tr, events))
        alt = (
            narrator.result_text(view).replace("*", "") if name == "result" else narrator.alt_text(view, seat)
        )
        return Attachment(f"{name}.{picture.extension}", picture.data, alt)

    try:
        return [await asyncio.get_running_loop().run_in_executor(_EASEL, work)]
    except Exception:
        log.exception("Could not draw the %s of game %d", name, table.id)
        return []


async def board(tr: Translator, sitting: Sitting, rows: Sequence[LogRow]) -> list[Attachment]:
    """The board after the last of some log rows, with that seat's turn marked."""
    return await _draw(tr, sitting, rows, "board", lambda painter, scene: painter.board(scene))


async def closeup(tr: Translator, sitting: Sitting, row: LogRow, seat: int) -> list[Attachment]:
    return await _draw(
        tr, sitting, [row], "close-up", lambda painter, scene: painter.closeup(scene, seat), seat
    )


async def result(tr: Translator, sitting: Sitting, whole_log: Sequence[LogRow]) -> list[Attachment]:
    def paint(painter: Painter[Any], scene: Scene[Any]) -> Picture:
        rows = [whole_log[0], *(row for row in whole_log if row.stands)]
        return painter.result(
            scene, [sitting.game.view(sitting.codec.state(row.state), None) for row in rows]
        )

    return await _draw(tr, sitting, whole_log[-1:], "result", paint)


def missing(tr: Translator) -> str:
    return "-# " + tr("I could not draw the board. `/board` has it as text.")
