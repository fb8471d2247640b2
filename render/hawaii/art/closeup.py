"""One player's realm, large."""

from engine.hawaii.pieces import GODS
from engine.hawaii.realm import income, income_of_choice
from engine.hawaii.scoring import score, standings
from engine.hawaii.state import Board, Realm, View
from render.catalogue import Translator
from render.contract import Scene
from render.hawaii.art import buildings, scenery
from render.hawaii.art.icons import icon
from render.hawaii.art.last_move import last_move
from render.hawaii.art.parts import MUTED, counter, fish_token, label, price_token
from render.hawaii.art.villages import Grid, columns_for, draw_villages
from render.hawaii.words.terms import amount, name
from render.kit.canvas import TALLEST, WIDTH, Canvas
from render.kit.colour import INK, PAPER, WHITE
from render.kit.pen import backdrop, faded, sprite
from render.kit.plates import plate
from render.kit.seats import seat_mark, seat_name

_TOKENS_IN_A_ROW = 15


def _title(canvas: Canvas, scene: Scene[View], seat: int) -> None:
    board, tr = scene.view.board, scene.tr
    realm = board.realms[seat]
    canvas.piece(seat_mark(seat, 116), 80, 80, f"seat {seat}")
    canvas.text(
        seat_name(scene.names, seat, tr), 154, 56, 68, WHITE, align="left", room=1010, heavy=True, halo=INK
    )
    total = score(board.edition, realm).total
    line = amount(tr, "points", total)
    if board.to_act:
        line = tr(
            "{points} so far, {total} if the game ended now",
            points=amount(tr, "points", realm.points),
            total=total,
        )
    canvas.text(line, 156, 126, 38, WHITE, align="left", room=1010, heavy=True, halo=INK)


def _purse(canvas: Canvas, board: Board, seat: int, tr: Translator) -> None:
    realm, standing = board.realms[seat], next(s for s in standings(board) if s.seat == seat)
    card = canvas.piece(plate(1152, 268), WIDTH / 2, 302, "purse")
    gains = income(board.edition, realm)
    for index, key in enumerate(("feet", "shells", "fruit")):
        x = 50 + index * 190
        counter(canvas, key, str(getattr(realm.goods, key)), x, 212, 58, card)
        if gain := getattr(gains, key):
            canvas.text(tr("+{n} a round", n=gain), x, 266, colour=MUTED, align="left", room=184, on=card)
    text = tr("Total {total}, shield {shield}", total=standing.total, shield=standing.shield)
    canvas.piece(
        icon("tick" if standing.rank else "cross", 54),
        664,
        212,
        "qualifies" if standing.rank else "short",
        on=card,
    )
    canvas.text(text, 702, 212, 42, align="left", room=460, heavy=True, on=card)
    if free := income_of_choice(board.edition, realm):
        canvas.text(
            tr("+{n} of choice a round", n=free), 640, 266, colour=MUTED, align="left", room=520, on=card
        )
    held = [(token, False) for token in realm.tokens] + [(token, True) for token in realm.catch]
    if not held:
        canvas.text(tr("No tokens this round"), WIDTH / 2, 356, colour=MUTED, on=card)
    columns = max(_TOKENS_IN_A_ROW, (len(held) + 1) // 2)
    for index, (token, caught) in enumerate(held):
        row, column = divmod(index, columns)
        x, y = 86 + column * 1102 / columns, (330 if len(held) > columns else 356) + row * 66
        if caught:
            fish_token(canvas, token, x, y, card)
        else:
            price_token(canvas, token, x, y, 64, card)


def _villages(canvas: Canvas, scene: Scene[View], seat: int) -> None:
    edition, realm, tr = scene.view.board.edition, scene.view.board.realms[seat], scene.tr
    columns, scored = columns_for(edition, realm), score(edition, realm)
    cell = min(108, 1140 // columns)
    grid = Grid(WIDTH // 2 - columns * cell // 2, 460 + cell - 150, cell, 150, len(edition.kahunas))
    draw_villages(canvas, edition, realm, grid, last_move(scene.last).built_by(seat))
    for row, (village, result) in enumerate(zip(realm.villages, scored.villages, strict=True), 1):
        facts = [tr("Length {length} of {needed}", length=result.length, needed=scored.length_needed)]
        facts.append(amount(tr, "points", sum(result.sources.values())) if result.counts else tr("too short"))
        facts += [name(tr, tile) for tile, _ in village if tile in GODS]
        label(canvas, " · ".join(facts), grid.x(0.5), grid.y(row) + cell / 2 + 20, 900, "left")


def _boats(canvas: Canvas, board: Board, realm: Realm) -> None:
    ready = list(realm.ready_boats)
    step = min(150, 1170 // len(realm.boats))
    for index, size in enumerate(realm.boats):
        x, at_hand = WIDTH / 2 + (index - (len(realm.boats) - 1) / 2) * step, size in ready
        if at_hand:
            ready.remove(size)
        sail = "#ffb62e" if size == board.edition.boat_sizes[-1] else PAPER
        image = (sprite if at_hand else faded)(buildings.boat, min(128, step - 2), sail)
        boat = canvas.piece(image, x, 1416, "ready boat" if at_hand else "used boat")
        canvas.text(str(size), x, boat.box.bottom - 8, 44, WHITE, heavy=True, halo=INK, over=boat)


def draw_closeup(scene: Scene[View], seat: int) -> Canvas:
    board = scene.view.board
    canvas = Canvas(backdrop(scenery.realm, WIDTH, TALLEST))
    _title(canvas, scene, seat)
    _purse(canvas, board, seat, scene.tr)
    _villages(canvas, scene, seat)
    _boats(canvas, board, board.realms[seat])
    return canvas
