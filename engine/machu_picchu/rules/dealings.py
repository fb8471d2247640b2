"""What a visitor may pay for: hiring, recalling, trading, priests, and the main temple's sacrifices."""

from typing import Any

from engine.contract import Event, Move
from engine.machu_picchu.actions import MOST_AT_ONCE, Verb, action_of, actions_of
from engine.machu_picchu.components import DISTRICTS, GOODS, HIRED_AT, HOUSE, WARES, District, Good
from engine.machu_picchu.edition import Goods
from engine.machu_picchu.events import Bought, Hired, Recalled, Recruited, Sold
from engine.machu_picchu.rules.queries import fare, llama_worth, price, priests_left
from engine.machu_picchu.state import Board, View

Deal = tuple[Verb, Any]
"""A verb, and the good or kind of priest that it applies to."""

DONE_AT: dict[Deal, District] = {
    **{("hire", good): district for good, district in HIRED_AT.items()},
    **{("recall", good): "sundial" for good in GOODS},
    **{("buy", good): "market" for good in WARES},
    **{("sell", good): "market" for good in WARES},
    **{("recruit", priest): district for priest, district in HOUSE.items()},
    **{("sacrifice", good): "main-temple" for good in WARES},
}
DEALS: dict[District, tuple[Deal, ...]] = {
    district: tuple(deal for deal, place in DONE_AT.items() if place == district) for district in DISTRICTS
}


def market_total(prices: tuple[int, ...], stock: int, count: int, *, buying: bool) -> int:
    """Each trade moves the price, until the bank supplies or takes the good at the last one."""
    run = prices[stock::-1] if buying else prices[stock:]
    return sum(run[:count]) + run[-1] * max(0, count - len(run))


def times_over(goods: Goods, cost: Goods, limit: int) -> int:
    """How often the goods pay the cost, up to a limit."""
    for good, amount in cost.items():
        if goods[good] < amount * limit:
            limit = goods[good] // amount
    return limit


class Dealings:
    """One visit's running balance. It changes the board that it is given."""

    def __init__(self, board: Board, seat: int) -> None:
        self.board, self.seat = board, seat
        self.player = board.seats[seat]
        self.goods, self.incas = self.player.goods, self.player.incas
        self.market, self.for_sale = board.market, board.for_sale
        self.sacrificed: Goods = {}
        self.recalled = 0

    @property
    def reserve(self) -> int:
        return self.player.reserve

    def most(self, verb: Verb, name: Any) -> int:
        """How many times the deal can be made now, up to what one step takes."""
        edition = self.board.edition
        if verb == "hire":
            return times_over(self.goods, edition.production[name].inca_cost, self.reserve)
        if verb == "recruit":
            return times_over(self.goods, edition.priests[name].cost, self.for_sale[name])
        if verb == "sell":
            return 0 if name in self.player.bought_today else min(self.goods[name], MOST_AT_ONCE)
        if verb == "buy":
            return 0 if name in self.player.sold_today else self._affordable(name)
        if verb == "recall":
            return min(self.incas[name], edition.sundial.most_incas - self.recalled)
        if not self.board.bonus["main-temple"]:
            return 0
        return min(self.goods[name], edition.temples.main_most - self.sacrificed.get(name, 0))

    def _affordable(self, good: Good) -> int:
        prices, stock, corn = self.board.edition.market.prices, self.market[good], self.goods["corn"]
        for count in range(MOST_AT_ONCE):
            corn -= prices[max(0, stock - count)]
            if corn < 0:
                return count
        return MOST_AT_ONCE

    def cost(self, verb: Verb, name: Any, count: int) -> Goods:
        """What the deal costs; for selling and recalling, what it brings."""
        edition = self.board.edition
        if verb in ("buy", "sell"):
            return {
                "corn": market_total(edition.market.prices, self.market[name], count, buying=verb == "buy")
            }
        if verb == "sacrifice":
            return {name: count}
        each = edition.priests[name].cost if verb == "recruit" else edition.production[name].inca_cost
        return {good: each[good] * count for good in GOODS if each.get(good)}

    def make(self, verb: Verb, name: Any, count: int) -> Event | None:
        """Sacrifices give no event here, because the visit tells them together."""
        board, player, seat = self.board, self.player, self.seat
        cost = self.cost(verb, name, count)
        for good, amount in cost.items():
            self.goods[good] += amount if verb in ("sell", "recall") else -amount
        if verb == "hire":
            player.reserve -= count
            self.incas[name] += count
            return Hired(seat, name, count, cost)
        if verb == "recall":
            player.reserve += count
            self.incas[name] -= count
            self.recalled += count
            return Recalled(seat, name, cost)
        if verb == "recruit":
            player.priests[name] += count
            self.for_sale[name] -= count
            return Recruited(seat, name, count, cost, llama_worth(board, name), priests_left(board))
        if verb == "buy":
            self.goods[name] += count
            self.market[name] = max(0, self.market[name] - count)
            player.bought_today = _including(player.bought_today, name)
            return Bought(seat, name, count, cost["corn"], price(board, name))
        if verb == "sell":
            self.goods[name] -= count
            self.market[name] = min(len(board.edition.market.prices) - 1, self.market[name] + count)
            player.sold_today = _including(player.sold_today, name)
            return Sold(seat, name, count, cost["corn"], price(board, name))
        self.sacrificed[name] = self.sacrificed.get(name, 0) + count
        return None

    def follow(self, steps: Move) -> list[Event]:
        """Make the deals of the steps that follow `go`. One whose amount is still open is left out."""
        events = []
        for verb, name, number in actions_of(steps):
            count = 1 if verb in ("recall", "sacrifice") else number
            if count and (event := self.make(verb, name, count)):
                events.append(event)
        return events


def _including(goods: tuple[Good, ...], good: Good) -> tuple[Good, ...]:
    return goods if good in goods else (*goods, good)


def balance(view: View, draft: Move) -> Dealings:
    """Where a draft that starts with `go` would leave the seat, on a copy of the board."""
    assert view.seat is not None
    dealings = Dealings(view.board.copy(), view.seat)
    district: Any = action_of(draft[0]).name
    dealings.goods["llama"] -= fare(view.board, view.seat, district)
    dealings.follow(draft[1:])
    return dealings
