"""Edition files: finding, reading and checking them."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.contract import AnyGame, E, Game
from engine.errors import FileError, tr_later
from engine.formats.files import KB, inside, parse_toml, quoted, read_text
from engine.formats.fitting import by_spelling, fit, spelling
from engine.games import game_named

DEFAULT = "standard"
FORMAT = 2
FIRST = "first-"
"""Begins the name of an edition that has the numbers which the rest of its name had in format 1."""
LARGEST = 256 * KB
LONGEST_NAME = 60
LONGEST_CHAIN = 8

Data = dict[str, Any]


def format_of(data: Data, newest: int) -> int:
    """Refuse an edition or a record that this release cannot be sure to read rightly."""
    if "format" not in data:
        raise FileError(tr_later("the key format is missing; it should be {n}"), n=newest)
    found: int = fit(data["format"], int, "format")
    if not 1 <= found <= newest:
        advice = tr_later("; upgrade Chasqui") if found > newest else ""
        cause = tr_later("this release reads formats 1 to {n}, not {found}{advice}")
        raise FileError(cause, location="format", n=newest, found=quoted(found), advice=advice)
    return found


def game_of(data: Data) -> AnyGame:
    if "game" not in data:
        raise FileError(tr_later("the key {key} is missing"), key="game")
    name = fit(data["game"], str, "game")
    with inside("game"):
        return game_named(name[:LONGEST_NAME])


def files_in(folder: Path | None) -> list[Path]:
    """The edition files of a folder, of whatever game."""
    try:
        paths = sorted(folder.iterdir()) if folder else []
        return [
            p for p in paths if p.suffix.lower() == ".toml" and not p.name.startswith(".") and p.is_file()
        ]
    except OSError:
        return []


def read_edition_data(path: Path) -> Data:
    return by_spelling(parse_toml(read_text(path, LARGEST)))


def _may_be_for(game: Game[Any, Any, E], path: Path) -> bool:
    # A file too broken to tell is listed for every game, so that choosing it says what is wrong.
    with suppress(FileError):
        return game_of(read_edition_data(path)).key == game.key
    return True


def _with_own(game: Game[Any, Any, E], shipped: dict[str, Path], own: Path | None) -> dict[str, Path]:
    files = dict(shipped)
    for path in files_in(own):
        if _may_be_for(game, path):
            name = spelling(path.stem)
            while name in files:
                name = f"own-{name}"
            files[name] = path
    return files


def edition_files(game: Game[Any, Any, E], own: Path | None = None) -> dict[str, Path]:
    """The editions of a game by name: those that ship, then the host's own in the folder `own`."""
    paths = sorted(
        files_in(game.editions), key=lambda p: (p.stem.startswith(FIRST), not p.stem.endswith(DEFAULT))
    )
    return _with_own(game, {path.stem: path for path in paths}, own)


def _file_named(game: Game[Any, Any, E], name: str, own: Path | None, written_in: int) -> Path:
    """A name keeps the meaning that it had in the format of the file that uses it."""
    files = edition_files(game, own)
    if written_in == 1:
        first = {path.stem.removeprefix(FIRST): path for path in game.editions.glob(f"{FIRST}*.toml")}
        files |= _with_own(game, first, own) if first else {}
    if spelling(name) not in files:
        cause = tr_later("{game} has no edition {name}; it has {known}")
        raise FileError(cause, game=game.key, name=quoted(name), known=", ".join(files))
    return files[spelling(name)]


def _merged(base: Data, changes: Data) -> Data:
    """Tables merge key by key; anything else is replaced."""
    merged, keys = dict(base), {spelling(key): key for key in base}
    for typed, value in changes.items():
        key = keys.pop(spelling(typed), typed)
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merged(base[key], value) if both_tables else value
    return merged


def _whole_data(game: Game[Any, Any, E], path: Path, own: Path | None, chain: tuple[Path, ...] = ()) -> Data:
    data = read_edition_data(path)
    written_in = format_of(data, FORMAT)
    if (other := game_of(data)).key != game.key:
        cause = tr_later("this is an edition of {other}, not of {game}")
        raise FileError(cause, location="game", other=other.key, game=game.key)
    data = {"name": path.stem} | {key: value for key, value in data.items() if key not in ("format", "game")}
    if "extends" not in data:
        return data
    name = fit(data.pop("extends"), str, "extends")
    with inside("extends"):
        base = _file_named(game, name, own, written_in)
        if base in (*chain, path):
            raise FileError(tr_later("{name} leads back to this file"), name=quoted(name))
        if len(chain) == LONGEST_CHAIN:
            raise FileError(tr_later("more than {n} editions extend one another"), n=LONGEST_CHAIN)
    with inside(f"extends {base.name}"):
        return _merged(_whole_data(game, base, own, (*chain, path)), data)


def edition_from(game: Game[Any, Any, E], data: Data) -> E:
    """The edition with this whole data, if it can be played."""
    edition = fit(data, game.edition_type)
    if not 0 < len(edition.name) <= LONGEST_NAME:
        raise FileError(tr_later("expected 1 to {n} characters"), location="name", n=LONGEST_NAME)
    game.check_edition(edition)
    return edition


def load_edition_file(game: Game[Any, Any, E], path: Path, own: Path | None = None) -> E:
    """Errors name the file without its folder, since players may be shown them."""
    with inside(path.name or str(path)):
        return edition_from(game, _whole_data(game, path, own))


def load_edition(
    game: Game[Any, Any, E], name: str = DEFAULT, own: Path | None = None, written_in: int = FORMAT
) -> E:
    """The edition of that name. It is never taken for a path, so it may come from a player."""
    return load_edition_file(game, _file_named(game, name, own, written_in), own)
