"""Are the chances honest? `python -m bench.calibration GAME [--games N] [--edition NAME]`

Tables of two to five play, each seat at a level drawn by lot. Before every third move the chances are called,
for a spectator and for the seat to act, and then compared with who won.
"""

import argparse
from collections.abc import Iterator
from statistics import mean

from chasqui.trainer import quick
from engine.chance import Rng
from engine.computer.advice import chances
from engine.contract import AnyGame, Edition
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.moves import start

LEVELS = ("easy", "hard@1", "hard", "expert")
BANDS = 10


def calls(game: AnyGame, edition: Edition, players: int, rng: Rng) -> Iterator[tuple[bool, float, float]]:
    """Of one game: whether a spectator made the call, the chance, and the share of the win that came."""
    levels, state = (
        [rng.pick(LEVELS) for _ in range(players)],
        start(game, edition, players, {}, rng.fork().seed).state,
    )
    made: list[tuple[bool, int, float]] = []
    while state.board.to_act:
        seat = state.board.to_act[0]
        view = game.view(state, seat)
        if not rng.below(3):
            made += [(True, *call) for call in enumerate(chances(game, game.view(state, None)))]
            made.append((False, seat, chances(game, view)[seat]))
        game.play(state, seat, quick.play(levels[seat], game, view, rng), [])
    wins = chances(game, game.view(state, None))
    return ((watching, chance, wins[seat]) for watching, seat, chance in made)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--edition", default="standard")
    parser.add_argument("--seed", type=int, default=7001)
    arguments = parser.parse_args()
    game, rng = game_named(arguments.game), Rng(arguments.seed)
    edition = load_edition(game, arguments.edition)
    made = [call for number in range(arguments.games) for call in calls(game, edition, 2 + number % 4, rng)]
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
