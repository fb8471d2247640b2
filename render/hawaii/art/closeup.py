"""One player's realm, large."""

from msgspec.structs import asdict

from engine.hawaii.components import GODS
from engine.hawaii.edition import Edition
from engine.hawaii.rules.realm import income, income_of_choice
from engine.hawaii.rules.scoring import score, standings
from engine.hawaii.state import Board, Realm, View
from render.art.canvas import TALLEST, WIDTH, Canvas, Item
from render.art.colour import INK, MUTED, PAPER, WHITE
from render.art.highlights import ring
from render.art.names import seat_name
from render.art.pen import backdrop, faded, panel, sprite
from render.art.plates import plate
from render.art.seats import seat_emblem
from render.contract import Scene
from render.hawaii.art import buildings, scenery
from render.hawaii.art.icons import icon
from render.hawaii.art.outlook import last_move
from render.hawaii.art.parts import counter, fish_token, price_token
from render.hawaii.art.villages import Grid, columns_for, draw_villages
from render.hawaii.words.terms import amount, name
from render.i18n.catalogue import Translator

_TOKENS_IN_A_ROW = 15
_CAPTION = 42
_SEA = 180


def _title(canvas: Canvas, scene: Scene[View], seat: int) -> None:
    board, tr = scene.view.board, scene.tr
    realm = board.realms[seat]
    canvas.piece(seat_emblem(seat, 116), 80, 80, f"seat {seat}")
    canvas.label(seat_name(scene.names, seat, tr, 1010), 154, 56, 68, align="left", room=1010)
    total = score(board.edition, realm).total
    line = amount(tr, "points", total)
    if board.to_act:
        line = tr(
            "{points} so far, {total} if the game ended now",
            points=amount(tr, "points", realm.points),
            total=total,
        )
    canvas.label(line, 156, 126, 38, align="left", room=1010)


def _income(canvas: Canvas, board: Board, realm: Realm, tr: Translator, card: Item) -> None:
    if not board.rounds_left:
        canvas.text(tr("Last round: no more income"), 52, 272, 34, MUTED, align="left", on=card)
        return
    gains = asdict(income(board.edition, realm) + realm.named_income)
    gains["irrigation"] = 0 if realm.named_income.total else income_of_choice(board.edition, realm)
    text = tr("Income from tiles:") if any(gains.values()) else tr("No income from tiles")
    x = canvas.text(text, 52, 272, 34, MUTED, align="left", room=520, on=card).box.right
    for key, gain in gains.items():
        if gain:
            x = counter(canvas, key, f"+{gain}", x + 22, 272, 38, card).box.right


def _tokens(canvas: Canvas, realm: Realm, tr: Translator, card: Item) -> None:
    held = [(price_token, token) for token in realm.tokens] + [(fish_token, token) for token in realm.catch]
    if not held:
        canvas.text(tr("No tokens this round"), 52, 336, 34, MUTED, align="left", on=card)
    columns = max(_TOKENS_IN_A_ROW, (len(held) + 1) // 2)
    for index, (draw, token) in enumerate(held):
        row, column = divmod(index, columns)
        draw(canvas, token, 84 + column * 1102 / columns, 336 + row * 68, card)


def _purse_height(realm: Realm) -> int:
    return 282 if len(realm.tokens) + len(realm.catch) > _TOKENS_IN_A_ROW else 212


def _purse(canvas: Canvas, board: Board, seat: int, tr: Translator) -> None:
    realm, standing = board.realms[seat], next(s for s in standings(board) if s.seat == seat)
    height = _purse_height(realm)
    card = canvas.piece(plate(1152, height), WIDTH / 2, 166 + height / 2, "purse")
    for index, (key, held) in enumerate(asdict(realm.goods).items()):
        counter(canvas, key, str(held), 50 + index * 176, 212, 56, card)
    text = tr("Total {total}, shield {shield}", total=standing.total, shield=standing.shield)
    canvas.piece(icon("shield", 52), 620, 212, "shield", on=card)
    end = canvas.text(text, 656, 212, 42, align="left", room=440, heavy=True, on=card).box.right
    sign = "tick" if standing.rank else "cross"
    canvas.piece(icon(sign, 52), end + 34, 212, sign, on=card)
    _income(canvas, board, realm, tr, card)
    _tokens(canvas, realm, tr, card)


def _grid(edition: Edition, realm: Realm) -> Grid:
    """Every lane in use, and the next one."""
    across = columns_for(edition, realm) + 1.8
    cell = min(120, int(1160 / across))
    rows = min(len(edition.kahunas), max(len(realm.villages), realm.kahunas) + 1)
    top = 166 + _purse_height(realm) + 16 + cell
    cell = min(cell, (TALLEST - _SEA - top) // rows - _CAPTION)
    tops = [top + row * (cell + _CAPTION) for row in range(rows)]
    return Grid(round(WIDTH / 2 + (1 - across / 2) * cell), tops, cell)


def _yet_to_buy(canvas: Canvas, edition: Edition, realm: Realm, grid: Grid) -> None:
    """The ghosts of kahunas, and what each is worth."""
    size = grid.cell * 3 // 4
    for row, (top, kahuna) in enumerate(zip(grid.tops, edition.kahunas, strict=False)):
        if row >= realm.kahunas:
            canvas.decorate(icon("kahuna", size, spent=True), grid.x(0), top + grid.cell - size / 2)
        colour = INK if row < realm.kahunas else "#27602a"
        canvas.text(f"+{kahuna.points}", grid.x(0) - 2, top + grid.cell + 20, colour=colour)


def _captions(canvas: Canvas, edition: Edition, realm: Realm, grid: Grid, tr: Translator) -> None:
    scored = score(edition, realm)
    for n, (village, result, top) in enumerate(
        zip(realm.villages, scored.villages, grid.tops, strict=False), 1
    ):
        length, needed = result.length, scored.length_needed
        if result.counts:
            points = amount(tr, "points", sum(result.sources.values()))
            text = tr("Village {n}: length {length}, {points}", n=n, length=length, points=points)
        else:
            text = tr("Village {n}: length {length} of {needed}", n=n, length=length, needed=needed)
        gods = [name(tr, tile) for tile, _ in village if tile in GODS]
        canvas.label(" · ".join([text, *gods]), grid.left + 16, top + grid.cell + 19, align="left", room=880)


def _boats(canvas: Canvas, board: Board, realm: Realm) -> None:
    ready = list(realm.ready_boats)
    step = min(150, 1170 // len(realm.boats))
    for index, size in enumerate(realm.boats):
        x, at_hand = WIDTH / 2 + (index - (len(realm.boats) - 1) / 2) * step, size in ready
        if at_hand:
            ready.remove(size)
        sail = "#ffb62e" if size == board.edition.boat_sizes[-1] else PAPER
        image = (sprite if at_hand else faded)(buildings.boat, min(128, step - 2), sail)
        boat = canvas.piece(image, x, canvas.image.height - 78, "ready boat" if at_hand else "used boat")
        ink = WHITE if at_hand else "#9db8c8"
        canvas.text(str(size), x, boat.box.bottom - 8, 44, ink, heavy=True, halo=INK, over=boat)


def draw_closeup(scene: Scene[View], seat: int) -> Canvas:
    board = scene.view.board
    edition, realm = board.edition, board.realms[seat]
    grid = _grid(edition, realm)
    height = grid.tops[-1] + grid.cell + _CAPTION + _SEA
    canvas = Canvas(backdrop(scenery.meadow, TALLEST).crop((0, 0, WIDTH, height)))
    canvas.decorate(panel(scenery.strand, WIDTH, 320), WIDTH / 2, height - 160)
    _title(canvas, scene, seat)
    _purse(canvas, board, seat, scene.tr)
    _yet_to_buy(canvas, edition, realm, grid)
    boxes = draw_villages(canvas, edition, realm, grid)
    if built := last_move(scene.last).built_by(seat):
        ring(canvas, "new tile", boxes[built], grid.cell // 4)
    _captions(canvas, edition, realm, grid, scene.tr)
    _boats(canvas, board, realm)
    return canvas
