"""Pieces of sentences that the log, the builder and the board all use."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.machu_picchu.components import GOODS, Ending
from engine.machu_picchu.edition import Card, Edition, Goods, MoonTile
from engine.machu_picchu.rules import scoring
from engine.machu_picchu.state import Board, Entry, Harvest, Moonlight, Offering, PutBack, Summit
from render.i18n.catalogue import Translator
from render.machu_picchu.words.terms import amount, name, people
from render.words.phrases import numbers, winners_text


def amounts(tr: Translator, goods: Goods, steps: int = 0) -> list[str]:
    held = [amount(tr, good, goods[good]) for good in GOODS if goods.get(good)]
    return [*held, amount(tr, "steps", steps)] if steps else held


def bundle(tr: Translator, goods: Goods, steps: int = 0) -> str:
    """A cost or a gift, joined so that it stays one item in a longer list."""
    return " + ".join(amounts(tr, goods, steps)) or tr("nothing")


def stock(tr: Translator, goods: Goods) -> str:
    """All that a player has, zeros too."""
    return ", ".join(amount(tr, good, goods[good]) for good in GOODS)


def crowd(tr: Translator, counts: Mapping[Any, int]) -> str:
    return ", ".join(people(tr, symbol, n) for symbol, n in counts.items() if n)


def tile_text(tr: Translator, tile: MoonTile) -> str:
    return bundle(tr, tile.goods, tile.steps)


def symbols_text(tr: Translator, card: Card) -> str:
    return " + ".join(name(tr, symbol) for symbol in card.symbols)


def card_text(tr: Translator, card: Card) -> str:
    return f"{symbols_text(tr, card)} ({amount(tr, 'gold', card.gold)})"


def hand_scores(tr: Translator, board: Board, seat: int, hand: Sequence[Card]) -> dict[Ending, str]:
    """What a hand would score now, under each ending."""
    prospects = scoring.prospects(board, seat, hand)
    gold = amount(tr, "gold", prospects.gold)
    if not gold_decides(board.edition, "conquest"):
        gold = tr("{products} by gold rank ({gold})", products=numbers(prospects.conquest, "/"), gold=gold)
    return {"rescue": amount(tr, "points", prospects.points), "conquest": gold}


def prospects_text(tr: Translator, board: Board, seat: int, hand: Sequence[Card]) -> str:
    scores = hand_scores(tr, board, seat, hand)
    return tr("rescue {points}, conquest {gold}", points=scores["rescue"], gold=scores["conquest"])


def pending(tr: Translator, entry: Entry) -> str:
    """An inbox entry, as what follows its owner's name."""
    match entry:
        case Offering():
            llamas, steps = amount(tr, "llama", entry.most), amount(tr, "steps", entry.worth)
            return tr("may sacrifice up to {llamas} at {steps} each", llamas=llamas, steps=steps)
        case Harvest() if entry.wage:
            return tr("may pay wages for {workers}", workers=people(tr, entry.good, entry.incas))
        case Harvest():
            return tr("has {goods} waiting", goods=amount(tr, entry.good, entry.incas * entry.output))
        case Moonlight():
            return tr("has {goods} waiting", goods=bundle(tr, entry.goods, entry.steps))
        case Summit():
            return tr("has cards to draw for a summit")
        case PutBack():
            return tr("must return {cards}", cards=amount(tr, "cards", entry.count))


def gold_decides(edition: Edition, ending: Ending | None) -> bool:
    return ending == "conquest" and not edition.conquest.gold_factors


def ending_text(tr: Translator, ending: Ending) -> str:
    if ending == "rescue":
        return tr("**Rescue!** The last priest or virgin is taken, and the city stays hidden.")
    return tr("**Conquest!** The last day is over, and the Spanish find the city.")


def victory_text(tr: Translator, winners: Sequence[str], score: int, *, gold: bool) -> str:
    return winners_text(tr, winners, amount(tr, "gold" if gold else "points", score))
