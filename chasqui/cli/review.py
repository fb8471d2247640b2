"""`review`: what the computer makes of a recorded game, as text and a graph."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from tqdm import tqdm

from chasqui.cli.errors import CommandError
from chasqui.cli.replay import check_image_name, played_records, save_image
from chasqui.cli.words import plain, teller
from engine import reviews
from engine.formats.records import Position, Record
from engine.games import game_named
from engine.players import has_computer
from render import games
from render.art.encode import encode
from render.coaching import graph, words


def _review(record: Record, played: Sequence[Position]) -> reviews.Review:
    game = game_named(record.game)
    start = game.view(played[0].state, None)
    moments = [reviews.moment(game.key, 0, start)]
    for number, (seat, text) in enumerate(tqdm(record.moves, unit="move", leave=False, disable=None), 1):
        after, before = game.view(played[number].state, None), game.view(played[number - 1].state, seat)
        moments.append(reviews.moment(game.key, number, after, before, text))
    review = reviews.Review(moments, reviews.is_known(game.key, start))
    wanted = {each.number: each for seat in range(record.players) for each in review.to_search(seat)}
    return review.with_verdicts(
        reviews.searched(
            game.key, each, game.view(played[number - 1].state, each.seat), record.moves[number - 1][1]
        )
        for number, each in tqdm(wanted.items(), unit="search", leave=False, disable=None)
    )


def _lines(record: Record, played: Sequence[Position], review: reviews.Review) -> Iterator[str]:
    game = game_named(record.game)
    narrator = teller(game, record.players)
    tr, names, final = narrator.tr, narrator.names, game.view(played[-1].state, None)
    yield f"{narrator.title()}, edition {record.edition.name}, {record.players} players"
    yield from words.caveat(tr, review)
    yield "\nTurning points"
    for flag, index in enumerate(review.turning_points(), 1):
        seat, text = record.moves[index - 1]
        yield f"  {flag}. {words.turning_point(tr, review, index, names)} {names[seat]} played: {text}"
    for seat, name in enumerate(names):
        yield f"\n{name}"
        if not final.board.to_act:
            yield f"  {games.coach(game.key, tr).difference(final, words.compared(game, final, seat), names)}"
        best = review.best(seat)
        for moment in (*review.costliest(seat), *filter(None, [best])):
            view = game.view(played[moment.number - 1].state, seat)
            kind = "Best" if moment is best else "Costly"
            yield f"  {kind}: move {moment.number}, {narrator.headline(view)}"
            for line in "\n".join(words.verdict(narrator, game, view, moment)).splitlines():
                yield f"    {line.replace('-# ', '  ')}"


def review(arguments: Namespace) -> None:
    beside = "review.png" if arguments.file == "-" else f"{Path(arguments.file).with_suffix('')}-review.png"
    image = arguments.image or Path(beside)
    check_image_name(image)
    [(record, played)] = played_records(arguments.file, alone="a review is of one game")
    if not has_computer(game_named(record.game)):
        raise CommandError(f"no computer player has learnt {record.game}, so it cannot be reviewed")
    if not record.moves:
        raise CommandError(f"{arguments.file}: the record has no moves to review")
    found = _review(record, played)
    print(plain("\n".join(_lines(record, played, found))))
    names = teller(game_named(record.game), record.players).names
    save_image(encode(graph.chances(found, names, "en").image).data, image)
    print(f"\nThe graph of chances is in {image}")
