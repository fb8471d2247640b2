"""A position in numbers, for records, plans, conservation checks and balance runs."""

from collections import Counter
from collections.abc import Sequence

from engine.contract import Event, Result
from engine.machu_picchu.components import DISTRICTS, GOODS, INCA, PRIESTS, SYMBOLS
from engine.machu_picchu.events import Bought, Moved, Placed, Recalled, Rested, Sold
from engine.machu_picchu.rules.queries import most_for
from engine.machu_picchu.rules.scoring import gold, owned, points, prospects, standings
from engine.machu_picchu.rules.turns import moonlight
from engine.machu_picchu.state import Board, Offering, State, View


def result(board: Board) -> Result:
    by_seat = sorted(standings(board))
    return Result(
        winners=[standing.seat for standing in by_seat if standing.place == 1],
        scores=[standing.score for standing in by_seat],
        seats=[
            {
                "owned": {symbol: owned(player)[symbol] for symbol in SYMBOLS},
                "cards": [{"symbols": list(card.symbols), "gold": card.gold} for card in hand],
            }
            for player, hand in zip(board.seats, board.hands, strict=True)
        ],
        ending=board.ending,
        places=[standing.place for standing in by_seat],
    )


def score_now(view: View, seat: int) -> int | None:
    """Until the ending is known, the points that a rescue would bring."""
    board = view.board
    if not board.to_act:
        return result(board).scores[seat]
    return prospects(board, seat, view.hand).points if seat == view.seat else None


def holdings(board: Board, seat: int) -> dict[str, int]:
    """Moon tiles count as what they pay, so that nightfall is no loss; an offering counts as its steps."""
    player, moon = board.seats[seat], moonlight(board, seat)
    offered = sum(
        most_for(player, entry) * entry.worth for entry in player.inbox if isinstance(entry, Offering)
    )
    return {
        **{good: player.goods[good] + moon.goods.get(good, 0) for good in GOODS},
        **{priest: player.priests[priest] for priest in PRIESTS},
        "incas": sum(player.incas.values()),
        "cards": player.cards,
        "steps": player.climbed + moon.steps + offered,
    }


def census(state: State) -> dict[str, int]:
    board = state.board
    counts = Counter(f"moon tile {tile}" for tile in board.moon)
    counts.update(board.for_sale)
    counts["cards counted"] = board.deck
    for seat, player in enumerate(board.seats):
        counts.update(f"moon tile {tile}" for tile in player.tiles)
        counts.update(player.priests)
        counts[f"incas of seat {seat}"] = player.reserve + sum(player.incas.values())
        counts["cards counted"] += player.cards
    for pile in (state.deck, *state.hands):
        counts.update(f"card {board.edition.card_names[card]}" for card in pile)
    return dict(sorted(counts.items()))


def traits(board: Board, events: Sequence[Event], seat: int) -> dict[str, float]:
    player, hand = board.seats[seat], board.hands[seat]
    own = [event for event in events if getattr(event, "seat", None) == seat]
    placed = next((event.good for event in own if isinstance(event, Placed)), None)
    entered = next((event.district for event in own if isinstance(event, Moved)), None)
    return {
        "sacrifice cards": len(hand),
        "points": points(player, hand),
        "gold": gold(hand),
        "steps": player.climbed,
        **{f"{INCA[good]}s": player.incas[good] for good in GOODS},
        **{f"{priest} cards": player.priests[priest] for priest in PRIESTS},
        "moves": sum(isinstance(event, Moved) for event in own),
        "rests": sum(isinstance(event, Rested) for event in own),
        "goods bought": sum(event.count for event in own if isinstance(event, Bought)),
        "goods sold": sum(event.count for event in own if isinstance(event, Sold)),
        "incas recalled": sum(isinstance(event, Recalled) for event in own),
        "last day": board.day,
        **{f"had a {INCA[good]}": int(player.incas[good] > 0) for good in GOODS},
        **{f"first Inca {INCA[good]}": int(good == placed) for good in GOODS},
        **{f"first visit {district}": int(district == entered) for district in DISTRICTS},
    }
