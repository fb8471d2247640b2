"""Two players' results side by side, source by source."""

from collections.abc import Sequence

from engine.contract import View
from engine.games import game_named
from render import games
from render.art.canvas import WIDTH, Canvas
from render.art.colour import INK, MUTED, darker, fade
from render.art.names import seat_name
from render.art.pen import sprite
from render.art.plates import plate
from render.art.result import crown
from render.art.seats import SEATS, seat_emblem
from render.art.sheets import sheet
from render.coach import Source
from render.i18n.catalogue import Translator, translator

_TOP, _ROW, _BAR = 150, 104, 38
_LEFT, _LONGEST = 520, 540


def _rows(tr: Translator, key: str, final: View, seats: Sequence[int]) -> list[tuple[Source, Source]]:
    """Without the sources from which neither had anything."""
    first, second = (games.coach(key, tr).sources(final, seat) for seat in seats)
    return [pair for pair in zip(first, second, strict=True) if pair[0].amount or pair[1].amount]


def in_words(tr: Translator, key: str, final: View, seats: Sequence[int], names: Sequence[str]) -> str:
    figures = (f"{ours.label} {ours.amount}:{theirs.amount}" for ours, theirs in _rows(tr, key, final, seats))
    return tr(
        "{name} against {other}: {figures}.",
        name=names[seats[0]],
        other=names[seats[1]],
        figures=", ".join(figures),
    )


def side_by_side(key: str, final: View, seats: Sequence[int], names: Sequence[str], language: str) -> Canvas:
    tr, result = translator(language), game_named(key).result(final)
    rows, add_up = _rows(tr, key, final, seats), games.coach(key, tr).sources_add_up
    canvas = sheet(_TOP + _ROW * len(rows) + 24)
    for seat, left in zip(seats, (20, 610), strict=True):
        head = canvas.piece(plate(570, 110), left + 285, 74, "player")
        canvas.piece(seat_emblem(seat, 72), left + 54, 74, f"seat {seat}", on=head)
        name = canvas.text(
            seat_name(names, seat, tr, 250), left + 104, 74, 42, align="left", room=250, on=head
        )
        canvas.text(
            str(result.scores[seat]), left + 548, 74, 60, align="right", heavy=True, room=120, on=head
        )
        if seat in result.winners:
            canvas.piece(sprite(crown, 48), name.box.right + 34, 70, "crown", on=head)
    widest = max(rows, key=lambda pair: pair[0].amount - pair[1].amount, default=None)
    for index, pair in enumerate(rows):
        y = _TOP + _ROW * (index + 0.5)
        if add_up and pair is widest:
            canvas.decorate(plate(1160, _ROW - 2, fade("#fff6cf", "#ffe9a6"), "#c9521a"), WIDTH / 2, y)
        canvas.piece(pair[0].icon(72), 80, y, pair[0].label)
        canvas.text(pair[0].label, 134, y, 40, align="left", room=_LEFT - 196)
        most = max(each.amount for row in (rows if add_up else [pair]) for each in row)
        for seat, source, middle in zip(seats, pair, (y - 22, y + 22), strict=True):
            length, colour = round(_LONGEST * source.amount / most / 2) * 2, SEATS[seat].colour
            canvas.decorate(seat_emblem(seat, _BAR), _LEFT - 28, middle)
            if length:
                bar = plate(max(length, 16), _BAR, colour, darker(colour, 0.55), radius=6)
                canvas.decorate(bar, _LEFT + bar.width / 2, middle)
            canvas.text(
                str(source.amount),
                _LEFT + length + 20,
                middle,
                38,
                INK if length else MUTED,
                align="left",
                heavy=True,
            )
    return canvas
