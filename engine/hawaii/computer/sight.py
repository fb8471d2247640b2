"""What a seat sees of a position. `trainer/hawaii/sight.h` gives the same inputs.

They say nothing of what is good: only what the seat has, what lies within its reach, and how it stands
in the race for the round's bonus. Each is scaled to lie near 1 or below.
"""

from engine.computer.sight import Sight, clip
from engine.hawaii.components import FOR_SALE, FRUITS, GODS, HUTS, Tile
from engine.hawaii.computer.holding import Holdings
from engine.hawaii.edition import Island
from engine.hawaii.moves.legal import cove_fish
from engine.hawaii.rules.costs import covers
from engine.hawaii.rules.realm import round_total
from engine.hawaii.state import Board, Realm

UNIT = 20
"""The network answers in so many points."""
_ISLAND_KINDS: tuple[tuple[Tile, ...], ...] = (
    (*HUTS, "irrigation"),
    FRUITS,
    ("hula",),
    ("surfer", "boat"),
    ("kahuna",),
    ("tiki",),
    GODS,
)
_ISLAND_KIND = {tile: kind for kind, tiles in enumerate(_ISLAND_KINDS, 2) for tile in tiles}
_GREAT: tuple[Tile, ...] = ("hula", "kahuna", "tiki", "laka", "kanaloa")


def kind_of(island: Island) -> int:
    return _ISLAND_KIND[island.tiles[0]] if island.tiles else int(not island.points)


class Look:
    """One seat's look at one position. `sight` is what it sees."""

    def __init__(self, board: Board, seat: int, holdings: Holdings) -> None:
        self.board, self.seat, self.realm = board, seat, board.realms[seat]
        self.held = [holdings.of(realm) for realm in board.realms]
        self.mine = self.held[seat]
        self.totals = [round_total(realm) for realm in board.realms]
        bar = board.this_round.shield - board.edition.equal_qualifies
        self.over = [
            total - bar + held.power["surfer"] for total, held in zip(self.totals, self.held, strict=True)
        ]
        """By how much each seat beats its shield. Above 0, it qualifies."""
        self.on = not self.realm.passed
        self.live = self.on or board.rounds_left > 0
        self.score = self.realm.points + self.mine.points
        self.sight = Sight(2 * (board.round - 1) + (not self.on), self.score / UNIT)
        self._table()
        self._realm()
        self._race(*self._reach())

    def bonus_now(self) -> int:
        """With Lono's points, if the round ended now."""
        if self.over[self.seat] <= 0:
            return 0
        mine = self.totals[self.seat]
        above = sum([total > mine and over > 0 for total, over in zip(self.totals, self.over, strict=True)])
        return self.board.this_round.bonus[min(above, 2)] + self.mine.power["lono"]

    def _rivals(self) -> list[tuple[int, Realm]]:
        return [(seat, realm) for seat, realm in enumerate(self.board.realms) if seat != self.seat]

    def _turns_away(self) -> int:
        order, realms = self.board.order, self.board.realms
        first = order.index(self.board.to_act[0])
        coming = order[first:] + order[:first]
        return sum([not realms[seat].passed for seat in coming[: coming.index(self.seat)]])

    def _table(self) -> None:
        board, sight, edition = self.board, self.sight, self.board.edition
        purses = [_purse(realm) for _, realm in self._rivals() if not realm.passed]
        coming = edition.rounds[min(board.round, len(edition.rounds) - 1)]
        sight.one_of(board.players - 2, 4, 0.5)
        sight.one_of(board.round - 1, 5, 0.5)
        sight.one_of(len(purses), 5, 0.5)
        sight.one_of(self._turns_away(), 5, 0.3 * self.on)
        sight.amounts(sum(purses) / 40, (coming.feet - 5) / 3, (coming.shells - 10) / 5)
        sight.amounts((coming.shield - 12) / 4, (edition.docks[-1].points - 4) / 6)
        walks, later = edition.walks[None], board.rounds_left > 0
        self.sites = sites_of(board)
        sight.amounts(*[later * (walks[site] - 2.5) / 3 for site in self.sites])
        sight.amounts(*[0 if (left := board.supply[tile]) > 1 else 0.5 - 0.3 * left for tile in FOR_SALE])

    def _realm(self) -> None:
        """Once a player has passed in the last round, only their score matters."""
        board, sight, mine = self.board, self.sight, self.mine
        first, goods = len(sight.inputs), self.realm.goods + self.realm.named_income
        sight.append(mine.sight)
        sight.amounts(*[mine.gains[2][tile] / 20 if board.supply[tile] else 0 for tile in _GREAT])
        left, coming = board.rounds_left, board.edition.rounds[board.round :]
        feet = goods.feet + left * mine.income.feet + sum([each.feet for each in coming])
        shells = goods.shells + left * mine.income.shells + sum([each.shells for each in coming])
        fruit = goods.fruit + left * mine.income.fruit
        sight.amounts(mine.income.feet / 4, goods.feet / 6, feet / 15)
        sight.amounts(mine.income.shells / 4, goods.shells / 10, shells / 25)
        sight.amounts(mine.income.fruit / 4, goods.fruit / 10, fruit / 25)
        lifetime = feet + shells + fruit + mine.power["irrigation"] * max(0, left - (not self.on))
        sight.amounts(lifetime / 40, (lifetime - 5 * mine.lacking) / 40)
        if not self.live:
            del sight.inputs[first:], sight.strengths[first:]
        for amount, most in ((goods.feet, 10), (goods.shells, 20), (goods.fruit, 14)):
            sight.one_of(amount, most, 0.5 * self.on)

    def _places(self) -> tuple[int, int, int, int]:
        """Of what can be paid for: the best prize, the dearest token, the cheapest turn and the spears."""
        board, sight, mine, goods = self.board, self.sight, self.mine, self.realm.goods
        walks, exchange = board.edition.walks[self.realm.chief], mine.power["exchange-hut"]
        best_prize, dearest, cheapest, spears = 0, 0, 12, 0
        for index in self.sites:
            site = board.sites[index]
            tokens, walk = site.tokens, min(walks[index], mine.longest_walk)
            if not (self.on and tokens and covers(goods, walk, price := tokens[0].value, exchange)):
                sight.base += 12
                continue
            level = 1 + covers(goods, walk, 2 * price, exchange)
            prize = max([mine.gains[level][tile] if board.supply[tile] else 0 for tile in site.place.sells])
            second = len(tokens) > 1
            sight.one_of((level - 1) * 5 + clip(price - 2, 0, 4), 10, 0.5 if second else 0.35)
            sight.amounts((walk - 2.5) / 3, prize / 15)
            best_prize, cheapest = max(best_prize, prize), min(cheapest, walk + price)
            dearer = second and covers(goods, walk, tokens[1].value, exchange)
            dearest = max(dearest, tokens[1].value if dearer else price)
            spears += True in [token.spear for token in tokens]
        return best_prize, dearest, cheapest, spears

    def _docks(self, space: int, large_boats: int) -> int:
        """The points of the best voyage that can be made."""
        voyage, sight, exchange = 0, self.sight, self.mine.power["exchange-hut"]
        for index, (dock, island) in enumerate(zip(self.board.edition.docks, self.board.docks, strict=True)):
            if island is None:
                continue
            feet = max(0, dock.feet - min(large_boats, (dock.feet + 3) // 4))
            if not self.on:
                can = 3
            elif space < dock.feet:
                can = 0
            else:
                can = 1 + covers(self.realm.goods, feet, 0, exchange)
            sight.set(kind_of(island) * 4 + can, 0.5 * self.live)
            sight.set(36 + index * 4 + can, 0.5 * self.on)
            if can == 2:
                prize = max([self.mine.gains[2][tile] for tile in island.tiles], default=0)
                voyage = max(voyage, dock.points + island.points + prize)
        sight.base += 52
        return voyage

    def _reach(self) -> tuple[int, int]:
        """What a pass may still add to the round's total, and what other turns may."""
        board, sight, realm, goods = self.board, self.sight, self.realm, self.realm.goods
        space = self.on * sum(realm.ready_boats)
        large_boats = realm.ready_boats.count(board.edition.boat_sizes[2])
        best_prize, dearest, cheapest, spears = self._places()
        voyage = self._docks(space, large_boats)
        nets = min(space, goods.feet + goods.fruit + large_boats)
        haul = sum(cove_fish(board)[:nets])
        spaces = board.order_spaces
        last_token = self.on * max([each.token.value if each.token else 0 for each in spaces])
        sight.amounts(best_prize / 15, voyage / 15, haul / 6, dearest / 6, (12 - cheapest) / 8)
        sight.amounts(spears * self.mine.spear_points / 12, last_token / 6)
        sight.one_of(space, 10, 0.5 * self.on)
        takers = [each.seat for each in spaces]
        next_place = 5 + takers.index(self.seat) if self.seat in takers else takers.index(None)
        sight.one_of(next_place, 10, 0.5 * (board.rounds_left > 0))
        return last_token, haul + (max(dearest, (goods.shells + goods.fruit) * 3 // 5) if dearest else 0)

    def _threat(self, seat: int, realm: Realm) -> tuple[int, bool]:
        """The total that a rival may reach, and whether it is final."""
        if not realm.passed:
            return self.totals[seat] + 3 + _purse(realm) * 3 // 5, False
        return (self.totals[seat], True) if self.over[seat] > 0 else (0, False)

    def _race(self, last_token: int, hope: int) -> None:
        sight, bonus, total = self.sight, self.board.this_round.bonus, self.totals[self.seat]
        over = self.over[self.seat] + last_token
        may_qualify = over + hope > 0
        sight.one_of(over + 12, 17, 0.5)
        sight.one_of(over + hope + 4, 12, 0.5 * self.on)
        sight.amounts(
            hope / 10,
            total / 15,
            self.bonus_now() / 10,
            may_qualify * (bonus[2] + self.mine.power["lono"]) / 8,
        )
        threats = sorted([(0, False), *[self._threat(*rival) for rival in self._rivals()]], reverse=True)
        for threat, final in threats[:2]:
            lead = total + last_token - threat
            sight.one_of(clip(lead + 8, 0, 14) * 2 + final, 30, (over > 0) * bonus[0] / 24)
            sight.one_of(lead + hope + 8, 17, (self.on and may_qualify) * bonus[0] / 24)
            sight.amounts(may_qualify * clip(lead + hope, -10, 10) / 10)


def _purse(realm: Realm) -> int:
    """What a player could spend on tokens, with a foot to spare for each five shells."""
    return min(realm.goods.shells, 5 * realm.goods.feet) + realm.goods.fruit


def sites_of(board: Board) -> list[int]:
    """Where each of the edition's places lies."""
    sites = {site.place.sells[0]: index for index, site in enumerate(board.sites)}
    return [sites[place.sells[0]] for place in board.edition.places]
