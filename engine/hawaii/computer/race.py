"""What a player may hope for from this round's bonus."""

from engine.hawaii.rules.realm import power, qualifies, round_total, shield
from engine.hawaii.rules.scoring import bonus_for
from engine.hawaii.state import Board, Realm

RIVAL_SPENDING = 0.75
"""The part of a rival's means that is expected to become tokens."""
EFFORT = 0.9
"""Points given up for each point of total that is still to be bought."""
TOKEN_PER_FOOT = 5.0
REACH = 0.8
"""The part of one's own means that can be counted on to become tokens."""


def _means(realm: Realm) -> float:
    """How much more total a player could buy."""
    goods = realm.goods
    return min(goods.shells + goods.fruit, TOKEN_PER_FOOT * (goods.feet + goods.fruit))


class Race:
    def __init__(self, board: Board, realm: Realm) -> None:
        edition = board.edition
        self.total, self.means = round_total(realm), _means(realm)
        self.parting = max([space.token.value for space in board.order_spaces if space.token], default=0)
        rivals = []
        for rival in board.realms:
            if rival is not realm:
                total = round_total(rival)
                if not rival.passed:
                    total += round(RIVAL_SPENDING * (_means(rival) + self.parting))
                if qualifies(edition, total, shield(board, rival)):
                    rivals.append(total)
        rivals.sort(reverse=True)
        least, lono = shield(board, realm) + (not edition.equal_qualifies), power(edition, realm, "lono")
        self.goals = [
            (max(least, total), bonus_for(board, rank) + lono)
            for rank, total in enumerate([*rivals[:2], least], 1)
        ]

    def on_passing(self, value: int) -> int:
        """The bonus for stopping now, with a token of this value."""
        return max([bonus for goal, bonus in self.goals if self.total + value >= goal], default=0)

    def after(self, value: int, spent: int) -> float:
        """The bonus to hope for after spending shells on a token of this value."""
        total, reach = self.total + value + self.parting, REACH * (self.means - spent)
        hope = 0.0
        for goal, bonus in self.goals:
            if goal <= total:
                return max(hope, bonus)
            if goal - total <= reach:
                hope = max(hope, bonus - EFFORT * (goal - total))
        return hope
