"""Hawaii's three pictures."""

from engine.hawaii.state import View
from render.art.painter import CanvasPainter
from render.hawaii.art import board, closeup, focus, icons, result, topics


class HawaiiPainter(CanvasPainter[View]):
    draw_board = staticmethod(board.draw_board)
    parts_in_focus = staticmethod(focus.parts_in_focus)
    draw_closeup = staticmethod(closeup.draw_closeup)
    draw_result = staticmethod(result.draw_result)
    draw_topic = staticmethod(topics.draw_topic)
    draw_icons = staticmethod(icons.draw_icons)


PAINTER = HawaiiPainter()
