"""The confirmation of a move: what it pays, gains and leaves, and what may be a blunder."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.contract import Event, Move, Preview
from engine.machu_picchu import events as ev
from engine.machu_picchu.components import Good
from engine.machu_picchu.rules import queries
from engine.machu_picchu.rules.doubts import doubts
from engine.machu_picchu.state import Harvest, Offering, Summit, View
from render.i18n.catalogue import Translator, tr_later
from render.machu_picchu.words.log import sentences
from render.machu_picchu.words.phrases import amounts, card_text, prospects_text, stock, tile_text
from render.machu_picchu.words.terms import ending_name, people
from render.words.phrases import warning


def _ledger(tr: Translator, own: Sequence[Event]) -> Iterator[str]:
    paid: Counter[Good] = Counter()
    gained: Counter[Good] = Counter()
    given: list[str] = []
    won: list[str] = []
    steps = 0
    for event in own:
        match event:
            case ev.Moved():
                paid["llama"] += event.fare
            case ev.TookBonus():
                gained[event.good] += event.amount
            case ev.Produced():
                gained[event.good] += event.amount
                paid["corn"] += event.wages
            case ev.Bought():
                gained[event.good] += event.count
                paid["corn"] += event.corn
            case ev.Sold():
                paid[event.good] += event.count
                gained["corn"] += event.corn
            case ev.Placed():
                won.append(people(tr, event.good, 1))
            case ev.Hired():
                paid.update(event.cost)
                won.append(people(tr, event.good, event.count))
            case ev.Recruited():
                paid.update(event.cost)
                won.append(people(tr, event.priest, event.count))
            case ev.Recalled():
                gained.update(event.refund)
                given.append(people(tr, event.good, 1))
            case ev.Sacrificed():
                paid.update(event.goods)
            case ev.MoonPaid():
                gained.update(event.goods)
            case ev.Climbed():
                steps += event.steps
            case ev.Rested() if event.tile:
                won.append(tr("a moon tile ({gift} at night)", gift=tile_text(tr, event.tile)))
    if given := [*amounts(tr, paid), *given]:
        yield tr("**Pay:** {goods}", goods=tr.join(given))
    yield tr("**Gain:** {goods}", goods=tr.join([*won, *amounts(tr, gained, steps)]) or tr("nothing"))


_DOUBTS = {
    "no-deal": tr_later("So far you do nothing there."),
    "came-late": tr_later("That district has been used today, so nothing happens."),
    "no-llama": tr_later("You have no llama left to sacrifice."),
    "no-wages": tr_later("You have no corn for wages, so your Incas make nothing."),
    "last-sun-disc": tr_later(
        "You take the sun disc on the last day: one more turn each, then the conquest."
    ),
}


def _notes(tr: Translator, view: View, move: Move, events: Sequence[Event]) -> Iterator[str]:
    yield from (warning(tr(_DOUBTS[key])) for key in doubts(view, move, events) if key in _DOUBTS)
    for event in events:
        match event:
            case ev.TookSunDisc() if queries.days_left(view.board):
                yield tr("You take the sun disc: one more turn each, you last. You begin the next day.")
            case ev.NightFell():
                yield tr("Then night falls, and moon tiles pay.")
            case ev.EndReached():
                yield warning(tr("This ends the game: {ending}.", ending=ending_name(tr, event.ending)))


def _next(tr: Translator, preview: Preview[View]) -> Iterator[str]:
    after = preview.view
    question = queries.question(after.board)
    mine = after.seat in after.board.to_act
    if preview.stopped and isinstance(question, Summit):
        if mine:
            yield tr("You have reached the summit, and draw your cards once you confirm.")
        else:
            yield tr("Another player draws cards once you confirm.")
    elif preview.stopped:
        yield tr("All hands are revealed once you confirm.")
    elif mine and isinstance(question, Offering):
        yield tr("Next, you choose how many llamas to sacrifice.")
    elif mine and isinstance(question, Harvest):
        yield tr("Next, you choose which wages to pay.")


def summary(
    tr: Translator, names: Sequence[str], view: View, move: Move, preview: Preview[View]
) -> Iterator[str]:
    """The most important first, since the last line may have to be left out."""
    seat, after = view.seat, preview.view
    assert seat is not None
    own = [event for event in preview.events if getattr(event, "seat", None) == seat]
    returned = [card for event in own if isinstance(event, ev.ChoseCards) for card in event.cards]
    if returned:
        yield tr("**Return:** {cards}", cards=tr.join(card_text(tr, card) for card in returned))
    if not returned or after.board.seats[seat].goods != view.board.seats[seat].goods:
        yield from _ledger(tr, own)
        yield tr("**Left:** {goods}", goods=stock(tr, after.board.seats[seat].goods))
    if any(isinstance(event, ev.Climbed) for event in own):
        space, summit = queries.space(after.board, seat), view.board.edition.trail.summit
        yield tr("**Trail:** space {space} of {summit}", space=space, summit=summit)
    prospects = prospects_text(tr, after.board, seat, after.hand)
    if returned or prospects != prospects_text(tr, view.board, seat, view.hand):
        yield tr("**Your cards then:** {prospects}", prospects=prospects)
    yield from _notes(tr, view, move, preview.events)
    yield from _next(tr, preview)
    if others := sentences(tr, names, [event for event in preview.events if event not in own]):
        yield others
