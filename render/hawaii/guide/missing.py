"""Why a choice is not offered."""

from collections.abc import Iterator, Sequence

from engine.contract import Move, Step
from engine.hawaii.actions import meaning
from engine.hawaii.components import GODS, LEVELS, Tile
from engine.hawaii.moves import legal
from engine.hawaii.rules import costs, placing
from engine.hawaii.state import View
from render.hawaii.words.steps import asked
from render.hawaii.words.terms import amount, name, place_name
from render.i18n.catalogue import Translator

Lacks = Iterator[tuple[str, str]]


def _tile(tr: Translator, view: View, tile: Tile) -> str:
    if not view.board.supply[tile]:
        return tr("sold out")
    return "" if placing.room_for(view.board, view.realm, tile) else tr("no room")


def _place(tr: Translator, view: View, site: int) -> str:
    board, realm = view.board, view.realm
    walk, exchange = costs.walk_cost(board, realm, site), costs.allowance(board.edition, realm)
    if not (tokens := board.sites[site].tokens):
        return tr("no price token left")
    if not costs.covers(realm.goods, walk, 0, exchange):
        return tr("too far")
    return "" if costs.covers(realm.goods, walk, tokens[0].value, exchange) else tr("too dear")


def _tiles(tr: Translator, view: View, tiles: Sequence[Tile]) -> Lacks:
    return ((name(tr, tile), why) for tile in tiles if (why := _tile(tr, view, tile)))


def _trip(tr: Translator, view: View, needed: int) -> str:
    if sum(view.realm.ready_boats) < needed:
        return tr("too few boats")
    return "" if costs.affordable_fleets(view.board.edition, view.realm, needed) else tr("too far")


def _openings(tr: Translator, view: View) -> Lacks:
    board = view.board
    for index, site in enumerate(board.sites):
        if why := _place(tr, view, index):
            yield place_name(tr, site.place.sells), why
        else:
            yield from _tiles(tr, view, site.place.sells)
    docks: dict[str, list[str]] = {}
    for dock, island in zip(board.edition.docks, board.docks, strict=True):
        if why := _trip(tr, view, dock.feet) if island else tr("no island"):
            docks.setdefault(why, []).append(str(dock.feet))
    for why, numbers in docks.items():
        yield tr.plural("dock {docks}", "docks {docks}", len(numbers), docks="/".join(numbers)), why
    if why := _trip(tr, view, 1) if board.cove else tr("no fish"):
        yield name(tr, "cove"), why


def _prices(tr: Translator, view: View, tile: Tile) -> Lacks:
    board, realm = view.board, view.realm
    site = board.site_of(tile)
    walk, exchange = costs.walk_cost(board, realm, site), costs.allowance(board.edition, realm)
    for level in LEVELS:
        what = tr("Level {n}", n=level)
        if level not in legal.levels_on_sale(board, realm, tile):
            yield what, tr("no room") if board.supply[tile] >= level else tr("sold out")
            continue
        for price in sorted({costs.price(level, token.value) for token in board.sites[site].tokens}):
            if not costs.covers(realm.goods, walk, price, exchange):
                yield tr("{what} for {price}", what=what, price=amount(tr, "shells", price)), tr("too dear")


def _villages(tr: Translator, view: View, tile: Tile) -> Lacks:
    for number, village in enumerate(view.realm.villages, 1):
        if tile in dict(village):
            yield tr("Village {n}", n=number), tr("has one already")
        elif tile in GODS and placing.god_of(village):
            yield tr("Village {n}", n=number), tr("has a god already")


def missing(tr: Translator, view: View, draft: Move, among: Sequence[Step]) -> Lacks:
    board, action = view.board, meaning(draft)
    if not draft:
        sites = {board.site_of(tile) for step in among if (tile := meaning((step,)).tile)}
        return (
            _tiles(tr, view, board.sites[sites.pop()].place.sells) if len(sites) == 1 else _openings(tr, view)
        )
    match asked(view, draft):
        case "level" if action.tile:
            return _prices(tr, view, action.tile)
        case "village" if action.tile:
            return _villages(tr, view, action.tile)
        case "take":
            return _tiles(tr, view, costs.island_of(board, action).tiles)
    return iter(())
