"""What a button asks for, and how that is written in its id."""

import re
from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple

from model.table import Table

FORMAT = "1"
_CUSTOM_ID = re.compile(FORMAT + r":([a-z-]+):([0-9]{1,15}):([0-9]{1,15}):([^~]*)(?:~\w+)?")


class Ref(NamedTuple):
    """What a button or a command asks for. A menu's choice, or a command's argument, arrives as the key."""

    action: str
    table: int = 0
    number: int = 0
    """The position that the button was shown for, unless its action says otherwise."""
    key: str = ""

    @classmethod
    def at(cls, table: Table, action: str, key: str = "") -> "Ref":
        """For a table in the position that it has now."""
        return cls(action, table.id, table.position, key)

    @property
    def custom_id(self) -> str:
        return f"{FORMAT}:{self.action}:{self.table}:{self.number}:{self.key}"

    @classmethod
    def parse(cls, custom_id: str) -> "Ref | None":
        found = _CUSTOM_ID.fullmatch(custom_id)
        return cls(found[1], int(found[2]), int(found[3]), found[4]) if found else None


def digest(parts: Iterable[str]) -> str:
    """A short key for some text. A stale one matches nothing, rather than something else."""
    return blake2b("\n".join(parts).encode(errors="replace"), digest_size=6).hexdigest()
