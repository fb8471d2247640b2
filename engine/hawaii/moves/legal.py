"""The legal next steps of a draft. Only those that can be completed are offered."""

from collections.abc import Sequence
from itertools import combinations

from engine.contract import DONE, Move, Step
from engine.hawaii.actions import goods_step, keyword, meaning, numbers_step, price_step
from engine.hawaii.components import FOR_SALE, LEVELS, OUTSIDE_VILLAGES, PAIRED, Tile
from engine.hawaii.edition import Island
from engine.hawaii.rules.costs import (
    affordable_fleets,
    allowance,
    cost_of,
    covers,
    island_of,
    payments,
    price,
    space_needed,
    splits,
    walk_cost,
    walk_costs,
)
from engine.hawaii.rules.placing import room_for, takeable, villages_for
from engine.hawaii.rules.realm import income_to_name
from engine.hawaii.state import Board, Realm

WITH_USUAL = ("boats", "pay")
"""Steps whose first answer is the sensible one."""


def next_steps(board: Board, realm: Realm, draft: Move) -> Sequence[Step]:
    if not draft:
        return _openings(board, realm)
    last = keyword(draft[-1])
    if last in ("pay", "income"):
        return (DONE,)
    action = meaning(draft)
    if last == "pass":
        due = income_to_name(board, realm)
        return [goods_step("income", goods) for goods in splits(due)] if due else (DONE,)
    if last == "fish":
        return [numbers_step("catch", catch) for catch in catches(board, realm)]
    if last == "sail" and (tiles := rewards(board, realm, island_of(board, action))):
        return [f"take {tile}" for tile in tiles]
    if action.tile and last == "buy":
        return _prices(board, realm, action.tile)
    if action.tile and action.tile not in OUTSIDE_VILLAGES and not action.village:
        return [f"village {number}" for number in villages_for(board.edition, realm, action.tile)]
    if action.verb != "buy" and not action.boats:
        fleets = affordable_fleets(board.edition, realm, space_needed(action))
        return [numbers_step("boats", boats) for boats in fleets]
    ways = payments(realm.goods, cost_of(board, realm, action), allowance(board.edition, realm))
    return [goods_step("pay", way) for way in ways]


def usual_step(board: Board, realm: Realm, draft: Move) -> Step | None:
    first = next_steps(board, realm, draft)[0]
    return first if keyword(first) in WITH_USUAL else None


def _openings(board: Board, realm: Realm) -> list[Step]:
    edition = board.edition
    exchange = allowance(edition, realm)
    in_reach: list[Tile] = []
    for site, walk in zip(board.sites, walk_costs(edition, realm), strict=True):
        if site.tokens and covers(realm.goods, walk, site.tokens[0].value, exchange):
            in_reach += site.place.sells
    steps = []
    if in_reach:
        tiles = takeable(board, realm).intersection(in_reach)
        steps = [f"buy {tile}" for tile in FOR_SALE if tile in tiles]
    if realm.ready_boats:
        steps += [f"sail {edition.docks[index].feet}" for index in open_docks(board, realm)]
        if board.cove and affordable_fleets(edition, realm, 1):
            steps.append("fish")
    return steps + [f"pass {number}" for number in free_spaces(board)]


def _prices(board: Board, realm: Realm, tile: Tile) -> list[Step]:
    site = board.site_of(tile)
    walk, exchange = walk_cost(board, realm, site), allowance(board.edition, realm)
    return [
        price_step(level, token)
        for level in levels_on_sale(board, realm, tile)
        for token in dict.fromkeys(board.sites[site].tokens)
        if covers(realm.goods, walk, price(level, token.value), exchange)
    ]


def levels_on_sale(board: Board, realm: Realm, tile: Tile) -> tuple[int, ...]:
    """Level 2 of a kahuna or tiki needs two that fit."""
    return LEVELS[: room_for(board, realm, tile)] if tile in PAIRED else LEVELS


def open_docks(board: Board, realm: Realm) -> list[int]:
    """The indexes of the docks that have an island and that the player can reach."""
    space = sum(realm.ready_boats)
    return [
        index
        for index, dock in enumerate(board.edition.docks)
        if dock.feet <= space and board.docks[index] and affordable_fleets(board.edition, realm, dock.feet)
    ]


def rewards(board: Board, realm: Realm, island: Island) -> list[Tile]:
    """The island's tiles that fit and are in supply."""
    return [tile for tile in island.tiles if room_for(board, realm, tile)]


def cove_fish(board: Board) -> list[int]:
    return sorted([token.fish for token in board.cove], reverse=True)


def catches(board: Board, realm: Realm) -> list[tuple[int, ...]]:
    """The different hauls that the player can take from the cove, as the fish on each token."""
    fish = cove_fish(board)
    return [
        catch
        for count in range(1, len(fish) + 1)
        if affordable_fleets(board.edition, realm, count)
        for catch in dict.fromkeys(combinations(fish, count))
    ]


def free_spaces(board: Board) -> list[int]:
    return [number for number, space in enumerate(board.order_spaces, 1) if space.seat is None]
