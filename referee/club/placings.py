"""Who played a game, and where they came. Ratings, histories, nights and leagues all ask here."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from model.errors import Unreadable
from model.log import BY_A_PERSON, LogRow
from model.results import OWN, Part
from model.table import Holder, Table
from referee.referee import Referee
from referee.sitting import Sitting

LAPSES = 2
"""How often someone's time can run out in a game before that counts as the computer's help."""


class Placing(NamedTuple):
    seat: int
    user: int | None
    """None for someone who has been forgotten, and still counts as an opponent."""
    name: str
    part: Part
    place: int | None
    """None for those who stayed in a game that nobody won, and for whoever only took a seat over."""
    score: int | None
    began: bool = True

    @property
    def is_own(self) -> bool:
        return self.part in OWN


class Placings(NamedTuple):
    people: list[Placing]
    against_computers: bool
    """Whether a seat was the computer's from the start."""
    winners: list[int]
    """Seats, which may be the computer's."""


async def placings_of(referee: Referee, sitting: Sitting) -> Placings:
    """Of a game that may still go on. A log that is damaged must not keep it from closing."""
    log: list[LogRow] = []
    with suppress(Unreadable):
        log = [*await referee.log(sitting.table.id), *sitting.rows]
    return _placings(sitting, [row for row in log if row.stands])


def _part(table: Table, number: int, user: int | None, moves: Sequence[LogRow]) -> Part:
    """Of someone who holds the seat now. Standing orders answer whether or not anyone is there."""
    seat = table.seats[number]
    makers = Counter(
        "own" if row.maker in BY_A_PERSON and seat.holder_at(row.number).user == user else row.maker
        for row in moves
        if row.seat == number and row.maker != "order"
    )
    others = makers.total() - makers["own"]
    if others > makers["own"]:
        return "absent"
    return "helped" if others > min(makers["clock"], LAPSES) else "played"


def _people(table: Table, number: int, moves: Sequence[LogRow]) -> list[Placing]:
    """Whoever began in a seat and whoever has it now, as yet without places."""
    seat = table.seats[number]
    first, last = seat.first_holder, seat.holder_at()

    def placing(holder: Holder, part: Part) -> Placing:
        return Placing(number, holder.user, holder.name, part, None, None, holder is first)

    if not seat.earlier and first.is_computer:
        # Format 1 kept no earlier holders, so only the log shows that someone left.
        had_one = any(row.seat == number and row.maker in (*BY_A_PERSON, "clock") for row in moves)
        return [placing(first, "left")] if had_one else []
    part = _part(table, number, last.user, moves)
    if not seat.earlier or (last.user is not None and last.user == first.user):
        # In a game that is ended early, one missed move may be most of them.
        excused = table.status == "ended" and (table.conceded is not None or not seat.held)
        return [placing(first, "helped" if part == "absent" and excused else part)]
    if last.user is None or last.user in table.began:
        return [placing(first, "left")]
    # A night or a league counts a late-comer who made the seat their own.
    return [placing(first, "left"), placing(last, part if table.organiser and part in OWN else "took-over")]


def _by_the_rules(sitting: Sitting) -> list[int]:
    """Each seat's place in a finished game. A result of format 1 has none, so the engine is asked again."""
    result = sitting.table.result
    assert result
    if result.places:
        return result.places
    with suppress(Unreadable):
        return sitting.game.result(sitting.view(None)).places
    keys = [(seat in result.winners, score) for seat, score in enumerate(result.scores)]
    return [1 + sum(other > key for other in keys) for key in keys]


def _placings(sitting: Sitting, moves: Sequence[LogRow]) -> Placings:
    """Those who stayed are ranked among themselves, and everyone else who began is last."""
    table, seats = sitting.table, range(len(sitting.table.seats))
    people = [each for number in seats for each in _people(table, number, moves)]
    computers = [number for number in seats if all(each.seat != number for each in people)]
    stayed = [*computers, *(each.seat for each in people if each.is_own)]
    order: dict[int, int] = {}
    if table.result:
        order = {number: place for number, place in enumerate(_by_the_rules(sitting)) if number in stayed}
    elif table.conceded is not None:
        order = {number: int(number == table.conceded) for number in stayed}
    elif len(stayed) == 1 and not computers and not table.is_open:
        order = {stayed[0]: 1}
    places = {number: 1 + sum(other < own for other in order.values()) for number, own in order.items()}
    if table.conceded is not None:
        # It is a loss even to someone who only took a seat over.
        places[table.conceded] = 2

    def placed(each: Placing) -> Placing:
        score = table.result.scores[each.seat] if table.result and each.part != "left" else None
        if each.part in ("absent", "left"):
            return each._replace(place=len(seats), score=score)
        return each._replace(place=places.get(each.seat) if each.is_own else None, score=score)

    winners = [number for number, place in places.items() if place == 1]
    return Placings([placed(each) for each in people], bool(computers), winners)
