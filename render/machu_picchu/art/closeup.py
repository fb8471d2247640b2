"""One player's belongings, large."""

from engine.machu_picchu import queries
from engine.machu_picchu.names import GOODS, PRIESTS, WORKPLACE
from engine.machu_picchu.state import Entry, Harvest, MachuView, Moonlight, Offering, Summit
from render.catalogue import Translator
from render.contract import Scene
from render.kit.canvas import TALLEST, WIDTH, Canvas, Item
from render.kit.colour import INK, PAPER, WHITE
from render.kit.pen import backdrop, sprite, sticker
from render.kit.plates import plate
from render.kit.seats import seat_name
from render.machu_picchu.art import landscape, terraces, tokens
from render.machu_picchu.art.ledger import entry_icon
from render.machu_picchu.art.palette import MUTED
from render.machu_picchu.art.rebus import GIVES, STEPS, Icon, Part, counted, icon, price_tag, rebus, span
from render.machu_picchu.art.sky import moon_tile
from render.machu_picchu.art.symbols import symbol
from render.machu_picchu.words import terms

_INNER = WIDTH - 40
_ENTRIES = 6


def _card(canvas: Canvas, title: str, top: int, height: int, left: int = 20, width: int = _INNER) -> Item:
    card = canvas.piece(plate(width, height, PAPER, INK, 24, 2), left + width / 2, top + height / 2, title)
    canvas.text(title, left + 24, top + 30, 34, MUTED, align="left", room=width - 48, heavy=True, on=card)
    return card


def _heading(canvas: Canvas, scene: Scene[MachuView], seat: int) -> None:
    tr, district = scene.tr, scene.view.board.seats[seat].district
    canvas.piece(sticker(tokens.prince, 190, seat, rim=WHITE, width=4), 104, 106, f"prince {seat}")
    name = seat_name(scene.names, seat, tr)
    canvas.text(name, 200, 72, 76, WHITE, align="left", room=970, heavy=True, halo=INK)
    where = terms.district_name(tr, district) if district else tr("Not yet in the city")
    canvas.text(where, 202, 152, 44, WHITE, align="left", room=970, halo=INK)


def _goods(canvas: Canvas, scene: Scene[MachuView], seat: int) -> None:
    """Each good over the district that makes it, with the player's Incas there and the price of another."""
    board, tr = scene.view.board, scene.tr
    player = board.seats[seat]
    store = canvas.piece(plate(_INNER, 170, PAPER, INK, 24, 2), WIDTH / 2, 300, "goods")
    for index, good in enumerate(GOODS):
        x, y = WIDTH / 2 + (index - 2) * 230, 540
        rebus(canvas, [icon(good), str(player.goods[good])], x, 278, 214, 100, store, type_size=72)
        canvas.text(terms.name(tr, good), x, 354, 34, MUTED, room=220, on=store)
        canvas.decorate(terraces.picture(WORKPLACE[good]), x, y)
        rebus(canvas, price_tag(board.edition.production[good].inca_cost, 4), x, y + 1, 196, 38)
        gang: list[Part] = [Icon(tokens.inca, (seat,)), str(player.incas[good])]
        rebus(canvas, gang, x, y + terraces.FLOOR, 196, 70, type_size=60)


def _priests(canvas: Canvas, scene: Scene[MachuView], seat: int) -> None:
    board, tr = scene.view.board, scene.tr
    card = _card(canvas, tr("Priests and virgins"), 676, 262)
    for index, priest in enumerate(PRIESTS):
        left = 40 + index * 380
        canvas.piece(symbol(priest, 136), left + 64, 800, priest, on=card)
        held = str(board.seats[seat].priests[priest])
        canvas.text(held, left + 146, 770, 72, align="left", heavy=True, on=card)
        worth: list[Part] = [icon("llama"), GIVES, str(queries.llama_worth(board, priest) or "–"), STEPS]
        rebus(canvas, worth, left + 140 + span(worth, 52, 42) / 2, 840, 220, 52, card, type_size=42)
        tag = price_tag(board.edition.priests[priest].cost, 7)
        rebus(canvas, tag, left + 6 + min(350, span(tag, 46)) / 2, 902, 350, 46, card)


def _trail_and_moon(canvas: Canvas, scene: Scene[MachuView], seat: int) -> None:
    board, tr = scene.view.board, scene.tr
    player, summit = board.seats[seat], board.edition.trail.summit
    facts: list[tuple[str, list[Part]]] = [
        (tr("Inca trail"), [STEPS, f"{queries.space(board, seat)}/{summit}"]),
        (tr("Sacrifice cards"), [Icon(tokens.card_back), str(player.cards)]),
        (tr("Reserve"), [Icon(tokens.inca, (seat,)), str(player.reserve)]),
    ]
    for index, (title, parts) in enumerate(facts):
        card = _card(canvas, title, 950, 150, 20 + index * 391, 378)
        rebus(canvas, parts, card.box.x, 1050, 340, 84, card, type_size=64)
    card = _card(canvas, tr("Moon tiles"), 1112, 150, 20, 769)
    step = min(90, 660 // max(1, len(player.tiles)))
    for index, name in enumerate(player.tiles):
        moon_tile(canvas, board.edition.tiles[name], 42 + step * (index + 0.5), 1208, step - 6, card)
    if board.sun_disc == seat:
        canvas.piece(sprite(tokens.sun_disc, 84), 742, 1208, "sun disc", on=card)
    card = _card(canvas, tr("Traded today"), 1112, 150, 802, 378)
    traded: list[Part] = []
    for sign, goods in (("+", player.bought_today), ("−", player.sold_today)):
        traded += [sign, *map(icon, goods)] if goods else []
    rebus(canvas, traded, card.box.x, 1208, 340, 64, card, type_size=52)


def _entry(tr: Translator, entry: Entry) -> list[Part]:
    sign = entry_icon(entry)
    match entry:
        case Harvest():
            wage: list[Part] = [str(entry.wage), icon("corn"), GIVES] if entry.wage else []
            return [f"{entry.incas}×", *wage, str(entry.output), sign]
        case Offering():
            return [sign, f"{entry.most}×", icon("llama"), GIVES, str(entry.worth), STEPS]
        case Moonlight():
            return [sign, *(part for gift in counted(entry.goods, entry.steps) for part in gift)]
        case Summit():
            return [sign, tr("Summit")]
    return [sign, tr("Return {n}", n=entry.count)]


def _inbox(canvas: Canvas, scene: Scene[MachuView], seat: int) -> None:
    inbox, tr = scene.view.board.seats[seat].inbox, scene.tr
    card = _card(canvas, tr("Inbox"), 1274, 210)
    lines = [_entry(tr, entry) for entry in inbox]
    if len(lines) > _ENTRIES:
        lines[_ENTRIES - 1 :] = [[f"+{len(lines) - _ENTRIES + 1}"]]
    if not lines:
        canvas.text(tr("Nothing is waiting."), WIDTH / 2, 1390, 40, MUTED, on=card)
    for index, parts in enumerate(lines):
        x, y = 222 + index % 3 * 378, 1364 + index // 3 * 74
        slip = canvas.piece(plate(364, 64, "#f3e3bd", radius=14), x, y, "entry", on=card)
        rebus(canvas, parts, x, y, 350, 50, slip, type_size=38)


def draw_closeup(scene: Scene[MachuView], seat: int) -> Canvas:
    canvas = Canvas(backdrop(landscape.valley, WIDTH, TALLEST))
    for section in (_heading, _goods, _priests, _trail_and_moon, _inbox):
        section(canvas, scene, seat)
    return canvas
