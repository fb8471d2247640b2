"""The order of the tiles on offer, icons, and warnings of slips."""

from collections.abc import Mapping, Sequence
from math import inf

from engine.contract import Move, Preview, Step
from engine.hawaii.actions import keyword, meaning
from engine.hawaii.events import Passed
from engine.hawaii.game import GAME
from engine.hawaii.rules import costs, scoring
from engine.hawaii.rules.doubts import space_with_bonus
from engine.hawaii.state import View
from render.guide import Figure, Guide
from render.hawaii.guide.missing import missing
from render.hawaii.words.phrases import goods_text
from render.hawaii.words.terms import amount, name

_GOODS = ("feet", "shells", "fruit")
_ICONS = {"sail": "boat", "boats": "boat", "fish": "fish", "catch": "fish", "pass": "passed"}


class HawaiiGuide(Guide[View]):
    def icon(self, view: View, draft: Move, step: Step) -> str:
        action = meaning((step,))
        match keyword(step):
            case "level":
                return "spears" if action.spear else "shells"
            case "village":
                begun = dict(enumerate(view.realm.villages, 1)).get(action.village or 0)
                return begun[0][0] if begun else "flag"
            case "pay" | "income":
                goods = action.paid or action.income
                return max(_GOODS, key=lambda key: getattr(goods, key, 0))
        return action.tile or _ICONS.get(keyword(step), "")

    def nouns(self) -> Mapping[str, str]:
        keys = (*_GOODS, "fish", "points")
        return {amount(self.tr, key, n).partition(" ")[2]: key for key in keys for n in (1, 2)}

    def in_order(self, view: View, steps: Sequence[Step]) -> Sequence[Step]:
        """Tiles by their places, the nearest first."""

        def distance(step: Step) -> tuple[float, int]:
            if keyword(step) != "buy" or not (tile := meaning((step,)).tile):
                return inf, 0
            site = view.board.site_of(tile)
            return costs.walk_cost(view.board, view.realm, site), site

        return sorted(steps, key=distance)

    def missing(self, view: View, draft: Move, among: Sequence[Step]) -> Sequence[tuple[str, str]]:
        return list(missing(self.tr, view, draft, among))

    def slips(self, view: View, move: Move, preview: Preview[View]) -> Sequence[str]:
        tr, event, doubts, slips = self.tr, preview.events[0], GAME.doubts(view, move, preview), []
        if "full-purse" in doubts:
            slips.append(
                tr(
                    "You still have {goods}. Once you pass, you can buy nothing more this round.",
                    goods=goods_text(tr, view.realm.goods),
                )
            )
        if "bonus-in-reach" in doubts and isinstance(event, Passed):
            space = space_with_bonus(view.board, view.realm, event.shield)
            slips.append(tr("The token on order space {n} would win you a bonus.", n=space))
        return slips

    def figures(self, view: View) -> Sequence[Figure]:
        tr, realm = self.tr, view.realm
        return [
            *(Figure(name(tr, key), key, getattr(realm.goods, key)) for key in _GOODS),
            Figure(tr("If it ended now"), "points", scoring.score(view.board.edition, realm).total),
        ]


GUIDE = HawaiiGuide
