"""Machu Picchu between the engine's objects and the structs of `types.h`."""

from collections.abc import Collection, Sequence
from typing import Any

from engine.contract import Move
from engine.machu_picchu.components import DISTRICTS, GOODS, ONCE_A_DAY, PRIESTS, SYMBOLS
from engine.machu_picchu.computer.foresight import settled
from engine.machu_picchu.edition import Edition
from engine.machu_picchu.moves.legal import GO, PLACINGS, deal_steps
from engine.machu_picchu.rules.dealings import DEALS
from engine.machu_picchu.rules.scoring import owned
from engine.machu_picchu.state import Board, Player, View

Fields = dict[str, Any]
NONE = -1
PLACE, REST = 0, 2


def _bits(order: Sequence[str], members: Collection[str]) -> int:
    return sum(1 << order.index(member) for member in members)


def edition_fields(edition: Edition) -> Fields:
    work, rows = [edition.production[good] for good in GOODS], [edition.priests[name] for name in PRIESTS]
    costs = [*(each.inca_cost for each in work), *(row.cost for row in rows)]
    cards, factors = edition.sacrifice.cards, edition.conquest.gold_factors
    return {
        "start_goods": [edition.start.goods.get(good, 0) for good in GOODS],
        "start_cards": edition.start.cards,
        "incas": edition.start.incas,
        "first_day": edition.days.first,
        "last_day": edition.days.last,
        "most_moves": edition.days.most_moves,
        "neighbours": [_bits(DISTRICTS, edition.neighbours[district]) for district in DISTRICTS],
        "fare": edition.city.fare,
        "pile_limit": edition.city.pile_limit,
        "bonus": [each.bonus for each in work],
        "output": [each.output for each in work],
        "wage": [each.wage for each in work],
        "cost": [[cost.get(good, 0) for good in GOODS] for cost in costs],
        "stock": edition.market.stock,
        "prices": edition.market.prices,
        "price_count": len(edition.market.prices),
        "row": [0] * len(GOODS) + [len(row.steps) for row in rows],
        "steps": [()] * len(GOODS) + [row.steps for row in rows],
        "stone_steps": edition.temples.stone_steps,
        "main_steps": edition.temples.main_steps,
        "main_most": edition.temples.main_most,
        "summit": edition.trail.summit,
        "draw": edition.trail.draw,
        "put_back": edition.trail.put_back,
        "sun_disc": edition.moon.sun_disc,
        "tile_count": len(edition.tiles),
        "tiles": [[getattr(tile, gift) for gift in (*GOODS, "steps")] for tile in edition.moon.tiles],
        "card_count": len(cards),
        "symbols": [[SYMBOLS.index(symbol) for symbol in card.symbols] for card in cards],
        "gold": [card.gold for card in cards],
        "factor_count": len(factors),
        "factors": factors,
        "mean_symbols": edition.mean_symbols,
        "mean_gold": edition.mean_gold,
    }


def _player_fields(edition: Edition, player: Player) -> Fields:
    return {
        "goods": [player.goods[good] for good in GOODS],
        "owned": [owned(player)[symbol] for symbol in SYMBOLS],
        "reserve": player.reserve,
        "cards": player.cards,
        "climbed": player.climbed,
        "district": DISTRICTS.index(player.district) if player.district else NONE,
        "tiles": _bits(list(edition.tiles), player.tiles),
        "moves_today": player.moves_today,
        "bought_today": _bits(GOODS, player.bought_today),
        "sold_today": _bits(GOODS, player.sold_today),
    }


def game_fields(board: Board) -> Fields:
    board = settled(board)
    return {
        "seats": [_player_fields(board.edition, player) for player in board.seats],
        "players": board.players,
        "active": board.active,
        "to_place": max(0, board.players - board.turn),
        "day": board.day,
        "turn": board.turn,
        "piles": [board.bonus[district] for district in ONCE_A_DAY],
        "market": [board.market.get(good, 0) for good in GOODS],
        "for_sale": [0] * len(GOODS) + [board.for_sale[priest] for priest in PRIESTS],
        "moon": _bits(list(board.edition.tiles), board.moon),
        "sun_disc": NONE if board.sun_disc is None else board.sun_disc,
        "last_turns": board.last_turns,
        "deck": board.deck,
        "ending": (None, "rescue", "conquest").index(board.ending),
    }


def secret_fields(view: View) -> Fields:
    return {"count": len(view.hand), "cards": list(map(view.board.edition.sacrifice.cards.index, view.hand))}


def move_of(view: View, move: Any) -> Move:
    if move.verb == PLACE:
        return (PLACINGS[move.target],)
    if move.verb == REST:
        return ("rest" if move.target == NONE else f"rest {view.board.edition.moon.tiles[move.target].name}",)
    district, counts = DISTRICTS[move.target], dict(zip(SYMBOLS, move.counts, strict=True))
    steps: Move = (GO[district],)
    for verb, name in sorted(DEALS[district], key=lambda deal: deal[0] != "sell"):
        steps += deal_steps((verb, name), max(0, -counts[name] if verb == "sell" else counts[name]))
    return steps
