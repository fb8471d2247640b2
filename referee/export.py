"""A game's record, made from its log alone, so that it needs no state to load."""

import msgspec

from engine.formats.records import Record, dump_record
from referee.referee import Referee
from referee.sitting import Sitting


async def record_of(referee: Referee, sitting: Sitting) -> bytes:
    """It holds the seed and every secret move, so a running game has none."""
    table = sitting.table
    sitting.require_over()
    log = await referee.store.logs.read(table.id)
    record = Record(
        game=table.game,
        players=len(table.seats),
        seed=table.seed,
        edition=msgspec.Raw(sitting.codec.edition_json),
        options=table.options,
        moves=[(row.seat, row.text) for row in log if row.stands and row.seat is not None],
        result=table.result,
        ended=table.status == "ended" or msgspec.UNSET,
    )
    return dump_record(record)
