"""Machu Picchu by a network that foresees a seat's prospects. The trainer's `player.h` chooses alike."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

from engine.computer.thought import STAGES, Option, Thought, by_value
from engine.contract import Move
from engine.machu_picchu.actions import action_of, kept, return_step
from engine.machu_picchu.components import ONCE_A_DAY, WARES, District, Good
from engine.machu_picchu.computer.settling import after_answer, after_turn, settled
from engine.machu_picchu.computer.sight import Look
from engine.machu_picchu.edition import Card, Goods
from engine.machu_picchu.moves.legal import GO, deal_steps, next_steps, reachable, rests
from engine.machu_picchu.rules.dealings import DEALS, Deal, balance
from engine.machu_picchu.rules.queries import days_left, fare, question
from engine.machu_picchu.state import Board, PutBack, View

MOST_TRIED = {"hire": 3, "recruit": 10, "sacrifice": 2, "recall": 1}
"""Of one deal on one visit."""
MOST_HAGGLES = 12
RETURNABLE = 9
"""Of a larger hand, only the latest cards may go back."""
MARGIN_UNIT = 10
OPENING_VARIETY = 0.03
"""About one point in a hundred of the chance of winning."""


class MachuPicchuThought(Thought[View]):
    """One look is enough, since the network sees the rivals too. No card is ever drawn, only counted."""

    networks = Path(__file__).parent / "networks"

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.seat, self.question = view.board.to_act[0], question(view.board)
        self.board = settled(view.board)

    @property
    def stage(self) -> int:
        return min(days_left(self.view.board), STAGES - 1)

    @property
    def variety(self) -> float:
        """Every game starts alike, and a rival should not know its opening by heart."""
        return OPENING_VARIETY if self.board.turn < 2 * self.board.players else 0

    def _outputs(self, board: Board, seat: int, hand: Sequence[Card]) -> list[float]:
        return self.network.judge(Look(board, seat, hand).sight)

    def _lead(self, seat: int) -> float:
        if seat != self.view.seat:
            return self._outputs(self.board, seat, ())[0]
        if seat == self.seat and isinstance(self.question, PutBack):
            return self._best(self._returns(self.question)).value
        return self._outputs(self.board, seat, self.view.hand)[0]

    def leads(self) -> list[float]:
        return [self._lead(seat) for seat in range(self.board.players)]

    def judge(self, move: Move) -> Option:
        board = after_answer(self.view.board, move) if self.question else after_turn(self.board, move)
        hand = kept(self.view, move) if isinstance(self.question, PutBack) else self.view.hand
        prospects, margin, *_ = self._outputs(board, self.seat, hand)
        return Option(move, prospects, margin * MARGIN_UNIT)

    def _best(self, moves: Iterable[Move], *known: Option) -> Option:
        return max([*known, *map(self.judge, moves)], key=by_value)

    def decisions(self, noticed: Callable[[], bool]) -> list[Option]:
        board, player = self.board, self.board.seats[self.seat]
        if isinstance(self.question, PutBack):
            return list(map(self.judge, self._returns(self.question)))
        if self.question or board.phase == "placing":
            return [self.judge((step,)) for step in next_steps(self.view, ())]
        # A fare is never paid for a district that has already worked.
        districts = [
            district
            for district in reachable(board, player)
            if board.bonus.get(district, 1) or not fare(board, self.seat, district)
        ]
        options = [self._visit(district) for district in districts if noticed()]
        options += [self.judge((step,)) for step in rests(board, player) if noticed()]
        return options or self.decisions(lambda: True)

    def reluctance(self, move: Move) -> float:
        """Whoever rests second hands the next player the sun disc, so it can pay to wait for someone else to.

        Nobody wants to sit through that. Past its share of the day, it needs ever more reason to walk on.
        """
        board, first = self.board, action_of(move[0])
        district: Any = first.name
        if first.verb != "go" or board.sun_disc is not None or board.bonus.get(district):
            return 0
        beyond = max(0, board.seats[self.seat].moves_today - len(ONCE_A_DAY) / board.players)
        return 0.04 * max(0, beyond - 2) if move[1:] else 0.03 + 0.12 * beyond

    def _returns(self, entry: PutBack) -> list[Move]:
        steps = sorted(return_step(self.board, card) for card in self.view.hand[-RETURNABLE:])
        return list(dict.fromkeys(combinations(steps, entry.count)))

    def _visit(self, district: District) -> Option:
        go = (GO[district],)
        if district == "market":
            return self._haggle()
        if district == "sundial":
            return self._best(
                dict.fromkeys(move for deal in DEALS[district] for move in self._mixtures(go, [deal]))
            )
        return self._best(self._mixtures(go, DEALS[district]))

    def _mixtures(self, draft: Move, deals: Sequence[Deal]) -> Iterator[Move]:
        """The draft with every mixture of the deals that it can pay for."""
        if not deals:
            yield draft
            return
        verb, _ = deal = deals[0]
        for count in range(min(balance(self.view, draft).most(*deal), MOST_TRIED[verb]) + 1):
            yield from self._mixtures(draft + deal_steps(deal, count), deals[1:])

    def _haggle(self) -> Option:
        """One more trade at a time, or a sale with the purchase that it pays for, while that helps."""
        best, trades = self.judge((GO["market"],)), dict.fromkeys(WARES, 0)
        for _ in range(MOST_HAGGLES):
            tried = dict(self._next_trades(trades))
            better = self._best(tried, best)
            if better is best:
                break
            best, trades = better, tried[better.move]
        return best

    def _next_trades(self, trades: Goods) -> Iterator[tuple[Move, Goods]]:
        """Purchases are positive in `trades`, and sales negative."""

        def plus(trades: Goods, good: Good, change: int) -> list[tuple[Move, Goods]]:
            more = trades | {good: trades[good] + change}
            move = self._market_move(more) if trades[good] * change >= 0 else None
            return [(move, more)] if move else []

        for good in WARES:
            yield from plus(trades, good, -1)
            yield from (buying := plus(trades, good, 1))
            if not buying and trades[good] >= 0:
                wanted = trades | {good: trades[good] + 1}
                yield from (both for sold in WARES for both in plus(wanted, sold, -1))

    def _market_move(self, trades: Goods) -> Move | None:
        """Sales come first. None if the trades cannot be made."""
        move: Move = (GO["market"],)
        dealings = balance(self.view, move)
        for good in sorted(filter(trades.get, WARES), key=lambda good: trades[good] > 0):
            deal: Deal = "buy" if trades[good] > 0 else "sell", good
            if dealings.most(*deal) < (count := abs(trades[good])):
                return None
            dealings.make(*deal, count)
            move += deal_steps(deal, count)
        return move


THOUGHT = MachuPicchuThought
