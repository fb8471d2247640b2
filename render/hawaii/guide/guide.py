"""Places as rows of a menu, icons, and warnings of slips."""

from collections.abc import Iterator, Mapping, Sequence

from engine.contract import Move, Step
from engine.hawaii.actions import keyword, meaning
from engine.hawaii.components import Tile
from engine.hawaii.events import Passed
from engine.hawaii.rules import costs, scoring
from engine.hawaii.rules import realm as realms
from engine.hawaii.state import View
from engine.moves import Preview
from render.guide import Figure, Folder, Guide
from render.hawaii.guide.missing import missing
from render.hawaii.guide.reasons import reasons
from render.hawaii.words.effects import effect_text
from render.hawaii.words.phrases import goods_text, token_text
from render.hawaii.words.steps import asked
from render.hawaii.words.terms import amount, name, place_name
from render.words.phrases import dotted

_GOODS = ("feet", "shells", "fruit")
_ICONS = {"sail": "boat", "boats": "boat", "fish": "fish", "catch": "fish", "pass": "passed"}
_FULL_PURSE = 2 / 3
"""Of a round's base income."""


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

    def _folder(self, view: View, site: int, tiles: Mapping[Step, Tile]) -> Folder:
        tr, board = self.tr, view.board
        first, *others = tiles.values()
        walk = amount(tr, "feet", costs.walk_cost(board, view.realm, site))
        prices = tr.either(token_text(tr, token) for token in dict.fromkeys(board.sites[site].tokens))
        if not others:
            label, what = tr("Buy {tile}", tile=name(tr, first)), effect_text(tr, board.edition, first)
        else:
            sells = board.sites[site].place.sells
            label = f"{place_name(tr, sells)} …"
            what = ", ".join(name(tr, tile) for tile in tiles.values()) if len(sells) > 2 else ""
        detail = dotted(tr("{walk} away, price {prices}", walk=walk, prices=prices), what)
        return Folder(tuple(tiles), label, detail, first)

    def folders(self, view: View, steps: Sequence[Step]) -> Sequence[Folder]:
        """A row for each place, the nearest first."""
        sites: dict[int, dict[Step, Tile]] = {}
        for step in steps:
            if keyword(step) == "buy" and (tile := meaning((step,)).tile):
                sites.setdefault(view.board.site_of(tile), {})[step] = tile
        nearest = sorted(sites, key=lambda site: (costs.walk_cost(view.board, view.realm, site), site))
        return [self._folder(view, site, sites[site]) for site in nearest]

    def missing(self, view: View, draft: Move, among: Sequence[Step]) -> Sequence[tuple[str, str]]:
        return list(missing(self.tr, view, draft, among))

    def _passing(self, view: View, passed: Passed) -> Iterator[str]:
        tr, board, realm = self.tr, view.board, view.realm
        can_buy = asked(view, ()) == "buy"
        if can_buy and realm.goods.total >= _FULL_PURSE * (board.this_round.feet + board.this_round.shells):
            yield tr(
                "You still have {goods}. Once you pass, you can buy nothing more this round.",
                goods=goods_text(tr, realm.goods),
            )
        if not board.rounds_left and not realms.qualifies(board.edition, passed.total, passed.shield):
            # With no round to come, an early space is worth nothing that a bonus is not.
            for number, space in enumerate(board.order_spaces, 1):
                total = realms.round_total(realm) + (space.token.value if space.token else 0)
                if space.token and realms.qualifies(board.edition, total, passed.shield):
                    yield tr("The token on order space {n} would win you a bonus.", n=number)
                    return

    def slips(self, view: View, move: Move, preview: Preview[View]) -> Sequence[str]:
        event = preview.events[0]
        return list(self._passing(view, event)) if isinstance(event, Passed) else ()

    def reasons(self, view: View, move: Move, preview: Preview[View]) -> Sequence[str]:
        return list(reasons(self.tr, view, preview.view, preview.events))

    def figures(self, view: View) -> Sequence[Figure]:
        tr, realm = self.tr, view.realm
        return [
            *(Figure(name(tr, key), key, getattr(realm.goods, key)) for key in _GOODS),
            Figure(tr("If it ended now"), "points", scoring.score(view.board.edition, realm).total),
        ]


GUIDE = HawaiiGuide
