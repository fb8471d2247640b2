"""Questions about the public position."""

from typing import NamedTuple

from engine.machu_picchu.components import PRODUCES, SERVED_BY, TEMPLES, District, Good, Priest
from engine.machu_picchu.edition import Goods
from engine.machu_picchu.state import Board, Entry, Harvest, Offering, Player


class Visit(NamedTuple):
    """What entering a district would set off, apart from what the visitor chooses to pay for."""

    fare: int
    late: bool
    """Whether it works once a day and already has."""
    bonus: Goods
    steps: int
    entries: dict[int, Harvest | Offering]
    """What each seat would get, going round from the visitor."""


def round_from(board: Board, seat: int) -> list[int]:
    return [*range(seat, board.players), *range(seat)]


def fare(board: Board, seat: int, district: District) -> int:
    """In llamas. Entering the city and walking to a neighbour are free."""
    here = board.seats[seat].district
    return 0 if here is None or district in board.edition.neighbours[here] else board.edition.city.fare


def visit(board: Board, seat: int, district: District) -> Visit:
    edition, pile = board.edition, board.bonus.get(district)
    bonus: Goods = {}
    entries: dict[int, Harvest | Offering] = {}
    if pile and (good := PRODUCES.get(district)):
        work = edition.production[good]
        bonus[good] = pile * work.bonus
        for owner in round_from(board, seat):
            if incas := board.seats[owner].incas[good]:
                entries[owner] = Harvest(good, incas, work.output, work.wage)
    elif pile and (priest := SERVED_BY.get(district)):
        for owner in round_from(board, seat):
            if cards := board.seats[owner].priests[priest]:
                entries[owner] = Offering(district, cards, llama_worth(board, priest))
    steps = pile * edition.temples.stone_steps if pile and district in TEMPLES else 0
    return Visit(fare(board, seat, district), pile == 0, bonus, steps, entries)


def llama_worth(board: Board, priest: Priest, more: int = 0) -> int:
    """The number under the card taken last, after `more` are taken; 0 while none has been."""
    numbers = board.edition.priests[priest].steps
    taken = len(numbers) - board.for_sale[priest] + more
    return numbers[taken - 1] if taken else 0


def price(board: Board, good: Good) -> int:
    return board.edition.market.prices[board.market[good]]


def space(board: Board, seat: int) -> int:
    return board.seats[seat].climbed % board.edition.trail.summit


def days_left(board: Board) -> int:
    """After today."""
    return board.edition.days.last - board.day


def priests_left(board: Board) -> int:
    return sum(board.for_sale.values())


def question(board: Board) -> Entry | None:
    """What the seat to act must answer: a Harvest's wages, an Offering or a PutBack. None on a plain turn."""
    inbox = board.seats[board.to_act[0]].inbox if board.to_act else ()
    return inbox[0] if inbox else None


def most_for(player: Player, entry: Harvest | Offering) -> int:
    """The most Incas that the player can set to work, or llamas that they can sacrifice."""
    if isinstance(entry, Offering):
        return min(entry.most, player.goods["llama"])
    return min(entry.incas, player.goods["corn"] // entry.wage) if entry.wage else entry.incas
