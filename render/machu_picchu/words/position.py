"""The position in words: the whole of it for a screen reader, and briefly as a picture's alt text."""

from collections.abc import Iterator, Sequence

from engine.machu_picchu.components import DISTRICTS, PRIESTS, PRODUCES, WARES, District
from engine.machu_picchu.rules import queries
from engine.machu_picchu.rules.scoring import owned
from engine.machu_picchu.state import Board, View
from render.i18n.catalogue import Translator
from render.machu_picchu.words.phrases import bundle, crowd, ending_text, pending, stock, tile_text
from render.machu_picchu.words.terms import amount, district_name, name, people
from render.words.phrases import dotted


def _trail(tr: Translator, board: Board, seat: int) -> str:
    return tr(
        "trail {space} of {summit}", space=queries.space(board, seat), summit=board.edition.trail.summit
    )


def purse(tr: Translator, view: View) -> str:
    assert view.seat is not None
    return dotted(stock(tr, view.board.seats[view.seat].goods), _trail(tr, view.board, view.seat))


def race(tr: Translator, board: Board) -> str:
    if board.ending:
        return ending_text(tr, board.ending)
    return tr(
        "Priests and virgins left until the rescue: {priests}. Days after today until the conquest: {days}.",
        priests=queries.priests_left(board),
        days=queries.days_left(board),
    )


def _prices(tr: Translator, board: Board) -> str:
    prices = ", ".join(f"{name(tr, good)} {queries.price(board, good)}" for good in WARES)
    return tr("Market prices in corn: {prices}.", prices=prices)


def _moon_tiles(tr: Translator, board: Board, tiles: Sequence[str]) -> str:
    gifts = "; ".join(tile_text(tr, board.edition.tiles[tile]) for tile in tiles)
    return tr("Moon tiles: {tiles}.", tiles=gifts or tr("none"))


def _offers(tr: Translator, names: Sequence[str], board: Board) -> Iterator[str]:
    yield _moon_tiles(tr, board, board.moon)
    if board.sun_disc is not None and not board.ending:
        yield tr("{name} has the sun disc: one more turn each, then night.", name=names[board.sun_disc])
    yield _prices(tr, board)
    for priest in PRIESTS:
        text = tr(
            "For sale: {people}, each for {cost}.",
            people=people(tr, priest, board.for_sale[priest]),
            cost=bundle(tr, board.edition.priests[priest].cost),
        )
        if worth := queries.llama_worth(board, priest):
            text += " " + tr("At their temple a llama gives {steps}.", steps=amount(tr, "steps", worth))
        yield text
    yield tr("Deck: {cards}.", cards=amount(tr, "cards", board.deck))


def _district(tr: Translator, names: Sequence[str], board: Board, district: District) -> Iterator[str]:
    pile = board.bonus.get(district)
    if pile == 0:
        yield tr("Used today.")
    elif pile and district in PRODUCES:
        yield tr("Bonus: {goods}.", goods=bundle(tr, queries.visit(board, board.active, district).bonus))
    elif pile:
        yield tr.plural("{n} stone.", "{n} stones.", pile)
    if princes := [names[seat] for seat, player in enumerate(board.seats) if player.district == district]:
        yield tr("Here: {names}.", names=tr.join(princes))
    yield neighbours_text(tr, board.edition.neighbours[district])


def neighbours_text(tr: Translator, neighbours: frozenset[District]) -> str:
    return tr("Next to: {near}.", near=", ".join(district_name(tr, d) for d in DISTRICTS if d in neighbours))


def _holdings(tr: Translator, board: Board, seat: int) -> str:
    player = board.seats[seat]
    return f"{stock(tr, player.goods)}; {amount(tr, 'cards', player.cards)}; {_trail(tr, board, seat)}."


def _player(tr: Translator, board: Board, seat: int) -> Iterator[str]:
    player = board.seats[seat]
    if player.district:
        yield tr("Prince: {district}.", district=district_name(tr, player.district))
    yield tr(
        "People: {people}. In reserve: {incas}.",
        people=crowd(tr, owned(player)) or tr("none"),
        incas=amount(tr, "incas", player.reserve),
    )
    if player.tiles:
        yield _moon_tiles(tr, board, player.tiles)
    if player.bought_today:
        yield tr("Bought today: {goods}.", goods=", ".join(name(tr, good) for good in player.bought_today))
    if player.sold_today:
        yield tr("Sold today: {goods}.", goods=", ".join(name(tr, good) for good in player.sold_today))
    for entry in player.inbox:
        yield tr("Inbox: {entry}.", entry=pending(tr, entry))


def board_lines(tr: Translator, names: Sequence[str], board: Board, opening: str) -> Iterator[str]:
    yield f"**{opening}**"
    yield race(tr, board)
    yield from (f"- {line}" for line in _offers(tr, names, board))
    for seat in range(board.players):
        yield f"**{names[seat]}**: {_holdings(tr, board, seat)}"
        yield from (f"- {line}" for line in _player(tr, board, seat))
    yield f"**{tr('The city')}**"
    for district in DISTRICTS:
        yield f"- {district_name(tr, district)}. {' '.join(_district(tr, names, board, district))}"


def alt_sentences(
    tr: Translator, names: Sequence[str], board: Board, seat: int | None, opening: str
) -> Iterator[str]:
    """The most important first, since the last may have to be left out."""
    if seat is not None:
        yield f"{names[seat]}: {_holdings(tr, board, seat)}"
        yield from _player(tr, board, seat)
        return
    yield opening
    yield race(tr, board).replace("**", "")
    yield from (f"{names[seat]}: {_holdings(tr, board, seat)}" for seat in range(board.players))
    used = [district_name(tr, district) for district, pile in board.bonus.items() if not pile]
    yield tr("Used today: {districts}.", districts=", ".join(used) or tr("none"))
    if princes := [
        f"{names[seat]}, {district_name(tr, player.district)}"
        for seat, player in enumerate(board.seats)
        if player.district
    ]:
        yield tr("Princes: {princes}.", princes="; ".join(princes))
    yield _prices(tr, board)
