"""The main picture. Its upper leaf is the island; its lower one is a player's realm and the standings."""

from engine.hawaii.state import Board, View
from render.art.canvas import FOLD, LOWER, Box, Canvas
from render.art.colour import PAPER, WHITE, fade
from render.art.highlights import ring
from render.art.names import seat_name
from render.art.pen import backdrop, sprite
from render.art.plates import plate
from render.art.seats import seat_emblem
from render.art.text import width_of
from render.contract import Scene
from render.hawaii.art import realm, scenery, standings, symbols
from render.hawaii.art.island import draw_island
from render.hawaii.art.outlook import Outlook
from render.hawaii.art.parts import tag
from render.hawaii.art.shore import draw_shore
from render.i18n.catalogue import tr_later

_Y = 42


def _turn(canvas: Canvas, outlook: Outlook) -> None:
    board, tr = outlook.before, outlook.tr
    if not board.to_act or outlook.ended:
        over = tr("Game ended") if outlook.ended else tr("Game over")
        canvas.label(over, 30, _Y, 54, align="left", room=780)
        return
    seat = board.to_act[0]
    # The name gives way, never the rest of the sentence.
    sentence = tr_later("{name} is planning") if outlook.ahead else tr_later("{name} to move")
    name = seat_name(outlook.names, seat, tr, 720 - width_of(tr(sentence, name="x"), 33, True))
    canvas.sign(seat_emblem(seat, 72), 48, _Y, f"seat {seat}")
    call = tr(sentence, name=name)
    canvas.label(call, 94, _Y, 54, align="left", room=760)


def _round(canvas: Canvas, outlook: Outlook) -> None:
    board = outlook.before
    sign = canvas.piece(plate(310, 62, fade("#b9773a", "#8a5226"), "#5c3416", 16), 1034, _Y, "round")
    text = outlook.tr("Round {n} of {last}", n=board.round, last=len(board.edition.rounds))
    canvas.text(text, 1034, _Y, 42, PAPER, room=284, heavy=True, on=sign)
    if outlook.move.new_round:
        ring(canvas, "round", sign.box, 18)


def _shield(canvas: Canvas, board: Board) -> None:
    """The round's shield, and the bonuses for beating it."""
    shield = canvas.piece(sprite(symbols.shield, 120, True), 1092, 140, "shield")
    canvas.text(str(board.this_round.shield), 1092, 138, 54, WHITE, heavy=True, on=shield)
    tag(canvas, "points", "·".join(map(str, board.this_round.bonus)), 1092, 228, 36)
    canvas.parts["shield"] = Box(990, 78, 1194, 260)


def draw_board(scene: Scene[View]) -> Canvas:
    outlook = Outlook(scene)
    table = standings.height_of(outlook.board.players)
    room = LOWER - table - 3 * realm.MARGIN
    height = realm.height_of(outlook, room)
    island = backdrop(scenery.island, FOLD, outlook.board.edition.links)
    canvas = Canvas.folded(island, scenery.DEEP_SEA, height + table + 3 * realm.MARGIN)
    _turn(canvas, outlook)
    _round(canvas, outlook)
    _shield(canvas, outlook.before)
    draw_island(canvas, outlook)
    draw_shore(canvas, outlook)
    realm.draw_realm(canvas, outlook, FOLD + realm.MARGIN, room)
    standings.draw_standings(canvas, outlook, FOLD + height + 2 * realm.MARGIN)
    return canvas
