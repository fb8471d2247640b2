"""What one player has and could buy: a column for each good, and a ticket for each kind of priest."""

from itertools import pairwise

from engine.machu_picchu.components import GOODS, PRIESTS, WARES, Good, Priest
from engine.machu_picchu.rules import queries
from render.art.canvas import PIECE, WIDTH, Box, Canvas, Item
from render.art.colour import INK, MUTED, PAPER, WHITE, mix
from render.art.figures import change, change_width
from render.art.highlights import CHOSEN, ring
from render.art.names import seat_name
from render.art.pen import fitted
from render.art.plates import plate
from render.art.seats import SEATS, seat_emblem
from render.machu_picchu.art.outlook import Outlook
from render.machu_picchu.art.rebus import Icon, icon, price_tag, rebus, worker
from render.machu_picchu.art.symbols import draw_symbol
from render.machu_picchu.words import terms

GOODS_HEIGHT, PRIESTS_HEIGHT = 318, 112
_LABELS, _COLUMN = 232, 190
_HEAD, _ROW = 116, 66
_RULE = "#e3d5b4"


def _held(canvas: Canvas, sign: Icon, size: int, old: int, new: int, x: float, y: float, on: Item) -> None:
    image, type_size = sign.image(size), size - 6
    room = _COLUMN - image.width - 12
    left = x - (image.width + 6 + change_width(old, new, type_size, room)) / 2
    canvas.piece(image, left + image.width / 2, y, sign.name, on=on)
    change(canvas, old, new, left + image.width + 6, y, type_size, room, on)


def _column(canvas: Canvas, outlook: Outlook, good: Good, x: float, top: int, card: Item) -> None:
    was, now = outlook.before.seats[outlook.seat], outlook.board.seats[outlook.seat]
    edges = [top, *(top + _HEAD + row * _ROW for row in range(4))]
    purse, incas, hiring, market = (
        canvas.region(Box(x - _COLUMN / 2, upper, x + _COLUMN / 2, lower), f"{name} {good}", on=card)
        for name, (upper, lower) in zip(("purse", "incas", "hiring", "market"), pairwise(edges), strict=True)
    )
    canvas.text(terms.name(outlook.tr, good), x, top + 24, 36, room=_COLUMN - 8, heavy=True, on=purse)
    _held(canvas, icon(good), 66, was.goods[good], now.goods[good], x, top + 80, purse)
    _held(canvas, worker(outlook.seat), PIECE, was.incas[good], now.incas[good], x, incas.box.y, incas)
    cost = price_tag(outlook.before.edition.production[good].inca_cost, 2)
    rebus(canvas, cost, x, hiring.box.y, _COLUMN - 2, PIECE, hiring, type_size=46)
    if good in WARES:
        price = str(queries.price(outlook.before, good))
        rebus(canvas, [price, icon("corn")], x, market.box.y, _COLUMN - 8, PIECE, market, type_size=50)
    for cell, verbs in ((incas, ("place", "recall")), (hiring, ("hire",)), (market, ("buy", "sell"))):
        if good in outlook.chosen(*verbs):
            ring(canvas, f"chosen {cell.name}", cell.box, 16, CHOSEN)


def draw_goods(canvas: Canvas, outlook: Outlook, top: int) -> None:
    tr, seat = outlook.tr, outlook.seat
    colour, ink, _ = SEATS[seat]
    card = canvas.piece(
        plate(WIDTH - 20, GOODS_HEIGHT, radius=20), WIDTH / 2, top + GOODS_HEIGHT / 2, "goods"
    )
    canvas.image.paste(mix(colour, WHITE, 0.78), (_LABELS, top + 4, WIDTH - 16, top + _HEAD + _ROW))
    canvas.decorate(plate(_LABELS - 18, _HEAD - 8, colour, INK, 18, 2), _LABELS / 2 + 5, top + _HEAD / 2)
    canvas.sign(seat_emblem(seat, 54), _LABELS / 2 + 5, top + 36, f"seat {seat}", on=card)
    name = seat_name(outlook.names, seat, tr, _LABELS - 30)
    canvas.text(name, _LABELS / 2 + 5, top + 85, 42, ink, room=_LABELS - 30, heavy=True, on=card)
    reserve = outlook.board.seats[seat].reserve
    labels = {
        "incas": (tr("Incas"), tr("{n} in reserve", n=reserve)),
        "hiring": (tr("An Inca costs"),),
        "market": (tr("Market price"),),
    }
    canvas.parts["purse"] = Box(10, top, WIDTH - 10, top + _HEAD)
    for row, (part, lines) in enumerate(labels.items()):
        upper = top + _HEAD + row * _ROW
        canvas.image.paste(_RULE, (18, upper - 1, WIDTH - 16, upper + 1))
        canvas.parts[part] = Box(10, upper, WIDTH - 10, upper + _ROW)
        canvas.headings[part] = "purse"
        for index, line in enumerate(lines):
            y = upper + _ROW / 2 + (index - (len(lines) - 1) / 2) * 31
            canvas.text(line, 20, y, colour=MUTED if index else INK, align="left", room=_LABELS - 22, on=card)
    for index, good in enumerate(GOODS):
        left = _LABELS + index * _COLUMN
        canvas.image.paste(_RULE, (left - 1, top + 4, left + 1, top + GOODS_HEIGHT - 4))
        _column(canvas, outlook, good, left + _COLUMN / 2, top, card)


def _ticket(canvas: Canvas, outlook: Outlook, priest: Priest, left: float, width: int, top: int) -> None:
    board, y = outlook.before, top + PRIESTS_HEIGHT / 2
    card = canvas.piece(
        plate(width, PRIESTS_HEIGHT, PAPER, radius=20), left + width / 2, y, f"ticket {priest}"
    )
    for_sale, x = board.for_sale[priest], left + 96 + (width - 100) / 2
    canvas.piece(fitted(draw_symbol, 90, priest, spent=not for_sale), left + 50, y, priest, on=card)
    if not for_sale:
        canvas.text(outlook.tr("Sold out"), x, y, 40, MUTED, room=width - 110, on=card)
        return
    title = f"{terms.name(outlook.tr, priest)} ×{for_sale}"
    canvas.text(title, x, top + 23, 36, room=width - 110, heavy=True, on=card)
    cost = price_tag(board.edition.priests[priest].cost, 4)
    rebus(canvas, cost, x, top + 76, width - 104, PIECE, card, type_size=46)
    if priest in outlook.chosen("recruit"):
        ring(canvas, f"chosen {card.name}", card.box, 20, CHOSEN)


def draw_priests(canvas: Canvas, outlook: Outlook, top: int) -> None:
    for index, priest in enumerate(PRIESTS):
        _ticket(canvas, outlook, priest, 10 + index * 396, 388, top)
    canvas.parts["priests"] = Box(10, top, WIDTH - 10, top + PRIESTS_HEIGHT)
