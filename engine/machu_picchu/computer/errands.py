"""What a computer player would pay for in a district, chosen greedily, and what it gains by that."""

from engine.contract import Move
from engine.machu_picchu.actions import MOST_AT_ONCE
from engine.machu_picchu.components import GOODS, WARES, District, Good
from engine.machu_picchu.computer.appraisal import Appraisal
from engine.machu_picchu.edition import Goods
from engine.machu_picchu.moves.legal import DEAL_STEPS, deal_steps
from engine.machu_picchu.rules.dealings import DEALS, Deal, times_over

Errand = tuple[float, Move]

RELUCTANCE = 0.35
"""To take an Inca back, so that none goes to and fro."""
HAGGLING = 0.3
"""The least that a trade must gain."""


def errand(prices: Appraisal, goods: Goods, district: District) -> Errand:
    if district == "market":
        return _trade(prices, goods.copy())
    if district == "main-temple":
        return _sacrifice(prices, goods)
    if district == "sundial":
        return _recall(prices, goods)
    return _enlist(prices, goods, district)


def _spending(prices: Appraisal, goods: Goods, cost: Goods, sign: int = -1) -> float:
    return sum(prices.change(goods, good, sign * cost[good]) for good in GOODS if good in cost)


def _savings_spent(prices: Appraisal, goods: Goods, cost: Goods) -> float:
    return sum(
        prices.pile(good, goods[good] - cost[good]) - prices.pile(good, goods[good])
        for good in GOODS
        if good in cost
    )


def _enlist(prices: Appraisal, goods: Goods, district: District) -> Errand:
    """Incas or priests, one at a time, while the best of them is worth its cost."""
    board, player = prices.board, prices.player
    incas, priests = player.incas, player.priests
    taken: dict[Deal, int] = {}
    total = 0.0
    while True:
        best: tuple[float, Deal, Goods] | None = None
        for deal in DEALS[district]:
            verb, name = deal
            if verb == "hire":
                cost, left = board.edition.production[name].inca_cost, player.reserve - sum(taken.values())
            else:
                cost, left = board.edition.priests[name].cost, board.for_sale[name] - taken.get(deal, 0)
            if not left or not times_over(goods, cost, 1):
                continue
            gain = prices.inca(incas, name) if verb == "hire" else prices.priest(priests, name)
            gain += _spending(prices, goods, cost) if verb == "hire" else _savings_spent(prices, goods, cost)
            if gain > (best[0] if best else 0):
                best = gain, deal, cost
        if best is None:
            return total, _steps(taken)
        gain, deal, cost = best
        total += gain
        taken[deal] = taken.get(deal, 0) + 1
        goods = {good: goods[good] - cost.get(good, 0) for good in GOODS}
        if deal[0] == "hire":
            incas = incas | {deal[1]: incas[deal[1]] + 1}
        else:
            priests = priests | {deal[1]: priests[deal[1]] + 1}


def _steps(counts: dict[Deal, int]) -> Move:
    return tuple(step for deal, count in counts.items() for step in deal_steps(deal, count))


def _trade(prices: Appraisal, goods: Goods) -> Errand:
    """Sell what is worth less than its price, then buy what is worth more."""
    player, table = prices.player, prices.board.edition.market.prices
    made: dict[Deal, int] = {}
    total = 0.0

    def trade(good: Good, by: int) -> int:
        nonlocal total
        stock, count = prices.board.market[good], 0
        while count < MOST_AT_ONCE:
            corn = -by * table[min(len(table) - 1, max(0, stock - by * count))]
            if goods[good] + by < 0 or goods["corn"] + corn < 0:
                break
            ware, money = prices.change(goods, good, by), prices.change(goods, "corn", corn)
            if ware + money <= HAGGLING:
                break
            total += ware + money
            goods[good] += by
            goods["corn"] += corn
            count += 1
        return count

    for good in WARES:
        if good not in player.bought_today and (count := trade(good, -1)):
            made["sell", good] = count
    for good in sorted(WARES, key=lambda good: -prices.change(goods, good, 1)):
        if good not in player.sold_today and ("sell", good) not in made and (count := trade(good, 1)):
            made["buy", good] = count
    return total, _steps(made)


def _sacrifice(prices: Appraisal, goods: Goods) -> Errand:
    temples = prices.board.edition.temples
    total = 0.0
    steps: Move = ()
    for good in WARES:
        for given in range(min(goods[good], temples.main_most)):
            after, before = prices.change(goods, good, -given - 1), prices.change(goods, good, -given)
            gain = temples.main_steps + after - before
            if gain > 0:
                total += gain
                steps += (DEAL_STEPS["sacrifice", good],)
    return total, steps


def _recall(prices: Appraisal, goods: Goods) -> Errand:
    best: Errand = 0.0, ()
    player = prices.player
    for good, incas in player.incas.items():
        if incas:
            refund = _spending(prices, goods, prices.board.edition.production[good].inca_cost, 1)
            gain = refund - prices.inca(player.incas | {good: incas - 1}, good) - RELUCTANCE
            if gain > best[0]:
                best = gain, (DEAL_STEPS["recall", good],)
    return best
