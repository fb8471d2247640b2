"""The main picture. Its upper leaf is the city; its lower one is the prices and what everyone has."""

from engine.machu_picchu.events import Climbed
from engine.machu_picchu.rules import queries
from engine.machu_picchu.state import PutBack, View
from render.art.canvas import FOLD, WIDTH, Canvas
from render.art.pen import Pen, backdrop, panel
from render.contract import Scene
from render.machu_picchu.art import landscape, purse, standings
from render.machu_picchu.art.city import draw_city
from render.machu_picchu.art.hand import BESIDE_THE_SCORE, ROW, draw_hand
from render.machu_picchu.art.moon import draw_moon
from render.machu_picchu.art.outlook import Outlook
from render.machu_picchu.art.sky import draw_sky
from render.machu_picchu.art.trail import draw_trail

LIFT = 90
"""How much of the landscape's sky is left out."""
_WEAVE, _GAP = 12, 6
_CLOTH = "#6e1736"


def _land(pen: Pen, width: int, height: int) -> None:
    with pen.at(0, -LIFT):
        landscape.land(pen, width, height + LIFT)


def draw_board(scene: Scene[View]) -> Canvas:
    outlook = Outlook(scene)
    board, hand = outlook.board, outlook.hand
    goods = FOLD + _WEAVE + _GAP
    priests = goods + purse.GOODS_HEIGHT + _GAP
    # Whoever must return cards has to see them all, and can buy no priest just then.
    returning = (
        isinstance(queries.question(outlook.before), PutBack) and outlook.seat in outlook.before.to_act
    )
    rows = 0 if hand is None else 2 if returning and len(hand) > BESIDE_THE_SCORE else 1
    cards = priests + (purse.PRIESTS_HEIGHT + _GAP if rows < 2 else 0)
    table = cards + (rows * ROW + _GAP if rows else 0)
    bottom = table + standings.height_of(board.players) + _GAP
    canvas = Canvas.folded(backdrop(_land, FOLD), _CLOTH, bottom - FOLD)
    if outlook.before.sun_disc is not None:
        canvas.decorate(panel(landscape.evening, WIDTH, 330), WIDTH / 2, 165 - LIFT)
    draw_sky(canvas, outlook)
    draw_moon(canvas, outlook)
    climbers = [event.seat for event in outlook.events if isinstance(event, Climbed)]
    draw_trail(canvas, board, range(board.players), climbers, LIFT)
    draw_city(canvas, outlook)
    canvas.decorate(panel(landscape.weave, WIDTH, _WEAVE), WIDTH / 2, FOLD + _WEAVE / 2)
    purse.draw_goods(canvas, outlook, goods)
    if rows < 2:
        purse.draw_priests(canvas, outlook, priests)
    if hand is not None:
        draw_hand(canvas, outlook, hand, cards, rows)
    standings.draw_standings(canvas, outlook, table)
    return canvas
