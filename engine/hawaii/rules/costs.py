"""What a turn costs, and the ways to pay for it."""

from functools import lru_cache
from itertools import combinations

from engine.hawaii.actions import Action
from engine.hawaii.components import LEVELS, Goods
from engine.hawaii.edition import Edition, Island
from engine.hawaii.rules.realm import levels_by_kind, power
from engine.hawaii.state import Board, Realm


def walk_costs(edition: Edition, realm: Realm) -> tuple[int, ...]:
    """The feet to each site. Pele caps them."""
    walks = edition.walks[realm.chief]
    if "pele" not in levels_by_kind(realm.villages):
        return walks
    most = power(edition, realm, "pele")
    return tuple([min(walk, most) for walk in walks])


def walk_cost(board: Board, realm: Realm, site: int) -> int:
    return walk_costs(board.edition, realm)[site]


def price(level: int, value: int) -> int:
    """A token's value in shells for level 1, and twice that for level 2."""
    return level * value


def dock_index(edition: Edition, feet: int) -> int:
    return [dock.feet for dock in edition.docks].index(feet)


def space_needed(action: Action) -> int:
    """A dock needs as much boat space as it costs feet, and fishing one for each token."""
    return action.dock or len(action.catch)


def trip_cost(edition: Edition, needed: int, boats: tuple[int, ...]) -> int:
    """The feet for a trip, less those that its boats pay."""
    for level in LEVELS:
        needed -= edition.effect("boat", level) * boats.count(edition.boat_sizes[level])
    return max(0, needed)


@lru_cache(maxsize=1024)
def fleets(ready: tuple[int, ...], needed: int) -> tuple[tuple[int, ...], ...]:
    """Each choice of boats that holds a trip with none superfluous, the least space first."""
    found = {
        boats
        for count in range(1, min(needed, len(ready)) + 1)
        for boats in combinations(ready, count)
        if sum(boats) >= needed > sum(boats) - min(boats)
    }
    return tuple(sorted(found, key=lambda boats: (sum(boats), boats)))


def cost_of(board: Board, realm: Realm, action: Action) -> Goods:
    """The feet and shells due, once the level and token, or the boats, are chosen."""
    if action.verb == "buy":
        assert action.tile and action.level and action.price
        return Goods(walk_cost(board, realm, board.site_of(action.tile)), price(action.level, action.price))
    return Goods(trip_cost(board.edition, space_needed(action), action.boats))


def allowance(edition: Edition, realm: Realm) -> int:
    """The units a turn that exchange huts let a player pay with any resource."""
    return power(edition, realm, "exchange-hut")


def covers(goods: Goods, feet: int, shells: int, exchange: int) -> bool:
    """Each cost is paid wholly in its own resource or wholly in fruit, but for `exchange` units in all."""
    if goods.feet >= feet and goods.shells >= shells:
        return True
    if goods.total < feet + shells:
        return False
    feet_short, shells_short = max(0, feet - goods.feet), max(0, shells - goods.shells)
    return (
        feet_short + shells_short <= exchange
        or feet_short + max(0, shells - goods.fruit) <= exchange
        or max(0, feet - goods.fruit) + shells_short <= exchange
        or feet + shells - goods.fruit <= exchange
    )


@lru_cache(maxsize=512)
def _ways_to_pay(cost: Goods, exchange: int) -> tuple[Goods, ...]:
    def oddness(way: Goods) -> tuple[int, int, int]:
        return max(0, cost.feet - way.feet) + max(0, cost.shells - way.shells), way.fruit, way.feet

    ways = (way for way in splits(cost.total) if covers(way, cost.feet, cost.shells, exchange))
    return tuple(sorted(ways, key=oddness))


def payments(goods: Goods, cost: Goods, exchange: int) -> list[Goods]:
    """Each different way to pay from these goods: most in own resources first, then least in fruit."""
    return [
        way
        for way in _ways_to_pay(cost, exchange)
        if way.feet <= goods.feet and way.shells <= goods.shells and way.fruit <= goods.fruit
    ]


def splits(total: int) -> list[Goods]:
    """Every way to make up a number of resources."""
    return [
        Goods(feet, shells, total - feet - shells)
        for feet in range(total, -1, -1)
        for shells in range(total - feet, -1, -1)
    ]


def affordable_fleets(edition: Edition, realm: Realm, needed: int) -> list[tuple[int, ...]]:
    """The choices of boats for a trip that the player can pay for, the cheapest first."""
    choices = fleets(realm.ready_boats, needed)
    if not choices:
        return []
    exchange = allowance(edition, realm)
    costs = {boats: trip_cost(edition, needed, boats) for boats in choices}
    return sorted(
        [boats for boats in choices if covers(realm.goods, costs[boats], 0, exchange)], key=costs.__getitem__
    )


def island_of(board: Board, action: Action) -> Island:
    assert action.dock
    island = board.docks[dock_index(board.edition, action.dock)]
    assert island
    return island
