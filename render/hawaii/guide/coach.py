"""Hawaii's advice in words, and what decided a game."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.hawaii.events import Bought, Fished, Sailed
from engine.hawaii.rules import realm as realms
from engine.hawaii.rules.scoring import score
from engine.hawaii.state import View
from render.coach import Asset, Coach, Deed, Foreseen, Source
from render.hawaii.art.icons import icon
from render.hawaii.art.result import SOURCES
from render.hawaii.guide.reasons import Reasons, bonus_of, treasure, turn_of
from render.hawaii.words.phrases import gain_text, points
from render.hawaii.words.terms import amount


class HawaiiCoach(Coach[View]):
    sources_add_up = True

    def deed(self, deed: Deed[View]) -> str:
        tr = self.tr
        match turn := turn_of(deed):
            case Bought():
                return tr("buy {tile}", tile=gain_text(tr, turn.gain))
            case Sailed():
                return tr("sail for {treasure}", treasure=treasure(tr, turn))
            case Fished():
                return tr("catch {fish}", fish=amount(tr, "fish", sum(turn.catch)))
        return tr("pass, on order space {n}", n=turn.space)

    def reasons(self, line: Foreseen[View], *, is_best: bool) -> Iterator[str]:
        return iter(Reasons(self.tr, line, is_best=is_best))

    def assets(self, line: Foreseen[View], other: Foreseen[View]) -> Sequence[Asset]:
        tr, board, realm, seat = self.tr, line.end.board, line.end.realm, line.end.seat
        assert seat is not None
        edition, left, settled = board.edition, board.rounds_left, line.is_whole and other.is_whole
        totals = [
            score(edition, each).total + (bonus_of(board, number) if settled else 0)
            for number, each in enumerate(board.realms)
        ]
        scored, in_villages = realm.scored, score(edition, realm).total - realm.points
        income = realms.income(edition, realm).total + realms.income_of_choice(edition, realm)
        lasting = min(left, 1)

        def worth(n: int) -> str:
            return points(tr, n)

        def more(key: str, n: int) -> str:
            return tr("{things} more", things=amount(tr, key, n))

        if settled:
            bonus = Asset(
                bonus_of(board, seat), 1, lambda n: tr("{points} more in the round's bonus", points=worth(n))
            )
        else:
            bonus = Asset(realms.round_total(realm), 0.3, lambda n: tr("{n} more in the round's total", n=n))
        return [
            bonus,
            Asset(in_villages, 1, lambda n: tr("{points} more in villages that count", points=worth(n))),
            Asset(scored.get("spears", 0), 1, lambda n: tr("{points} more from spears", points=worth(n))),
            Asset(scored.get("sailing", 0), 1, lambda n: tr("{points} more from sailing", points=worth(n))),
            Asset(
                -max(total for number, total in enumerate(totals) if number != seat),
                0.7,
                lambda n: tr("{points} fewer for your best rival", points=worth(n)),
            ),
            Asset(income, left, lambda n: tr("{n} more income each round", n=n)),
            Asset(
                realms.spear_points(edition, realm),
                2 * left,
                lambda n: tr("{points} more for each spear token", points=worth(n)),
            ),
            Asset(realm.tikis, 3 * lasting, partial(more, "tiki")),
            Asset(realm.kahunas, 3 * lasting, partial(more, "kahuna")),
            Asset(sum(realm.boats), 0.4 * left, lambda n: tr("room for {n} more in your boats", n=n)),
            Asset(
                sum(map(len, realm.villages)),
                2 * lasting,
                lambda n: tr.plural("{n} more tile in your villages", "{n} more tiles in your villages", n),
            ),
            Asset(
                realm.goods.total,
                0.6 if left or not settled else 0,
                lambda n: tr.plural("{n} more resource left to spend", "{n} more resources left to spend", n),
            ),
        ]

    def sources(self, final: View, seat: int) -> Sequence[Source]:
        scored = score(final.board.edition, final.board.realms[seat])
        return [
            Source(self.tr(each.label), partial(icon, each.icon), each.points(scored)) for each in SOURCES
        ]

    def difference(self, final: View, seats: tuple[int, int], names: Sequence[str]) -> str:
        pairs = zip(*(self.sources(final, seat) for seat in seats), strict=True)
        ahead, behind = max(pairs, key=lambda pair: pair[0].amount - pair[1].amount)
        if ahead.amount == behind.amount:
            return self.tr("The points were the same from every source.")
        return self.tr(
            "The largest difference was **{source}**: {n} for {name}, against {m} for {other}.",
            source=ahead.label,
            n=ahead.amount,
            name=names[seats[0]],
            m=behind.amount,
            other=names[seats[1]],
        )


COACH = HawaiiCoach
