"""What things are worth to one player, in points at the end of the game."""

from math import sqrt

from engine.hawaii.computer.aim import GROWTH, Row, afloat, choose_aim, row_of
from engine.hawaii.pieces import FRUITS, Goods, Tile
from engine.hawaii.placing import gain_of, most_villages, spots
from engine.hawaii.realm import effect_of, income, income_of_choice, levels_by_kind, power
from engine.hawaii.scoring import irrigation_points
from engine.hawaii.state import Board, Realm

SHELL = 0.75
FOOT = 0.9
PURCHASE = 6.0
"""The resources that one tile takes."""
SHELLS_PER_FOOT = 2.0
"""The mix in which they are best spent."""
INCOME = 1.0
FRUIT_INCOME = 1.1
SPEARS = 1.6
"""Spear tokens taken in a round."""
EXCHANGE = 0.5
SURFER = 0.35
LONO = 0.7
PELE = 0.7
BOAT = 0.6
FADING = 0.6
"""What a further copy of a tile is worth, where copies get in each other's way."""
HULA_HOPE = 1.0
"""What a tile is worth for the dancer that its village may yet get."""
FRUIT_HOPE = 0.3
"""Fruit tiles yet to come, for each round left; so too the next two."""
SYMBOL_HOPE = 1.0
AFLOAT_HOPE = 0.4
KAHUNA = 0.8
LONG_SHOT = 0.06
"""For each round left, the chance that a village outside the aim will count."""
THIS_ROUND = 0.4
"""How much of the current round a new tile still helps in."""
TIKI = 1.0


class Outlook:
    def __init__(self, board: Board, realm: Realm) -> None:
        edition = self.edition = board.edition
        self.board, self.realm, self.rounds = board, realm, board.rounds_left
        self.budget = self._budget()
        scarcity = (self.budget.shells + self.budget.fruit / 2 + 2) / (
            self.budget.feet + self.budget.fruit / 2 + 1
        )
        tilt = sqrt(min(3, max(1 / 3, scarcity / SHELLS_PER_FOOT)))
        self.foot, self.shell = FOOT * tilt, SHELL / sqrt(tilt)
        self.rows = [row_of(edition, realm, village) for village in realm.villages]
        self.rows += [Row()] * (most_villages(edition) - len(self.rows))
        purchases = min(self.budget.total / PURCHASE, self.budget.feet + self.budget.fruit)
        aim = self.aim = choose_aim(board, realm, self.rows, purchases + 0.1)
        length, length_now = edition.lengths_needed[aim.tikis], edition.lengths_needed[realm.tikis]
        self.missing = [
            max(0, length - row.length) * (index < aim.villages) for index, row in enumerate(self.rows)
        ]
        self.chances = [
            1 if row.length >= length_now else aim.chance if index < aim.villages else LONG_SHOT * self.rounds
            for index, row in enumerate(self.rows)
        ]
        hope = HULA_HOPE * min(1, aim.spare / 4)
        self.slots = [
            aim.urgency * (missing > 0) + chance * (row.hula or hope)
            for row, missing, chance in zip(self.rows, self.missing, self.chances, strict=True)
        ]
        self.spots, self.owned = spots(edition, realm), levels_by_kind(realm.villages)

    def _budget(self) -> Goods:
        """All that the player has and will get."""
        goods, yearly = self.realm.goods, income(self.edition, self.realm)
        feet, shells = goods.feet, goods.shells
        for later in self.edition.rounds[self.board.round :]:
            feet += later.feet + yearly.feet
            shells += later.shells + yearly.shells
        fruit = yearly.fruit + income_of_choice(self.edition, self.realm)
        return Goods(feet, shells, goods.fruit + self.rounds * fruit)

    def of_goods(self, goods: Goods) -> float:
        return goods.feet * self.foot + goods.shells * self.shell + goods.fruit * max(self.foot, self.shell)

    def of_tile(self, tile: Tile, level: int) -> tuple[float, int | None]:
        """The worth of taking a tile, and the best village for it."""
        if tile == "boat":
            return self._of_boat(level), None
        if tile == "kahuna" or tile == "tiki":
            return self._of_pair(tile, level), None
        effect = self.edition.effects[tile][level - 1]
        best, village = -1.0, None
        for number in self.spots[tile]:
            worth = self.slots[number - 1]
            if tile in _SCORING:
                worth += self._in_village(tile, effect, number - 1)
            if worth > best:
                best, village = worth, number
        copies = len(self.owned.get(tile, ()))
        return best + self._in_income(tile, level, effect) + self.in_play(
            tile, effect, copies, self.rounds + THIS_ROUND
        ), village

    def _in_income(self, tile: Tile, level: int, effect: int) -> float:
        if tile == "shell-hut" or tile == "kane":
            return INCOME * self.rounds * effect * self.shell
        if tile == "foot-hut":
            return INCOME * self.rounds * effect * self.foot
        if tile == "ku":
            return INCOME * self.rounds * self.edition.ku_feet[level - 1] * self.foot
        if tile in FRUITS or tile == "irrigation":
            return FRUIT_INCOME * self.rounds * effect * max(self.foot, self.shell)
        return 0

    @staticmethod
    def in_play(tile: Tile, effect: int, copies: int, rounds: float) -> float:
        """What a tile does in these rounds, apart from income, beside the copies already owned."""
        if tile == "spear-hut" or tile == "ku":
            return rounds * effect * SPEARS
        if tile == "exchange-hut":
            return rounds * effect * EXCHANGE * FADING**copies
        if tile == "surfer":
            return rounds * effect * SURFER * FADING**copies
        if tile == "lono":
            return rounds * effect * LONO
        return rounds * max(0, 3 - effect) * PELE if tile == "pele" else 0

    def _in_village(self, tile: Tile, effect: int, index: int) -> float:
        """The end points that a tile brings to a village, beyond those of any tile."""
        edition, row, chance = self.edition, self.rows[index], self.chances[index]
        if tile == "hula":
            growth = GROWTH * self.aim.spare * (not any(other.hula for other in self.rows))
            return chance * effect * (row.tiles + max(1, self.missing[index]) + growth)
        if tile == "long-hut":
            extra = min(edition.long_hut_length, self.missing[index]) - 1
            return chance * effect + self.aim.urgency * max(0, extra)
        if tile == "irrigation":
            return chance * (
                irrigation_points(edition, row.fruits) + FRUIT_HOPE * self.rounds * (2 + row.fruits)
            )
        if tile == "laka":
            return (
                chance
                * effect
                * (effect_of(edition, self.realm.villages, *FRUITS) + SYMBOL_HOPE * self.rounds)
            )
        if tile == "kanaloa":
            return chance * effect * (afloat(self.realm) + AFLOAT_HOPE * self.rounds)
        if tile == "surfer":
            return chance * power(edition, self.realm, "kanaloa") if "kanaloa" in self.owned else 0
        laka = effect * power(edition, self.realm, "laka") if "laka" in self.owned else 0
        if row.irrigated:
            return chance * (
                laka + edition.irrigation_points[row.fruits] - irrigation_points(edition, row.fruits)
            )
        return chance * (laka + FRUIT_HOPE * row.fruits)

    def _of_boat(self, level: int) -> float:
        kanaloa = power(self.edition, self.realm, "kanaloa")
        return kanaloa + self.of_fleet(level, len(self.realm.boats) - 1, self.rounds + THIS_ROUND)

    def of_fleet(self, level: int, copies: int, rounds: float) -> float:
        size = self.edition.boat_sizes[level] + self.edition.effect("boat", level)
        return BOAT * size * rounds * FADING ** (2 * copies)

    def _of_pair(self, tile: Tile, level: int) -> float:
        gain = gain_of(self.board, self.realm, tile, level, None)
        worth = self.of_goods(gain.bonus)
        for index in range(gain.owned - gain.count, gain.owned):
            if tile == "kahuna":
                worth += KAHUNA * self.chances[index] * self.edition.kahunas[index].points
            elif index < self.aim.tikis:
                worth += self.aim.urgency + TIKI
        return worth

    def of_realm(self) -> float:
        """The final score to expect, between rounds."""
        edition, worth = self.edition, self.realm.points + self.aim.value + self.of_goods(self.budget)
        for tile, levels in self.owned.items():
            if tile != "home-hut":
                for copies, level in enumerate(levels):
                    worth += self.in_play(tile, edition.effect(tile, level), copies, self.rounds)
        for copies, size in enumerate(self.realm.boats[:-1]):
            worth += self.of_fleet(edition.boat_sizes.index(size), copies, self.rounds)
        return worth


_SCORING = frozenset(("hula", "long-hut", "irrigation", "laka", "kanaloa", "surfer", *FRUITS))
