"""The game's three pictures."""

from engine.machu_picchu.state import View
from render.art.painter import CanvasPainter
from render.machu_picchu.art import board, closeup, focus, result, topics


class MachuPainter(CanvasPainter[View]):
    draw_board = staticmethod(board.draw_board)
    parts_in_focus = staticmethod(focus.parts_in_focus)
    draw_closeup = staticmethod(closeup.draw_closeup)
    draw_result = staticmethod(result.draw_result)
    draw_topic = staticmethod(topics.draw_topic)
    draw_icons = staticmethod(topics.draw_icons)


PAINTER = MachuPainter()
