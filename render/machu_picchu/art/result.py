"""The end: every hand, what each symbol scored, and how the race went."""

from collections.abc import Sequence

from engine.machu_picchu import scoring
from engine.machu_picchu.edition import Card
from engine.machu_picchu.names import SYMBOLS, Symbol
from engine.machu_picchu.state import MachuBoard, MachuView
from render.catalogue import Translator
from render.contract import Scene
from render.kit import result as kit
from render.kit.canvas import TALLEST, WIDTH, Canvas, Item
from render.kit.colour import GOLD, INK, PAPER, WHITE, fade, lit, mix
from render.kit.pen import Pen, backdrop, panel, sprite
from render.kit.plates import plate
from render.kit.seats import seat_mark, seat_name
from render.kit.shapes import rect
from render.machu_picchu.art import landscape, tokens
from render.machu_picchu.art.palette import COCHINEAL, MUTED, SYMBOL_COLOURS
from render.machu_picchu.art.rebus import Icon, icon, rebus
from render.machu_picchu.art.symbols import draw_symbol, symbol
from render.machu_picchu.words import terms

_INNER = WIDTH - 60
_HAND = 1104


def _by_gold(board: MachuBoard) -> bool:
    """Whether gold alone decided the game."""
    return board.ending == "conquest" and not board.edition.conquest.gold_factors


def _verdict(board: MachuBoard, tr: Translator) -> str:
    if board.ending == "rescue":
        return tr("Rescue: the city stays hidden, and most points win")
    if _by_gold(board):
        return tr("Conquest: the Spanish arrive, and most gold wins")
    return tr("Conquest: the Spanish arrive, and gold multiplies points")


def _note(standing: scoring.Standing, tr: Translator) -> str:
    points = terms.amount(tr, "points", standing.points)
    factor = f" × {standing.factor}" if standing.factor > 1 else ""
    return f"{points}{factor} · {terms.amount(tr, 'gold', standing.gold)}"


def _scored(board: MachuBoard, seat: int, key: Symbol) -> int:
    shown = sum(card.symbols.count(key) for card in board.hands[seat])
    return shown * scoring.owned(board.seats[seat])[key]


def _outcome(scene: Scene[MachuView], history: Sequence[MachuView]) -> kit.Outcome:
    board, tr = scene.view.board, scene.tr
    seats, standings = range(board.players), sorted(scoring.standings(board))
    moments = [view.board for view in history] or [board]
    if _by_gold(board):
        title = tr("Steps climbed, day by day")
        race = [[player.climbed for player in moment.seats] for moment in moments]
    else:
        title = tr("What the final hands were worth, day by day")
        race = [[scoring.points(moment.seats[s], board.hands[s]) for s in seats] for moment in moments]
    days = [moment.day for moment in moments]
    sources = [
        kit.Source(
            terms.name(tr, key), symbol(key, 44), SYMBOL_COLOURS[key], [_scored(board, s, key) for s in seats]
        )
        for key in SYMBOLS
    ]
    return kit.Outcome(
        scenery=landscape.valley,
        subtitle=_verdict(board, tr),
        winners=[standing.seat for standing in standings if standing.place == 1],
        scores=[standing.score for standing in standings],
        sources=sources,
        race_title=title,
        race=race,
        stages=[(days.index(day), str(day)) for day in dict.fromkeys(days)],
        notes=[_note(standing, tr) for standing in standings],
    )


def _face(pen: Pen, width: int, height: int, symbols: tuple[Symbol, Symbol]) -> None:
    """Two symbols over a strip of gold. In a large hand the cards are narrow, and the symbols staggered."""
    outline = rect(2, 2, width - 2, height - 2, 9)
    pen.shape(outline, WHITE)
    with pen.inside(outline):
        pen.shape(rect(0, height - 32, width, height), lit(GOLD))
    pen.shape(outline, None, COCHINEAL, 3)
    room = height - 40
    size = min(room, max((width - 10) / 2, min(width - 8, room / 2)))
    for index, key in enumerate(symbols):
        side = index - 0.5
        x = width / 2 + side * min(size, width - 8 - size)
        y = 5 + room / 2 + (side * (room - size) if 2 * size < room + 8 or 2 * size > width - 8 else 0)
        with pen.at(x - size / 2, y - size / 2, size / 100):
            draw_symbol(pen, key)


def _hand(canvas: Canvas, hand: Sequence[Card], y: float, height: int, row: Item) -> None:
    step = min(height * 5 // 4, _HAND // max(1, len(hand)))
    for index, card in enumerate(hand):
        x = 48 + step * (index + 0.5)
        face = canvas.piece(
            panel(_face, step - 2, height, card.symbols), x, y, "-".join(card.symbols), on=row
        )
        if step >= (28 if card.gold < 10 else 48):
            figure = [str(card.gold), Icon(tokens.gold)] if step > 76 else [str(card.gold)]
            rebus(canvas, figure, x, y + height / 2 - 18, step, 24, face)


def _standing(
    canvas: Canvas, scene: Scene[MachuView], outcome: kit.Outcome, seat: int, top: int, height: int
) -> None:
    won = seat in outcome.winners
    fill, outline = (fade("#fff6cf", "#ffe391"), "#c98a12") if won else (PAPER, None)
    row = canvas.piece(plate(_INNER, height, fill, outline), WIDTH / 2, top + height / 2, "standing")
    y = top + 31
    canvas.piece(seat_mark(seat, 50), 72, y, f"seat {seat}", on=row)
    score = canvas.text(str(outcome.scores[seat]), 1150, y + 2, 56, align="right", heavy=True, on=row)
    note = canvas.text(outcome.notes[seat], score.box.left - 24, y, colour=MUTED, align="right", on=row)
    name = seat_name(scene.names, seat, scene.tr)
    label = canvas.text(name, 106, y, 40, align="left", heavy=True, room=note.box.left - 180, on=row)
    if won:
        canvas.piece(sprite(kit.crown, 44), label.box.right + 32, y - 2, "crown", on=row)
    cards = height - 110
    _hand(canvas, scene.view.board.hands[seat], top + 60 + cards / 2, cards, row)
    for index, (key, source) in enumerate(zip(SYMBOLS, outcome.sources, strict=True)):
        points = source.points[seat]
        colour = INK if points else mix(MUTED, PAPER, 0.35)
        rebus(canvas, [icon(key), str(points)], 110 + index * 140, top + height - 26, 130, 40, row, colour)


def draw_result(scene: Scene[MachuView], history: Sequence[MachuView]) -> Canvas:
    board, tr, outcome = scene.view.board, scene.tr, _outcome(scene, history)
    canvas = Canvas(backdrop(outcome.scenery, WIDTH, TALLEST))
    names = [seat_name(scene.names, seat, tr) for seat in range(board.players)]
    ending = tokens.hidden_city if board.ending == "rescue" else tokens.galleon
    for x in (76, WIDTH - 76):
        canvas.piece(sprite(ending, 104), x, 62, ending.__name__)
    canvas.text(kit.headline(outcome, names, tr), WIDTH / 2, 62, 80, WHITE, room=920, heavy=True, halo=INK)
    canvas.text(outcome.subtitle, WIDTH / 2, 142, 40, WHITE, room=1140, halo=INK)
    top, height = {2: (300, 250), 3: (240, 230), 4: (190, 210), 5: (176, 188)}[board.players]
    for standing in scoring.standings(board):
        _standing(canvas, scene, outcome, standing.seat, top, height)
        top += height + 8
    height = TALLEST - 20 - top
    kit.draw_race(canvas, outcome, canvas.piece(plate(_INNER, height), WIDTH / 2, top + height / 2, "race"))
    return canvas
