"""Reviewing a finished game, a few moves at a time, so that no table waits for it."""

from collections.abc import Awaitable, Callable

from engine import reviews
from engine.contract import View
from engine.players import has_computer
from model.fair_queue import on_behalf_of
from referee.referee import Referee
from referee.refusal import Refusal
from referee.sitting import Sitting

MOVES_AT_ONCE = 4


async def review_of(
    referee: Referee, sitting: Sitting, progress: Callable[[float], Awaitable[None]]
) -> reviews.Review:
    """Only of a game that is over: chances must never help in one that goes on."""
    table, stored = sitting.table, referee.store.reviews
    sitting.require_started()
    sitting.require_over()
    if not has_computer(sitting.game):
        raise Refusal("no-review")
    async with referee.locks("review", table.id):
        if review := await stored.load(table.id):
            return review
        # A turn of its own, so that this server's computer players do not queue behind it either.
        on_behalf_of.set(("review", table.guild))
        log, moments = await referee.log(table.id), list[reviews.Moment]()

        def view(row: int, seat: int | None) -> View:
            return sitting.view_after(log[row], seat)

        rows = [log[0], *(row for row in log if row.stands)]
        while chunk := rows[len(moments) : len(moments) + MOVES_AT_ONCE]:
            if referee.stopping:
                raise Refusal("stale")
            await progress(len(moments) / len(rows))
            given = [
                (
                    row.number,
                    view(row.number, None),
                    view(row.number - 1, row.seat) if row.maker in ("person", "plan") else None,
                    row.text,
                )
                for row in chunk
            ]
            moments += await referee.computers.run(reviews.moments, table.game, given)
        known = await referee.computers.run(reviews.is_known, table.game, view(0, None))
        await stored.save(table.id, review := reviews.Review(moments, known))
        return review
