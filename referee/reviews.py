"""Reviewing a finished game, a few moves at a time, so that no table waits for it."""

from collections.abc import Awaitable, Callable, Sequence

from engine import reviews
from engine.contract import View
from engine.players import has_computer
from engine.reviews import Moment, Review
from model.fair_queue import on_behalf_of
from model.log import LogRow
from referee.referee import Referee
from referee.refusal import Refusal
from referee.sitting import Sitting

MOVES_AT_ONCE = 4
GLANCING = 0.4
"""About the share of a first review's time that passes before it looks ahead."""

Progress = Callable[[float], Awaitable[None]]


class _Reviewer:
    def __init__(self, referee: Referee, sitting: Sitting, log: Sequence[LogRow], progress: Progress) -> None:
        self._referee, self._sitting, self._log, self._progress = referee, sitting, log, progress
        self._game, self._run = sitting.table.game, referee.computers.run

    def _view(self, row: int, seat: int | None) -> View:
        return self._sitting.view_after(self._log[row], seat)

    async def _got_to(self, share: float) -> None:
        if self._referee.stopping:
            raise Refusal("stale")
        await self._progress(share)

    async def glance(self) -> Review:
        rows, moments = [self._log[0], *(row for row in self._log if row.stands)], list[Moment]()
        while chunk := rows[len(moments) : len(moments) + MOVES_AT_ONCE]:
            await self._got_to(GLANCING * len(moments) / len(rows))
            given = [
                (
                    row.number,
                    self._view(row.number, None),
                    self._view(row.number - 1, row.seat) if row.maker in ("person", "plan") else None,
                    row.text,
                )
                for row in chunk
            ]
            moments += await self._run(reviews.moments, self._game, given)
        return Review(moments, await self._run(reviews.is_known, self._game, self._view(0, None)))

    async def search(self, moments: Sequence[Moment]) -> list[Moment]:
        found: list[Moment] = []
        for each in moments:
            await self._got_to(GLANCING + (1 - GLANCING) * len(found) / len(moments))
            mover, text = self._view(each.number - 1, each.seat), self._log[each.number].text
            found.append(await self._run(reviews.searched, self._game, each, mover, text))
        return found


async def review_of(referee: Referee, sitting: Sitting, seat: int | None, progress: Progress) -> Review:
    """With the verdicts on that seat's moves. Chances must never help in a game that goes on."""
    table, stored = sitting.table, referee.store.reviews
    sitting.require_started()
    sitting.require_over()
    if not has_computer(sitting.game):
        raise Refusal("no-review")
    since = 0 if seat is None else table.seats[seat].since
    async with referee.locks("review", table.id):
        review = await stored.load(table.id)
        if review and not review.to_search(seat, since):
            return review
        # A turn of its own, so that this server's computer players do not queue behind it either.
        on_behalf_of.set(("review", table.guild))
        reviewer = _Reviewer(referee, sitting, await referee.log(table.id), progress)
        review = review or await reviewer.glance()
        review = review.with_verdicts(await reviewer.search(review.to_search(seat, since)))
        await stored.save(table.id, review)
        return review
