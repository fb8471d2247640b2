"""Is Machu Picchu's ending still open two days before the end? `python -m bench.endings PLAYERS [--games N]`

`expert` plays in every seat. From the morning of the last day but one, each game is then played out again
several times, with the unseen cards shuffled and a few turns left to `hard`.
It was open if both endings come.
"""

import argparse

from chasqui.trainer import quick
from engine.chance import Chance, Rng
from engine.formats.editions import load_edition
from engine.machu_picchu.game import GAME
from engine.machu_picchu.state import State
from engine.moves import start

REPLAYS = 5
SLIPS = 10
"""One turn in so many is left to `hard`. Without that, replays would differ only from the next summit on."""


def play_out(state: State, rng: Rng, *, slipping: bool) -> list[State]:
    """The position at each morning."""
    mornings = [GAME.copy(state)]
    while state.board.to_act:
        view = GAME.view(state, seat := state.board.to_act[0])
        slips = slipping and not rng.below(SLIPS)
        GAME.play(state, seat, quick.play("hard" if slips else "expert", GAME, view, rng), [])
        if state.board.day != mornings[-1].board.day:
            mornings.append(GAME.copy(state))
    return mornings


def was_open(players: int, rng: Rng) -> bool:
    state = start(GAME, load_edition(GAME), players, {}, rng.fork().seed).state
    morning = play_out(state, rng, slipping=False)[-2]
    for _ in range(REPLAYS):
        again = GAME.copy(morning)
        again.chance = Chance(rng.fork())
        again.chance.shuffle(again.deck)
        play_out(again, rng, slipping=True)
        if again.board.ending != state.board.ending:
            return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=7002)
    arguments = parser.parse_args()
    rng = Rng(arguments.seed)
    opened = sum(was_open(arguments.players, rng) for _ in range(arguments.games))
    print(f"Open in {opened} of {arguments.games} games")


if __name__ == "__main__":
    main()
