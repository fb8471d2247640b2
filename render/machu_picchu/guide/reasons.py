"""What a move is for: what it does to the mover before night falls, and what the next move makes of that."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from engine.contract import Event
from engine.machu_picchu import events as ev
from engine.machu_picchu.components import TEMPLE, WORKPLACE, District, Good
from engine.machu_picchu.edition import MoonTile
from engine.machu_picchu.rules import scoring
from engine.machu_picchu.rules.queries import days_left, most_for
from engine.machu_picchu.state import Board, Harvest, Offering, Player, View
from render.coach import Deed, Foreseen
from render.i18n.catalogue import Translator
from render.machu_picchu.words.phrases import bundle, tile_text
from render.machu_picchu.words.terms import amount, people, to_district


def _works_again(board: Board, district: District) -> bool:
    return not board.ending and (days_left(board) > 0 or board.bonus[district] > 0)


def _people(tr: Translator, after: Board, own: Sequence[Event]) -> Iterator[str]:
    for event in own:
        if isinstance(event, ev.Recruited) and not event.left:
            yield tr("brings the rescue, which ends the game")
        elif isinstance(event, ev.Recruited) and _works_again(after, TEMPLE[event.priest]):
            yield tr(
                "gains {people}: {steps} for each llama sacrificed",
                people=people(tr, event.priest, event.count),
                steps=amount(tr, "steps", event.worth),
            )
        elif isinstance(event, ev.Recruited):
            yield tr("brings the rescue nearer: {n} left to recruit", n=event.left)
        elif isinstance(event, ev.Hired | ev.Placed) and _works_again(after, WORKPLACE[event.good]):
            output = after.edition.production[event.good].output * getattr(event, "count", 1)
            yield tr("{goods} more whenever that field works", goods=amount(tr, event.good, output))


def _steps(tr: Translator, player: Player, own: Sequence[Event]) -> Iterator[str]:
    climbs = [event for event in own if isinstance(event, ev.Climbed)]
    if any(climb.summits for climb in climbs):
        yield tr("reaches the summit: a new sacrifice card")
    elif steps := sum(climb.steps for climb in climbs):
        yield tr("climbs {steps}", steps=amount(tr, "steps", steps))
    for entry in (event.entry for event in own if isinstance(event, ev.Queued)):
        if isinstance(entry, Offering) and (llamas := most_for(player, entry)):
            yield tr(
                "lets you sacrifice {llamas} for {steps}",
                llamas=amount(tr, "llama", llamas),
                steps=amount(tr, "steps", llamas * entry.worth),
            )
        elif isinstance(entry, Harvest) and (incas := most_for(player, entry)):
            yield tr("lets your Incas make {goods}", goods=amount(tr, entry.good, incas * entry.output))


def _got(own: Sequence[Event]) -> Counter[Good]:
    """At once, less the corn that it cost."""
    got: Counter[Good] = Counter()
    for event in own:
        match event:
            case ev.TookBonus() | ev.Produced():
                got[event.good] += event.amount
            case ev.Bought():
                got[event.good] += event.count
                got["corn"] -= event.corn
            case ev.Sold():
                got["corn"] += event.corn
            case ev.Recalled():
                got.update(event.refund)
    return +got


def _tiles(own: Sequence[Event]) -> list[MoonTile]:
    return [event.tile for event in own if isinstance(event, ev.Rested) and event.tile]


def _goods(tr: Translator, board: Board, own: Sequence[Event]) -> Iterator[str]:
    """The last night's goods come too late to be of use."""
    for tile in _tiles(own):
        if days_left(board):
            yield tr("{goods} at nightfall", goods=tile_text(tr, tile))
        elif tile.steps:
            yield tr("{goods} at nightfall", goods=amount(tr, "steps", tile.steps))
        elif board.sun_disc is None:
            yield tr("brings the last night nearer")
    if got := _got(own):
        yield tr("gives {goods} at once", goods=bundle(tr, got))


def own_events(deed: Deed[View]) -> list[Event]:
    by_day = takewhile(lambda event: not isinstance(event, ev.NightFell), deed.after.events)
    return [event for event in by_day if getattr(event, "seat", None) == deed.view.seat]


def _pays_for(tr: Translator, line: Foreseen[View], was: Player, own: Sequence[Event]) -> Iterator[str]:
    """The first people whom the line goes on to get with goods that this move brings."""
    brought = {*_got(own), *(good for tile in _tiles(own) for good in tile.goods)}
    for event in (event for deed in line.deeds[1:] for event in own_events(deed)):
        if isinstance(event, ev.Hired | ev.Recruited) and any(
            good in brought and was.goods[good] < due for good, due in event.cost.items()
        ):
            kind = event.good if isinstance(event, ev.Hired) else event.priest
            yield tr("helps to pay for {people}", people=people(tr, kind, event.count))
            return


def _keeping(tr: Translator, view: View, was: Player, own: Sequence[Event]) -> Iterator[str]:
    for event in own:
        if isinstance(event, ev.ChoseCards):
            kept = list((Counter(view.hand) - Counter(event.cards)).elements())
            scored = amount(tr, "points", scoring.points(was, kept))
            yield tr(
                "keeps cards worth {points} and {gold}",
                points=scored,
                gold=amount(tr, "gold", scoring.gold(kept)),
            )
        elif isinstance(event, ev.Sacrificed) and not event.goods:
            yield tr("keeps {goods}", goods=amount(tr, "llama", was.goods["llama"]))
        elif isinstance(event, ev.Produced) and not event.amount:
            yield tr("keeps {goods}", goods=amount(tr, "corn", was.goods["corn"]))


def _on_the_way(tr: Translator, line: Foreseen[View], own: Sequence[Event]) -> Iterator[str]:
    """A walk that saves the next move its fare."""
    first = own[0] if own else None
    second = next(iter(own_events(line.deeds[1])), None) if line.deeds[1:] else None
    if not (isinstance(first, ev.Moved) and isinstance(second, ev.Moved) and first.origin):
        return
    near = (first.origin, *line.end.board.edition.neighbours[first.origin])
    if second.district not in near and not second.fare:
        yield tr("leads on {to_district} with no fare", to_district=to_district(tr, second.district))


def reasons(tr: Translator, line: Foreseen[View]) -> Iterator[str]:
    view, after, own = line.deeds[0].view, line.deeds[0].after.view, own_events(line.deeds[0])
    assert view.seat is not None
    was, now = view.board.seats[view.seat], after.board.seats[view.seat]
    found = list(_keeping(tr, view, was, own))
    if (more := scoring.points(now, view.hand) - scoring.points(was, view.hand)) > 0:
        found.append(tr("matches your cards: +{points}", points=amount(tr, "points", more)))
    found += [*_people(tr, after.board, own), *_steps(tr, now, own), *_pays_for(tr, line, was, own)]
    if any(isinstance(event, ev.TookSunDisc) for event in own):
        found.append(
            tr("takes the sun disc, so the day soon ends")
            if days_left(view.board)
            else tr("takes the sun disc, so the game soon ends")
        )
    found += [*_goods(tr, view.board, own), *_on_the_way(tr, line, own)]
    yield from found or [tr("gains nothing now, and waits for the others")]
