"""Why a move or a file is refused. Move errors hold facts; `render/` makes the words."""

from collections.abc import Iterable
from typing import Any

Fact = int | str | tuple[str, ...]


class Phrase(str):
    """English that players may be shown. The `locale` folders of the engine translate it."""


def tr_later(english: str) -> Phrase:
    return Phrase(english)


class FileError(Exception):
    """A bad edition, record or option. The message is one line that names the location and the cause.

    A cause that players can meet is a Phrase, whose fields are `facts`. `detail` is a library's own English.
    """

    def __init__(self, cause: str, /, *, location: str = "", detail: str = "", **facts: object) -> None:
        self.cause, self.facts, self.locations = cause, facts, [location] if location else []
        said = cause.format(**facts) if isinstance(cause, Phrase) else cause
        super().__init__(": ".join([*self.locations, f"{said} ({detail})" if detail else said]))


def require(holds: object, key: str, need: Phrase, /, **facts: Any) -> None:
    """For the checks of an edition."""
    if not holds:
        raise FileError(need, location=key, **facts)


class MoveError(Exception):
    """A refused move. `draft` is its part that was fine, from which what would work is listed."""

    draft: tuple[str, ...] = ()


class Malformed(MoveError):
    """`found` (empty at the end of the text) stands where one of `expected` should."""

    def __init__(self, found: str, expected: Iterable[str]) -> None:
        self.found, self.expected = found, tuple(expected)
        super().__init__(f"found {found!r}, expected {', '.join(self.expected) or 'nothing more'}")


class Ambiguous(MoveError):
    """`found` could mean any of `candidates`."""

    readings: tuple[tuple[str, ...], ...] = ()
    """Where a game works them out: the drafts that the whole text comes to, by each answer that suits it."""

    def __init__(self, found: str, candidates: Iterable[str]) -> None:
        self.found, self.candidates = found, tuple(candidates)
        super().__init__(f"{found!r} could mean {' or '.join(self.candidates)}")


class Incomplete(MoveError):
    """The move is legal so far, and needs a further choice."""

    def __init__(self, draft: tuple[str, ...]) -> None:
        self.draft = draft
        super().__init__("the move needs a further choice")


class Illegal(MoveError):
    """The move breaks `rule`; `facts` are the names and numbers that show how."""

    def __init__(self, rule: str, draft: tuple[str, ...] = (), /, **facts: Fact) -> None:
        self.rule, self.draft, self.facts = rule, draft, facts
        super().__init__(f"{rule} {facts}" if facts else rule)
