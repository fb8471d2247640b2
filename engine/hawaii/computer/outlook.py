"""How one player stands: what their resources are worth, and what each village needs.

The weights in this package come from self-play. They rank turns, and are only roughly points.
"""

from math import sqrt

from engine.hawaii.components import Goods
from engine.hawaii.computer.aim import Row, choose_aim, row_of
from engine.hawaii.rules.placing import most_villages
from engine.hawaii.rules.realm import income, income_of_choice
from engine.hawaii.state import Board, Realm

SHELL = 1.65
FOOT = 1.45
SHELLS_PER_FOOT = 2.0
"""The mix in which they are best spent. The scarcer of the two is worth more."""
PURCHASE = 5.45
"""The resources that one tile takes."""
LONG_SHOT = 0.06
"""For each round left, the chance that a village outside the aim will count."""
HULA_HOPE = 0.7
"""What a tile is worth for the dancer that its village may yet get."""
FOCUS = 1.6
"""How much of the aim's urgency a tile gains in a village that lacks one."""
STRAY = 0.45
"""How much of it a tile loses elsewhere."""


def budget_of(board: Board, realm: Realm) -> Goods:
    """All that a player has and will get."""
    each_round = income(board.edition, realm)
    feet, shells = realm.goods.feet, realm.goods.shells
    for later in board.edition.rounds[board.round :]:
        feet += later.feet + each_round.feet
        shells += later.shells + each_round.shells
    fruit = each_round.fruit + income_of_choice(board.edition, realm)
    return Goods(feet, shells, realm.goods.fruit + board.rounds_left * fruit)


class Outlook:
    def __init__(self, board: Board, realm: Realm) -> None:
        edition = self.edition = board.edition
        self.board, self.realm, self.rounds = board, realm, board.rounds_left
        budget = budget_of(board, realm)
        mix = (budget.shells + budget.fruit / 2 + 2) / (budget.feet + budget.fruit / 2 + 1)
        tilt = sqrt(min(3, max(1 / 3, mix / SHELLS_PER_FOOT)))
        self.foot, self.shell = FOOT * tilt, SHELL / sqrt(tilt)

        self.rows = [row_of(edition, realm, index) for index in range(len(realm.villages))]
        self.rows += [Row()] * (most_villages(edition) - len(self.rows))
        purchases = min(budget.total / PURCHASE, budget.feet + budget.fruit)
        aim = self.aim = choose_aim(board, realm, self.rows, max(0.1, purchases))

        # By row: the length that the aim lacks, the chance of counting, and the worth of any one more tile.
        self.missing: list[int] = []
        self.chances: list[float] = []
        self.slots: list[float] = []
        hope = HULA_HOPE * min(1, aim.spare / 4)
        for index, row in enumerate(self.rows):
            missing, chance = 0, LONG_SHOT * self.rounds
            if index < aim.villages:
                missing, chance = max(0, edition.lengths_needed[aim.tikis] - row.length), aim.chance
            if row.length >= edition.lengths_needed[realm.tikis]:
                chance = 1
            self.missing.append(missing)
            self.chances.append(chance)
            self.slots.append(aim.urgency * (FOCUS if missing else -STRAY) + chance * (row.hula or hope))

    def worth(self, goods: Goods) -> float:
        return goods.feet * self.foot + goods.shells * self.shell + goods.fruit * max(self.foot, self.shell)
