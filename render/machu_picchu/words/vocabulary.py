"""The words that people type for Machu Picchu's things, and the move text that they add up to."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.machu_picchu.actions import TRADES
from engine.machu_picchu.components import (
    DISTRICTS,
    GOODS,
    HOUSE,
    INCA,
    PRIESTS,
    SYMBOLS,
    TEMPLE,
    TEMPLES,
    WORKPLACE,
)
from engine.machu_picchu.rules.dealings import DONE_AT
from engine.machu_picchu.rules.queries import question
from engine.machu_picchu.state import Harvest, Offering, PutBack, View
from render.i18n.catalogue import Translator
from render.machu_picchu.words.terms import district_name, name, person
from render.words.glossary import INSTEAD, NOT

_DEALS = ("hire", "recall", "buy", "sell", "recruit", "sacrifice")
_VERBS = (*_DEALS, "go", "rest", "pay", "return")
_NOUNS = (*SYMBOLS, *TRADES)


def vocabulary(tr: Translator) -> dict[str, list[str]]:
    """A district goes by its step, since `corn` alone is the good."""
    words = {
        "go": tr.typed("go, move, walk, visit, ride, enter, head"),
        "rest": tr.typed("rest, sleep, pass, moon, moon tile, skip, wait, done, end turn, end day"),
        "hire": tr.typed("hire, place, employ, put"),
        "recall": tr.typed("recall, remove, dismiss, take back, fire"),
        "buy": tr.typed("buy, purchase"),
        "sell": tr.typed("sell"),
        "recruit": tr.typed("recruit, acquire"),
        "sacrifice": tr.typed("sacrifice, offer"),
        "pay": tr.typed("pay, wage, wages"),
        "return": tr.typed("return, discard, put back, give back"),
        "all": tr.typed("all, everything, everyone, max, yes"),
        "none": tr.typed("none, no, nothing, nobody, decline, zero"),
        "steps": tr.typed("step, steps, trail, runner, climb, stairs"),
        "corn": tr.typed("maize, money"),
        "llama": tr.typed("llamas, alpaca"),
        "coca": tr.typed("coca leaves"),
        "pottery": tr.typed("pots, ceramics"),
        "cloth": tr.typed("fabric, textiles"),
        "farmer": tr.typed("farmers"),
        "herder": tr.typed("herders, shepherd"),
        "planter": tr.typed("planters"),
        "potter": tr.typed("potters"),
        "weaver": tr.typed("weavers"),
        "virgin": tr.typed("virgins, sun virgin"),
        "go watchman": tr.typed("watchman, guard, hut, watchtower"),
        "go palace": tr.typed("palace, king"),
        "go market": tr.typed("marketplace, trade, shop, swap, exchange"),
        "go sundial": tr.typed("sundial, clock"),
        "go priests": tr.typed("priests, priest house"),
        "go sun-temple": tr.typed("temple of the sun, sun"),
        "go puma-temple": tr.typed("temple of the puma"),
        "go condor-temple": tr.typed("temple of the condor"),
        "go main-temple": tr.typed("great temple"),
        "": tr.typed(
            "for, get, take, card, cards, gold, inca, incas, prince, district, tile, goods, worker, "
            "workers, harvest, produce, make, collect, pray"
        ),
    }
    for symbol in SYMBOLS:
        words.setdefault(symbol, []).append(name(tr, symbol))
        words.setdefault(INCA.get(symbol, symbol), []).append(person(tr, symbol))  # type: ignore[arg-type]
    for district in DISTRICTS:
        words.setdefault(f"go {district}", []).append(district_name(tr, district))
    for temple in TEMPLES:
        words[f"go {temple}"] += tr.typed("temple")
    for priest in ("puma", "condor"):
        words[priest] += tr.typed("priest")
    return words


class _LeftOver(Exception):
    """A number belongs to nothing."""


def _deal(verb: str, noun: str) -> tuple[Any, Any]:
    """People buy, hire and recruit alike."""
    if verb in ("buy", "hire", "recruit") and noun in (*PRIESTS, *TRADES):
        verb = "recruit" if noun in PRIESTS else "hire"
    return verb, TRADES.get(noun, noun)


def _clauses(words: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each verb with its words, which follow it or, as in German, come first."""
    verb_last = words[-1] in _DEALS and words[0] not in _DEALS
    clauses: list[tuple[str, list[str]]] = [("hire", [])]
    for word in reversed(words) if verb_last else words:
        if word in _DEALS:
            clauses.append((word, []))
        else:
            clauses[-1][1].insert(0 if verb_last else len(words), word)
    del clauses[: not clauses[0][1]]
    return reversed(clauses) if verb_last else iter(clauses)


def _deals(words: list[str]) -> Iterator[tuple[tuple[Any, Any], str]]:
    """Each deal with its amount, if it has one. A verb by itself has no name yet."""
    for verb, said in _clauses(words):
        if verb in ("buy", "sell") and said[-1:] == ["corn"] and len(said) > 2:
            del said[-2 if said[-2].isdigit() else -1 :]  # The price, as on the buttons.
        if not any(word in _NOUNS for word in said):
            yield (verb, ""), ""
        numbers = {at for at, word in enumerate(said) if word.isdigit()}
        offset = -1 if said and said[0].isdigit() else 1
        for at, word in enumerate(said):
            if word in _NOUNS:
                yield _deal(verb, word), said[at + offset] if at + offset in numbers else ""
                numbers.discard(at + offset)
        if numbers:
            raise _LeftOver


def _places(noun: Any) -> list[str]:
    return [HOUSE[noun], TEMPLE[noun]] if noun in PRIESTS else [WORKPLACE[TRADES.get(noun, noun)]]


def _swap(said: list[str], goods: Sequence[str]) -> Iterator[str]:
    """As in "trade 2 coca for cloth". Corn is only the price."""
    part = said.index(goods[0]) + 1
    given = ["sell", *said[:part]] if goods[0] != "corn" else []
    wanted = ["buy", *said[part:]] if goods[1] != "corn" else []
    if given or wanted:
        yield from _visits(["go market", *given, *wanted])


def _visits(words: list[str]) -> Iterator[str]:
    districts = list(dict.fromkeys(word.removeprefix("go ") for word in words if word.startswith("go ")))
    said = [word for word in words if word in (*_DEALS, *_NOUNS) or word.isdigit()]
    first = next((word for word in words if word in (*_DEALS, *_NOUNS)), "")
    if not districts and first in _NOUNS and (len(said) == 1 or "go" in words[: words.index(first)]):
        said.remove(first)
        districts = _places(first)
    elif len(districts) > 1:
        return
    if not said:
        yield from (f"go {district}" for district in districts)
        if not districts and "go" in words:
            yield "go"
        return
    if (
        districts == ["market"]
        and not set(said) & set(_DEALS)
        and len(goods := [w for w in said if w in GOODS]) == 2
    ):
        yield from _swap(said, goods)
        return
    if len(districts) == 1 and not set(said) & set(_DEALS):
        # As in "market coca": whatever can be done with it there.
        for verb in dict.fromkeys(verb for (verb, _), at in DONE_AT.items() if at == districts[0]):
            yield from _visits([f"go {districts[0]}", verb, *said])
        return
    try:
        deals = list(_deals(said))
    except _LeftOver:
        return
    verb, noun = deals[0][0]
    possible = [at for deal, at in DONE_AT.items() if deal[0] == verb and noun in (deal[1], "")]
    if (verb, noun) == ("sacrifice", "") and not districts:
        return
    text = ", ".join(f"{verb} {noun} {amount}" for (verb, noun), amount in deals)
    yield from (f"go {district}, {text}" for district in districts or dict.fromkeys(possible))


def _rests(view: View, words: list[str]) -> Iterator[str]:
    """A moon tile goes by what it gives. Those that give only that come before those that give more."""
    wanted = {word for word in words if word in (*SYMBOLS, "steps")}
    gifts = {
        key: {good for good, n in (*tile.goods.items(), ("steps", tile.steps)) if n}
        for key, tile in view.board.edition.tiles.items()
    }
    exact = [key for key, gift in gifts.items() if gift == wanted]
    keys = exact or [key for key, gift in gifts.items() if wanted and wanted <= gift]
    numbers = {int(word) for word in words if word.isdigit()}
    tiles = view.board.edition.tiles
    keys = [key for key in keys if numbers <= {*tiles[key].goods.values(), tiles[key].steps}]
    if {word for word in words if not word.isdigit()} <= {"rest", *wanted}:
        yield from [f"rest {key}" for key in keys] if wanted or numbers else ["rest"]


def guesses(view: View, words: Sequence[str]) -> Iterator[str]:
    said = ["none" if word == NOT else word for word in words if word not in ("", INSTEAD)]
    if "sell" in said and "all" in said[:-1] and view.seat is not None:
        at, held = said.index("all"), view.board.seats[view.seat].goods
        said[at] = next((str(n) for good, n in held.items() if good == said[at + 1]), "all")
    verbs = {word for word in said if word in _VERBS}
    nouns = [word for word in said if word in _NOUNS]
    shares = [word for word in said if word.isdigit() or word in ("all", "none")]
    entry, others = question(view.board), set(said) - {*verbs, *nouns, *shares}
    # "All" and "none" are answers. Anywhere else, leaving them out would change the meaning.
    if {"all", "none"} & set(said) and not isinstance(entry, Harvest | Offering):
        return
    if isinstance(entry, PutBack) and verbs <= {"return"} and (verbs or nouns) and not others:
        yield " ".join(["return", *(TRADES.get(w, w) for w in said if w in _NOUNS or w.isdigit())])
    elif isinstance(entry, Harvest | Offering):
        verb = "pay" if isinstance(entry, Harvest) else "sacrifice"
        units = {"llama"} if verb == "sacrifice" else {"corn", *TRADES}
        fits = verbs <= {verb} and set(nouns) <= units and others <= {"steps"} and len(set(shares)) <= 1
        if fits and (verbs or shares or nouns == ["llama"]):
            yield f"{verb} {shares[0] if shares else '1' if nouns else ''}"
        if {"all", "none"} & set(said):
            return
    elif view.board.phase == "placing" and verbs <= {"hire"}:
        workplaces = [good for good, at in WORKPLACE.items() if f"go {at}" in said]
        named = {TRADES.get(noun, noun) for noun in (*nouns, *workplaces)}
        if (verbs or named) and len(named) <= 1 and len(others) == len(workplaces) and set(shares) <= {"1"}:
            yield " ".join(["place", *named])
    if said[:1] == ["buy"] and nouns == ["corn"]:
        yield "go market, sell"  # Corn is had by selling.
    elif set(said) - {"go"} == {"steps"} and entry is None:
        yield from (f"go {temple}" for temple in TEMPLES)
    elif "rest" in verbs:
        if len(verbs) == 1 and not any(word.startswith("go ") for word in said):
            yield from _rests(view, said)
    elif verbs & {"pay", "return"}:
        yield from verbs & {"pay", "return"} if entry is None else ()
    else:
        yield from _visits(said)
