"""Are the chances honest? `python -m bench.calibration GAME [--games N] [--edition NAME]`

Tables of two to five play, each seat at a level drawn by lot. Before every third move the chances are called,
for a spectator and for the seat to act, and then compared with who won.

Honest chances also move no more than they must: over many games, the squares of their steps add up to the
squared distances from the set-up to the result.
"""

import argparse
from itertools import pairwise
from math import dist
from statistics import mean

from chasqui.trainer import quick
from engine.chance import Rng
from engine.computer.advice import chances
from engine.contract import AnyGame, Edition
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.moves import start

LEVELS = ("easy", "casual", "medium", "hard", "expert")
BANDS = 10

Call = tuple[bool, float, float]
"""Whether a spectator made it, the chance, and the share of the win that came."""


def watch(game: AnyGame, edition: Edition, players: int, rng: Rng) -> tuple[list[Call], list[list[float]]]:
    """One game's calls, and the chances that its review would draw."""
    levels, state = (
        [rng.pick(LEVELS) for _ in range(players)],
        start(game, edition, players, {}, rng.fork().seed).state,
    )
    made: list[tuple[bool, int, float]] = []
    graph = [chances(game, game.view(state, None))]
    while state.board.to_act:
        seat = state.board.to_act[0]
        view = game.view(state, seat)
        if not rng.below(3):
            made += [(True, *call) for call in enumerate(graph[-1])]
            made.append((False, seat, chances(game, view)[seat]))
        game.play(state, seat, quick.play(levels[seat], game, view, rng), [])
        graph.append(chances(game, game.view(state, None)))
    return [(watching, chance, graph[-1][seat]) for watching, seat, chance in made], graph


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--edition", default="standard")
    parser.add_argument("--seed", type=int, default=7001)
    arguments = parser.parse_args()
    game, rng = game_named(arguments.game), Rng(arguments.seed)
    edition = load_edition(game, arguments.edition)
    watched = [watch(game, edition, 2 + number % 4, rng) for number in range(arguments.games)]
    made = [call for calls, _ in watched for call in calls]
    steps = sum(dist(*step) ** 2 for _, graph in watched for step in pairwise(graph))
    ways = sum(dist(graph[0], graph[-1]) ** 2 for _, graph in watched)
    print(f"The chances move {steps / ways:.2f} times as much as honest ones would")
    for watching in (True, False):
        print("A spectator's calls" if watching else "The calls of the seat to act, for itself")
        for band in range(BANDS):
            within = [call[1:] for call in made if call[0] == watching and int(call[1] * BANDS) == band]
            if within:
                called, won = map(mean, zip(*within, strict=True))
                print(
                    f"  {band / BANDS:4.0%} up: {len(within):6} calls, {called:6.1%} called, {won:6.1%} won"
                )


if __name__ == "__main__":
    main()
