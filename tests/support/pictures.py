"""Drawing is most of a turn's cost, so a test that does not look at pictures goes without."""

import io
from types import SimpleNamespace

from PIL import Image

from engine.games import ALL_KEYS, package_of
from render.contract import Painter, Picture


class BlankPainter(Painter):
    def board(self, scene, *_):
        data = io.BytesIO()
        Image.new("1", (1, 1)).save(data, "PNG")
        return Picture(data.getvalue(), "png")

    closeup = result = board


BLANK_ART = {
    f"render.{package_of(key)}.art.painter": SimpleNamespace(PAINTER=BlankPainter()) for key in ALL_KEYS
}
"""Stand-ins for the games' painters in `sys.modules`."""
