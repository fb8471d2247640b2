"""One player's belongings, large."""

from engine.machu_picchu.components import GOODS, PRIESTS, WORKPLACE
from engine.machu_picchu.edition import MoonTile
from engine.machu_picchu.rules import queries
from engine.machu_picchu.state import Entry, Harvest, Moonlight, Offering, Summit, View
from render.art.canvas import TALLEST, WIDTH, Canvas, Item
from render.art.colour import INK, MUTED, PAPER, WHITE
from render.art.names import seat_name
from render.art.pen import backdrop, panel, sprite, sticker
from render.art.plates import plate
from render.contract import Scene
from render.i18n.catalogue import Translator
from render.machu_picchu.art import landscape, terraces, tokens
from render.machu_picchu.art.city import signs
from render.machu_picchu.art.moon import moon_tile, tile_width
from render.machu_picchu.art.rebus import (
    GIVES,
    Icon,
    Part,
    counted,
    entry_icon,
    icon,
    offering,
    price_tag,
    rebus,
    worker,
)
from render.machu_picchu.art.symbols import symbol
from render.machu_picchu.art.trail import draw_trail
from render.machu_picchu.words import terms

_INNER = WIDTH - 40
_ENTRIES = 6


def _card(canvas: Canvas, title: str, top: int, height: int, left: int = 20, width: int = _INNER) -> Item:
    card = canvas.piece(plate(width, height, PAPER, INK, 24, 2), left + width / 2, top + height / 2, title)
    canvas.text(title, card.box.x, top + 27, colour=MUTED, room=width - 20, heavy=True, on=card)
    return card


def _heading(canvas: Canvas, scene: Scene[View], seat: int) -> None:
    tr, district = scene.tr, scene.view.board.seats[seat].district
    canvas.piece(sticker(tokens.prince, 220, seat, rim=4), 104, 122, f"prince {seat}")
    name = seat_name(scene.names, seat, tr, 970)
    canvas.label(name, 200, 66, 80, align="left", room=970)
    where = terms.district_name(tr, district) if district else tr("Not yet in the city")
    canvas.text(where, 202, 146, 46, WHITE, align="left", room=700, halo=INK)
    draw_trail(canvas, scene.view.board, [seat])


def _goods(canvas: Canvas, scene: Scene[View], seat: int) -> None:
    """Each good over the district that makes it, with the player's Incas there and the price of another."""
    board, names = scene.view.board, signs(scene.tr)
    player = board.seats[seat]
    store = canvas.piece(plate(_INNER, 136, PAPER, INK, 24, 2), WIDTH / 2, 478, "goods")
    canvas.decorate(panel(landscape.weave, _INNER - 48, 14), WIDTH / 2, 419)
    for index, good in enumerate(GOODS):
        x, y, district = WIDTH / 2 + (index - 2) * 232, 700, WORKPLACE[good]
        rebus(canvas, [icon(good), str(player.goods[good])], x, 486, 214, 100, store, type_size=72)
        terraces.draw_ground(canvas, district, x, y)
        terraces.draw_building(canvas, district, x, y)
        canvas.text(names[district], x, y, heavy=True, room=200)
        gang: list[Part] = [worker(seat), str(player.incas[good])]
        rebus(canvas, gang, x, y + terraces.FLOOR, 190, 66, type_size=60)
        tag = canvas.piece(plate(218, 54, PAPER, INK, 16, 2), x, y + 138, "hiring cost")
        cost = price_tag(board.edition.production[good].inca_cost, 2)
        rebus(canvas, [*cost, GIVES, Icon(tokens.inca)], x, y + 138, 208, 46, tag)


def _priests(canvas: Canvas, scene: Scene[View], seat: int) -> None:
    """How many of each kind the player holds, what a llama is worth with them, and the price of another."""
    board = scene.view.board
    for index, priest in enumerate(PRIESTS):
        x = WIDTH / 2 + (index - 1) * 391
        card = canvas.piece(plate(378, 230, PAPER, INK, 24, 2), x, 1000, f"{priest} cards")
        canvas.piece(symbol(priest, 150), x - 104, 972, priest, on=card)
        canvas.text(str(board.seats[seat].priests[priest]), x + 76, 938, 76, heavy=True, on=card)
        rebus(canvas, offering(queries.llama_worth(board, priest)), x + 76, 1014, 200, 54, card, type_size=44)
        cost = price_tag(board.edition.priests[priest].cost, 5)
        rebus(canvas, [*cost, GIVES, icon(priest)], x, 1080, 356, 50, card)


def _odds_and_ends(canvas: Canvas, scene: Scene[View], seat: int) -> None:
    board, tr = scene.view.board, scene.tr
    player = board.seats[seat]
    traded: list[Part] = []
    for sign, goods in (("+", player.bought_today), ("−", player.sold_today)):
        traded += [sign, *map(icon, goods)] if goods else []
    facts: list[tuple[str, int, int, list[Part]]] = [
        (tr.sense("close-up", "Cards"), 20, 180, [Icon(tokens.card_back), str(player.cards)]),
        (tr("Reserve"), 212, 186, [Icon(tokens.inca), str(player.reserve)]),
        (tr("Traded today"), 892, 288, traded or ["–"]),
    ]
    for title, left, width, parts in facts:
        card = _card(canvas, title, 1128, 150, left, width)
        rebus(canvas, parts, card.box.x, 1224, width - 20, 80, card, type_size=60)
    card = _card(canvas, tr("Moon tiles"), 1128, 150, 410, 470)
    tiles = [board.edition.tiles[name] for name in player.tiles]
    if sum(map(tile_width, tiles)) > 374:
        # Too many to lay out: one tile stands for all that they pay.
        paid = {key: sum(getattr(tile, key) for tile in tiles) for key in (*GOODS, "steps")}
        tiles = [MoonTile("all", **paid)]
    count = len(tiles) + (board.sun_disc == seat)
    widths = [min(374, tile_width(tile)) for tile in tiles] + [76] * (count - len(tiles))
    spots = [card.box.x - sum(widths) / 2 + sum(widths[:n]) + width / 2 for n, width in enumerate(widths)]
    for tile, x, width in zip(tiles, spots, widths, strict=False):
        moon_tile(canvas, tile, x, 1224, width - 4, card)
    if board.sun_disc == seat:
        canvas.piece(sprite(tokens.sun_disc, 74), spots[-1], 1224, "sun disc", on=card)
    if not count:
        canvas.text("–", card.box.x, 1224, 60, heavy=True, on=card)


def _entry(tr: Translator, entry: Entry) -> list[Part]:
    sign = entry_icon(entry)
    match entry:
        case Harvest():
            wage: list[Part] = [str(entry.wage), icon("corn"), GIVES] if entry.wage else []
            return [f"{entry.incas} × (", *wage, str(entry.output), sign, ")"]
        case Offering():
            return [sign, f"{entry.most} × (", *offering(entry.worth), ")"]
        case Moonlight():
            return [sign, *counted(entry.goods, entry.steps)]
        case Summit():
            return [sign, tr("Summit")]
    return [sign, tr("Return {n}", n=entry.count)]


def _inbox(canvas: Canvas, scene: Scene[View], seat: int) -> None:
    inbox, tr = scene.view.board.seats[seat].inbox, scene.tr
    card = _card(canvas, tr("Inbox"), 1290, 194)
    lines = [_entry(tr, entry) for entry in inbox]
    if len(lines) > _ENTRIES:
        lines[_ENTRIES - 1 :] = [[f"+{len(lines) - _ENTRIES + 1}"]]
    if not lines:
        canvas.text(tr("Nothing is waiting."), WIDTH / 2, 1400, 40, MUTED, on=card)
    for index, parts in enumerate(lines):
        x, y = 222 + index % 3 * 378, 1374 + index // 3 * 68
        slip = canvas.piece(plate(364, 60, "#f3e3bd", radius=14), x, y, "entry", on=card)
        rebus(canvas, parts, x, y, 350, 50, slip, type_size=38)


def draw_closeup(scene: Scene[View], seat: int) -> Canvas:
    canvas = Canvas(backdrop(landscape.land, TALLEST))
    for section in (_heading, _goods, _priests, _odds_and_ends, _inbox):
        section(canvas, scene, seat)
    return canvas
