"""Hawaii by a network that foresees a seat's final score. `trainer/hawaii/player.h` chooses the same way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import exp, log
from pathlib import Path
from typing import Self

from engine.computer.thought import Line, Option, Reach, Thought, by_value
from engine.contract import Move
from engine.hawaii.actions import goods_step, keyword, meaning, numbers_step, price_step
from engine.hawaii.components import FRUITS, LEVELS, OUTSIDE_VILLAGES, Goods, Tile, Token
from engine.hawaii.computer.ending import LEFTOVER, endings
from engine.hawaii.computer.foresight import FORESIGHT, after_turn
from engine.hawaii.computer.holding import Holdings
from engine.hawaii.computer.sight import UNIT, Look
from engine.hawaii.moves.legal import cove_fish, free_spaces, levels_on_sale, open_docks, rewards
from engine.hawaii.rules.costs import (
    affordable_fleets,
    allowance,
    cost_of,
    payments,
    price,
    trip_cost,
    walk_cost,
)
from engine.hawaii.rules.placing import room_for, villages_for
from engine.hawaii.rules.realm import income_to_name
from engine.hawaii.rules.rounds import all_passed
from engine.hawaii.state import Board, View
from engine.players import Slips

RIVALS_JUDGED = 12
"""The positions that a second look may judge in all."""
NEW_VILLAGE = 2
"""In points. Someone who thinks short would rather add to a village than open one."""


class HawaiiThought(Thought[View]):
    """A first look asks what a move does for the mover. The second also asks what it leaves the rivals."""

    networks = Path(__file__).parent / "networks"
    ladder = {
        "hard": Slips(0.03, 0.22, 0.15),
        "medium": Slips(0.041, 0.43, 0.4),
        "casual": Slips(0.053, 0.61, 0.65),
        "easy": Slips(0.068, 0.76, 1),
    }
    master = Reach(width=3, depth=2, hurried=True)
    foresight = FORESIGHT

    def __init__(self, view: View, earlier: Self | None = None) -> None:
        super().__init__(view, earlier)
        self.board = view.board
        self.seat = view.board.to_act[0]
        self.realm = view.board.realms[self.seat]
        self._exchange = allowance(view.board.edition, self.realm)
        self._holdings: Holdings = earlier._holdings if earlier else Holdings(view.board.edition)

    @property
    def stage(self) -> int:
        """The round, and in the last one how many have passed."""
        board = self.board
        if board.rounds_left:
            return board.round - 1
        passed = sum(realm.passed for realm in board.realms)
        return board.round - 1 + min(3, 4 * passed // board.players + (passed > 0))

    @property
    def finalists(self) -> int:
        return RIVALS_JUDGED // self.board.players

    def _expected(self, board: Board, seat: int) -> float:
        """The seat's final score, in UNITs."""
        look = Look(board, seat, self._holdings)
        if not board.rounds_left and all_passed(board):
            return (look.score + look.bonus_now() + LEFTOVER * look.realm.goods.total) / UNIT
        return self.ask(look.sight)[0]

    def _lead(self, scores: Sequence[float], seat: int) -> tuple[float, float]:
        """Over the score to beat, which is higher when several rivals are close, and over the best rival."""
        rivals = [score for other, score in enumerate(scores) if other != seat]
        best, softness = max(rivals), (3 + 1.5 * self.board.rounds_left) / UNIT
        crowd = softness * log(sum(exp((score - best) / softness) for score in rivals))
        return round(scores[seat] - best - crowd, 7), (scores[seat] - best) * UNIT

    def leads(self) -> list[float]:
        scores = [self._expected(self.board, seat) for seat in range(self.board.players)]
        return [self._lead(scores, seat)[0] for seat in range(self.board.players)]

    def standing(self, later: View) -> tuple[float, float]:
        scores = [self._expected(later.board, seat) for seat in range(self.board.players)]
        return self._lead(scores, self.seat)

    def ending(self) -> list[Line]:
        return [
            Line(turns, leads[self.seat] / UNIT, leads[self.seat], is_exact=True)
            for turns, leads in endings(self.board, self._holdings)
        ]

    def _first_look(self, move: Move) -> Option:
        board = after_turn(self.board, move)
        value = self._expected(board, self.seat)
        if self.hurried and len(board.realms[self.seat].villages) > len(self.realm.villages):
            value -= NEW_VILLAGE / UNIT
        return Option(move, value)

    def _best(self, moves: Iterable[Move], *known: Option) -> list[Option]:
        """The one that is best for the mover, if there is any."""
        options = [*known, *map(self._first_look, moves)]
        return [max(options, key=by_value)] if options else []

    def ventures(self, noticed: Callable[[], bool]) -> list[Option]:
        board = self.board
        options = [option for site in range(len(board.sites)) for option in self._purchases(site, noticed)]
        for index in open_docks(board, self.realm):
            options += self._best(self._voyages(index)) if noticed() else []
        return options + (self._best(self._catches()) if noticed() else [])

    def fallbacks(self) -> list[Option]:
        due = income_to_name(self.board, self.realm)
        income = (goods_step("income", Goods(fruit=due)),) if due else ()
        return self._best([(f"pass {space}", *income) for space in free_spaces(self.board)])

    def is_idle(self, move: Move) -> bool:
        return keyword(move[0]) == "pass"

    def weigh(self, option: Option) -> Option:
        """Only now are the other ways to pay tried, or the other incomes."""
        action, draft = meaning(option.move), option.move[:-1]
        if action.paid is not None:
            ways = payments(self.realm.goods, cost_of(self.board, self.realm, action), self._exchange)
            others = [goods_step("pay", way) for way in ways if way != action.paid]
        else:
            due = action.income.total
            others = [goods_step("income", goods) for goods in (Goods(feet=due), Goods(shells=due)) if due]
        return self.judge(self._best([(*draft, step) for step in others], option)[0].move)

    def _payment(self, cost: Goods) -> Move:
        """The plain way to pay, or else the one with the least fruit; nothing if there is no way."""
        ways = payments(self.realm.goods, cost, self._exchange)
        ways.sort(key=lambda way: (way != cost, way.fruit, -way.feet))
        return tuple(goods_step("pay", way) for way in ways[:1])

    def _spots(self, tile: Tile, on_offer: Sequence[Tile]) -> list[Move]:
        """The villages worth trying. Of the fruits on offer, each tries only the one in best supply."""
        edition, realm, supply = self.board.edition, self.realm, self.board.supply
        if tile in OUTSIDE_VILLAGES:
            return [()]
        numbers = villages_for(edition, realm, tile)
        if tile in FRUITS:
            fruits = sorted((each for each in FRUITS if each in on_offer), key=lambda each: -supply[each])
            for better in fruits[: fruits.index(tile)]:
                numbers = tuple(n for n in numbers if n not in villages_for(edition, realm, better))
        return [(f"village {number}",) for number in numbers]

    def _purchases(self, index: int, noticed: Callable[[], bool]) -> Iterator[Option]:
        """Each tile at each level with the cheapest token, and the best of a level with the dearer ones."""
        board, realm = self.board, self.realm
        sells, tokens = board.sites[index].place.sells, list(dict.fromkeys(board.sites[index].tokens))

        def payment(level: int, token: Token) -> Move:
            return self._payment(Goods(walk_cost(board, realm, index), price(level, token.value)))

        for level in LEVELS:
            if not (tokens and (paid := payment(level, tokens[0]))):
                return
            options: list[Option] = []
            for tile in sells:
                if room_for(board, realm, tile) and level in levels_on_sale(board, realm, tile) and noticed():
                    draft = f"buy {tile}", price_step(level, tokens[0])
                    options += self._best([(*draft, *spot, *paid) for spot in self._spots(tile, sells)])
            if options:
                top, *others = sorted(options, key=by_value, reverse=True)
                dearer = [
                    (top.move[0], price_step(level, token), *top.move[2:-1], *paid)
                    for token in tokens[1:]
                    if (paid := payment(level, token))
                ]
                yield from (*self._best(dearer, top), *others)

    def _trips(self, draft: Move, needed: int) -> Iterator[Move]:
        edition = self.board.edition
        for boats in affordable_fleets(edition, self.realm, needed):
            paid = self._payment(Goods(trip_cost(edition, needed, boats)))
            yield *draft, numbers_step("boats", boats), *paid

    def _voyages(self, index: int) -> Iterator[Move]:
        feet, island = self.board.edition.docks[index].feet, self.board.docks[index]
        assert island
        tiles = rewards(self.board, self.realm, island)
        gains = [(f"take {tile}", *spot) for tile in tiles for spot in self._spots(tile, tiles)]
        for gain in gains or [()]:
            yield from self._trips((f"sail {feet}", *gain), feet)

    def _catches(self) -> Iterator[Move]:
        """The largest fish are taken first."""
        fish = cove_fish(self.board)
        for count in range(1, len(fish) + 1):
            yield from self._trips(("fish", numbers_step("catch", fish[:count])), count)


THOUGHT = HawaiiThought
