"""`simulate`: computer players play whole games."""

import secrets
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from chasqui.cli.errors import CommandError
from chasqui.cli.pool import cores, in_order
from chasqui.cli.seats import move_of, seat_words
from chasqui.cli.settings import own_editions
from chasqui.cli.summary import Played, Summary
from engine.chance import SEED_BITS, Rng
from engine.contract import AnyGame, Edition, Move
from engine.formats.editions import edition_files, load_edition, load_edition_file
from engine.formats.files import quoted
from engine.formats.fitting import spelling
from engine.formats.records import MOST_MOVES, Record, dump_record, result_of
from engine.games import game_named
from engine.moves import settle_options, start

T = TypeVar("T")


@dataclass(frozen=True)
class Match:
    """A run of games. Each depends on these and on its number alone, so any core may play it."""

    key: str
    edition: Edition
    options: dict[str, str]
    words: list[str]
    seed: int
    rotate: bool

    def record(self, number: int) -> bytes:
        table = _Table(self, number)
        record = Record(
            game=self.key,
            players=len(self.words),
            seed=table.seed,
            edition=self.edition,
            options=self.options,
            moves=[(seat, table.game.write(move)) for seat, move in table.moves],
            result=result_of(table.game, table.state),
            played_by=table.words,
        )
        return dump_record(record)

    def figures(self, number: int) -> Played:
        table = _Table(self, number)
        game, state, seats = table.game, table.state, range(len(self.words))
        return Played(
            words=table.words,
            order=list(dict.fromkeys([*table.turns, *seats])),
            result=game.result(game.view(state, None)),
            turns=state.board.turn,
            moves=len(table.moves),
            traits=[dict(game.traits(game.view(state, seat), table.events, seat)) for seat in seats],
        )


class _Table:
    """One game of a match, played to its end."""

    def __init__(self, match: Match, number: int) -> None:
        dealer = Rng(match.seed, number).fork()
        shift = -number % len(match.words) if match.rotate else 0
        self.game = game_named(match.key)
        self.words = match.words[shift:] + match.words[:shift]
        self.seed = dealer.fork().seed
        self.state, self.events, _ = start(
            self.game, match.edition, len(self.words), match.options, self.seed
        )
        self.moves: list[tuple[int, Move]] = []
        self.turns: list[int] = []
        try:
            self._play([dealer.fork() for _ in self.words])
        except CommandError as error:
            raise CommandError(f"game {number + 1}, move {len(self.moves) + 1}: {error}") from error

    def _play(self, rngs: list[Rng]) -> None:
        game, state = self.game, self.state
        while state.board.to_act:
            if len(self.moves) == MOST_MOVES:
                raise CommandError(f"the players have not ended the game within {MOST_MOVES:,} moves")
            seat = state.board.to_act[0]
            if seat not in self.turns and not game.is_asked(game.view(state, seat)):
                self.turns.append(seat)
            move = move_of(self.words[seat], game, state, seat, rngs[seat])
            game.play(state, seat, move, self.events)
            self.moves.append((seat, move))


def edition_given(game: AnyGame, given: str) -> Edition:
    own, path = own_editions(), Path(given)
    is_name = spelling(given) in edition_files(game, own)
    is_file = not is_name and bool(given) and (path.suffix or path.name != given or path.exists())
    return load_edition_file(game, path, own) if is_file else load_edition(game, given, own)


def _options(game: AnyGame, pairs: list[str]) -> dict[str, str]:
    chosen = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise CommandError(f"--option takes KEY=VALUE, not {quoted(pair)}")
        chosen[key] = value
    return settle_options(game, chosen)


def _with_progress(games: Iterable[T], total: int, wanted: bool) -> Iterable[T]:
    if not (wanted and sys.stderr.isatty()):
        return games
    from tqdm import tqdm

    return tqdm(games, total=total, unit=" games", leave=False)


def simulate(arguments: Namespace) -> None:
    game = game_named(arguments.game)
    seed = secrets.randbits(SEED_BITS) if arguments.seed is None else arguments.seed
    words = seat_words(arguments.seats)
    if len(words) not in game.seats:
        raise CommandError(
            f"{game.key} is for {game.seats[0]} to {game.seats[-1]} players; --seats names {len(words)}"
        )
    edition, options = edition_given(game, arguments.edition), _options(game, arguments.option)
    match = Match(game.key, edition, options, words, seed, arguments.rotate)
    count, jobs = arguments.games, arguments.jobs or cores()
    if arguments.json:
        with closing(in_order(match.record, count, jobs)) as records:
            # Records that scroll past on the terminal are their own progress.
            for record in _with_progress(records, count, not sys.stdout.isatty()):
                sys.stdout.buffer.write(record)
                sys.stdout.buffer.flush()
        return
    summary = Summary(words, by_word=arguments.rotate)
    with closing(in_order(match.figures, count, jobs)) as games:
        for played in _with_progress(games, count, True):
            summary.add(played)
    settings = "".join(f", {key}={value}" for key, value in options.items())
    how_many = f"{count:,} games" if count > 1 else "1 game"
    print(f"{game.key}, edition {edition.name}{settings}: {how_many}, seed {seed}")
    print("\n".join(summary.lines()))
