"""The seam between tables and what a club does around them: nights, leagues and ratings.

An activity opens tables with `Referee.open_table`, and is told here what becomes of them.
"""

from collections.abc import Sequence

from model.posts import Post
from referee.sitting import Sitting


class Activity:
    kind = ""
    """What its tables give as their organiser's kind."""

    async def start_up(self) -> None:
        pass

    async def table_changed(self, sitting: Sitting) -> None:
        """One of its own tables has started, stopped, moved or changed hands."""

    async def lobby_changed(self, sitting: Sitting) -> None:
        """Any lobby has opened, or its people or terms have changed."""

    async def table_closed(self, sitting: Sitting) -> None:
        """Any table has finished or ended. A server's tables close one at a time.

        What this adds to `sitting.statements` is committed with the table, so it happens exactly once.
        """

    async def post_again(self, mailbox: int | None = None) -> None:
        """Its messages in that mailbox, or everywhere, may be lost or out of date."""

    async def post_refused(self, post: Post, mailbox: int) -> None:
        """Discord will not take a post that is no table's, so it is given up."""

    async def clock_set_back(self) -> None:
        """The host's clock was ahead, so what was stored meanwhile lies too far in the future."""

    async def due(self, now: float) -> Sequence[tuple[int, int]]:
        """The ids that are to be woken, each with its server."""
        return ()

    async def wake(self, number: int) -> None:
        pass

    async def rename(self, guild: int, user: int, name: str) -> None:
        pass

    async def forget(self, user: int) -> None:
        pass
