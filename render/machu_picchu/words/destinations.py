"""A district as a choice: its fare, what it would give, and to whom."""

from collections.abc import Sequence
from typing import cast

from engine.contract import Step
from engine.machu_picchu.components import GOODS, HIRED_AT, HOUSE, PRODUCES, TEMPLES, WARES, District, Priest
from engine.machu_picchu.rules import queries
from engine.machu_picchu.rules.dealings import balance
from engine.machu_picchu.state import Harvest, Offering, View
from render.contract import Choice
from render.i18n.catalogue import Translator
from render.machu_picchu.words.phrases import bundle
from render.machu_picchu.words.terms import amount, district_name, name, people, person
from render.words.phrases import DETAIL, dotted


def _shares(tr: Translator, names: Sequence[str], shares: dict[int, int], room: int) -> str:
    """What others get, by name while there is room."""
    cut = [who if len(who) <= 8 else f"{who[:7]}…" for who in names]
    for shown in (names, cut):
        if len(text := ", ".join(f"{shown[seat]} {n}" for seat, n in shares.items())) <= room:
            return text
    return tr("others {n}", n=sum(shares.values()))


def _harvest(
    tr: Translator, view: View, district: District, visit: queries.Visit
) -> tuple[str, dict[int, int]]:
    good = PRODUCES[district]
    harvests = {seat: entry for seat, entry in visit.entries.items() if isinstance(entry, Harvest)}
    made = {seat: entry.incas * entry.output for seat, entry in harvests.items()}
    own = made.pop(view.seat, 0) if view.seat is not None else 0
    if own and view.board.edition.production[good].wage:
        return tr("you get {goods} (+{n} for wages)", goods=bundle(tr, visit.bonus), n=own), made
    return tr("you get {goods}", goods=amount(tr, good, visit.bonus[good] + own)), made


def _temple(
    tr: Translator, view: View, district: District, step: Step, visit: queries.Visit
) -> tuple[str, dict[int, int]]:
    climb = amount(tr, "steps", visit.steps)
    if district == "main-temple":
        each = view.board.edition.temples.main_steps
        return tr("{steps}, and {n} for each good you sacrifice", steps=climb, n=each), {}
    offerings = {seat: entry for seat, entry in visit.entries.items() if isinstance(entry, Offering)}
    if not offerings:
        return climb, {}
    worth = next(iter(offerings.values())).worth
    most = {seat: entry.most for seat, entry in offerings.items()}
    own = 0
    if view.seat in offerings:
        del most[view.seat]
        own = queries.most_for(balance(view, (step,)).player, offerings[view.seat])
    return tr("{steps} · llamas at {worth} steps: you up to {n}", steps=climb, worth=worth, n=own), most


def _shop(tr: Translator, view: View, district: District, step: Step) -> str:
    board, dealings = view.board, balance(view, (step,))
    if district == "market":
        prices = ", ".join(f"{name(tr, good)} {queries.price(board, good)}" for good in WARES)
        return tr("trade for corn: {prices}", prices=prices)
    if district == "sundial":
        can = any(dealings.most("recall", good) for good in GOODS)
        return tr("recall an Inca and get its cost back") if can else tr("you have no Inca to recall")
    most: dict[str, int] = {g: dealings.most("hire", g) for g, at in HIRED_AT.items() if at == district}
    most.update((p, dealings.most("recruit", p)) for p, at in HOUSE.items() if at == district)
    if offers := [people(tr, symbol, n) for symbol, n in most.items() if n]:
        return tr("you can get {people}", people=tr.either(offers))
    if district in HIRED_AT.values() and not dealings.reserve:
        return tr("your reserve of Incas is empty")
    if offers := [person(tr, symbol) for symbol in most if dealings.for_sale.get(cast(Priest, symbol), 1)]:
        return tr("you cannot afford: {people}", people=", ".join(offers))
    return tr("nobody is left here")


def destination(tr: Translator, names: Sequence[str], view: View, district: District, step: Step) -> Choice:
    assert view.seat is not None
    visit = queries.visit(view.board, view.seat, district)
    others: dict[int, int] = {}
    if visit.late:
        gives = tr("already used today: nothing happens")
    elif district in PRODUCES:
        gives, others = _harvest(tr, view, district, visit)
    elif district in TEMPLES:
        gives, others = _temple(tr, view, district, step, visit)
    else:
        gives = _shop(tr, view, district, step)
    fare = amount(tr, "llama", visit.fare)
    detail = dotted(tr("costs {cost}", cost=fare) if visit.fare else tr("free"), gives)
    if others:
        detail += f", {_shares(tr, names, others, DETAIL - len(detail) - 2)}"
    group = tr("Ride for {fare}", fare=fare) if visit.fare else tr("Walk for free")
    return Choice(district_name(tr, district), detail, group)
