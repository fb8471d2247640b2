"""Positions laid out by hand, on numbers that no tuning changes."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from engine import moves
from engine.chance import Rng
from engine.errors import Illegal
from engine.formats.editions import load_edition_file
from engine.hawaii.components import Goods, Token
from engine.hawaii.game import GAME
from engine.hawaii.state import OrderSpace, Site

FIXTURES = Path(__file__).parents[2] / "fixtures"
PINNED = replace(load_edition_file(GAME, FIXTURES / "format-1-hawaii.toml"), lengths_needed=(7, 6, 5, 4, 3))
FISH = {2: 1, 3: 1, 4: 2, 5: 2, 6: 3}


def tokens(text):
    """`4 5s` is a plain 4 and a 5 with spears."""
    return tuple(Token(int(word[0]), word.endswith("s"), FISH[int(word[0])]) for word in text.split())


def villages(*rows):
    """`home-hut hula:2` is a village with a level 2 dancer."""
    return tuple(
        tuple((word.partition(":")[0], int(word.partition(":")[2] or 1)) for word in row.split())
        for row in rows
    )


class Table:
    """Seats play in order, and the places lie in the edition's order, each with a 2 and two 4s.

    So a sells shell and foot huts, b spear and exchange huts, c long huts and irrigation, d hula dancers,
    e fruit, f boats, g surfers, h kahunas, i tikis and j gods. Seat 0's realm is as the arguments say.
    """

    def __init__(self, *rows, players=2, edition=PINNED, round=1, feet=20, shells=30, fruit=0, **realm):
        self.state = moves.start(GAME, edition, players, {}, seed=1).state
        board = self.board
        board.order, board.to_act, board.round = tuple(range(players)), (0,), round
        board.sites = [Site(place, tokens("2 4 4s")) for place in edition.places]
        board.order_spaces = [OrderSpace(), *map(OrderSpace, tokens("2 3s 5 6")[: players - 1])]
        board.cove, board.docks = tokens("6 4 5 3"), [edition.islands[0]] * 4
        for each in board.realms:
            each.goods = Goods(feet, shells, fruit)
        realm.setdefault("ready_boats", realm.get("boats", (2,)))
        board.realms[0] = replace(self.realm, villages=villages(*rows or ["home-hut"]), **realm)

    @property
    def board(self):
        return self.state.board

    @property
    def realm(self):
        return self.board.realms[0]

    @property
    def view(self):
        return GAME.view(self.state, self.board.to_act[0])

    def stock(self, tile, text):
        index = self.board.site_of(tile)
        self.board.sites[index] = Site(self.board.sites[index].place, tokens(text))
        return self

    def island(self, **gives):
        self.board.docks = [replace(PINNED.islands[0], **{"points": 0} | gives)] * 4
        return self

    def steps(self, *draft):
        return list(GAME.steps(self.view, draft))

    def play(self, *texts):
        """Make moves, each for the seat to act. Gives the events of the last."""
        for text in texts:
            move = moves.parse(GAME, self.view, text)
            self.state, events, _ = moves.apply(GAME, self.state, self.view.seat, move)
        return events

    def again(self, text):
        """Make a move for seat 0, whoever's turn it is."""
        self.board.to_act = (0,)
        return self.play(text)[0]

    def refusal(self, text):
        self.board.to_act = (0,)
        with pytest.raises(Illegal) as caught:
            moves.parse(GAME, self.view, text)
        return caught.value.rule, caught.value.facts


def played(edition, choosers, seed):
    """Each view of a whole game with the move made there, and the last state."""
    state, rng, turns = moves.start(GAME, edition, len(choosers), {}, seed).state, Rng(seed), []
    while state.board.to_act:
        view = GAME.view(state, state.board.to_act[0])
        move = choosers[view.seat](view, rng)
        turns.append((view, move))
        state = moves.apply(GAME, state, view.seat, move).state
    return turns, state


def at_random(view, rng):
    return moves.random_move(GAME, view, rng)
