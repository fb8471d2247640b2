"""Fuzzers for what people type and edit. Each case follows from a game and a seed alone.

A case says "taken" or "refused"; any other way out is a fault. `bench.fuzz` runs them at length.
"""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from chasqui.cli.simulate import Match
from chasqui.cli.words import why
from engine.chance import Rng
from engine.contract import DONE
from engine.errors import FileError, MoveError
from engine.formats.editions import edition_files, edition_from, load_edition, load_edition_file
from engine.formats.files import decode, parse_json
from engine.formats.records import MOST_MOVES, dump_record, positions, record_from
from engine.games import game_named
from engine.moves import apply, heard_by, parse, preview, random_move, settle_options, start
from engine.players import choose
from render.contract import Scene
from render.games import narrator, painter
from render.i18n.catalogue import LANGUAGES, translator

NUMBERS = (0, 0, 1, 1, 2, 3, 4, 5, 9, 20, 30, 60, 99, -1, 10**9)
STRANGERS = (
    None,
    True,
    1.5,
    float("nan"),
    "",
    " ",
    "@everyone",
    "a\nb",
    "\ud800",
    "9" * 99,
    10**30,
    [],
    {},
    [[]],
)
SCRAPS = (
    "",
    " ",
    ",",
    "0",
    "1",
    "7",
    "-1",
    "99",
    "9" * 40,
    "?",
    "all",
    "new",
    "é",
    "😀",
    "\u202e",
    "\0",
    "\n",
    "{}",
)
NAMES = ("Ana", "Ben", "Cleo", "Dario", "Emma")


def places_in(value):
    """Every (container, key) in the data."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def mutate(data, rng):
    """Change one place, mostly to something of its own kind, so that the deeper checks are reached."""
    places = list(places_in(data))
    # Tables and lists are few beside the numbers in them, so the top is given its own chance.
    holder, key = rng.pick(places) if rng.below(2) else (data, rng.pick(list(data)))
    value, roll = holder[key], rng.below(10)
    if roll == 0:
        holder[key] = json.loads(json.dumps(rng.pick(STRANGERS)))
    elif roll == 1 and len(holder) > 1:
        del holder[key]
    elif isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int):
        holder[key] = rng.pick(NUMBERS)
    elif isinstance(value, str):
        holder[key] = rng.pick([inner[at] for inner, at in places if isinstance(inner[at], str)])
    elif isinstance(value, list) and roll < 5:
        holder[key] = json.loads(json.dumps((value * 4)[: rng.below(len(value) * 3 + 1)]))
    elif isinstance(value, dict | list):
        number, keys = rng.pick(NUMBERS), [at for _, at in places_in(value)] or [None]
        only = rng.pick(keys) if rng.below(2) else None
        for inner, at in places_in(value):
            if type(inner[at]) is int and only in (None, at):
                inner[at] = number


def damaged(data, rng):
    at, reach = rng.below(len(data)), rng.below(12)
    scrap = rng.pick((*SCRAPS, '"', "[", "]", "=", "\\", ".", "#")).encode()
    return rng.pick(
        [
            data[:at],
            data[:at] + scrap + data[at + reach :],
            data[:at] + bytes([rng.below(256)]) + data[at + 1 :],
            data[: at + reach] + data[at:],
        ]
    )


def refused(error):
    assert str(error).isprintable() and len(str(error)) < 600, f"not one short line: {str(error)!r}"
    return "refused"


def tell_choices(game, teller, view, move):
    assert teller.headline(view) and teller.purse(view) and teller.board_text(view)
    for taken in range(len(move)):
        assert teller.prompt(view, move[:taken])
        for step in game.steps(view, move[:taken]):
            assert step == DONE or teller.choice(view, move[:taken], step).label
    assert teller.summary(view, move, preview(game, view, move))


def play_told_and_drawn(game, edition, rng, *, drawn):
    players = rng.pick(game.seats)
    options = {option.key: rng.pick(option.values) for option in game.options}
    levels = [rng.pick(("random", "easy")) for _ in range(players)]
    tr = translator(rng.pick(list(LANGUAGES)))
    teller = narrator(game.key, tr, NAMES[:players])
    assert teller.topics(edition)
    state, events, _ = start(game, edition, players, options, rng.below(1000))
    history = []
    while state.board.to_act:
        assert len(history) < MOST_MOVES, "the game does not end"
        teller.tell(edition, events)
        seat = state.board.to_act[0]
        view = game.view(state, seat)
        move = choose(game, levels[seat] if rng.below(200) else "hard@1", view, rng)
        assert parse(game, view, game.write(move)) == move
        if not rng.below(20):
            tell_choices(game, teller, view, move)
        state, events, _ = apply(game, state, seat, move)
        history.append(game.view(state, None))
    assert teller.result_text(history[-1]) and teller.alt_text(history[-1])
    if drawn:
        artist, end = painter(game.key), Scene(history[-1], NAMES[:players], tr, heard_by(None, events))
        assert artist.board(Scene(rng.pick(history), end.names, tr)).data
        assert artist.closeup(end, 0).data and artist.result(end, history).data


@cache
def edition_named(key, name):
    return load_edition(game_named(key), name)


def any_edition(key, rng):
    return edition_named(key, rng.pick(list(edition_files(game_named(key)))))


def edition_values(key, seed, *, drawn=True):
    """An edition that loads must play to its end, and be told and drawn."""
    game, rng = game_named(key), Rng(seed)
    edition, outcome = any_edition(key, rng), "refused"
    # Changes that are taken pile up, which leads far from the editions that ship.
    for _ in range(rng.pick((1, 4, 16))):
        data = json.loads(msgspec.json.encode(edition))
        mutate(data, rng)
        try:
            edition, outcome = edition_from(game, data), "taken"
        except FileError as error:
            refused(error)
    if outcome == "taken":
        play_told_and_drawn(game, edition, rng, drawn=drawn)
    return outcome


def edition_text(key, seed):
    game, rng = game_named(key), Rng(seed)
    with TemporaryDirectory() as folder:
        path = Path(folder, "box.toml")
        path.write_bytes(damaged(rng.pick(list(edition_files(game).values())).read_bytes(), rng))
        try:
            load_edition_file(game, path)
        except FileError as error:
            return refused(error)
    return "taken"


@cache
def sample_record(key, number):
    options = settle_options(game_named(key), {})
    return Match(key, edition_named(key, "standard"), options, ["random"] * 2, 1, rotate=False).record(number)


def record(key, seed):
    """A record that is taken can be written, and read again as the same."""
    rng = Rng(seed)
    data = sample_record(key, rng.below(3))
    if rng.below(3):
        mutate(value := json.loads(data), rng)
        data = json.dumps(value).encode()
    else:
        data = damaged(data, rng)
    try:
        for value in parse_json(decode(data)):
            list(positions(found := record_from(value)))
            found.result = None
            assert record_from(json.loads(dump_record(found))) == found
    except FileError as error:
        return refused(error)
    return "taken"


def typed_moves(key, seed):
    """Text is a legal move or a MoveError that can be put into words, at any point of a game."""
    game, rng = game_named(key), Rng(seed)
    options = {option.key: rng.pick(option.values) for option in game.options}
    state = start(game, any_edition(key, rng), rng.pick(game.seats), options, seed).state
    texts, taken = [], False
    while state.board.to_act:
        seat = state.board.to_act[0]
        view = game.view(state, seat)
        move = random_move(game, view, rng) if rng.below(2) else choose(game, "easy", view, rng)
        texts.append(game.write(move))
        words = rng.pick((texts[-1], rng.pick(texts))).split()
        for _ in range(rng.below(3)):
            at, other = rng.below(len(words) + 1), rng.pick(rng.pick(texts).split())
            words[at : at + rng.below(3)] = [rng.pick((other, other[: rng.below(4)], rng.pick(SCRAPS)))]
        try:
            apply(game, state, seat, parse(game, view, " ".join(words)))
            taken = True
        except MoveError as error:
            assert why(game, view, error)
        game.play(state, seat, move, [])
    return "taken" if taken else "refused"


FUZZERS = {fuzzer.__name__: fuzzer for fuzzer in (typed_moves, record, edition_text, edition_values)}
