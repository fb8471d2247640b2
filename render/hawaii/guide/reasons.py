"""What speaks for a move, found by comparing the realm before and after it."""

from collections.abc import Iterator, Sequence

from engine.contract import Event
from engine.hawaii.events import Bought, Fished, Gain, Passed, Sailed
from engine.hawaii.rules import scoring
from engine.hawaii.state import Board, View
from render.hawaii.words.effects import effect_text
from render.hawaii.words.phrases import goods_text, points
from render.hawaii.words.terms import amount
from render.i18n.catalogue import Translator

_SCORED_WITH_VILLAGES = ("kahuna", "tiki", "hula", "long-hut")


def _villages(tr: Translator, before: scoring.Score, after: scoring.Score) -> Iterator[str]:
    gained = sum(after.sources[source] - before.sources[source] for source in scoring.VILLAGE_SOURCES)
    counted = {number for number, village in enumerate(before.villages, 1) if village.counts}
    for number, village in enumerate(after.villages, 1):
        if village.counts and number not in counted and (worth := sum(village.sources.values())):
            gained -= worth
            yield tr("makes village {n} count: +{points}", n=number, points=worth)
    if gained > 0:
        yield tr("+{points} at the end", points=points(tr, gained))


def _tile(tr: Translator, board: Board, gain: Gain, after: scoring.Score, *, scores: bool) -> Iterator[str]:
    if gain.tile == "kahuna":
        for number in range(gain.owned - gain.count + 1, gain.owned + 1):
            if number > len(after.villages) or not after.villages[number - 1].counts:
                worth = points(tr, board.edition.kahunas[number - 1].points)
                yield tr("{points} once village {n} counts", points=worth, n=number)
    elif gain.tile == "tiki":
        yield tr("villages now count from length {n}", n=after.length_needed)
    elif not (scores and gain.tile in _SCORED_WITH_VILLAGES):
        yield effect_text(tr, board.edition, gain.tile, [gain.level], income=bool(board.rounds_left))
    if gain.bonus.total:
        yield tr("gives {goods} at once", goods=goods_text(tr, gain.bonus))
    if gain.village and not (village := after.villages[gain.village - 1]).counts:
        yield tr(
            "village {n} is then {short} short of counting",
            n=gain.village,
            short=after.length_needed - village.length,
        )


def _bonus(tr: Translator, before: Board, after: Board, seat: int) -> Iterator[str]:
    was, now = (
        next(each for each in scoring.standings(board) if each.seat == seat) for board in (before, after)
    )
    if now.bonus > was.bonus:
        worth = now.bonus + now.lono
        if was.rank is None:
            yield tr("beats the shield: +{n} as things stand", n=worth)
        else:
            yield tr("lifts the round's bonus to +{n} as things stand", n=worth)


def _token(tr: Translator, event: Bought | Passed, after: Board) -> Iterator[str]:
    if event.spear_points:
        left = [
            *(t for site in after.sites for t in site.tokens),
            *(space.token for space in after.order_spaces),
        ]
        if isinstance(event, Bought) and not any(token and token.spear for token in left):
            yield tr("last spear token this round: +{n}", n=event.spear_points)
        else:
            yield tr("spear token: +{n}", n=event.spear_points)


def _passing(tr: Translator, view: View, passed: Passed) -> Iterator[str]:
    board = view.board
    if passed.token:
        after = board.copy()
        after.realms[passed.seat].tokens += (passed.token,)
        yield from _bonus(tr, board, after, passed.seat)
    yield from _token(tr, passed, board)
    if passed.order_points:
        yield f"+{points(tr, passed.order_points)}"
    if board.rounds_left:
        yield tr("place {n} in the next round's order", n=passed.space)
        if view.realm.goods.total:
            yield tr("keeps {goods} for it", goods=goods_text(tr, view.realm.goods))


def reasons(tr: Translator, view: View, after: View, events: Sequence[Event]) -> Iterator[str]:
    board, event = view.board, events[0]
    if isinstance(event, Passed):
        yield from _passing(tr, view, event)
        return
    assert isinstance(event, Bought | Sailed | Fished)
    was, now = (scoring.score(board.edition, each.realm) for each in (view, after))
    yield from (in_villages := list(_villages(tr, was, now)))
    if isinstance(event, Sailed) and (won := event.dock_points + event.island.points):
        yield tr("+{points} for the trip", points=points(tr, won))
    if isinstance(event, Bought):
        yield from _token(tr, event, after.board)
    yield from _bonus(tr, board, after.board, event.seat)
    if isinstance(event, Fished):
        yield tr("raises the round's total to {n}", n=event.total)
    elif event.gain:
        yield from _tile(tr, board, event.gain, now, scores=bool(in_villages))
    if isinstance(event, Sailed) and event.island.fruit:
        yield tr("gives {goods} at once", goods=amount(tr, "fruit", event.island.fruit))
    if isinstance(event, Bought) and not after.board.sites[event.site].tokens:
        yield tr("takes the last price token there")
