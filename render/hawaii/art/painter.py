"""Hawaii's three pictures."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from PIL import Image

from chasqui.render.art.canvas import Canvas
from chasqui.render.art.painter import CanvasPainter
from chasqui.render.art.result import Outcome, Source, draw_result
from chasqui.render.contract import Scene
from chasqui.render.hawaii.art import scenery, topics
from chasqui.render.hawaii.art.board import draw_board
from chasqui.render.hawaii.art.closeup import draw_closeup
from chasqui.render.hawaii.art.icons import KEYS, icon
from chasqui.render.i18n.catalogue import Translator, mark
from engine.hawaii.edition import Edition
from engine.hawaii.game import GAME
from engine.hawaii.rules.scoring import score, winners
from engine.hawaii.state import Board, View

# A label, an icon, a colour, and the engine's sources that are shown together under them.
_SOURCES = (
    (mark("Round bonuses"), "shield", "#d9532f", ("bonus", "order")),
    (mark("Spears"), "spears", "#7a4a26", ("spears",)),
    (mark("Sailing"), "boat", "#2a9fd0", ("sailing",)),
    (mark("Kahunas"), "kahuna", "#f5b52a", ("kahunas",)),
    (mark("Hula dancers"), "hula", "#f0609a", ("hula",)),
    (mark("Irrigation"), "irrigation", "#2fbfa8", ("irrigation",)),
    (mark("Long huts"), "long-hut", "#8fa832", ("long-huts",)),
    (mark("Gods"), "kanaloa", "#8f55c8", ("lono", "laka", "kanaloa")),
)


def _leads(board: Board) -> list[float]:
    """Had the game ended here. Plain scores rise together, and their lines would hide one another."""
    totals = [score(board.edition, realm).total for realm in board.realms]
    return [total - fmean(totals) for total in totals]


class HawaiiPainter(CanvasPainter[View]):
    def draw_board(self, scene: Scene[View]) -> Canvas:
        return draw_board(scene)

    def draw_closeup(self, scene: Scene[View], seat: int) -> Canvas:
        return draw_closeup(scene, seat)

    def draw_result(self, scene: Scene[View], history: Sequence[View]) -> Canvas:
        board, tr = scene.view.board, scene.tr
        scores = [score(board.edition, realm) for realm in board.realms]
        boards = [view.board for view in history[: -1 : board.players]] + [board]
        rounds = [past.round for past in boards]
        outcome = Outcome(
            scenery=scenery.sunset,
            subtitle=tr("Hawaii"),
            winners=winners(board),
            scores=[each.total for each in scores],
            sources=[
                Source(tr(text), icon(key, 46), colour, [sum(s.sources[p] for p in parts) for s in scores])
                for text, key, colour, parts in _SOURCES
            ],
            places=GAME.result(scene.view).places,
            race_title=tr("Points ahead of the average, round by round"),
            race=[_leads(past) for past in boards],
            stages=[(rounds.index(number), str(number)) for number in sorted(set(rounds))],
        )
        return draw_result(outcome, scene.names, tr)

    def draw_topic(self, key: str, edition: Edition, tr: Translator) -> Canvas | None:
        return topics.draw_topic(key, edition, tr)

    def draw_icons(self, size: int) -> Mapping[str, Image.Image]:
        return {key: icon(key, size) for key in KEYS if " " not in key}


PAINTER = HawaiiPainter()
