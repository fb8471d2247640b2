"""Icons, why a district or a deal is not offered, and warnings of slips."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from engine.contract import Move, Preview, Step
from engine.errors import Illegal
from engine.machu_picchu.actions import COUNTED, action_of
from engine.machu_picchu.components import DISTRICTS, GOODS, PRODUCES, SERVED_BY, District
from engine.machu_picchu.game import GAME
from engine.machu_picchu.moves.illegal import check_deal
from engine.machu_picchu.moves.legal import reachable
from engine.machu_picchu.rules import queries, scoring
from engine.machu_picchu.rules.dealings import DEALS, balance
from engine.machu_picchu.state import View
from render.guide import Figure, Guide
from render.i18n.catalogue import tr_later
from render.machu_picchu.words.terms import amount, district_name, name, person

_REASONS = {
    "cannot-afford": tr_later("too dear"),
    "sold-out": tr_later("sold out"),
    "no-reserve": tr_later("no Inca in reserve"),
    "both-ways": tr_later("traded the other way today"),
    "no-inca": tr_later("you have none"),
    "recall-limit": tr_later("no more on this visit"),
    "sacrifice-limit": tr_later("no more on this visit"),
    "temple-used": tr_later("used today"),
}


class MachuGuide(Guide[View]):
    def icon(self, view: View, draft: Move, step: Step) -> str:
        verb, key, _ = action_of(step)
        match verb:
            case "go":
                district = cast("District", key)
                return PRODUCES.get(district) or SERVED_BY.get(district) or f"at-{key}"
            case "rest":
                tile = view.board.edition.tiles.get(key)
                return next(iter(tile.goods), "steps") if tile else "moon"
            case "amount":
                return action_of(draft[-1]).name
        return {"return": "card", "pay": "corn"}.get(verb) or key or "llama"

    def nouns(self) -> Mapping[str, str]:
        keys = (*GOODS, "steps", "gold")
        return {amount(self.tr, key, n).partition(" ")[2]: key for key in keys for n in (1, 2)}

    def _districts(self, view: View, seat: int) -> Iterator[tuple[str, str]]:
        tr, board = self.tr, view.board
        player, within_reach = board.seats[seat], reachable(board, board.seats[seat])
        if not within_reach or player.district is None:
            return
        yield district_name(tr, player.district), tr("you are there")
        if len(within_reach) < len(DISTRICTS) - 1:
            fare = amount(tr, "llama", board.edition.city.fare)
            yield tr("every district that is no neighbour"), tr("too far without {fare}", fare=fare)

    def _deals(self, view: View, draft: Move) -> Iterator[tuple[str, str]]:
        tr, dealings = self.tr, balance(view, draft)
        for verb, key in DEALS[cast("District", action_of(draft[0]).name)]:
            try:
                check_deal(dealings, draft, verb, key, 1)
            except Illegal as error:
                owns_none = error.rule == "cannot-afford" and verb in ("sell", "sacrifice")
                what = name(tr, key) if verb in ("buy", "sell", "sacrifice") else person(tr, key)
                if verb in ("buy", "sell"):
                    what = tr("Buy {good}", good=what) if verb == "buy" else tr("Sell {good}", good=what)
                yield what, tr(_REASONS["no-inca" if owns_none else error.rule])

    def missing(self, view: View, draft: Move, among: Sequence[Step]) -> Sequence[tuple[str, str]]:
        if view.seat is None or view.board.phase == "placing" or queries.question(view.board):
            return ()
        if not draft:
            return list(self._districts(view, view.seat))
        dealing = action_of(draft[0]).verb == "go" and action_of(draft[-1]).verb not in COUNTED
        return list(self._deals(view, draft)) if dealing else ()

    def slips(self, view: View, move: Move, preview: Preview[View]) -> Sequence[str]:
        if "fare-wasted" not in GAME.doubts(view, move, preview):
            return ()
        fare = amount(self.tr, "llama", view.board.edition.city.fare)
        return [self.tr("You pay {fare} for a visit that does nothing.", fare=fare)]

    def figures(self, view: View) -> Sequence[Figure]:
        assert view.seat is not None
        tr, player = self.tr, view.board.seats[view.seat]
        return [
            *(Figure(name(tr, good), good, player.goods[good]) for good in GOODS),
            Figure(tr("Points if it ended now"), "card", scoring.points(player, view.hand)),
        ]


GUIDE = MachuGuide
