"""Times catanatron for `bench.engine_speed`. It runs in an environment of its own, never in Chasqui's.

Each line of input asks for so many CPU seconds of random games. Each line of output gives the
decisions made, the moves applied, the games played and the CPU seconds taken.
"""

import random
import sys
from time import process_time

from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT


def play(seed: int) -> tuple[int, int]:
    """One game of four, by its quickest way: unchecked, in place, and with no player objects asked."""
    game = Game([RandomPlayer(color) for color in Color], seed=seed)
    decisions = moves = 0
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        actions = game.state.playable_actions
        if len(actions) == 1:
            action = actions[0]
        else:
            action = random.choice(actions)
            decisions += 1
        game.execute(action, validate_action=False)
        moves += 1
    return decisions, moves


def main() -> None:
    seed = 0
    for line in sys.stdin:
        games, began = [], process_time()
        while process_time() - began < float(line):
            seed += 1
            games.append(play(seed))
        print(*map(sum, zip(*games, strict=True)), len(games), process_time() - began, flush=True)


if __name__ == "__main__":
    main()
