"""How often each level beats the one below it, and what a table of each level does by itself.

    python -m bench.ladder hawaii --games 400
    python -m bench.ladder hawaii --only master --players 4 --games 100 --real

The trainer's C copy plays, unless `--real` is given. Seats are rotated, and a shared win is split.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean
from time import process_time
from typing import Any

from chasqui.trainer import quick
from engine.chance import Rng
from engine.contract import AnyGame, Event, Move, State, View
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.moves import start
from engine.players import LADDER, choose

Player = Callable[[str, AnyGame, View, Rng], Move]
TRAITS = ("counting villages", "short villages", "purchases", "sacrifice cards", "last day")


def real(level: str, game: AnyGame, view: View, rng: Rng) -> Move:
    return choose(game, level, view, rng)


def played(
    game: AnyGame, levels: Sequence[str], seed: int, player: Player, seconds: dict[str, list[float]]
) -> tuple[State, list[Event]]:
    state, events, _ = start(game, load_edition(game, "standard"), len(levels), {}, seed)
    rng = Rng(seed)
    while state.board.to_act:
        seat, began = state.board.to_act[0], process_time()
        move = player(levels[seat], game, game.view(state, seat), rng)
        seconds.setdefault(levels[seat], []).append(process_time() - began)
        game.play(state, seat, move, events)
    return state, events


def wilson(share: float, games: int) -> str:
    middle = (share + 1.92 / games) / (1 + 3.84 / games)
    half = 1.96 * sqrt(share * (1 - share) / games + 0.96 / games**2) / (1 + 3.84 / games)
    return f"{share:.0%} of {games} ({100 * abs(middle - half):.0f} to {100 * (middle + half):.0f})"


def duel(game: AnyGame, lower: str, upper: str, arguments: Any) -> str:
    wins, seconds = 0.0, dict[str, list[float]]()
    for number in range(arguments.games):
        seat = number % arguments.players
        levels = [upper if each == seat else lower for each in range(arguments.players)]
        player = real if arguments.real else quick.play
        state, _ = played(game, levels, arguments.seed + number // arguments.players, player, seconds)
        winners = game.result(game.view(state, None)).winners
        wins += 1 / len(winners) if seat in winners else 0
    line = f"{upper} against {lower}: {wilson(wins / arguments.games, arguments.games)}"
    times = f"; a move takes {1000 * fmean(seconds[upper]):.0f} ms, {1000 * max(seconds[upper]):.0f} at most"
    return line + times if arguments.real else line


def alone(game: AnyGame, level: str, arguments: Any) -> str:
    sums = dict[str, float]()
    for number in range(arguments.games):
        state, events = played(game, [level] * arguments.players, arguments.seed + number, quick.play, {})
        view, seat = game.view(state, None), number % arguments.players
        result, traits = game.result(view), game.traits(view, events, seat)
        kinds = Counter(type(event).__name__ for event in events if getattr(event, "seat", None) == seat)
        figures = {"score": result.scores[seat], **{key: traits[key] for key in TRAITS if key in traits}}
        if result.ending:
            figures |= {"visits to hire": kinds["Hired"], "rescues": int(result.ending == "rescue")}
        sums = {key: sums.get(key, 0) + figure for key, figure in figures.items()}
    return f"{level}: " + ", ".join(f"{key} {total / arguments.games:.2f}" for key, total in sums.items())


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", type=game_named)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--only", nargs="+", choices=LADDER, default=LADDER)
    parser.add_argument("--real", action="store_true", help="play in Python, and time the moves")
    parser.add_argument("--alone", action="store_true", help="tables of one level, and what a seat does")
    arguments = parser.parse_args()
    if arguments.alone:
        for level in arguments.only:
            print(alone(arguments.game, level, arguments), flush=True)
        return
    for lower, upper in pairwise(LADDER):
        if upper in arguments.only:
            print(duel(arguments.game, lower, upper, arguments), flush=True)


if __name__ == "__main__":
    main()
