"""The main picture."""

from chasqui.render.art.canvas import TALLEST, WIDTH, Canvas
from chasqui.render.art.colour import INK, PAPER, WHITE, fade
from chasqui.render.art.pen import backdrop, sprite
from chasqui.render.art.plates import plate
from chasqui.render.art.seats import seat_mark, seat_name
from chasqui.render.art.text import fit, width_of
from chasqui.render.contract import Scene
from chasqui.render.hawaii.art import scenery, symbols
from chasqui.render.hawaii.art.cards import draw_cards
from chasqui.render.hawaii.art.island import draw_island
from chasqui.render.hawaii.art.last_move import LastMove, last_move
from chasqui.render.hawaii.art.parts import mark_last, tag
from engine.hawaii.state import Board, View

_Y = 48


def _turn(canvas: Canvas, scene: Scene[View]) -> None:
    board, tr = scene.view.board, scene.tr
    if not board.to_act:
        canvas.text(tr("Game over"), 30, _Y, 54, WHITE, align="left", room=780, heavy=True, halo=INK)
        return
    seat = board.to_act[0]
    # The name gives way, never the rest of the sentence.
    room = 740 - width_of(tr("{name} to move", name="x"), 40, True)
    name, _ = fit(seat_name(scene.names, seat, tr), 40, room, True, smallest=40)
    canvas.piece(seat_mark(seat, 76), 54, _Y, f"seat {seat}")
    canvas.text(
        tr("{name} to move", name=name), 102, _Y, 54, WHITE, align="left", room=750, heavy=True, halo=INK
    )


def _round(canvas: Canvas, scene: Scene[View], last: LastMove) -> None:
    board = scene.view.board
    sign = canvas.piece(plate(310, 62, fade("#b9773a", "#8a5226"), "#5c3416", 16), 1030, _Y - 4, "round")
    text = scene.tr("Round {n} of {last}", n=board.round, last=len(board.edition.rounds))
    canvas.text(text, 1030, _Y - 4, 40, PAPER, room=284, heavy=True, on=sign)
    if last.new_round:
        mark_last(canvas, "round", 1030, _Y - 4, (312, 64), 18)


def _shield(canvas: Canvas, board: Board) -> None:
    """The round's shield, and the bonuses for beating it."""
    shield = canvas.piece(sprite(symbols.shield, 116, True), 1086, 142, "shield")
    canvas.text(str(board.this_round.shield), 1086, 140, 50, WHITE, heavy=True, on=shield)
    tag(canvas, "points", "·".join(map(str, board.this_round.bonus)), 1086, 228)


def draw_board(scene: Scene[View]) -> Canvas:
    board, last = scene.view.board, last_move(scene.last)
    canvas = Canvas(backdrop(scenery.island, WIDTH, TALLEST, board.edition.links))
    _turn(canvas, scene)
    _round(canvas, scene, last)
    _shield(canvas, board)
    draw_island(canvas, board, last, scene.tr)
    draw_cards(canvas, scene, last)
    return canvas
