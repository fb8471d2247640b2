"""The end: each score by source, and how the race went."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from engine.hawaii.rules.scoring import Score, places, score, winners
from engine.hawaii.state import Board, View
from render.art.canvas import TALLEST, WIDTH, Canvas
from render.art.colour import INK, MUTED, PAPER, WHITE, mix
from render.art.names import seat_name
from render.art.pen import backdrop, sprite
from render.art.plates import plate
from render.art.result import INNER, crown, draw_race, headline, score_bar, standing_plate
from render.art.seats import seat_emblem
from render.art.text import SMALLEST, width_of
from render.contract import Scene
from render.hawaii.art import scenery
from render.hawaii.art.icons import icon
from render.i18n.catalogue import Translator, tr_later

_ROW = 124


class _Source(NamedTuple):
    label: str
    icon: str
    colour: str
    parts: tuple[str, ...]
    """The engine's sources that are shown together under it."""

    def points(self, scored: Score) -> int:
        return sum(scored.sources[part] for part in self.parts)


SOURCES = (
    _Source(tr_later("Round bonuses"), "shield", "#d9532f", ("bonus", "order")),
    _Source(tr_later("Spears"), "spears", "#7a4a26", ("spears",)),
    _Source(tr_later("Sailing"), "boat", "#2a9fd0", ("sailing",)),
    _Source(tr_later("Kahunas"), "kahuna", "#f5b52a", ("kahunas",)),
    _Source(tr_later("Hula dancers"), "hula", "#f0609a", ("hula",)),
    _Source(tr_later("Irrigation"), "irrigation", "#2fbfa8", ("irrigation",)),
    _Source(tr_later("Long huts"), "long-hut", "#8fa832", ("long-huts",)),
    _Source(tr_later("Gods"), "kanaloa", "#8f55c8", ("lono", "laka", "kanaloa")),
)


def _row(canvas: Canvas, scene: Scene[View], scores: Sequence[Score], seat: int, y: float) -> None:
    tr, won = scene.tr, seat in winners(scene.view.board)
    row = canvas.piece(standing_plate(_ROW - 8, won), WIDTH / 2, y, "standing")
    canvas.piece(seat_emblem(seat, 76), 84, y, f"seat {seat}", on=row)
    canvas.text(str(scores[seat].total), 1096, y, 66, heavy=True, room=126, on=row)
    name = seat_name(scene.names, seat, tr, 680)
    label = canvas.text(name, 138, y - 30, 35, align="left", heavy=True, room=804, on=row)
    if won:
        canvas.piece(sprite(crown, 44), label.box.right + 32, y - 33, "crown", on=row)
    shares = [(source.colour, source.points(scores[seat])) for source in SOURCES]
    canvas.piece(score_bar(shares, max(each.total for each in scores), 876), 576, y, "bar", on=row)
    for index, source in enumerate(SOURCES):
        x, points = 138 + index * 890 / len(SOURCES), source.points(scores[seat])
        canvas.piece(icon(source.icon, 46), x + 22, y + 33, tr(source.label), on=row)
        colour = INK if points else mix(MUTED, PAPER, 0.35)
        canvas.text(str(points), x + 49, y + 33, colour=colour, align="left", on=row)


def _legend(canvas: Canvas, tr: Translator, top: float) -> float:
    columns = 4 if max(width_of(tr(source.label), SMALLEST) for source in SOURCES) < 185 else 3
    height = math.ceil(len(SOURCES) / columns) * 50 + 16
    card = canvas.piece(plate(INNER, height), WIDTH / 2, top + height / 2, "legend")
    step = (INNER - 24) / columns
    for index, source in enumerate(SOURCES):
        x, y = 48 + index % columns * step, top + 33 + index // columns * 50
        canvas.decorate(plate(14, 34, source.colour, radius=7), x + 7, y)
        canvas.piece(icon(source.icon, 46), x + 46, y, tr(source.label), on=card)
        canvas.text(tr(source.label), x + 78, y, align="left", room=step - 84, on=card)
    return top + height


def _leads(board: Board) -> list[float]:
    """Had the game ended here. Plain scores rise together, and their lines would hide one another."""
    totals = [score(board.edition, realm).total for realm in board.realms]
    return [total - fmean(totals) for total in totals]


def draw_result(scene: Scene[View], history: Sequence[View]) -> Canvas:
    board, tr = scene.view.board, scene.tr
    canvas = Canvas(backdrop(scenery.sunset, TALLEST))
    canvas.label(headline(tr, scene.names, winners(board)), WIDTH / 2, 82, 84, room=1100)
    canvas.text(tr("Hawaii"), WIDTH / 2, 166, 40, WHITE, room=1100, halo=INK)
    scores = [score(board.edition, realm) for realm in board.realms]
    top = 222 if board.players > 3 else 300
    for seat in sorted(range(board.players), key=places(board).__getitem__):
        _row(canvas, scene, scores, seat, top + _ROW / 2)
        top += _ROW
    bottom = _legend(canvas, tr, top + 6) + 12
    boards = [view.board for view in history[: -1 : board.players]] + [board]
    title, rounds = tr("Points ahead of the average, round by round"), [past.round for past in boards]
    draw_race(canvas, title, [*map(_leads, boards)], rounds, bottom, round(TALLEST - 26 - bottom) // 2 * 2)
    return canvas
