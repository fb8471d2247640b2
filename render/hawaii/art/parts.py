"""Small pieces that the board and the close-up share."""

from PIL import Image

from chasqui.render.art.canvas import Canvas, Item
from chasqui.render.art.colour import INK, PAPER, WHITE
from chasqui.render.art.pen import Pen, panel, sprite
from chasqui.render.art.plates import plate
from chasqui.render.art.shapes import rect
from chasqui.render.art.text import SMALLEST, width_of
from chasqui.render.hawaii.art import symbols
from chasqui.render.hawaii.art.icons import icon
from engine.hawaii.components import Token

TOKEN = 64
LAST_MOVE = "#ff2d95"
WALKING = "#14506b"
MUTED = "#77624e"


def _ring(pen: Pen, width: int, height: int, radius: int) -> None:
    outline = rect(8, 8, width - 8, height - 8, radius)
    thin = min(width, height) < 70
    pen.shape(outline, None, WHITE, 7 if thin else 13)
    pen.shape(outline, None, LAST_MOVE, 4 if thin else 7)


def ring(width: int, height: int, radius: int) -> Image.Image:
    """The mark of the last move."""
    return panel(_ring, width + 16, height + 16, radius)


def mark_last(canvas: Canvas, name: str, x: float, y: float, size: tuple[int, int], radius: int) -> None:
    canvas.highlight(ring(*size, radius), x, y, name)


def price_token(canvas: Canvas, token: Token, x: float, y: float, on: Item | None = None) -> None:
    name = f"token {token.value}" + " spear" * token.spear
    disc = canvas.piece(sprite(symbols.token, TOKEN, token.spear), x, y, name, on=on)
    size, colour = (37, WHITE) if token.spear else (41, INK)
    canvas.text(str(token.value), x, y - 1, size, colour, heavy=True, on=disc)


def fish_token(canvas: Canvas, token: Token, x: float, y: float, on: Item | None = None) -> None:
    fish = canvas.piece(icon("fish", 70), x, y, f"fish {token.fish}", on=on)
    canvas.text(str(token.fish), x - 2, y, 36, heavy=True, on=fish)


def counter(
    canvas: Canvas, key: str, text: str, x: float, y: float, size: int, on: Item | None, colour: str = INK
) -> Item:
    """An icon and its number, from x rightwards."""
    canvas.piece(icon(key, size + 1), x + size / 2, y, key, on=on)
    return canvas.text(text, x + size + 2, y, size, colour, align="left", heavy=True, on=on)


def tag(canvas: Canvas, key: str, text: str, x: float, y: float) -> None:
    """A counter on a small plate of its own, with its middle at (x, y). What costs feet is dark."""
    width = width_of(text, 35, True) + 56
    fill, edge, ink = (WALKING, WHITE, WHITE) if key == "feet" else (PAPER, INK, INK)
    ground = canvas.piece(plate(width, 48, fill, edge, 24, 2), x, y, f"{key} {text}")
    counter(canvas, key, text, x - width / 2 + 7, y, 35, ground, ink)


def label(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    room: float,
    align: str = "centre",
    over: Item | None = None,
) -> Item:
    """Lettering straight on the landscape."""
    return canvas.text(text, x, y, SMALLEST, WHITE, align=align, room=room, heavy=True, halo=INK, over=over)
