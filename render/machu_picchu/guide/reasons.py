"""What speaks for a move, found in what it does to the mover before the night falls."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from engine.contract import Event
from engine.machu_picchu import events as ev
from engine.machu_picchu.components import GOODS, PRIESTS, Good
from engine.machu_picchu.rules import scoring
from engine.machu_picchu.rules.queries import most_for
from engine.machu_picchu.state import Harvest, Offering, Player, View
from render.i18n.catalogue import Translator
from render.machu_picchu.words.phrases import bundle, tile_text
from render.machu_picchu.words.terms import amount, people


def _people(tr: Translator, view: View, own: Sequence[Event]) -> Iterator[str]:
    edition = view.board.edition
    for event in own:
        if isinstance(event, ev.Recruited):
            if not event.left:
                yield tr("brings the rescue, which ends the game")
            yield tr(
                "gains {people}: {steps} for each llama sacrificed",
                people=people(tr, event.priest, event.count),
                steps=amount(tr, "steps", event.worth),
            )
        elif isinstance(event, ev.Hired | ev.Placed):
            output = edition.production[event.good].output * getattr(event, "count", 1)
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


def _goods(tr: Translator, own: Sequence[Event]) -> Iterator[str]:
    got: Counter[Good] = Counter()
    for event in own:
        match event:
            case ev.TookBonus() | ev.Produced():
                got[event.good] += event.amount
            case ev.Bought():
                got[event.good] += event.count
            case ev.Sold():
                got["corn"] += event.corn
            case ev.Recalled():
                got.update(event.refund)
            case ev.Rested() if event.tile:
                yield tr("{goods} at nightfall", goods=tile_text(tr, event.tile))
    if +got:
        yield tr("gives {goods} at once", goods=bundle(tr, got))


def _within_reach(view: View, player: Player) -> list[str]:
    edition, board = view.board.edition, view.board
    costs = {str(kind): edition.priests[kind].cost for kind in PRIESTS if board.for_sale[kind]}
    costs |= {good: edition.production[good].inca_cost for good in GOODS if player.reserve}
    return [kind for kind, cost in costs.items() if all(player.goods[good] >= n for good, n in cost.items())]


def reasons(tr: Translator, view: View, after: View, events: Sequence[Event]) -> Iterator[str]:
    assert view.seat is not None
    was, now = view.board.seats[view.seat], after.board.seats[view.seat]
    by_day = list(takewhile(lambda event: not isinstance(event, ev.NightFell), events))
    own = [event for event in by_day if getattr(event, "seat", None) == view.seat]
    for event in (event for event in own if isinstance(event, ev.ChoseCards)):
        kept = list((Counter(view.hand) - Counter(event.cards)).elements())
        scored, gold = amount(tr, "points", scoring.points(was, kept)), amount(tr, "gold", scoring.gold(kept))
        yield tr("keeps cards worth {points} and {gold}", points=scored, gold=gold)
    if (more := scoring.points(now, view.hand) - scoring.points(was, view.hand)) > 0:
        yield tr("matches your cards: +{points}", points=amount(tr, "points", more))
    yield from _people(tr, view, own)
    yield from _steps(tr, now, own)
    yield from _goods(tr, own)
    if new := [kind for kind in _within_reach(after, now) if kind not in _within_reach(view, was)]:
        yield tr("then you can pay for {people}", people=people(tr, new[0], 1))
    if any(isinstance(event, ev.TookSunDisc) for event in own):
        yield tr("takes the sun disc, so the day soon ends")
    if any(isinstance(event, ev.Sacrificed) and not event.goods for event in own):
        yield tr("keeps {goods}", goods=amount(tr, "llama", was.goods["llama"]))
