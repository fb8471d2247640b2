"""What sacrifice cards are worth, and who wins."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.contract import places_of
from engine.machu_picchu.components import Ending, Symbol
from engine.machu_picchu.edition import Card, Edition
from engine.machu_picchu.state import Board, Player, PutBack


class Prospects(NamedTuple):
    """What a hand would score if the game ended now."""

    points: int
    """The score in a rescue."""
    gold: int
    conquest: tuple[int, ...]
    """The gold or, where it multiplies points, the product for each place in gold, from the first down."""


class Standing(NamedTuple):
    seat: int
    place: int
    """From 1. Those still tied after the tie-break share it."""
    score: int
    points: int
    gold: int
    factor: int
    """What gold multiplied the points by; 1 where it does not."""


def owned(player: Player) -> dict[Symbol, int]:
    """What each symbol scores: the Incas working in that good, or the cards of that kind."""
    return {**player.incas, **player.priests}  # type: ignore[dict-item]


def points(player: Player, hand: Iterable[Card]) -> int:
    counts = owned(player)
    return sum(counts[symbol] for card in hand for symbol in card.symbols)


def gold(hand: Iterable[Card]) -> int:
    return sum(card.gold for card in hand)


def gold_factor(edition: Edition, richer: int) -> int:
    """For a player who has less gold than `richer` others."""
    factors = edition.conquest.gold_factors
    return factors[richer] if richer < len(factors) else 1


def surplus(player: Player, hand: Sequence[Card]) -> int:
    """How many cards of this hand must still go back after a summit."""
    owed = sum(entry.count for entry in player.inbox if isinstance(entry, PutBack))
    return max(0, len(hand) - (player.cards - owed)) if owed else 0


def prospects(board: Board, seat: int, hand: Sequence[Card]) -> Prospects:
    """Where cards must still go back, each figure is for the best that could be kept for it."""
    player = board.seats[seat]
    going = surplus(player, hand)
    scored = sum(sorted(points(player, [card]) for card in hand)[going:])
    held = sum(sorted(card.gold for card in hand)[going:])
    if not (factors := board.edition.conquest.gold_factors):
        return Prospects(scored, held, (held,))
    places = range(min(board.players, len(factors) + 1))
    return Prospects(scored, held, tuple(scored * gold_factor(board.edition, richer) for richer in places))


def standings(board: Board) -> list[Standing]:
    """The result of a game that is over, the winners first."""
    assert board.ending is not None
    return standings_with(board, board.hands, board.ending)


def standings_with(board: Board, hands: Sequence[Sequence[Card]], ending: Ending) -> list[Standing]:
    golds = [gold(hand) for hand in hands]
    merits, figures = [], []
    for player, hand, held in zip(board.seats, hands, golds, strict=True):
        scored, factor = points(player, hand), 1
        if ending == "rescue":
            merits.append((scored, held))
        elif board.edition.conquest.gold_factors:
            factor = gold_factor(board.edition, sum(other > held for other in golds))
            merits.append((scored * factor, held))
        else:
            merits.append((held, scored))
        figures.append((scored, held, factor))
    table = [
        Standing(seat, place, merits[seat][0], *figures[seat]) for seat, place in enumerate(places_of(merits))
    ]
    return sorted(table, key=lambda standing: standing.place)
