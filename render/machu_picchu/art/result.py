"""The end: every hand, what each symbol scored, and how the race went."""

import math
from collections.abc import Sequence

from engine.machu_picchu.components import SYMBOLS, Symbol
from engine.machu_picchu.edition import Card
from engine.machu_picchu.rules import scoring
from engine.machu_picchu.state import Board, View
from render.art.canvas import TALLEST, WIDTH, Canvas, Item
from render.art.colour import GOLD, INK, MUTED, WHITE, fade, lit
from render.art.names import seat_name
from render.art.pen import Pen, backdrop, panel, sprite
from render.art.result import crown, draw_race, headline, score_bar, standing_plate
from render.art.seats import seat_emblem
from render.art.shapes import rect
from render.contract import Scene
from render.i18n.catalogue import Translator
from render.machu_picchu.art import landscape, tokens
from render.machu_picchu.art.palette import COCHINEAL, SYMBOL_COLOURS
from render.machu_picchu.art.rebus import Icon, Part, rebus, span
from render.machu_picchu.art.symbols import draw_symbol, symbol
from render.machu_picchu.words import terms
from render.machu_picchu.words.phrases import gold_decides

_HAND = 570


def _verdict(board: Board, tr: Translator) -> str:
    if board.ending == "rescue":
        return tr("Rescue: the city stays hidden, and most points win")
    if gold_decides(board.edition, board.ending):
        return tr("Conquest: the Spanish arrive, and most gold wins")
    return tr("Conquest: the Spanish arrive, and gold multiplies points")


def _note(standing: scoring.Standing, tr: Translator) -> str:
    points = terms.amount(tr, "points", standing.points)
    factor = f" × {standing.factor}" if standing.factor > 1 else ""
    return f"{points}{factor} · {terms.amount(tr, 'gold', standing.gold)}"


def _shown(board: Board, seat: int, key: Symbol) -> int:
    return sum(card.symbols.count(key) for card in board.hands[seat])


def _scored(board: Board, seat: int, key: Symbol) -> int:
    return _shown(board, seat, key) * scoring.owned(board.seats[seat])[key]


def _shares(board: Board, standing: scoring.Standing) -> list[tuple[str, int]]:
    """What a score is made of, for its bar: each card's gold, or each symbol's points."""
    if gold_decides(board.edition, board.ending):
        return [("#e8a012", card.gold) for card in board.hands[standing.seat]]
    return [(SYMBOL_COLOURS[key], _scored(board, standing.seat, key) * standing.factor) for key in SYMBOLS]


def _face(pen: Pen, width: int, height: int, symbols: tuple[Symbol, Symbol]) -> None:
    """Two symbols, corner to corner, over a strip of gold."""
    outline = rect(2, 2, width - 2, height - 2, 9)
    pen.shape(outline, fade(WHITE, "#fdeecb"))
    with pen.inside(outline):
        pen.shape(rect(0, height - 34, width, height), lit(GOLD))
    pen.shape(outline, None, COCHINEAL, 3)
    across, down = width - 10, height - 42
    size = min(across, down, max(across, down) * (0.6 if across > down * 0.9 else 0.52))
    for corner, key in enumerate(symbols):
        with pen.at(5 + corner * (across - size), 6 + corner * (down - size), size / 100):
            draw_symbol(pen, key)


def _hand(canvas: Canvas, hand: Sequence[Card], y: float, height: int, row: Item) -> None:
    step = min(height * 5 // 6, 140, _HAND // max(1, len(hand)))
    for index, card in enumerate(hand):
        x, image = 48 + step * (index + 0.5), panel(_face, step - 2, height, card.symbols)
        face = canvas.piece(image, x, y, "-".join(card.symbols), on=row)
        figure: list[Part] = [str(card.gold), Icon(tokens.gold)] if step > 80 else [str(card.gold)]
        if span(figure, 26) < step - 4:
            rebus(canvas, figure, x, y + height / 2 - 19, step, 26, face)


def _sources(canvas: Canvas, board: Board, seat: int, y: float, height: int, row: Item) -> None:
    """The points for each symbol. If every row has room: how often it shows, times what is owned."""
    scoring_keys = [[key for key in SYMBOLS if _scored(board, s, key)] for s in range(board.players)]
    most, lines = max(map(len, scoring_keys)), height // 44
    columns = 2 if most <= 2 * lines else 4
    lines = max(2, math.ceil(most / columns))
    size = min(54, height // lines - 3)
    for index, key in enumerate(scoring_keys[seat]):
        figure = str(_scored(board, seat, key))
        if columns == 2:
            figure = f"{_shown(board, seat, key)} × {scoring.owned(board.seats[seat])[key]} = {figure}"
        left = 632 + index % columns * 528 / columns
        middle = y + (index // columns - (lines - 1) / 2) * height / lines
        canvas.piece(symbol(key, size), left + size / 2, middle, key, on=row)
        canvas.text(figure, left + size + 4, middle, 38, align="left", room=528 / columns - size - 8, on=row)


def _standing(canvas: Canvas, scene: Scene[View], standing: scoring.Standing, top: int, height: int) -> None:
    seat, won = standing.seat, standing.place == 1
    row = canvas.piece(standing_plate(height, won), WIDTH / 2, top + height / 2, "standing")
    y = top + 31
    canvas.piece(seat_emblem(seat, 50), 72, y, f"seat {seat}", on=row)
    score = canvas.text(str(standing.score), 1150, y + 2, 56, align="right", heavy=True, on=row)
    note = canvas.text(_note(standing, scene.tr), score.box.left - 24, y, colour=MUTED, align="right", on=row)
    name = seat_name(scene.names, seat, scene.tr, note.box.left - 180)
    label = canvas.text(name, 106, y, 40, align="left", heavy=True, room=note.box.left - 180, on=row)
    if won:
        canvas.piece(sprite(crown, 44), label.box.right + 32, y - 2, "crown", on=row)
    board, body = scene.view.board, height - 72
    _hand(canvas, board.hands[seat], top + 62 + body / 2, body, row)
    _sources(canvas, board, seat, top + 50 + body / 2, body - 24, row)
    bar = score_bar(_shares(board, standing), scoring.standings(board)[0].score, 520)
    canvas.piece(bar, 892, top + height - 20, "bar", on=row)


def _race(canvas: Canvas, scene: Scene[View], history: Sequence[View], top: int) -> None:
    board, tr = scene.view.board, scene.tr
    moments = [view.board for view in history] or [board]
    if gold_decides(board.edition, board.ending):
        title = tr("Steps climbed, day by day")
        race = [[player.climbed for player in moment.seats] for moment in moments]
    else:
        title = tr("Points for the final hands, day by day")
        race = [[*map(scoring.points, moment.seats, board.hands)] for moment in moments]
    draw_race(canvas, title, race, [moment.day for moment in moments], top, TALLEST - 20 - top)


def draw_result(scene: Scene[View], history: Sequence[View]) -> Canvas:
    board, tr = scene.view.board, scene.tr
    canvas = Canvas(backdrop(landscape.land, TALLEST))
    standings = scoring.standings(board)
    winners = [standing.seat for standing in standings if standing.place == 1]
    ending = tokens.hidden_city if board.ending == "rescue" else tokens.galleon
    for x in (76, WIDTH - 76):
        canvas.piece(sprite(ending, 104), x, 62, ending.__name__)
    canvas.label(headline(tr, scene.names, winners), WIDTH / 2, 62, 80, room=920)
    canvas.text(_verdict(board, tr), WIDTH / 2, 142, 40, WHITE, room=1140, halo=INK)
    top, height = {2: (330, 280), 3: (240, 256), 4: (190, 210), 5: (176, 188)}[board.players]
    for standing in standings:
        _standing(canvas, scene, standing, top, height)
        top += height + 8
    _race(canvas, scene, history, top)
    return canvas
