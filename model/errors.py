"""What can go wrong with storage."""

from typing import Literal


class StoreError(Exception):
    """The database cannot do what was asked, and has changed nothing. The message is one line."""

    def __init__(self, message: str, cause: Literal["full", "locked", "damaged", "other"] = "other") -> None:
        super().__init__(message)
        self.cause = cause


class Conflict(Exception):
    """A write expected a version of the table that is no longer the current one."""


class Unreadable(Exception):
    """A stored game no longer loads."""


class DamagedTable(Unreadable):
    """Not even the table itself loads: its seats, its game and its seed."""

    def __init__(self, table: int, cause: object) -> None:
        super().__init__(f"table {table}: {cause}")
        self.table = table
