"""The `hard` player. Nothing is hidden within a round, so it plays lines of turns out to the round's end.

It first follows `easy`, then tries the departures that look best, and expects rivals to play as `easy` does.
Close calls are settled by playing on through the next round, with the bag and the islands dealt by chance.
"""

from heapq import heappop, heappush
from itertools import count
from operator import itemgetter
from typing import NamedTuple

from engine.chance import Chance, Rng
from engine.contract import Move
from engine.hawaii.actions import meaning
from engine.hawaii.computer.easy import completed, easy, ideas
from engine.hawaii.computer.outlook import Outlook
from engine.hawaii.computer.worth import realm_worth
from engine.hawaii.rules.rounds import all_passed, begin_next_round, pay_bonus
from engine.hawaii.rules.scoring import score
from engine.hawaii.rules.turns import take_turn
from engine.hawaii.setup import imagine
from engine.hawaii.state import Board, State
from engine.search import best_of

FULL_WORK = 800
"""The turns thought about at full effort."""
SEARCHING = 0.7
"""The part of the work that goes on this round, while there is another."""
BRANCHES = 12
DOUBT = 0.5
"""How much of `easy`'s dislike of a turn is believed."""
DEPTH_COST = 1.0
"""Makes departures wait that leave the first turn as it is."""
RIVALRY = 0.5
"""What the rivals' mean worth counts against one's own, before the last round."""
CLOSE = 1.0
FINALISTS = 2
TURNS_EACH = 6
"""About what a player takes in a round."""
FEWEST_DEALS = 4


class _Line(NamedTuple):
    lead: float
    board: Board
    """At the end of the round."""


class _Departure(NamedTuple):
    fork: State
    first: Move
    """The first move of the line that led to the fork; empty if the fork is the present."""
    draft: Move
    dislike: float


def hard(board: Board, seat: int, rng: Rng, effort: int) -> Move:
    work = FULL_WORK * effort // 100
    rounds = int(work * (1 - SEARCHING)) // (TURNS_EACH * board.players) if board.rounds_left else 0
    sampling = rounds >= FINALISTS * FEWEST_DEALS
    lines = _Search(seat).run(imagine(board, Chance(rng.fork())), work * SEARCHING if sampling else work)
    ranked = sorted(lines, key=lambda move: -lines[move].lead)
    if not sampling:
        return ranked[0]
    close = [move for move in ranked[:FINALISTS] if lines[move].lead >= lines[ranked[0]].lead - CLOSE]
    return best_of(close, lambda move, luck: _lead_next_round(lines[move].board, seat, luck), rounds, rng)


def _settle(board: Board, seat: int) -> float:
    """Pay a round's bonus, and say how well the seat then stands."""
    pay_bonus(board, [])
    if not board.rounds_left:
        finals = [score(board.edition, realm).total for realm in board.realms]
        return finals.pop(seat) - max(finals)
    worths = [realm_worth(Outlook(board, realm)) for realm in board.realms]
    return worths.pop(seat) - RIVALRY * sum(worths) / len(worths)


def _play_easy(state: State) -> None:
    seat = state.board.to_act[0]
    take_turn(state, seat, meaning(easy(state.board, state.board.realms[seat])), [])


def _lead_next_round(board: Board, seat: int, luck: Rng) -> float:
    state = imagine(board, Chance(luck))
    begin_next_round(state, [])
    while not all_passed(state.board):
        _play_easy(state)
    return _settle(state.board, seat)


class _Search:
    def __init__(self, seat: int) -> None:
        self._seat, self._work = seat, 0
        self._lines: dict[Move, _Line] = {}
        self._untried: list[tuple[float, int, _Departure]] = []
        self._ages = count()

    def run(self, state: State, work: float) -> dict[Move, _Line]:
        """The best line found for each first move."""
        self._play_out(state, ())
        while self._untried and self._work < work:
            departure = heappop(self._untried)[-1]
            state = departure.fork.copy()
            move = self._make(state, departure.draft)
            self._play_out(state, departure.first or move)
        return self._lines

    def _make(self, state: State, draft: Move) -> Move:
        move = completed(state.board, state.board.realms[self._seat], draft)
        take_turn(state, self._seat, meaning(move), [])
        return move

    def _play_out(self, state: State, first: Move) -> None:
        """Finish the round as `easy` would, and note the seat's other choices on the way."""
        board, departures = state.board, []
        while not all_passed(board):
            self._work += 1
            if board.to_act[0] != self._seat:
                _play_easy(state)
                continue
            ranked = sorted(ideas(board, board.realms[self._seat]), key=itemgetter(0), reverse=True)
            best, fork = ranked[0][0], state.copy()
            departures += [
                _Departure(fork, first, draft, best - worth) for worth, draft in ranked[1:BRANCHES]
            ]
            move = self._make(state, ranked[0][1])
            first = first or move
        self._work += 1
        lead = _settle(board, self._seat)
        if first not in self._lines or lead > self._lines[first].lead:
            self._lines[first] = _Line(lead, board)
        for departure in departures:
            promise = lead - DOUBT * (departure.dislike + DEPTH_COST * bool(departure.first))
            heappush(self._untried, (-promise, next(self._ages), departure))
