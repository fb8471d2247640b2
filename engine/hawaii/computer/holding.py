"""The part of a seat's sight that depends on its tiles alone. Most moves leave it as it was."""

from collections import Counter

from engine.computer.sight import Sight
from engine.hawaii.components import FRUITS, LEVELS, Tile, Village
from engine.hawaii.edition import Edition
from engine.hawaii.rules.placing import god_of, most_villages
from engine.hawaii.rules.realm import income, length_needed, village_length
from engine.hawaii.rules.scoring import irrigation_points, score
from engine.hawaii.state import Realm


class Holding:
    def __init__(self, edition: Edition, realm: Realm) -> None:
        self.edition, self.realm = edition, realm
        self.owned = Counter[Tile]()
        self.power = Counter[Tile]()
        for village in realm.villages:
            for tile, level in village:
                if tile != "home-hut":
                    self.owned[tile] += 1
                    self.power[tile] += edition.effect(tile, level)
        self.points = score(edition, realm).total - realm.points
        """What the villages would score now."""
        self.income = income(edition, realm)
        self.spear_points = self.power["spear-hut"] + self.power["ku"]
        self.longest_walk = self.power["pele"] if self.owned["pele"] else len(edition.places)
        self.fleet = len(realm.boats) + self.owned["surfer"]
        self.gains = {level: Counter[Tile]({"boat": self.power["kanaloa"]}) for level in LEVELS}
        """Roughly what one more tile would score at once, by level. One hut or fruit stands for all."""
        self.lacking = self.promised = 0
        """The length that short villages of some worth lack, and the points that they would score."""
        self.sight = Sight(0)
        for row in range(most_villages(edition)):
            self._village(row, realm.villages[row] if row < len(realm.villages) else ())
        self.sight.base += 161
        self._tiles()

    def _village(self, row: int, village: Village) -> None:
        """The villages share their inputs, so that what is learnt of one holds for all."""
        edition, sight, power = self.edition, self.sight, self.power
        levels, god, blessed = dict(village), god_of(village), row < self.realm.kahunas
        effects = {tile: edition.effect(tile, level) for tile, level in village if tile != "home-hut"}
        fruits = [effects[fruit] for fruit in FRUITS if fruit in effects]
        watered = "irrigation" in levels
        promise = (
            (edition.kahunas[row].points if blessed else 0)
            + effects.get("hula", 0) * len(village)
            + effects.get("long-hut", 0)
            + (irrigation_points(edition, len(fruits)) if watered else 0)
            + power["laka"] * (self.income.fruit if god == "laka" else sum(fruits))
            + power["kanaloa"] * (self.fleet if god == "kanaloa" else "surfer" in levels)
        )
        lack = max(0, length_needed(edition, self.realm) - village_length(edition, village))
        far = min(lack, 6)
        sight.set(far, promise / 20)
        sight.set(7 + (row * 7 + far) * 2 + blessed, 0.5 * bool(village or blessed))
        self.lacking += lack if promise > 4 else 0
        self.promised += promise if lack else 0
        if village:
            sight.set(77 + levels.get("hula", 0) * 12 + min(len(village), 11), 0.5)
            sight.set(113 + (watered * 5 + len(fruits)) * 2 + (lack > 1), 0.5)
            sight.set(133 + (far * 2 + (not god)) * 2 + ("long-hut" not in levels), 0.5)
            for level in LEVELS:
                self._add_pairs(row, village, level, lack, promise)
                step = effects.get("hula", 0) + (promise if lack else 0)
                for tile, points in self._own_points(levels, level, lack, len(fruits), god).items():
                    self.gains[level][tile] = max(self.gains[level][tile], step + points)

    def _add_pairs(self, row: int, village: Village, level: int, lack: int, promise: int) -> None:
        edition, realm = self.edition, self.realm
        needed = edition.lengths_needed[realm.tikis + level : realm.tikis + level + 1]
        if lack and needed and village_length(edition, village) >= needed[0]:
            self.gains[level]["tiki"] += promise
        if not lack and realm.kahunas <= row < realm.kahunas + level:
            self.gains[level]["kahuna"] += edition.kahunas[row].points

    def _own_points(
        self, levels: dict[Tile, int], level: int, lack: int, fruits: int, god: Tile | None
    ) -> dict[Tile, int]:
        """What each tile that would leave the village counting scores by itself."""
        edition, power = self.edition, self.power
        points: dict[Tile, int] = {}
        if lack <= edition.long_hut_length:
            points["long-hut"] = edition.effect("long-hut", level)
        if lack <= 1:
            points["hula"] = edition.effect("hula", level) * (len(levels) + 1)
            points["irrigation"] = irrigation_points(edition, fruits)
            points["surfer"] = power["kanaloa"]
        points = {tile: amount for tile, amount in points.items() if tile not in levels}
        if lack > 1:
            return points
        points["shell-hut"] = points["spear-hut"] = 0
        if fruits < len(FRUITS):
            more = irrigation_points(edition, fruits + 1) - irrigation_points(edition, fruits)
            points["banana"] = (more if "irrigation" in levels else 0) + power["laka"] * level
        if not god:
            points["laka"] = 0 if self.owned["laka"] else edition.effect("laka", level) * self.income.fruit
            points["kanaloa"] = 0 if self.owned["kanaloa"] else edition.effect("kanaloa", level) * self.fleet
        return points

    def _tiles(self) -> None:
        sight, realm, owned, power = self.sight, self.realm, self.owned, self.power
        _, small, large = map(realm.boats.count, self.edition.boat_sizes)
        godless = sum([not god_of(village) for village in realm.villages])
        sight.one_of(realm.tikis, 5, 0.5)
        sight.one_of(realm.kahunas * 5 + len(realm.villages) - 1, 30, 0.5)
        sight.one_of(power["exchange-hut"], 5, 0.5)
        sight.one_of(owned["pele"] + power["pele"], 5, 0.5)
        sight.one_of(min(small, 2) * 4 + min(large, 3), 12, 0.5)
        sight.amounts(self.lacking / 5, self.promised / 25, self.points / 50, godless / 2)
        sight.amounts((length_needed(self.edition, realm) - 5) / 2, realm.tikis / 3, realm.kahunas / 4)
        sight.amounts(len(realm.villages) / 3, self.fleet / 4, sum(realm.boats) / 8)
        sight.amounts(self.spear_points / 3, power["hula"] / 3, power["irrigation"] / 2)
        sight.amounts(power["surfer"] / 5, power["exchange-hut"] / 2, power["lono"] / 4)
        sight.amounts(power["laka"] / 2, power["kanaloa"] / 4)
        sight.amounts(owned["irrigation"] / 2, owned["ku"] / 2, owned["kane"] / 2)


class Holdings:
    """Those met while thinking about one position."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._known: dict[object, Holding] = {}

    def of(self, realm: Realm) -> Holding:
        key = realm.villages, realm.kahunas, realm.tikis, realm.boats
        if (holding := self._known.get(key)) is None:
            holding = self._known[key] = Holding(self._edition, realm)
        return holding
