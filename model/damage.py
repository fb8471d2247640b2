"""What the daily check finds damaged, for the host."""

from typing import Literal

from msgspec import Struct

Kind = Literal["file", "game", "league", "night", "defaults", "settings", "rating", "rows"]
"""A file's pages and indexes, or one of the things that are stored in it."""

_NAMES: dict[Kind, str] = {
    "file": "the database file ({part})",
    "game": "game {number} (its {part})",
    "league": "league {number}",
    "night": "night {number}",
    "defaults": "the row with the defaults of server {number}",
    "settings": "the row with one person's settings",
    "rating": "the row with one person's rating",
    "rows": "a row of the table {part}",
}


class Damaged(Struct):
    kind: Kind
    number: int = 0
    part: str = ""
    sound_in: str | None = None
    """The newest backup in which it is sound."""
    told: bool = False
    accepted: bool = False
    """The host has chosen to go on without it."""

    @property
    def what(self) -> tuple[Kind, int, str]:
        return self.kind, self.number, "" if self.kind == "file" else self.part

    @property
    def is_in_the_log(self) -> bool:
        return (self.kind, self.part) == ("game", "position")

    @property
    def name(self) -> str:
        return _NAMES[self.kind].format(number=self.number, part=self.part)

    def __str__(self) -> str:
        found = f"{self.name} is damaged"
        if self.is_in_the_log:
            return f"{found}; the bot mends that from the game's log, at its next use or daily check"
        accept = "`chasqui-bot doctor --accept-damage` goes on without it"
        if not self.sound_in:
            return f"{found}, and no backup has it sound" + ("" if self.kind == "file" else f"; {accept}")
        alone = f" --{self.kind} {self.number}" if self.kind in ("game", "league", "night") else ""
        restore = f"stop the bot, and run `chasqui-bot restore {self.sound_in}{alone}`"
        if self.kind == "file":
            return f"{found}; check the disk, {restore}"
        return f"{found}; {restore}{'' if alone else ', which takes every game back'}. Or {accept}"
