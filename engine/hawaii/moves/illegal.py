"""Which rule a choice breaks. Each check raises Illegal, with the numbers that show it, or returns."""

from collections import Counter
from collections.abc import Iterable

from engine.errors import Fact, Illegal
from engine.hawaii.actions import keyword, token_text
from engine.hawaii.components import GODS, HUTS, LEVELS, OUTSIDE_VILLAGES, PAIRED, Goods, Tile, Token
from engine.hawaii.edition import Island
from engine.hawaii.moves.legal import cove_fish, levels_on_sale, next_steps, open_docks
from engine.hawaii.rules.costs import allowance, covers, dock_index, fleets, price, trip_cost, walk_cost
from engine.hawaii.rules.placing import god_of, most_of, most_villages, room_for
from engine.hawaii.rules.realm import income_to_name, levels_by_kind
from engine.hawaii.state import Board, Realm


def _texts(numbers: Iterable[int]) -> tuple[str, ...]:
    return tuple(map(str, numbers))


def _check_means(board: Board, realm: Realm, due: Goods, rule: str, **facts: Fact) -> None:
    goods, exchange = realm.goods, allowance(board.edition, realm)
    if not covers(goods, due.feet, due.shells, exchange):
        raise Illegal(
            rule, **facts, feet=goods.feet, shells=goods.shells, fruit=goods.fruit, exchange=exchange
        )


def check_any_purchase(board: Board, realm: Realm) -> None:
    if not any(keyword(step) == "buy" for step in next_steps(board, realm, ())):
        goods = realm.goods
        raise Illegal("nothing-to-buy", feet=goods.feet, shells=goods.shells, fruit=goods.fruit)


def check_room(board: Board, realm: Realm, tile: Tile) -> None:
    if not board.supply[tile]:
        raise Illegal("sold-out", tile=tile)
    if room_for(board, realm, tile):
        return
    if tile in PAIRED:
        raise Illegal("realm-full", tile=tile, most=most_of(board.edition, tile))
    if tile in GODS and tile in levels_by_kind(realm.villages):
        raise Illegal("god-owned", tile=tile)
    raise Illegal("no-room", tile=tile)


def check_stall(board: Board, tile: Tile) -> None:
    if not board.sites[board.site_of(tile)].tokens:
        raise Illegal("no-token", tile=tile)


def check_level(board: Board, realm: Realm, tile: Tile, level: int) -> None:
    if level not in LEVELS:
        raise Illegal("no-such-level", level=level)
    if level not in levels_on_sale(board, realm, tile):
        raise Illegal("no-pair", tile=tile, room=room_for(board, realm, tile))


def tokens_meant(board: Board, tile: Tile, value: int | None, spear: bool) -> list[Token]:
    """The tokens of a tile's place that fit what was typed. A bare value prefers the plain token."""
    there = board.sites[board.site_of(tile)].tokens
    meant = [token for token in dict.fromkeys(there) if value in (None, token.value) and token.spear >= spear]
    if not meant:
        shown = tuple(map(token_text, there))
        wanted = there[0].value if value is None else value
        raise Illegal("no-such-token", tile=tile, price=wanted, spear=int(spear), tokens=shown)
    return meant if value is None else meant[:1]


def check_purchase(board: Board, realm: Realm, tile: Tile, level: int, token: Token) -> None:
    walk, shells = walk_cost(board, realm, board.site_of(tile)), price(level, token.value)
    _check_means(board, realm, Goods(walk), "cannot-walk", tile=tile, walk=walk)
    _check_means(
        board, realm, Goods(walk, shells), "cannot-afford", tile=tile, level=level, walk=walk, price=shells
    )


def check_village(board: Board, realm: Realm, tile: Tile, number: int) -> None:
    opened, most = len(realm.villages), most_villages(board.edition)
    if tile in OUTSIDE_VILLAGES:
        raise Illegal("not-in-village", tile=tile)
    if not 1 <= number <= min(opened + 1, most):
        raise Illegal("no-such-village", village=number, villages=opened, most=most)
    village = realm.villages[number - 1] if number <= opened else ()
    if not village and tile not in HUTS:
        raise Illegal("needs-hut", tile=tile, village=number)
    if tile in dict(village):
        raise Illegal("kind-twice", tile=tile, village=number)
    if tile in GODS and (god := god_of(village)):
        raise Illegal("second-god", tile=tile, village=number, god=god)


def island_at(board: Board, dock: int) -> Island:
    docks = [each.feet for each in board.edition.docks]
    if dock not in docks:
        raise Illegal("no-such-dock", dock=dock, docks=_texts(docks))
    island = board.docks[dock_index(board.edition, dock)]
    if island is None:
        raise Illegal("dock-empty", dock=dock)
    return island


def check_reward(board: Board, realm: Realm, island: Island, tile: Tile) -> None:
    if tile not in island.tiles:
        raise Illegal("not-on-island", tile=tile, tiles=island.tiles)
    check_room(board, realm, tile)


def check_trip(board: Board, realm: Realm, needed: int) -> None:
    """Whether any choice of boats would do."""
    if sum(realm.ready_boats) < needed:
        raise Illegal("too-few-boats", needed=needed, space=sum(realm.ready_boats))
    cost = min(trip_cost(board.edition, needed, boats) for boats in fleets(realm.ready_boats, needed))
    _check_means(board, realm, Goods(cost), "cannot-row", cost=cost)


def check_any_trip(board: Board, realm: Realm) -> None:
    """If no island can be reached, the nearest shows why."""
    docks = [dock.feet for dock, island in zip(board.edition.docks, board.docks, strict=True) if island]
    if not docks:
        raise Illegal("no-island")
    if not open_docks(board, realm):
        check_trip(board, realm, min(docks))


def check_boats(board: Board, realm: Realm, needed: int, boats: tuple[int, ...]) -> None:
    if Counter(boats) - Counter(realm.ready_boats):
        raise Illegal("no-such-boats", boats=_texts(boats), ready=_texts(realm.ready_boats))
    if sum(boats) < needed:
        raise Illegal("boats-too-small", needed=needed, space=sum(boats))
    if boats not in fleets(realm.ready_boats, needed):
        raise Illegal("spare-boat", needed=needed, boat=min(boats))
    cost = trip_cost(board.edition, needed, boats)
    _check_means(board, realm, Goods(cost), "cannot-row", cost=cost)


def check_catch(board: Board, catch: tuple[int, ...]) -> None:
    if not board.cove:
        raise Illegal("cove-empty")
    if Counter(catch) - Counter(cove_fish(board)):
        raise Illegal("no-such-catch", catch=_texts(catch), cove=_texts(cove_fish(board)))


def check_payment(board: Board, realm: Realm, due: Goods, paid: Goods) -> None:
    if paid.total != due.total:
        raise Illegal("wrong-amount", paid=paid.total, due_feet=due.feet, due_shells=due.shells)
    for resource in ("feet", "shells", "fruit"):
        amount, held = getattr(paid, resource), getattr(realm.goods, resource)
        if amount > held:
            raise Illegal("not-held", resource=resource, paid=amount, held=held)
    exchange = allowance(board.edition, realm)
    if not covers(paid, due.feet, due.shells, exchange):
        raise Illegal("mixed-payment", due_feet=due.feet, due_shells=due.shells, exchange=exchange)


def check_space(board: Board, space: int) -> None:
    if not 1 <= space <= len(board.order_spaces):
        raise Illegal("no-such-space", space=space, spaces=len(board.order_spaces))
    if (seat := board.order_spaces[space - 1].seat) is not None:
        raise Illegal("space-taken", space=space, seat=seat)


def check_income(board: Board, realm: Realm, named: Goods) -> None:
    if named.total != (due := income_to_name(board, realm)):
        raise Illegal("wrong-income", named=named.total, due=due)
