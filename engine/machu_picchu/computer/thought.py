"""Machu Picchu by a network that foresees a seat's prospects. The trainer's `player.h` chooses alike."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any, Self

from engine.computer.thought import STAGES, Option, Reach, Thought, by_value
from engine.contract import Move
from engine.machu_picchu.actions import action_of, actions_of, return_step
from engine.machu_picchu.components import ONCE_A_DAY, WARES, District, Good
from engine.machu_picchu.computer.foresight import FORESIGHT, after_turn, settled
from engine.machu_picchu.computer.sight import Look
from engine.machu_picchu.edition import Card, Goods
from engine.machu_picchu.moves.legal import GO, deal_steps, next_steps, reachable, rests
from engine.machu_picchu.rules.dealings import DEALS, Deal, balance
from engine.machu_picchu.rules.queries import days_left, fare, question
from engine.machu_picchu.state import Board, PutBack, View
from engine.players import Slips

MOST_TRIED = {"hire": 3, "recruit": 10, "sacrifice": 2, "recall": 1}
"""Of one deal on one visit."""
MOST_HAGGLES, HURRIED_HAGGLES = 12, 2
LURES = {"hire": 0.1, "recruit": 0.3, "rest": -0.1}
RETURNABLE = 9
"""Of a larger hand, only the latest cards may go back."""
MARGIN_UNIT = 10
OPENING_VARIETY = 0.03
"""About one point in a hundred of the chance of winning."""


def _lure(move: Move) -> float:
    """Someone who thinks short takes the Incas and priests that they can pay for, and is loath to rest."""
    return sum(LURES.get(verb, 0) * max(1, number) for verb, _, number in actions_of(move))


class MachuPicchuThought(Thought[View]):
    """One look is enough, since the network sees the rivals too. No card is ever drawn, only counted."""

    networks = Path(__file__).parent / "networks"
    ladder = {
        "hard": Slips(0.025, 0.23, 0.22),
        "medium": Slips(0.038, 0.5, 0.55),
        "casual": Slips(0.048, 0.73, 0.8),
        "easy": Slips(0.07, 0.9, 1),
    }
    master = Reach(width=4, depth=4)
    foresight = FORESIGHT

    def __init__(self, view: View, earlier: Self | None = None) -> None:
        super().__init__(view, earlier)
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
        return self.ask(Look(board, seat, hand).sight)

    def _lead(self, seat: int) -> float:
        if seat != self.view.seat:
            return self._outputs(self.board, seat, ())[0]
        if seat == self.seat and isinstance(self.question, PutBack):
            return self._best(self._returns(self.question)).value
        return self._outputs(self.board, seat, self.view.hand)[0]

    def leads(self) -> list[float]:
        return [self._lead(seat) for seat in range(self.board.players)]

    def _standing(self, board: Board, hand: Sequence[Card]) -> tuple[float, float]:
        prospects, margin, *_ = self._outputs(board, self.seat, hand)
        return prospects, margin * MARGIN_UNIT

    def standing(self, later: View) -> tuple[float, float]:
        return self._standing(later.board, later.hand)

    def judge(self, move: Move) -> Option:
        if self.question:
            return super().judge(move)
        prospects, margin = self._standing(after_turn(self.board, move), self.view.hand)
        return Option(move, prospects + (_lure(move) if self.hurried else 0), margin)

    def _best(self, moves: Iterable[Move], *known: Option) -> Option:
        return max([*known, *map(self.judge, moves)], key=by_value)

    def ventures(self, noticed: Callable[[], bool]) -> list[Option]:
        board = self.board
        if self.question or board.phase == "placing":
            return []
        # A fare is never paid for a district that has already worked.
        districts = [
            district
            for district in reachable(board, board.seats[self.seat])
            if board.bonus.get(district, 1) or not fare(board, self.seat, district)
        ]
        return [self._visit(district) for district in districts if noticed()]

    def fallbacks(self) -> list[Option]:
        if isinstance(self.question, PutBack):
            return list(map(self.judge, self._returns(self.question)))
        if self.question or self.board.phase == "placing":
            return [self.judge((step,)) for step in next_steps(self.view, ())]
        return [self.judge((step,)) for step in rests(self.board, self.board.seats[self.seat])]

    def is_idle(self, move: Move) -> bool:
        first = action_of(move[0])
        district: Any = first.name
        return first.verb == "rest" or (
            first.verb == "go" and not move[1:] and not self.board.bonus.get(district)
        )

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
        for _ in range(HURRIED_HAGGLES if self.hurried else MOST_HAGGLES):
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
