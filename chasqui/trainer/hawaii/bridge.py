"""Hawaii between the engine's objects and the structs of `types.h`."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec.structs import astuple

from engine.contract import Move
from engine.hawaii.actions import goods_step, numbers_step, price_step
from engine.hawaii.components import FOR_SALE, FRUITS, OUTSIDE_VILLAGES, SITES, Goods, Tile, Token, Village
from engine.hawaii.computer.sight import kind_of, sites_of
from engine.hawaii.edition import Edition
from engine.hawaii.moves.legal import cove_fish
from engine.hawaii.rules.placing import god_of
from engine.hawaii.rules.realm import effect_of, income, levels_by_kind, power, round_total, village_length
from engine.hawaii.state import Board, View

Fields = dict[str, Any]
NONE = -1
BUY, SAIL, FISH, PASS = range(4)


def _bits(tiles: Iterable[Tile]) -> int:
    return sum(1 << FOR_SALE.index(tile) for tile in tiles)


def token_number(token: Token | None) -> int:
    return 2 * token.value + token.spear if token else 0


def edition_fields(edition: Edition) -> Fields:
    places, fish = edition.places, {mix.value: mix.fish for mix in edition.tokens}
    return {
        "start_fruit": edition.start_fruit,
        "income": [(each.feet, each.shells, 0) for each in edition.rounds],
        "shield": [each.shield for each in edition.rounds],
        "bonus": [each.bonus for each in edition.rounds],
        "equal_qualifies": edition.equal_qualifies,
        "last_first_space_points": edition.last_first_space_points,
        "sells": [_bits(place.sells) for place in places],
        "sold_at": [next(i for i, place in enumerate(places) if tile in place.sells) for tile in FOR_SALE],
        "spaces": [place.spaces for place in places],
        "limit": [place.limit for place in places],
        "walks": [edition.walks[start] for start in (*range(len(SITES)), None)],
        "token_count": len(edition.all_tokens),
        "tokens": [token_number(token) for token in edition.all_tokens],
        "fish": [fish.get(value, 0) for value in range(10)],
        "dock_feet": [dock.feet for dock in edition.docks],
        "dock_points": [dock.points for dock in edition.docks],
        "island_count": len(edition.islands),
        "islands": [(each.points, each.fruit, _bits(each.tiles), kind_of(each)) for each in edition.islands],
        "boat_sizes": edition.boat_sizes,
        "kahuna_shells": [kahuna.shells for kahuna in edition.kahunas],
        "kahuna_points": [kahuna.points for kahuna in edition.kahunas],
        "tiki_feet": edition.tiki_feet,
        "lengths_needed": edition.lengths_needed,
        "long_hut_length": edition.long_hut_length,
        "irrigation_points": (0, *edition.irrigation_points),
        "ku_feet": (0, *edition.ku_feet),
        "supply": [edition.supply[tile] for tile in FOR_SALE],
        "effects": [(0, *edition.effects.get(tile, ())) for tile in FOR_SALE],
    }


def _village_fields(edition: Edition, village: Village) -> Fields:
    levels, god = dict(village), god_of(village)
    return {
        "levels": [levels.get(tile, 0) for tile in FOR_SALE],
        "tiles": len(village),
        "length": village_length(edition, village),
        "kinds_of_fruit": sum(fruit in levels for fruit in FRUITS),
        "symbols": effect_of(edition, (village,), *FRUITS),
        "god": FOR_SALE.index(god) if god else 0,
    }


def _realm_fields(board: Board, seat: int) -> Fields:
    edition, realm = board.edition, board.realms[seat]
    counts = {tile: len(levels) for tile, levels in levels_by_kind(realm.villages).items()}
    powers: dict[Tile, int] = {tile: power(edition, realm, tile) for tile in counts if tile != "home-hut"}
    counts |= {"boat": len(realm.boats) - 1, "kahuna": realm.kahunas, "tiki": realm.tikis}
    takers = [space.seat for space in board.order_spaces]
    return {
        "goods": astuple(realm.goods + realm.named_income),
        "points": realm.points,
        "total": round_total(realm),
        "income": astuple(income(edition, realm)),
        "villages": [_village_fields(edition, village) for village in realm.villages],
        "village_count": len(realm.villages),
        "owned": [counts.get(tile, 0) for tile in FOR_SALE],
        "power": [powers.get(tile, 0) for tile in FOR_SALE],
        "boats": [realm.boats.count(size) for size in edition.boat_sizes],
        "ready_boats": [realm.ready_boats.count(size) for size in edition.boat_sizes],
        "chief": len(SITES) if realm.chief is None else realm.chief,
        "space": takers.index(seat) + 1 if realm.passed else 0,
    }


def game_fields(board: Board) -> Fields:
    edition, sites = board.edition, sites_of(board)
    return {
        "realms": [_realm_fields(board, seat) for seat in range(board.players)],
        "players": board.players,
        "round": board.round - 1,
        "active": board.to_act[0],
        "order": board.order,
        "site": sites,
        "stalls": [[token_number(token) for token in board.sites[site].tokens] for site in sites],
        "cove": [cove_fish(board).count(fish) for fish in range(5)],
        "waiting": [token_number(space.token) for space in board.order_spaces],
        "taken": [space.seat is not None for space in board.order_spaces],
        "docks": [edition.islands.index(island) if island else NONE for island in board.docks],
        "supply": [board.supply[tile] for tile in FOR_SALE],
    }


def secret_fields(view: View) -> Fields:
    return {}


def move_of(view: View, move: Any) -> Move:
    board, goods = view.board, Goods(*move.goods)
    if move.verb == PASS:
        return f"pass {move.which + 1}", *([goods_step("income", goods)] if goods.total else [])
    tile = FOR_SALE[move.tile] if move.tile != NONE else None
    village = [f"village {move.village + 1}"] if tile and tile not in OUTSIDE_VILLAGES else []
    if move.verb == BUY:
        assert tile
        token = board.sites[board.site_of(tile)].tokens[move.which]
        return f"buy {tile}", price_step(move.level, token), *village, goods_step("pay", goods)
    if move.verb == SAIL:
        trip = [f"sail {board.edition.docks[move.which].feet}", *([f"take {tile}"] if tile else []), *village]
    else:
        trip = ["fish", numbers_step("catch", _largest_first(range(5), move.haul))]
    boats = _largest_first(board.edition.boat_sizes, move.boats)
    return *trip, numbers_step("boats", boats), goods_step("pay", goods)


def _largest_first(sizes: Iterable[int], counts: Iterable[int]) -> list[int]:
    return sorted(Counter(dict(zip(sizes, counts, strict=True))).elements(), reverse=True)
