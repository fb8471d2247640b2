"""In a private picture: one player's sacrifice cards, and what they score if the game ends now."""

from collections.abc import Sequence

from engine.machu_picchu.components import SYMBOLS
from engine.machu_picchu.edition import Card
from engine.machu_picchu.rules import scoring
from render.art.canvas import PIECE, WIDTH, Canvas, Item
from render.art.colour import WHITE
from render.art.plates import plate
from render.machu_picchu.art.outlook import Outlook
from render.machu_picchu.art.rebus import Part, icon, rebus
from render.machu_picchu.words import terms

ROW = 80
BESIDE_THE_SCORE = 5
"""The cards that the first row holds."""
_LEFT, _RIGHT, _CARD = 370, WIDTH - 14, 163


def _cards(canvas: Canvas, cards: Sequence[Card], left: int, y: float, strip: Item) -> None:
    step = min(_CARD, (_RIGHT - left) // max(1, len(cards)))
    for index, card in enumerate(cards):
        x = left + step * (index + 0.5)
        face = canvas.piece(plate(step - 3, 72, radius=10), x, y, "-".join(card.symbols), on=strip)
        parts: list[Part] = [*map(icon, card.symbols), str(card.gold)]
        rebus(canvas, parts, x, y, step - 4, PIECE, face, "#9a6408", 40)


def draw_hand(canvas: Canvas, outlook: Outlook, hand: Sequence[Card], top: int, rows: int) -> None:
    """Where the cards do not fit, it counts their symbols."""
    tr, y = outlook.tr, top + ROW / 2
    strip = canvas.piece(
        plate(WIDTH - 20, ROW * rows, "#2b2450", radius=20), WIDTH / 2, top + ROW * rows / 2, "hand"
    )
    canvas.parts["hand"] = strip.box
    # At a summit, the cards that must still go back add nothing.
    best = scoring.prospects(outlook.board, outlook.seat, hand)
    points, gold = terms.amount(tr, "points", best.points), terms.amount(tr, "gold", best.gold)
    for ending, worth, offset in (("rescue", points, -19), ("conquest", gold, 18)):
        line = f"{terms.ending_name(tr, ending)}: {worth}"
        canvas.text(line, 22, y + offset, 36, WHITE, align="left", room=_LEFT - 24, heavy=True, on=strip)
    if rows > 1 or len(hand) <= BESIDE_THE_SCORE:
        _cards(canvas, hand[:BESIDE_THE_SCORE], _LEFT, y, strip)
        _cards(canvas, hand[BESIDE_THE_SCORE:], 16, y + ROW, strip)
        return
    tally: list[Part] = []
    for symbol in SYMBOLS:
        if count := sum(card.symbols.count(symbol) for card in hand):
            tally += [str(count), icon(symbol)]
    rebus(canvas, tally, (_LEFT + _RIGHT) / 2, y, _RIGHT - _LEFT, PIECE, strip, WHITE, 46)
