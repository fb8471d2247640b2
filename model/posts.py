"""What the outbox holds: messages that must go out, as facts. They are put into words when they are sent."""

from typing import ClassVar, Literal

from msgspec import Struct

from model.table import Motion, Trouble


class BasePost(Struct):
    """Each kind's tag is stored, so it stays when its class is renamed."""

    is_card: ClassVar[bool] = False
    """A card is one message, which later posts of its kind edit."""
    comes_last: ClassVar[bool] = False
    """It waits for the server's earlier posts, such as the result that it follows from."""


class TablePost(BasePost):
    table: int


class Card(TablePost, tag="Card"):
    """The lobby, which later says who plays and where."""

    is_card = True


class Turn(TablePost, tag="Turn"):
    first: int
    last: int
    """The log rows to tell; the board is drawn as after the last."""
    ping: list[int]


class Reminder(TablePost, tag="Reminder"):
    kind: Literal["reminder", "warning", "nudge", "keep-alive"]
    seats: list[int]
    position: int


class Ballot(TablePost, tag="Ballot"):
    vote: int


Outcome = Literal["agreed", "declined", "withdrawn", "lapsed", "overtaken"]


class BallotClosed(TablePost, tag="BallotClosed"):
    """No new message: the vote's ballots are to say how it ended, and lose their buttons."""

    vote: int
    motion: Motion
    outcome: Outcome


NoteKind = Literal[
    "ended", "deserted", "paused", "idle", "resumed", "pace", "declined", "held", "back",
    "resigned", "left", "replaced", "offered", "seated", "away", "moved", "restored", "conceded",
]  # fmt: skip


class Note(TablePost, tag="Note"):
    kind: NoteKind
    seat: int | None = None
    value: str = ""
    user: int | None = None
    """Whose name the value is, so that it can be forgotten."""


class Alarm(TablePost, tag="Alarm"):
    """Says what to fix. It goes wherever someone may see it, and is dropped if it cannot be sent."""

    trouble: Trouble


class Direct(TablePost, tag="Direct"):
    """A direct message that a seat is waited for."""

    seat: int


class Damage(BasePost, tag="Damage"):
    """A table no longer loads at all, so nothing can be said of it but its number."""

    table: int


class ContestCard(BasePost, kw_only=True, omit_defaults=True):
    """The sign-up sheet, which becomes the standings."""

    is_card = True
    only_edit: bool = False
    """If its message has been deleted, it is not posted anew."""


class NightCard(ContestCard, tag="NightCard"):
    night: int


class NightReminder(BasePost, tag="NightReminder"):
    night: int
    first: int
    """Of those who wait: a message can mention only so many."""


class NightMoved(BasePost, tag="NightMoved"):
    night: int
    first: int
    """Of those who wait, as in a reminder."""


class NightEvent(BasePost, tag="NightEvent"):
    """No message: the server's scheduled event is to be made, or deleted, to match the night."""

    night: int


class NightWinner(BasePost, tag="NightWinner"):
    comes_last = True
    night: int


class LeagueCard(ContestCard, tag="LeagueCard"):
    league: int


class Podium(BasePost, tag="Podium"):
    comes_last = True
    league: int


class LeagueCall(BasePost, tag="LeagueCall"):
    """One ping for some entrants: they have been dealt tables, or the next season is open."""

    league: int
    about: Literal["tables", "next-season"]
    entrants: list[int]
    silent: bool


class LobbyCall(BasePost, tag="LobbyCall"):
    """Mentions some of those who have asked to hear of such a lobby."""

    table: int
    call: int


class Digest(BasePost, tag="Digest"):
    """A direct message with the games that wait for someone."""


Post = (
    Card
    | Turn
    | Reminder
    | Ballot
    | BallotClosed
    | LobbyCall
    | Digest
    | Note
    | Alarm
    | Direct
    | Damage
    | NightCard
    | NightReminder
    | NightMoved
    | NightEvent
    | NightWinner
    | LeagueCard
    | LeagueCall
    | Podium
)
