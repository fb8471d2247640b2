"""Machu Picchu's advice in words, and what decided a game."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.machu_picchu import events as ev
from engine.machu_picchu.components import GOODS, SYMBOLS
from engine.machu_picchu.reports import holdings
from engine.machu_picchu.rules import scoring
from engine.machu_picchu.state import View
from render.art.pen import fitted
from render.coach import Asset, Coach, Deed, Foreseen, Source
from render.machu_picchu.art import tokens
from render.machu_picchu.guide.reasons import own_events, reasons
from render.machu_picchu.words.phrases import gold_decides
from render.machu_picchu.words.terms import amount, people, to_district


class MachuCoach(Coach[View]):
    sources_add_up = False

    def deed(self, deed: Deed[View]) -> str:
        tr, events = self.tr, own_events(deed)
        if isinstance(first := events[0], ev.Placed):
            return tr("place {people}", people=people(tr, first.good, 1))
        if not isinstance(first, ev.Moved):
            return tr("rest")
        way = to_district(tr, first.district)
        joined = [people(tr, each.good, each.count) for each in events if isinstance(each, ev.Hired)]
        joined += [people(tr, each.priest, each.count) for each in events if isinstance(each, ev.Recruited)]
        if joined:
            return tr("go {to_district} for {people}", to_district=way, people=tr.join(joined))
        if recalled := [people(tr, each.good, 1) for each in events if isinstance(each, ev.Recalled)]:
            return tr("go {to_district} and recall {people}", to_district=way, people=tr.join(recalled))
        return tr("go {to_district}", to_district=way)

    def reasons(self, line: Foreseen[View], *, is_best: bool) -> Iterator[str]:
        return reasons(self.tr, line)

    def assets(self, line: Foreseen[View], other: Foreseen[View]) -> Sequence[Asset]:
        """A weight is about a step's worth."""
        tr, board, seat, hand = self.tr, line.end.board, line.end.seat, line.end.hand
        assert seat is not None
        player, held = board.seats[seat], holdings(board, seat)
        rivals = [holdings(board, rival)["steps"] for rival in range(board.players) if rival != seat]
        lasting = 0 if line.is_whole else 1
        # A card that is still to be drawn has no known worth, and neither has a hand of another size.
        comparable = 1 if len(hand) == len(other.end.hand) else 0

        def more(key: str, n: int) -> str:
            return tr("{things} more", things=amount(tr, key, n))

        def more_people(symbol: str, n: int) -> str:
            return tr("{things} more", things=people(tr, symbol, n))

        return [
            Asset(player.cards, 12, partial(more, "cards")),
            Asset(held["steps"], lasting, partial(more, "steps")),
            Asset(
                scoring.points(player, hand),
                2 * comparable,
                lambda n: tr("{points} more on your cards", points=amount(tr, "points", n)),
            ),
            Asset(scoring.gold(hand), 3 * comparable, partial(more, "gold")),
            *(
                Asset(scoring.owned(player)[each], 5 * lasting, partial(more_people, each))
                for each in SYMBOLS
            ),
            *(
                Asset(held[good], lasting * (0.3 if good == "corn" else 1.2), partial(more, good))
                for good in GOODS
            ),
            Asset(
                -max(rivals),
                0.7,
                lambda n: tr("{steps} fewer for your best rival", steps=amount(tr, "steps", n)),
            ),
        ]

    def sources(self, final: View, seat: int) -> Sequence[Source]:
        tr, player, hand = self.tr, final.board.seats[seat], final.board.hands[seat]
        return [
            Source(tr("Steps"), partial(fitted, tokens.steps), player.climbed),
            Source(tr("Cards"), partial(fitted, tokens.card_back), len(hand)),
            Source(tr("Gold"), partial(fitted, tokens.gold), scoring.gold(hand)),
            Source(tr("Points"), partial(fitted, tokens.hidden_city), scoring.points(player, hand)),
            Source(tr("Incas"), partial(fitted, tokens.inca), sum(player.incas.values())),
            Source(tr("Priests and virgins"), partial(fitted, tokens.temple), sum(player.priests.values())),
        ]

    def difference(self, final: View, seats: tuple[int, int], names: Sequence[str]) -> str:
        """A score is the number of cards times what each is worth, and one of the two did more."""
        tr, board = self.tr, final.board
        by_seat = sorted(scoring.standings(board))
        ahead, behind = (by_seat[seat] for seat in seats)
        cards, theirs = (len(board.hands[seat]) for seat in seats)
        unit = "gold" if gold_decides(board.edition, board.ending) else "points"
        facts = {
            "name": names[ahead.seat],
            "other": names[behind.seat],
            "score": amount(tr, unit, ahead.score),
            "m": behind.score,
        }
        if ahead.score == behind.score and ahead.place != behind.place:
            other_unit = "points" if unit == "gold" else "gold"
            return tr(
                "Both had {score}, so **the tie-break** decided:"
                " {more} for {name}, against {less} for {other}.",
                **facts,
                more=amount(tr, other_unit, getattr(ahead, other_unit)),
                less=getattr(behind, other_unit),
            )
        if ahead.score == behind.score:
            return tr("{name} and {other} both had {score}.", **facts)
        if cards * cards * behind.score >= ahead.score * theirs * theirs:
            steps, fewer = (board.seats[seat].climbed for seat in seats)
            return tr(
                "The largest difference was **the climb**: {name} made {steps} and {cards}, against"
                " {fewer} and {theirs} for {other}.",
                **facts,
                steps=amount(tr, "steps", steps),
                cards=amount(tr, "cards", cards),
                fewer=fewer,
                theirs=theirs,
            )
        return tr(
            "The largest difference was **what the cards were worth** in this ending: {name} had {score} from"
            " {cards}, against {m} from {theirs} for {other}.",
            **facts,
            cards=amount(tr, "cards", cards),
            theirs=theirs,
        )


COACH = MachuCoach
