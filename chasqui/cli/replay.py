"""`replay`: checks records move by move, tells them, and draws the board."""

import io
import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

import msgspec

from chasqui.cli.errors import CommandError, tell
from chasqui.cli.settings import own_editions
from chasqui.cli.words import plain, teller, why
from engine.contract import Event
from engine.errors import FileError
from engine.formats.files import inside, parse_json, read_stream, read_text
from engine.formats.records import (
    LARGEST,
    BadMove,
    Position,
    Record,
    dump_record,
    positions,
    record_from,
    result_of,
)
from engine.games import game_named
from engine.moves import heard_by

IMAGE_KINDS = {".png": "PNG", ".webp": "WEBP", ".jpg": "JPEG", ".jpeg": "JPEG", ".gif": "GIF"}


def _checked(record: Record, upto: int | None, location: str) -> list[Position]:
    """Play the record through, cutting it short if asked, and give it the result that its moves lead to."""
    game = game_named(record.game)
    if upto is not None and upto > len(record.moves):
        raise FileError(f"--upto is {upto}, but the record has only {len(record.moves)} moves")
    if upto not in (None, len(record.moves)):
        record.moves, record.result, record.ended = record.moves[:upto], None, msgspec.UNSET
    try:
        played = list(positions(record))
    except BadMove as bad:
        raise FileError(f"{bad.location}: {why(game, game.view(bad.state, bad.seat), bad.error)}") from bad
    claimed, record.result = record.result, result_of(game, played[-1].state)
    if claimed and not _agrees(claimed, msgspec.json.decode(msgspec.json.encode(record.result))):
        tell(f"{location}: its result is not the one that its moves lead to, and was worked out afresh")
    return played


def _agrees(claimed: object, true: object) -> bool:
    """A record may leave parts of its result out, or add its own."""
    if isinstance(claimed, dict) and isinstance(true, dict):
        return all(claimed[key] == value for key, value in true.items() if key in claimed)
    return False


def _log(record: Record, played: list[Position]) -> Iterator[str]:
    game = game_named(record.game)
    narrator = teller(game, record.players)
    names = narrator.names
    yield f"{narrator.title()}, edition {record.edition.name}, {record.players} players, seed {record.seed}"
    if record.played_by is not msgspec.UNSET:
        yield ", ".join(f"{name}: {word}" for name, word in zip(names, record.played_by, strict=True))
    headings = (f"{n}. {names[seat]}: {text}" for n, (seat, text) in enumerate(record.moves, 1))
    for heading, position in zip(["Set-up", *headings], played, strict=True):
        yield heading
        yield from (f"    {line}" for line in narrator.tell(record.edition, heard_by(None, position.events)))
    view = game.view(played[-1].state, None)
    yield ""
    if record.result:
        yield narrator.result_text(view)
    elif record.ended is True:
        # The record does not say whether it was ended by a vote or conceded.
        yield f"The game was ended here, before it was played out. {narrator.headline(view)}."
    else:
        # A record of format 1 does not say whether its game was ended.
        waiting = ", ".join(names[seat] for seat in view.board.to_act)
        yield f"The record stops before the end. {narrator.headline(view)}. To move: {waiting}."


def _last_turn(played: list[Position]) -> list[Event]:
    """The public events of the moves that began in the same turn as the last one."""
    began_in = [-1, *(position.state.board.turn for position in played[:-1])]
    pairs = zip(began_in, played, strict=True)
    return heard_by(None, (event for turn, after in pairs if turn == began_in[-1] for event in after.events))


def _draw(record: Record, played: list[Position], path: Path) -> None:
    from render.contract import Scene
    from render.games import painter

    game = game_named(record.game)
    view, narrator = game.view(played[-1].state, None), teller(game, record.players)
    scene = Scene(view, narrator.names, narrator.tr, _last_turn(played))
    save_image(painter(game.key).board(scene).data, path)


def save_image(data: bytes, path: Path) -> None:
    from PIL import Image

    image, kind = Image.open(io.BytesIO(data)), IMAGE_KINDS.get(path.suffix.lower(), "PNG")
    try:
        if image.format == kind:
            path.write_bytes(data)
        else:
            image.convert("RGB").save(path, kind, quality=90)
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror or error}") from error


def check_image_name(image: Path | None) -> None:
    if image and image.suffix and image.suffix.lower() not in IMAGE_KINDS:
        raise CommandError(f"--image {image}: the name must end in one of {', '.join(IMAGE_KINDS)}")


def _from(source: str, values: Iterator[object]) -> Iterator[object]:
    with inside(source):
        yield from values


def played_records(
    file: str, upto: int | None = None, alone: str = ""
) -> Iterator[tuple[Record, list[Position]]]:
    """`alone` is why the file may hold only one."""
    source, own = "standard input" if file == "-" else file, own_editions()
    with inside(source):
        text = read_stream(sys.stdin.buffer, LARGEST) if file == "-" else read_text(Path(file), LARGEST)
        values = parse_json(text)
        first = list(islice(values, 2))
        if not first:
            raise FileError("the file is empty")
        if alone and first[1:]:
            raise FileError(f"{alone}, and this file holds more; pass one line of it")
    for number, value in enumerate(chain(first, _from(source, values)), 1):
        location = f"{source}, record {number}" if first[1:] else source
        with inside(location):
            record = record_from(value, own)
            played = _checked(record, upto, location)
        yield record, played


def replay(arguments: Namespace) -> None:
    check_image_name(image := arguments.image)
    records = played_records(arguments.file, arguments.upto, "--image draws one game" if image else "")
    for number, (record, played) in enumerate(records, 1):
        if image:
            _draw(record, played, image)
        if arguments.json:
            sys.stdout.buffer.write(dump_record(record))
        else:
            if number > 1:
                print()
            print(plain("\n".join(_log(record, played))))
