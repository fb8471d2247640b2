"""What the outbox holds: messages that must go out, as facts. They are put into words when they are sent."""

from typing import Literal

from msgspec import Struct

from engine.table import Trouble


class TablePost(Struct, tag=True):
    table: int


class Card(TablePost):
    """The lobby, which later says who plays and where. It is one message, edited."""


class Turn(TablePost):
    first: int
    last: int
    """The log rows to tell; the board is drawn as after the last."""
    ping: list[int]


class Reminder(TablePost):
    kind: Literal["reminder", "warning", "nudge", "keep-alive"]
    seats: list[int]
    position: int


class Ballot(TablePost):
    vote: int


NoteKind = Literal[
    "ended", "deserted", "paused", "idle", "resumed", "pace", "declined", "held", "back",
    "resigned", "left", "replaced", "offered", "seated", "away", "moved",
]  # fmt: skip


class Note(TablePost):
    kind: NoteKind
    seat: int | None = None
    value: str = ""
    user: int | None = None
    """Whose name the value is, so that it can be forgotten."""


class Alarm(TablePost):
    """Says what to fix. It goes wherever someone may see it, and is dropped if it cannot be sent."""

    trouble: Trouble


class Direct(TablePost):
    """A direct message that a seat is waited for."""

    seat: int


class NightCard(Struct, tag=True):
    """The sign-up sheet, which becomes the standings. It is one message, edited."""

    night: int


Post = Card | Turn | Reminder | Ballot | Note | Alarm | Direct | NightCard
