"""Records of games: writing them, reading them, and checking them move by move."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from rapidfuzz.distance import OSA

from engine.contract import AnyGame, Edition, Result, State
from engine.errors import FileError, MoveError
from engine.formats.editions import DEFAULT, edition_from, format_of, game_of, load_edition
from engine.formats.files import KB, inside, quoted
from engine.formats.fitting import by_spelling, fit
from engine.games import game_named
from engine.moves import Outcome, apply, parse, settle_options, start

FORMAT = 2
LARGEST = 16 * KB * KB
MOST_MOVES = 20_000
LONGEST_MOVE = 2_000
_NEEDED = ("format", "game", "players", "seed", "moves")
_OPTIONAL = {"edition": 2, "options": 2, "result": 1, "ended": 1, "played-by": 1}
"""With how many slips a key is still taken to mean it. The first two change the game."""


class Record(Struct, kw_only=True):
    format: int = FORMAT
    game: str
    players: int
    seed: int
    edition: Any
    """The game's Edition, which is written out whole."""
    options: dict[str, str]
    moves: list[tuple[int, str]]
    result: Any
    """A Result, or None while the game goes on. In a record just read, it is whatever the file claims."""
    played_by: list[str] | msgspec.UnsetType = msgspec.UNSET
    """The computer player of each seat, in a simulated game."""
    ended: bool | msgspec.UnsetType = msgspec.UNSET
    """True if the game was given up before its end, so that nobody won."""


Position = Outcome[State]
"""The game after its set-up or after a move."""


class BadMove(FileError):
    """A record's move that the rules refuse. `location` says which move; `error` says why."""

    def __init__(self, location: str, error: MoveError, state: State, seat: int) -> None:
        self.location, self.error, self.state, self.seat = location, error, state, seat
        super().__init__(f"{location}: {error}")


def dump_record(record: Record) -> bytes:
    """One line of JSON, with its line end."""
    return msgspec.json.encode(record) + b"\n"


def _edition(game: AnyGame, given: object, own: Path | None, written_in: int) -> Edition:
    with inside("edition"):
        if isinstance(given, dict):
            return edition_from(game, given)
        if given is None or isinstance(given, str):
            return load_edition(game, given or DEFAULT, own, written_in)
        raise FileError(f"expected an edition's name or its whole data, found {quoted(given)}")


def _moves(given: object, players: int) -> list[tuple[int, str]]:
    items = fit(given, list, "moves")
    if len(items) > MOST_MOVES:
        raise FileError(f"moves: more than the limit of {MOST_MOVES:,}")
    moves = []
    for number, item in enumerate(items, 1):
        if not isinstance(item, list) or len(item) != 2:
            raise FileError(f'move {number}: expected [SEAT, "move text"], found {quoted(item)}')
        seat, text = fit(item[0], int, f"move {number}, seat"), fit(item[1], str, f"move {number}")
        if seat not in range(players):
            raise FileError(f"move {number}: there is no seat {quoted(seat)}; seats are 0 to {players - 1}")
        if len(text) > LONGEST_MOVE:
            raise FileError(f"move {number}: longer than the limit of {LONGEST_MOVE:,} characters")
        moves.append((seat, text))
    return moves


def _refuse_slips(data: Mapping[str, object]) -> None:
    """A key of someone's own is ignored, even `name` or `speed`. One that is nearly ours is a slip."""
    ours = _OPTIONAL | {key: 1 for key in _NEEDED if key not in data}
    for key in (key for key in data if key not in (*_NEEDED, *_OPTIONAL)):
        for meant, slips in ours.items():
            if OSA.distance(key, meant) <= (slips if meant not in data and len(key) >= len(meant) else 1):
                raise FileError(f"unknown key {quoted(key)}; did you mean {meant.replace('-', '_')}?")


def record_from(value: object, own: Path | None = None) -> Record:
    """The record that a JSON value holds. Its moves are not yet checked; `positions` does that."""
    if not isinstance(value, dict):
        raise FileError(f"a record is a JSON object, not {quoted(value)}")
    data = by_spelling(value)
    _refuse_slips(data)
    written_in = format_of(data, FORMAT)
    game = game_of(data)
    for key in _NEEDED:
        if key not in data:
            raise FileError(f"the key {key} is missing")
    players = fit(data["players"], int, "players")
    if players not in game.seats:
        seats = f"{game.seats[0]} to {game.seats[-1]}"
        raise FileError(f"players: {game.key} is for {seats} players, not {quoted(players)}")
    options = fit(data.get("options") or {}, dict[str, str], "options")
    with inside("options"):
        options = settle_options(game, options)
    record = Record(
        game=game.key,
        players=players,
        options=options,
        edition=_edition(game, data.get("edition"), own, written_in),
        seed=fit(data["seed"], int, "seed"),
        moves=_moves(data["moves"], players),
        result=data.get("result"),
    )
    if data.get("ended") is True:
        record.ended = True
    words = data.get("played-by")
    if isinstance(words, list) and len(words) == players and all(str(w).isprintable() for w in words):
        record.played_by = [str(word) for word in words]
    return record


def positions(record: Record) -> Iterator[Position]:
    """The game after its set-up and after each move, as far as the moves are legal."""
    game = game_named(record.game)
    position = start(game, record.edition, record.players, record.options, record.seed)
    yield position
    for number, (seat, text) in enumerate(record.moves, 1):
        state = position.state
        try:
            position = apply(game, state, seat, parse(game, game.view(state, seat), text))
        except MoveError as error:
            raise BadMove(f"move {number} (seat {seat}, {quoted(text)})", error, state, seat) from error
        yield position


def result_of(game: AnyGame, state: State) -> Result | None:
    return None if state.board.to_act else game.result(game.view(state, None))
