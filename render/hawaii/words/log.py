"""Events as the lines of the log: one for a turn, and a few between rounds."""

from collections.abc import Iterator, Sequence

from engine.contract import Event
from engine.hawaii.components import Goods
from engine.hawaii.edition import Edition
from engine.hawaii.events import Bought, Fished, GameBegan, GameEnded, Passed, RoundBegan, RoundEnded, Sailed
from render.hawaii.words.phrases import (
    amounts,
    gain_text,
    goods_text,
    least_total,
    points,
    token_text,
    total_text,
)
from render.hawaii.words.terms import amount
from render.i18n.catalogue import Translator
from render.words.phrases import dotted, winners_text


def gains(tr: Translator, event: Bought | Sailed | Fished | Passed) -> list[str]:
    """What a turn gives at once, other than a tile that was bought."""
    match event:
        case Bought():
            return [*amounts(tr, event.gain.bonus), *_spears(tr, event.spear_points)]
        case Sailed():
            scored = event.dock_points + event.island.points
            tiles = [*amounts(tr, event.gain.bonus), gain_text(tr, event.gain)] if event.gain else []
            fruit = amounts(tr, Goods(fruit=event.island.fruit))
            return [*([points(tr, scored)] if scored else []), *fruit, *tiles]
        case Fished():
            return [amount(tr, "fish", sum(event.catch))]
        case Passed():
            first = [points(tr, event.order_points)] if event.order_points else []
            return [*first, *_spears(tr, event.spear_points)]


def _spears(tr: Translator, scored: int) -> list[str]:
    return [tr("{points} for the spears", points=points(tr, scored))] if scored else []


def _turn(tr: Translator, edition: Edition, who: str, event: Bought | Sailed | Fished | Passed) -> str:
    gained = tr.join(gains(tr, event))
    also = " " + tr("Also gains {gains}.", gains=gained) if gained else ""
    match event:
        case Bought():
            tile, paid = gain_text(tr, event.gain), goods_text(tr, event.paid)
            return tr("{name} buys {tile}, paying {paid}.", name=who, tile=tile, paid=paid) + also
        case Sailed():
            return tr(
                "{name} sails from dock {dock}, paying {paid}, and gains {gains}.",
                name=who,
                dock=event.dock,
                paid=goods_text(tr, event.paid),
                gains=gained or tr("nothing"),
            )
        case Fished() if not event.paid.total:
            return tr("{name} catches {fish}.", name=who, fish=gained)
        case Fished():
            paid = goods_text(tr, event.paid)
            return tr("{name} catches {fish}, paying {paid}.", name=who, paid=paid, fish=gained)
        case Passed():
            total = total_text(tr, edition, event.total, event.shield)
            if event.token is None:
                text = tr("{name} passes to order space {n}: {total}.", name=who, n=event.space, total=total)
            else:
                text = tr(
                    "{name} passes to order space {n} (token {token}): {total}.",
                    name=who,
                    n=event.space,
                    token=token_text(tr, event.token),
                    total=total,
                )
            return text + also


def _bonuses(tr: Translator, names: Sequence[str], edition: Edition, event: RoundEnded) -> Iterator[str]:
    won, missed = [], []
    for standing in event.standings:
        who, total = names[standing.seat], standing.total
        if standing.rank is None:
            least = least_total(edition, standing.shield)
            missed.append(tr("{name} (total {total}, needed {least})", name=who, total=total, least=least))
        else:
            lono = ", " + tr("+{n} from Lono", n=standing.lono) if standing.lono else ""
            won.append(tr("{name} +{n} (total {total})", name=who, n=standing.bonus, total=total) + lono)
    yield tr("**Round {n} bonus:** {players}", n=event.round, players=dotted(*won) or tr("nobody"))
    if missed:
        yield tr("Short of the shield: {players}", players=dotted(*missed))


def _round(tr: Translator, names: Sequence[str], event: RoundBegan) -> Iterator[str]:
    order = ", ".join(names[seat] for seat in event.order)
    yield tr("**Round {n} begins.** Order: {players}.", n=event.round, players=order)
    if len(set(event.incomes)) == 1:
        yield tr("Everyone gets {goods}.", goods=goods_text(tr, event.incomes[0]))
    else:
        incomes = (f"{names[seat]} {', '.join(amounts(tr, event.incomes[seat]))}" for seat in event.order)
        yield tr("Income: {players}", players=dotted(*incomes))


def tell(tr: Translator, names: Sequence[str], edition: Edition, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        match event:
            case Bought() | Sailed() | Fished() | Passed():
                yield _turn(tr, edition, names[event.seat], event)
            case RoundBegan():
                yield from _round(tr, names, event)
            case RoundEnded():
                yield from _bonuses(tr, names, edition, event)
            case GameBegan():
                fruit = (f"{names[seat]} {event.fruit[seat]}" for seat in event.order)
                yield tr("Lots are drawn. Starting fruit: {players}", players=dotted(*fruit))
            case GameEnded():
                winners = [names[seat] for seat in event.winners]
                yield f"**{winners_text(tr, winners, points(tr, event.scores[event.winners[0]]))}**"
