"""One table, loaded, with what has been done to it since. The referee commits all of that or none."""

from collections.abc import Sequence
from functools import cached_property

from db import drafts, outbox
from db.database import Statement
from db.snapshots import Codec
from engine.contract import Event, State, View
from model.clocks import Span
from model.log import LogRow, Maker
from model.plans import Plan
from model.posts import Card, Note, NoteKind, Outcome, Post
from model.table import Seat, Status, Table
from referee.refusal import Refusal


class Sitting:
    def __init__(
        self, table: Table, codec: Codec, packed: bytes, now: float, outages: Sequence[Span]
    ) -> None:
        self.table, self.codec, self.now, self.outages = table, codec, now, outages
        self.game = codec.game
        self._packed = packed
        self.rows: list[LogRow] = []
        self.statements: list[Statement] = []
        self.posts: list[Post] = []
        self.votes_found = list(table.votes)
        self.outcomes: dict[int, Outcome] = {}
        """By vote. One that goes without an outcome has been overtaken by events."""

    @cached_property
    def state(self) -> State:
        """Unpacked only when it is needed, so that a game whose state no longer loads can still be ended."""
        return self.codec.state(self._packed)

    def view(self, seat: int | None) -> View:
        return self.game.view(self.state, seat)

    def view_after(self, row: LogRow, seat: int | None) -> View:
        return self.game.view(self.codec.state(row.state), seat)

    def seat_of(self, user: int) -> int:
        if (seat := self.table.seat_of(user)) is None:
            raise Refusal("not-playing")
        return seat

    def own_seat(self, user: int) -> Seat:
        return self.table.seats[self.seat_of(user)]

    def require_open(self) -> None:
        if not self.table.is_open:
            raise Refusal("over")

    def require_over(self) -> None:
        if self.table.is_open:
            raise Refusal("not-over")

    def require_started(self) -> None:
        if self.table.logged < 0:
            raise Refusal("not-started")

    def require_running(self) -> None:
        if self.table.status != "running":
            raise Refusal("not-started" if self.table.status == "lobby" else "over")

    def require_position(self, position: int) -> None:
        if position != self.table.position:
            raise Refusal("stale")

    def change_position(self) -> None:
        self.table.position = self.table.version + 1

    def log(
        self,
        seat: int | None,
        maker: Maker,
        text: str,
        state: State,
        events: Sequence[Event],
        *,
        revealed: bool,
    ) -> None:
        """Make `state` the current one, with a log row that says how it came about."""
        table, pack = self.table, self.codec.pack
        table.logged += 1
        self.rows.append(
            LogRow(table.logged, seat, maker, text, pack(events), revealed, self.now, False, pack(state))
        )
        self.state = state
        table.to_act = state.board.to_act
        table.votes = [vote for vote in table.votes if vote.motion != "undo"]
        self.change_position()

    def post(self, post: Post) -> None:
        if post not in self.posts:
            self.posts.append(post)
        if not post.is_card:
            self.table.posted_at = self.now

    def note(self, kind: NoteKind, seat: int | None = None, value: str = "") -> None:
        self.post(Note(self.table.id, kind, seat, value))

    def post_to(self, mailbox: int, post: Post) -> None:
        self.statements.append(outbox.enqueue(mailbox, post))

    def update_card(self) -> None:
        self.post(Card(self.table.id))

    def close(self, status: Status) -> None:
        """The game is over, and what served only to run it goes."""
        table = self.table
        table.status, table.to_act, table.votes, table.invited, table.paused = status, (), [], [], ""
        table.barred = []
        for seat in table.seats:
            seat.offered_to, seat.vacant, seat.seen_by = None, False, []
            seat.plan, seat.plans_before, seat.seen = Plan(), [], 0
            seat.note = ""
        self.statements.append(drafts.clear(table.id))
        self.change_position()
        self.update_card()
