"""An action's typed arguments, and the one place where they are packed into a key and read from it."""

import re
from typing import Any, ClassVar, Literal, Self, get_args, get_origin

from msgspec import Struct, structs


class Arguments(Struct, frozen=True):
    """Fields are text, whole numbers, flags or literals, each with a default.

    Their order is in buttons that are already posted, so a new field goes last.
    """

    separator: ClassVar[str] = "."
    """Only the last field may hold it."""

    @property
    def key(self) -> str:
        parts = [_written(value) for value in structs.astuple(self)]
        while parts and not parts[-1]:
            parts.pop()
        return self.separator.join(parts)

    @classmethod
    def read(cls, key: str) -> Self:
        """A part that is missing or does not fit has its default, since anyone can send any key."""
        fields = structs.fields(cls)
        parts = zip(fields, key.split(cls.separator, len(fields) - 1), strict=False)
        values = {field.name: _read(field.type, part) for field, part in parts if part}
        return cls(**{name: value for name, value in values.items() if value is not None})


def _written(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    return "" if value is None else str(value)


def _read(kind: Any, part: str) -> object:
    if get_origin(kind) is Literal:
        return part if part in get_args(kind) else None
    if get_args(kind):
        return _read(get_args(kind)[0], part)
    if kind is bool:
        return part != "0"
    return number_in(part) if kind is int else part


def number_in(text: str) -> int | None:
    """Only a number that SQLite can hold."""
    return int(text) if re.fullmatch(r"[0-9]{1,19}", text) and int(text) < 1 << 63 else None


# The arguments of actions to which several features lead.


class Page(Arguments, frozen=True):
    page: int | None = None


class SeatNumber(Arguments, frozen=True):
    seat: int = -1


class Someone(Arguments, frozen=True):
    user: int | None = None


class HistoryPage(Arguments, frozen=True):
    user: int | None = None
    page: int = 0


class Setting(Arguments, frozen=True):
    separator = "="

    name: str = ""
    value: str = ""
