"""Small pieces that the board and the close-up share."""

from engine.hawaii.components import Token
from render.art.canvas import PIECE, Canvas, Item
from render.art.colour import INK, PAPER, WHITE
from render.art.pen import fitted
from render.art.plates import plate
from render.art.text import width_of
from render.hawaii.art import symbols
from render.hawaii.art.icons import icon

TOKEN = 66
WALKING = "#14506b"


def price_token(canvas: Canvas, token: Token, x: float, y: float, on: Item | None = None) -> Item:
    name = f"token {token.value} spear" if token.spear else f"token {token.value}"
    disc = canvas.piece(fitted(symbols.token, TOKEN, token.spear), x, y, name, on=on)
    size, colour = (48, WHITE) if token.spear else (52, INK)
    canvas.text(str(token.value), x, y - 2, size, colour, heavy=True, on=disc)
    return disc


def fish_token(canvas: Canvas, token: Token, x: float, y: float, on: Item | None = None) -> Item:
    fish = canvas.piece(icon("fish", PIECE + 10), x, y, f"fish {token.fish}", on=on)
    canvas.text(str(token.fish), x - 3, y + 3, 40, heavy=True, on=fish)
    return fish


def counter(
    canvas: Canvas, key: str, text: str, x: float, y: float, size: int, on: Item | None, colour: str = INK
) -> Item:
    """A sign and its number, from x rightwards."""
    canvas.sign(icon(key, size - 2), x + size / 2, y, key, on=on)
    return canvas.text(text, x + size + 2, y, size, colour, align="left", heavy=True, on=on)


def tag(canvas: Canvas, key: str, text: str, x: float, y: float, size: int = 42) -> None:
    """A counter on a small plate of its own, with its middle at (x, y). What costs feet is dark."""
    width = width_of(text, size, True) + size + 20
    fill, edge, ink = (WALKING, WHITE, WHITE) if key == "feet" else (PAPER, INK, INK)
    ground = canvas.sign(plate(width, size + 12, fill, edge, 24, 2), x, y, f"{key} {text}")
    counter(canvas, key, text, x - width / 2 + 6, y, size, ground, ink)
