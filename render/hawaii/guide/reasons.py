"""What a move is for: what it changes at once, and what the moves after it make of that."""

from collections.abc import Iterator

from engine.hawaii.components import Tile
from engine.hawaii.events import Bought, Fished, Gain, Passed, Sailed
from engine.hawaii.moves.legal import next_steps
from engine.hawaii.rules import realm as realms
from engine.hawaii.rules import scoring
from engine.hawaii.state import Board, View
from render.coach import Deed, Foreseen
from render.hawaii.words.effects import effect_text
from render.hawaii.words.phrases import gain_text, goods_text, island_text, least_total, points
from render.hawaii.words.terms import amount
from render.i18n.catalogue import Translator

TILES_A_ROUND = 4
"""A village that lacks more than this for each round to come is given no hope."""
_SCORED_WITH_VILLAGES = ("hula", "long-hut", "irrigation", "laka", "kanaloa")

Turn = Bought | Sailed | Fished | Passed


def turn_of(deed: Deed[View]) -> Turn:
    event = deed.after.events[0]
    assert isinstance(event, Turn)
    return event


def treasure(tr: Translator, trip: Sailed) -> str:
    if trip.gain:
        return gain_text(tr, trip.gain)
    return (
        island_text(tr, trip.island)
        if trip.island.fruit
        else points(tr, trip.dock_points + trip.island.points)
    )


def bonus_of(board: Board, seat: int) -> int:
    """With Lono's points, if the round ended now."""
    return next(each.bonus + each.lono for each in scoring.standings(board) if each.seat == seat)


class Reasons:
    def __init__(self, tr: Translator, line: Foreseen[View], *, is_best: bool) -> None:
        deed = line.deeds[0]
        self.tr, self.line, self.is_best, self.turn = tr, line, is_best, turn_of(deed)
        self.board, self.realm, self.seat = deed.view.board, deed.view.realm, self.turn.seat
        self.after, self.later = deed.after.view.board, [turn_of(each) for each in line.deeds[1:]]
        self.was, self.now, self.then = (
            scoring.score(self.board.edition, view.realm) for view in (deed.view, deed.after.view, line.end)
        )

    def __iter__(self) -> Iterator[str]:
        tr, turn = self.tr, self.turn
        if isinstance(turn, Passed):
            yield from self._passing(turn)
            return
        found = [*self._villages(), *self._points(), *self._bonus()]
        if not isinstance(turn, Fished) and turn.gain:
            found += self._tile(turn.gain)
        if isinstance(turn, Sailed) and turn.island.fruit:
            found.append(tr("gives {goods} at once", goods=amount(tr, "fruit", turn.island.fruit)))
        found += [*self._towards_the_bonus(), *self._denial()]
        yield from found or self._waiting()

    def _villages(self) -> Iterator[str]:
        gained = sum(self.now.sources[each] - self.was.sources[each] for each in scoring.VILLAGE_SOURCES)
        for number, village in enumerate(self.now.villages, 1):
            if village.counts and not _counts(self.was, number) and (worth := sum(village.sources.values())):
                gained -= worth
                yield self.tr("makes village {n} count: +{points}", n=number, points=worth)
        if gained > 0:
            yield self.tr("+{points} at the end", points=points(self.tr, gained))

    def _points(self) -> Iterator[str]:
        tr, turn = self.tr, self.turn
        if isinstance(turn, Sailed) and (won := turn.dock_points + turn.island.points):
            yield tr("+{points} for the trip", points=points(tr, won))
        if isinstance(turn, Bought | Passed) and turn.spear_points:
            yield tr("spear token: +{n}", n=turn.spear_points)

    def _bonus(self) -> Iterator[str]:
        was, now = bonus_of(self.board, self.seat), bonus_of(self.after, self.seat)
        if now > was and not was:
            yield self.tr("beats the shield: +{n} as things stand", n=now)
        elif now > was:
            yield self.tr("lifts the round's bonus to +{n} as things stand", n=now)

    def _towards_the_bonus(self) -> Iterator[str]:
        """A higher total is a reason only if the line goes on to win something by it."""
        turn, board = self.turn, self.board
        now, then = bonus_of(self.after, self.seat), bonus_of(self.line.end.board, self.seat)
        if isinstance(turn, Sailed) or not then or now > bonus_of(board, self.seat):
            return
        if not now:
            needed = least_total(board.edition, realms.shield(board, self.line.end.realm))
            yield self.tr(
                "brings your total to {n}, on the way to the {needed} for a bonus",
                n=turn.total,
                needed=needed,
            )
        elif self._is_contested():
            yield self.tr("strengthens your total in the race for the bonus: {n}", n=turn.total)

    def _is_contested(self) -> bool:
        """Whether a rival will reach the total that the seat had."""
        totals = [realms.round_total(realm) for realm in self.line.end.board.realms]
        return any(
            total >= realms.round_total(self.realm) for seat, total in enumerate(totals) if seat != self.seat
        )

    def _denial(self) -> Iterator[str]:
        turn, board = self.turn, self.board
        rivals = [realm for realm in board.realms if realm is not self.realm and not realm.passed]
        if isinstance(turn, Fished) and any(rival.ready_boats for rival in rivals):
            yield self.tr("leaves the others fewer fish")
        elif isinstance(turn, Bought) and rivals:
            if turn.token.spear and any(realms.spear_points(board.edition, rival) for rival in rivals):
                yield self.tr("keeps a spear token from a rival who would score it")
            elif not self.after.sites[turn.site].tokens:
                yield self.tr("closes that place to the others")

    def _waiting(self) -> Iterator[str]:
        if any(not realm.passed for realm in self.board.realms if realm is not self.realm):
            yield self.tr("keeps you in the round, to see what the others do")
        else:
            yield self.tr("scores nothing by itself")

    def _may_count(self, number: int) -> bool:
        """In the last round, only if the line shows it."""
        villages = self.now.villages
        length = villages[number - 1].length if number <= len(villages) else 0
        lacking = self.then.length_needed - length + max(0, number - 1 - len(villages))
        return _counts(self.then, number) or lacking <= TILES_A_ROUND * self.board.rounds_left

    def _tile(self, gain: Gain) -> Iterator[str]:
        tr = self.tr
        if gain.tile == "kahuna":
            for number in range(gain.owned - gain.count + 1, gain.owned + 1):
                if not _counts(self.now, number) and self._may_count(number):
                    worth = points(tr, self.board.edition.kahunas[number - 1].points)
                    yield tr("{points} once village {n} counts", points=worth, n=number)
        elif gain.tile == "boat":
            yield from self._boat()
        elif gain.tile == "tiki":
            yield from self._finished_later(*range(1, len(self.then.villages) + 1))
            if self.board.rounds_left:
                yield tr("villages now count from length {n}", n=self.now.length_needed)
        elif gain.village:
            if self._will_work(gain.tile, gain.village):
                yield effect_text(
                    tr, self.board.edition, gain.tile, [gain.level], income=bool(self.board.rounds_left)
                )
            yield from self._finished_later(gain.village)
            yield from self._growing(gain.village)
        if gain.bonus.total and (
            self.board.rounds_left or any(not isinstance(t, Passed) for t in self.later)
        ):
            yield tr("gives {goods} at once", goods=goods_text(tr, gain.bonus))

    def _will_work(self, tile: Tile, village: int) -> bool:
        """Whether there is more to say of a tile than the points that it has just scored."""
        if self.board.rounds_left:
            return tile not in _SCORED_WITH_VILLAGES or self._may_count(village)
        if tile in ("spear-hut", "ku"):
            return any(isinstance(turn, Bought | Passed) and turn.spear_points for turn in self.later)
        if tile in ("surfer", "lono"):
            return bonus_of(self.line.end.board, self.seat) > 0
        if tile in ("pele", "exchange-hut"):
            return any(isinstance(turn, Bought) for turn in self.later)
        return (
            tile in _SCORED_WITH_VILLAGES and not _counts(self.now, village) and _counts(self.then, village)
        )

    def _finished_later(self, *numbers: int) -> Iterator[str]:
        for number in numbers:
            worth = sum(self.then.villages[number - 1].sources.values())
            if worth and not _counts(self.now, number):
                yield self.tr("helps village {n} to count this round: +{points}", n=number, points=worth)

    def _growing(self, number: int) -> Iterator[str]:
        short = self.now.length_needed - self.now.villages[number - 1].length
        if short <= TILES_A_ROUND and self._may_count(number) and not _counts(self.then, number):
            yield self.tr("village {n} is then {short} short of counting", n=number, short=short)

    def _boat(self) -> Iterator[str]:
        """The first later trip that the other boats could not have made."""
        tr, space, line = self.tr, sum(self.realm.ready_boats), self.line
        if isinstance(self.turn, Sailed):
            space -= sum(self.turn.boats)
        for turn in self.later:
            line = line.rest
            if isinstance(turn, Sailed) and turn.dock > space:
                trip = tr("then you can sail for {treasure}", treasure=treasure(tr, turn))
                yield ", ".join([trip, *Reasons(tr, line, is_best=True)._villages()][:2])
                return
            if isinstance(turn, Fished) and len(turn.catch) > space:
                yield tr("then you can catch {fish}", fish=amount(tr, "fish", sum(turn.catch)))
                return
            if isinstance(turn, Sailed | Fished):
                space -= sum(turn.boats)
        if self.board.rounds_left:
            room = sum(self.after.realms[self.seat].boats)
            reached = [dock.feet for dock in self.board.edition.docks if dock.feet <= room]
            if reached and reached[-1] > sum(self.realm.boats):
                yield tr(
                    "lets you sail in later rounds, as far as the dock for {feet}",
                    feet=amount(tr, "feet", reached[-1]),
                )
            else:
                yield tr("allows one more trip in each round")

    def _passing(self, passed: Passed) -> Iterator[str]:
        tr, board, goods = self.tr, self.board, self.realm.goods
        yield from self._bonus()
        yield from self._points()
        if passed.order_points:
            yield f"+{points(tr, passed.order_points)}"
        if all(step.startswith("pass") for step in next_steps(board, self.realm, ())):
            yield tr("you can pay for nothing else")
        elif not board.rounds_left:
            yield tr("nothing else that you can pay for gains more") if self.is_best else tr("ends your game")
        if board.rounds_left and goods.total:
            yield tr("keeps {goods} for the next round", goods=goods_text(tr, goods))
        if board.rounds_left and passed.space == 1:
            yield tr("you choose first in the next round")
        elif board.rounds_left:
            yield tr("place {n} in the next round's order", n=passed.space)


def _counts(score: scoring.Score, number: int) -> bool:
    return number <= len(score.villages) and score.villages[number - 1].counts
