"""Above the city: whose turn it is, the race between the endings, the moon tiles and the trail."""

from collections.abc import Sequence

from chasqui.render.art.canvas import WIDTH, Canvas, Item
from chasqui.render.art.colour import GOLD, INK, PAPER, WHITE, fade, lit
from chasqui.render.art.pen import Drawing, Pen, panel, sprite
from chasqui.render.art.plates import plate
from chasqui.render.art.seats import SEATS, seat_mark, seat_name
from chasqui.render.art.shapes import ellipse, rect, star
from chasqui.render.art.text import fit, width_of
from chasqui.render.contract import Scene
from chasqui.render.machu_picchu.art import landscape, tokens
from chasqui.render.machu_picchu.art.palette import SYMBOL_COLOURS
from chasqui.render.machu_picchu.art.rebus import counted, icon, rebus
from chasqui.render.machu_picchu.words.terms import ending_name
from engine.machu_picchu.components import PRIESTS
from engine.machu_picchu.edition import MoonTile
from engine.machu_picchu.events import Climbed, Rested
from engine.machu_picchu.rules import queries
from engine.machu_picchu.state import Board, View

_LEFT = 640
"""The width of the banner, and of the row of moon tiles."""
_MOON_Y = 126
_RUNNER_SIZES = {1: 52, 2: 48, 3: 44, 4: 40, 5: 36}


def _call(scene: Scene[View], name: str) -> str:
    board, tr = scene.view.board, scene.tr
    if board.phase == "placing":
        return tr("{name} places an Inca", name=name)
    if board.to_act[0] != board.active or board.phase != "before-move":
        return tr("{name} must answer", name=name)
    return tr("{name} to move", name=name)


def _banner(canvas: Canvas, scene: Scene[View]) -> None:
    board, tr, x, y = scene.view.board, scene.tr, 10 + _LEFT / 2, 42
    if not board.to_act:
        assert board.ending is not None
        banner = canvas.piece(plate(_LEFT, 64, lit(GOLD), INK, 32), x, y, "banner")
        over = tr("Game over: {ending}", ending=ending_name(tr, board.ending))
        canvas.text(over, x, y, 42, room=_LEFT - 40, heavy=True, on=banner)
        return
    seat = board.to_act[0]
    banner = canvas.piece(plate(_LEFT, 64, SEATS[seat].colour, WHITE, 32), x, y, "banner")
    canvas.piece(seat_mark(seat, 54), 48, y, f"seat {seat} to act", on=banner)
    room = _LEFT - 100
    name, _ = fit(
        seat_name(scene.names, seat, tr), 33, room - width_of(_call(scene, ""), 33, True) - 24, True
    )
    canvas.text(
        _call(scene, name), 84, y, 44, SEATS[seat].ink, align="left", room=room, heavy=True, on=banner
    )


def _countdown(pen: Pen, width: int, height: int, pips: tuple[str | None, ...]) -> None:
    """A pip for each day or card. Those that are gone have no colour."""
    step = width / len(pips)
    for index, colour in enumerate(pips):
        left, right = (index + 0.1) * step, (index + 0.9) * step
        if colour:
            pen.shape(rect(left, 2, right, height - 2, 5), lit(colour), INK, min(2, step / 8))
        else:
            pen.shape(rect(left, height / 2 - 4, right, height / 2 + 4, 4), "#cdbfa5")


def _lane(canvas: Canvas, card: Item, y: float, pips: Sequence[str | None], end: Drawing) -> None:
    canvas.piece(panel(_countdown, 210, 34, tuple(pips)), 1020, y, "countdown", on=card)
    canvas.piece(sprite(end, 54), 1156, y, end.__name__, on=card)


def _race(canvas: Canvas, scene: Scene[View]) -> None:
    board, tr = scene.view.board, scene.tr
    edition, last = board.edition, board.edition.days.last
    card = canvas.piece(plate(528, 120, PAPER, INK, 22, 2), 926, 70, "race")
    days = [
        None if day < board.day else GOLD if day == board.day else "#6f7fc4" for day in range(1, last + 1)
    ]
    today = tr("Day {day} of {last}", day=board.day, last=last)
    canvas.text(today, 792, 42, 40, room=234, heavy=True, on=card)
    _lane(canvas, card, 42, days, tokens.galleon)
    left: list[str | None] = [SYMBOL_COLOURS[kind] for kind in PRIESTS for _ in range(board.for_sale[kind])]
    gone: list[str | None] = [None] * (sum(len(row.steps) for row in edition.priests.values()) - len(left))
    label = tr.plural("{n} left", "{n} left", queries.priests_left(board))
    rebus(canvas, [*map(icon, PRIESTS), label], 791, 98, 246, 36, card, type_size=36)
    _lane(canvas, card, 98, gone + left, tokens.hidden_city)


def _night_tile(pen: Pen, width: int, height: int, roomy: bool) -> None:
    outline = rect(1, 1, width - 1, height - 1, 20)
    pen.shape(outline, fade("#232766", "#4a52a8"))
    if roomy:
        with pen.at(4, 5, 0.22):
            tokens.crescent(pen)
        for x, y in ((width - 12, 13), (11, height - 18), (width - 10, height - 26)):
            pen.shape(star(x, y, 4.5, 1.4, 4), "#fff6d0")
    pen.shape(outline, None, "#dfe3ff", 2)


def moon_tile(canvas: Canvas, tile: MoonTile, x: float, y: float, width: int, on: Item | None = None) -> None:
    gifts = counted(tile.goods, tile.steps)
    ground = panel(_night_tile, width, 82, len(gifts) < 2)
    item = canvas.piece(ground, x, y, f"moon tile {tile.name}", on=on)
    if len(gifts) == 1:
        figure, thing = gifts[0]
        lines, size = ([[thing]], 54) if figure == "1" else ([[thing], [figure]], 44)
    elif len(gifts) == 2:
        lines, size = gifts, 34
    else:
        lines = [[part for gift in half for part in gift if part != "1"] for half in (gifts[:2], gifts[2:])]
        size = 34
    for index, parts in enumerate(lines):
        offset = (index - (len(lines) - 1) / 2) * 37 + (3 if size == 44 else 0)
        rebus(canvas, parts, x, y + offset, width - 6, size, item, WHITE)


def _moon(canvas: Canvas, scene: Scene[View]) -> None:
    board = scene.view.board
    tiles = board.edition.moon.tiles
    holders = {tile: seat for seat, player in enumerate(board.seats) for tile in player.tiles}
    fresh = {event.tile for event in scene.last if isinstance(event, Rested)}
    step = min(80, _LEFT // (len(tiles) + 1))
    for index, tile in enumerate(tiles):
        x = 10 + step * (index + 0.5)
        if tile.name in board.moon:
            moon_tile(canvas, tile, x, _MOON_Y, step - 6)
            continue
        if tile in fresh:
            canvas.highlight(plate(step - 2, 86, "#fffbd0", "#e8a012", 22, 4), x, _MOON_Y, "last move")
        slot = canvas.piece(plate(step - 6, 82, "#ffffff70", WHITE, 20, 2), x, _MOON_Y, f"taken {tile.name}")
        things = [gift[1] for gift in counted(tile.goods, tile.steps)]
        rebus(canvas, things, x, _MOON_Y - 21, step - 10, 34, slot)
        if tile.name in holders:
            canvas.piece(seat_mark(holders[tile.name], 42), x, _MOON_Y + 18, "holder", on=slot)
    _sun_disc(canvas, board, 10 + step * (len(tiles) + 0.5), step)


def _sun_disc(canvas: Canvas, board: Board, x: float, size: int) -> None:
    """With its holder or, until it is taken, the number of tiles to go."""
    disc = canvas.piece(sprite(tokens.sun_disc, size + 2), x, _MOON_Y, "sun disc")
    if board.sun_disc is not None:
        canvas.piece(seat_mark(board.sun_disc, 46), x + 16, _MOON_Y + 22, "sun disc holder", over=disc)
    else:
        to_go = board.edition.moon.sun_disc - (len(board.edition.tiles) - len(board.moon))
        canvas.text(str(to_go), x + 24, _MOON_Y + 28, 36, WHITE, heavy=True, halo=INK, over=disc)


def _paving(pen: Pen) -> None:
    pen.shape(ellipse(50, 57, 45, 34), "#6b5d48")
    pen.shape(ellipse(50, 48, 45, 34), fade("#fffaf0", "#dccfb4"), "#54432f", 4)


def draw_trail(canvas: Canvas, scene: Scene[View], runners: Sequence[int]) -> None:
    board = scene.view.board
    summit = board.edition.trail.summit
    spaces = [queries.space(board, seat) for seat in range(board.players)]
    climbers = {event.seat for event in scene.last if isinstance(event, Climbed)}
    # On a long trail the spaces are narrower than a runner, so neighbours share a stack.
    reach = summit / 20
    stacks: dict[int, list[int]] = {}
    for seat in sorted(runners, key=spaces.__getitem__):
        stacks.setdefault(next((s for s in stacks if spaces[seat] - s < reach), spaces[seat]), []).append(
            seat
        )
    for space in range(summit):
        canvas.decorate(sprite(_paving, min(38, 900 // summit)), *landscape.trail_point(space / summit))
    for space in [*(space for space in range(0, summit, 5) if summit - space > reach), summit]:
        x, y = landscape.trail_point(space / summit)
        canvas.decorate(sprite(_paving, 58), x, y)
        if all(abs(space - other) >= reach for other in stacks):
            canvas.text(str(space), x, y - 1, heavy=True)
    x, y = landscape.trail_point(1)
    canvas.piece(sprite(tokens.card_back, 50), x + 54, y - 10, "summit")
    for space, seats in stacks.items():
        x, y = landscape.trail_point(space / summit)
        size = _RUNNER_SIZES[len(seats)]
        top = max(y - 6 - (len(seats) - 1) * size, (176 if x < _LEFT + 40 else 134) + size / 2)
        for index, seat in enumerate(seats):
            if seat in climbers:
                canvas.highlight(sprite(tokens.glow, size * 2, "#fffbe0"), x, top + index * size, "climbed")
        for index, seat in enumerate(seats):
            canvas.piece(seat_mark(seat, size), x, top + index * size, f"runner {seat}")


def draw_sky(canvas: Canvas, scene: Scene[View]) -> None:
    if scene.view.board.sun_disc is not None:
        canvas.decorate(panel(landscape.evening, WIDTH, 330), WIDTH / 2, 165)
    _banner(canvas, scene)
    _race(canvas, scene)
    _moon(canvas, scene)
    draw_trail(canvas, scene, range(scene.view.board.players))
