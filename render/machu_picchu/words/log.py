"""Events as the lines of the log. What one player does in a row makes one sentence, and a turn one line."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from engine.contract import Event
from engine.machu_picchu import events as ev
from engine.machu_picchu.components import WORKPLACE, Good
from engine.machu_picchu.edition import Edition
from engine.machu_picchu.state import Harvest, Offering, Summit
from render.i18n.catalogue import Translator, tr_later
from render.machu_picchu.words.phrases import (
    bundle,
    card_text,
    ending_text,
    gold_decides,
    pending,
    tile_text,
    victory_text,
)
from render.machu_picchu.words.terms import amount, people, to_district

Deal = ev.Sold | ev.Bought | ev.Hired | ev.Recruited

_DEALS: dict[type[Deal], str] = {
    ev.Sold: tr_later("sells {what} for {cost}"),
    ev.Bought: tr_later("buys {what} for {cost}"),
    ev.Hired: tr_later("hires {what} for {cost}"),
    ev.Recruited: tr_later("recruits {what} for {cost}"),
}
_LAPSES = {
    Harvest: tr_later("No corn for wages: {names}."),
    Offering: tr_later("No llama to sacrifice: {names}."),
}


def _climb(tr: Translator, event: ev.Climbed) -> str:
    steps = amount(tr, "steps", event.steps)
    if not event.summits:
        return tr("climbs {steps} to space {space}", steps=steps, space=event.space)
    return tr.plural(
        "climbs {steps} over the summit to space {space}",
        "climbs {steps} over {n} summits to space {space}",
        event.summits,
        steps=steps,
        space=event.space,
    )


def _deed(tr: Translator, event: Event) -> tuple[int, str] | None:
    """Who did it, and what follows the name."""
    match event:
        case ev.Placed():
            where = to_district(tr, WORKPLACE[event.good])
            return event.seat, tr("sends the free Inca {to_district}", to_district=where)
        case ev.Moved(fare=0):
            return event.seat, tr("goes {to_district}", to_district=to_district(tr, event.district))
        case ev.Moved():
            where, fare = to_district(tr, event.district), amount(tr, "llama", event.fare)
            return event.seat, tr("rides {to_district} for {fare}", to_district=where, fare=fare)
        case ev.Rested() if event.tile:
            return event.seat, tr("rests with a moon tile ({gift})", gift=tile_text(tr, event.tile))
        case ev.Rested():
            return event.seat, tr("rests")
        case ev.CameLate():
            return event.seat, tr("finds it already used today")
        case ev.Produced(amount=0):
            return event.seat, tr("pays no wages")
        case ev.Produced() if event.wages:
            goods, wages = amount(tr, event.good, event.amount), amount(tr, "corn", event.wages)
            return event.seat, tr("gets {goods} for {wages} in wages", goods=goods, wages=wages)
        case ev.TookBonus() | ev.Produced():
            return event.seat, tr("gets {goods}", goods=amount(tr, event.good, event.amount))
        case ev.MoonPaid() if any(event.goods.values()):
            return event.seat, tr("gets {goods}", goods=bundle(tr, event.goods))
        case ev.Recalled():
            who, refund = people(tr, event.good, 1), bundle(tr, event.refund)
            return event.seat, tr("recalls {people} for a refund of {refund}", people=who, refund=refund)
        case ev.TookStones():
            return event.seat, tr.plural("takes the stone", "takes {n} stones", event.stones)
        case ev.Sacrificed() if any(event.goods.values()):
            return event.seat, tr("sacrifices {goods}", goods=bundle(tr, event.goods))
        case ev.Sacrificed():
            return event.seat, tr("declines to sacrifice")
        case ev.Climbed():
            return event.seat, _climb(tr, event)
        case ev.Drew():
            return event.seat, tr("draws {cards}", cards=amount(tr, "cards", event.count))
        case ev.Returned():
            cards = amount(tr, "cards", event.count)
            return event.seat, tr("returns {cards}, keeping {held}", cards=cards, held=event.held)
        case ev.Queued():
            return event.seat, pending(tr, event.entry)
        case ev.Lapsed(entry=Summit()):
            return event.seat, tr("finds no card left to draw")
    return None


def _news(tr: Translator, names: Sequence[str], edition: Edition, event: Event) -> str:
    """The events that take a line of their own."""
    match event:
        case ev.GameBegan():
            return tr("Everyone places one free Inca, and {name} begins.", name=names[event.seat])
        case ev.TookSunDisc():
            return "☀️ " + tr(
                "{name} has the sun disc: one more turn each, then night.", name=names[event.seat]
            )
        case ev.NightFell():
            return "🌙 " + tr("**Night falls.**")
        case ev.DayBegan():
            who, last = names[event.seat], edition.days.last
            return tr("**Day {day} of {last}.** {name} begins.", day=event.day, last=last, name=who)
        case ev.SawCards():
            cards = ", ".join(card_text(tr, card) for card in event.cards)
            return tr("Secret: {name} gets {cards}.", name=names[event.seat], cards=cards)
        case ev.ChoseCards():
            cards = ", ".join(card_text(tr, card) for card in event.cards)
            return tr("Secret: {name} returns {cards}.", name=names[event.seat], cards=cards)
        case ev.EndReached():
            return ending_text(tr, event.ending)
        case ev.GameEnded():
            winners, score = [names[seat] for seat in event.winners], event.scores[event.winners[0]]
            return f"**{victory_text(tr, winners, score, gold=gold_decides(edition, event.ending))}**"
    return ""


def _merged(events: Iterable[Event]) -> list[Event]:
    """Without what the visitor is about to be asked, and with the bonus unit in the visitor's harvest."""
    merged: list[Event] = []
    visitor = None
    for event in events:
        match merged[-1:], event:
            case _, ev.Moved():
                visitor = event.seat
            case _, ev.NightFell():
                visitor = None
            case _, ev.Queued() if event.seat == visitor:
                continue
            case [ev.TookBonus() as bonus], ev.Produced(wages=0) if event.seat == bonus.seat:
                event = replace(event, amount=event.amount + bonus.amount)
                merged.pop()
        merged.append(event)
    return merged


def _deals(tr: Translator, deals: Sequence[Deal]) -> Iterator[tuple[int, str]]:
    """A visit's deals added up by kind, however many there were."""
    for kind, message in _DEALS.items():
        counts: Counter[Any] = Counter()
        cost: Counter[Good] = Counter()
        for deal in deals:
            if isinstance(deal, kind):
                counts[deal.priest if isinstance(deal, ev.Recruited) else deal.good] += deal.count
                cost.update({"corn": deal.corn} if isinstance(deal, ev.Bought | ev.Sold) else deal.cost)
        if counts:
            word = amount if kind in (ev.Sold, ev.Bought) else people
            what = " + ".join(word(tr, key, n) for key, n in counts.items())
            yield deals[0].seat, tr(message, what=what, cost=bundle(tr, cost))


def _deeds(tr: Translator, events: Iterable[Event]) -> Iterator[tuple[int, str]]:
    for dealing, run in groupby(events, key=lambda event: isinstance(event, Deal)):
        if dealing:
            yield from _deals(tr, [event for event in run if isinstance(event, Deal)])
        else:
            yield from filter(None, (_deed(tr, event) for event in run))


def sentences(tr: Translator, names: Sequence[str], events: Sequence[Event]) -> str:
    by_seat = groupby(_deeds(tr, events), key=lambda deed: deed[0])
    told = [f"{names[seat]} {tr.join(text for _, text in run)}." for seat, run in by_seat]
    lapsed = [event for event in events if isinstance(event, ev.Lapsed)]
    for kind, message in _LAPSES.items():
        if seats := dict.fromkeys(event.seat for event in lapsed if isinstance(event.entry, kind)):
            told.append(tr(message, names=tr.join(names[seat] for seat in seats)))
    return " ".join(told)


def tell(tr: Translator, names: Sequence[str], edition: Edition, events: Sequence[Event]) -> Iterator[str]:
    run: list[Event] = []
    for event in _merged(events):
        if news := _news(tr, names, edition, event):
            yield from filter(None, (sentences(tr, names, run), news))
            run = []
        else:
            run.append(event)
    if last := sentences(tr, names, run):
        yield last
