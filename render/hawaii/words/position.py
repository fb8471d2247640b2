"""The position in words: the whole of it for a screen reader, and briefly as a picture's alt text."""

from collections.abc import Iterator, Sequence

from engine.hawaii.components import SITES
from engine.hawaii.rules import costs, scoring
from engine.hawaii.rules import realm as realms
from engine.hawaii.state import Board, Realm, View
from render.hawaii.words.phrases import (
    amounts,
    boats_text,
    goods_text,
    least_total,
    points,
    standing_text,
    tile_text,
    token_text,
    trip_text,
)
from render.hawaii.words.terms import amount, name, place_name
from render.i18n.catalogue import Translator
from render.words.phrases import dotted, numbers


def purse(tr: Translator, view: View) -> str:
    realm = view.realm
    return dotted(
        ", ".join(amounts(tr, realm.goods, zeros=True)),
        tr("boats ready: {sizes}", sizes=boats_text(tr, realm.ready_boats))
        if realm.ready_boats
        else tr("no boat ready"),
        standing_text(tr, view.board, realm),
    )


def _site(tr: Translator, site: int | None) -> str:
    return name(tr, "beach") if site is None else SITES[site].upper()


def _places(tr: Translator, names: Sequence[str], view: View) -> Iterator[str]:
    board = view.board
    seat = view.seat if view.seat is not None else next(iter(board.to_act), board.order[0])
    yield tr("**Places**, with the walk for {name}", name=names[seat])
    for index, site in enumerate(board.sites):
        near = [there for there, steps in board.edition.distances(index).items() if steps == 1]
        yield tr(
            "- {site}, {walk}: {tiles}. Tokens: {tokens}. Next to {near}.",
            site=_site(tr, index),
            walk=amount(tr, "feet", costs.walk_cost(board, board.realms[seat], index)),
            tiles=", ".join(
                tr("{tile} ({n} left)", tile=name(tr, tile), n=board.supply[tile])
                for tile in site.place.sells
            ),
            tokens=", ".join(token_text(tr, token) for token in site.tokens) or tr("none"),
            near=", ".join(_site(tr, there) for there in near),
        )


def _shore(tr: Translator, names: Sequence[str], board: Board) -> Iterator[str]:
    if board.rounds_left:
        yield tr("**Docks, cove and next round's order**")
    else:
        yield tr("**Docks, cove and order spaces**")
    for dock, island in zip(board.edition.docks, board.docks, strict=True):
        gives = trip_text(tr, board, dock, island) if island else tr("empty")
        yield "- " + tr("Dock {n}: {gives}.", n=dock.feet, gives=gives)
    yield tr("- Fish in the cove: {fish}.", fish=numbers(t.fish for t in board.cove) or tr("none"))
    for number, space in enumerate(board.order_spaces, 1):
        if space.seat is not None:
            holds = names[space.seat]
        elif space.token:
            holds = tr("free, token {token}", token=token_text(tr, space.token))
        else:
            holds = tr("free, no token")
        yield tr("- Order space {n}: {holds}.", n=number, holds=holds)


def _holdings(tr: Translator, board: Board, realm: Realm) -> str:
    final = scoring.score(board.edition, realm).total
    scored = points(tr, realm.points if board.to_act else final)
    if board.to_act and final != realm.points:
        scored = tr("{points} ({n} if the game ended now)", points=scored, n=final)
    return ", ".join([scored, *amounts(tr, realm.goods, zeros=True)])


def _villages(tr: Translator, board: Board, realm: Realm) -> Iterator[str]:
    edition = board.edition
    yield tr(
        "{kahunas} and {tikis}; villages count from length {n}.",
        kahunas=amount(tr, "kahuna", realm.kahunas),
        tikis=amount(tr, "tiki", realm.tikis),
        n=realms.length_needed(edition, realm),
    )
    for number, village in enumerate(realm.villages, 1):
        yield tr(
            "Village {n}, length {length}, {verdict}: {tiles}.",
            n=number,
            length=realms.village_length(edition, village),
            verdict=tr("counts") if realms.counts(edition, realm, village) else tr("too short"),
            tiles=", ".join(tile_text(tr, tile, level) for tile, level in village),
        )


def _realm(tr: Translator, board: Board, realm: Realm) -> Iterator[str]:
    where = tr("Has passed") if realm.passed else tr("Chief: {site}", site=_site(tr, realm.chief))
    yield f"{where}; {standing_text(tr, board, realm)}."
    boats = {"sizes": boats_text(tr, realm.boats), "ready": boats_text(tr, realm.ready_boats)}
    if board.rounds_left:
        income = goods_text(tr, realms.income(board.edition, realm))
        yield tr("Boats: {sizes}; ready: {ready}. Income from tiles: {income}.", **boats, income=income)
    else:
        yield tr("Boats: {sizes}; ready: {ready}.", **boats)
    yield from _villages(tr, board, realm)


def board_lines(tr: Translator, names: Sequence[str], view: View, opening: str) -> Iterator[str]:
    board = view.board
    yield f"**{opening}**"
    yield tr(
        "Shield {shield}: the bonus needs a total of {least}. It pays {bonus[0]}, {bonus[1]} and {bonus[2]}.",
        shield=board.this_round.shield,
        least=least_total(board.edition, board.this_round.shield),
        bonus=board.this_round.bonus,
    )
    yield tr("Turn order: {players}.", players=", ".join(names[seat] for seat in board.order))
    yield from _places(tr, names, view)
    yield from _shore(tr, names, board)
    for seat in board.order:
        yield f"**{names[seat]}**: {_holdings(tr, board, board.realms[seat])}."
        yield from (f"- {line}" for line in _realm(tr, board, board.realms[seat]))


def alt_sentences(
    tr: Translator, names: Sequence[str], board: Board, seat: int | None, opening: str
) -> Iterator[str]:
    """The most important first, since the last may have to be left out."""
    if seat is not None:
        yield tr(
            "The realm of {name}: {holdings}.",
            name=names[seat],
            holdings=_holdings(tr, board, board.realms[seat]),
        )
        yield from _realm(tr, board, board.realms[seat])
        return
    yield opening
    yield from (f"{names[seat]}: {_holdings(tr, board, board.realms[seat])}." for seat in board.order)
    offers = [
        f"{place_name(tr, site.place.sells)} {numbers(token.value for token in site.tokens)}"
        for site in board.sites
        if site.tokens
    ]
    yield tr("Prices: {offers}.", offers="; ".join(offers) or tr("none"))
    for dock, island in zip(board.edition.docks, board.docks, strict=True):
        if island:
            yield tr("Dock {n}: {gives}.", n=dock.feet, gives=trip_text(tr, board, dock, island))
