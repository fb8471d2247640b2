"""The end of the last round, worked out exactly: every legal move, with each playing for their lead."""

from collections.abc import Iterator
from math import prod

from engine.computer.foresight import Turn
from engine.contract import DONE, Move
from engine.hawaii.computer.foresight import after_turn
from engine.hawaii.computer.holding import Holdings
from engine.hawaii.moves.legal import next_steps
from engine.hawaii.rules.rounds import all_passed
from engine.hawaii.rules.scoring import standings
from engine.hawaii.state import Board, Realm

LEFTOVER = 0.001
"""In points, for each resource at the very end, where they break ties."""
MOST_POSITIONS = 2500
MOST_PAIRINGS = 120
"""The product of the players' numbers of moves, above which it is not worth trying."""

Ending = tuple[tuple[Turn, ...], list[float]]
"""The moves to the end, and each seat's lead over its best rival then."""


class _TooLarge(Exception):
    pass


def every_move(board: Board, realm: Realm, draft: Move = ()) -> Iterator[Move]:
    for step in next_steps(board, realm, draft):
        yield from [draft] if step == DONE else every_move(board, realm, (*draft, step))


class _Solver:
    def __init__(self, holdings: Holdings) -> None:
        self._holdings, self._positions = holdings, 0

    def _leads(self, board: Board) -> list[float]:
        scores = [
            realm.points + self._holdings.of(realm).points + LEFTOVER * realm.goods.total
            for realm in board.realms
        ]
        for standing in standings(board):
            scores[standing.seat] += standing.bonus + standing.lono
        return [round(own - max(scores[:seat] + scores[seat + 1 :]), 4) for seat, own in enumerate(scores)]

    def _best(self, board: Board) -> Ending:
        self._positions += 1
        if self._positions > MOST_POSITIONS:
            raise _TooLarge
        if all_passed(board):
            return (), self._leads(board)
        return max(self.endings(board), key=lambda ending: ending[1][board.to_act[0]])

    def endings(self, board: Board) -> Iterator[Ending]:
        seat = board.to_act[0]
        for move in every_move(board, board.realms[seat]):
            turns, leads = self._best(after_turn(board, move))
            yield (Turn(seat, move), *turns), leads


def endings(board: Board, holdings: Holdings) -> list[Ending]:
    """One for each move of the seat to act, or none if that would take too long."""
    if board.rounds_left:
        return []
    playing = [realm for realm in board.realms if not realm.passed]
    if prod(len(list(every_move(board, realm))) for realm in playing) > MOST_PAIRINGS:
        return []
    try:
        return list(_Solver(holdings).endings(board))
    except _TooLarge:
        return []
