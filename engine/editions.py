"""Edition files: finding, reading and checking them."""

import tomllib
from pathlib import Path
from typing import Any

import msgspec

from engine.contract import E, Game
from engine.errors import FileError

DEFAULT = "standard"


def edition_files(game: Game[Any, Any, E], own: Path | None = None) -> dict[str, Path]:
    """The editions of a game by name: those that ship, then the host's own in the folder `own`."""
    return {path.stem: path for path in sorted(game.editions.glob("*.toml"), key=lambda p: p.stem != DEFAULT)}


def _data(game: Game[Any, Any, E], path: Path) -> dict[str, Any]:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    del data["format"], data["game"]
    base = _data(game, edition_files(game)[data.pop("extends")]) if "extends" in data else {}
    return base | data


def load_edition(game: Game[Any, Any, E], name: str = DEFAULT, own: Path | None = None) -> E:
    """The edition of that name. It is never taken for a path, so it may come from a player."""
    files = edition_files(game, own)
    if name not in files:
        raise FileError(f"{game.key} has no edition {name!r}; it has {', '.join(files)}")
    edition = msgspec.convert(_data(game, files[name]), game.edition_type)
    game.check_edition(edition)
    return edition
