"""Why a typed action is against the rules, with the numbers."""

from typing import Any

from engine.contract import Move
from engine.errors import Illegal
from engine.machu_picchu.actions import Verb, action_of
from engine.machu_picchu.components import District
from engine.machu_picchu.rules.dealings import DONE_AT, Dealings
from engine.machu_picchu.rules.queries import fare, most_for
from engine.machu_picchu.state import Board, Harvest, Offering, Player


def check_walk(board: Board, seat: int, district: District) -> None:
    player, most = board.seats[seat], board.edition.days.most_moves
    if player.moves_today >= most:
        raise Illegal("move-limit", most=most)
    if district == player.district:
        raise Illegal("must-leave", district=district)
    if (need := fare(board, seat, district)) > player.goods["llama"]:
        raise Illegal("no-fare", district=district, need=need, have=player.goods["llama"])


def check_answer(player: Player, entry: Harvest | Offering, count: int) -> None:
    if count <= most_for(player, entry):
        return
    if isinstance(entry, Offering):
        raise Illegal("too-many-llamas", count=count, cards=entry.most, have=player.goods["llama"])
    raise Illegal(
        "too-many-wages", count=count, incas=entry.incas, wage=entry.wage, have=player.goods["corn"]
    )


def check_deal(dealings: Dealings, draft: Move, verb: Verb, name: Any, count: int) -> None:
    board, player = dealings.board, dealings.player
    temples, most_recalled = board.edition.temples, board.edition.sundial.most_incas
    here = action_of(draft[0]).name
    if (district := DONE_AT[verb, name]) != here:
        raise Illegal("wrong-district", verb=verb, name=name, district=district, here=here)
    if not count:
        raise Illegal("zero-amount")
    if verb == "recall":
        if dealings.recalled + count > most_recalled:
            raise Illegal("recall-limit", most=most_recalled)
        if count > player.incas[name]:
            raise Illegal("no-inca", good=name)
        return
    if verb == "hire" and count > player.reserve:
        raise Illegal("no-reserve", count=count, have=player.reserve)
    if verb == "recruit" and count > board.for_sale[name]:
        raise Illegal("sold-out", priest=name, count=count, left=board.for_sale[name])
    if (verb == "buy" and name in player.sold_today) or (verb == "sell" and name in player.bought_today):
        raise Illegal("both-ways", verb=verb, good=name)
    if verb == "sacrifice" and not board.bonus[district]:
        raise Illegal("temple-used", district=district)
    if verb == "sacrifice" and dealings.sacrificed.get(name, 0) + count > temples.main_most:
        raise Illegal("sacrifice-limit", good=name, most=temples.main_most)
    cost = {name: count} if verb == "sell" else dealings.cost(verb, name, count)
    for good, need in cost.items():
        if need > (have := player.goods[good]):
            raise Illegal("cannot-afford", verb=verb, name=name, count=count, good=good, need=need, have=have)
