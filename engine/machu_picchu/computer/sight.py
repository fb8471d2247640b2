"""What a seat sees of a settled position. `trainer/machu_picchu/sight.h` gives the same inputs.

They say nothing of what is good: only what each player has, and how far the day and the game have come.
A card that the seat has not seen counts as an average one. Each input is scaled to lie near 1 or below.
"""

from collections.abc import Sequence
from operator import mul

from engine.computer.sight import Sight
from engine.machu_picchu.components import (
    DISTRICTS,
    GOODS,
    ONCE_A_DAY,
    PRIESTS,
    SEATS,
    SYMBOLS,
    TEMPLE,
    WARES,
    Good,
)
from engine.machu_picchu.edition import Card, Goods
from engine.machu_picchu.rules.queries import days_left, llama_worth, price, priests_left, round_from
from engine.machu_picchu.rules.scoring import gold, points
from engine.machu_picchu.state import Board, Player

_UNIT: dict[Good, int] = dict.fromkeys(WARES, 1) | {"corn": 3}
_CRAFTS = GOODS[2:]
"""The goods that priests are bought with."""
_GIFTS = {"corn": 9, "llama": 3, "coca": 3, "pottery": 3, "cloth": 3, "steps": 9}
"""What moon tiles give, each with its scale."""
_PLACE = {district: place for place, district in enumerate((None, *DISTRICTS))}
_RIVAL_INPUTS = len(GOODS) + len(SYMBOLS) + 4 + len(_PLACE)


def _owned(player: Player) -> list[int]:
    return [player.incas[good] for good in GOODS] + [player.priests[priest] for priest in PRIESTS]


def _lacking(player: Player, cost: Goods) -> int:
    return sum([amount - has for good, amount in cost.items() if amount > (has := player.goods[good])])


class Look:
    """One seat's look at one position. With no `hand`, it sees what everyone can."""

    def __init__(self, board: Board, seat: int, hand: Sequence[Card]) -> None:
        self.board, self.edition, self.seat, self.hand = board, board.edition, seat, hand
        self.me = me = board.seats[seat]
        self.days = 0 if board.ending else min(days_left(board) + (0.6 if board.sun_disc is None else 0.2), 9)
        self.unseen = me.cards - len(hand)
        self.gold = gold(hand) + self.unseen * self.edition.mean_gold
        self.points = points(me, hand) + self.unseen * sum(map(mul, _owned(me), self.edition.mean_symbols))
        self.sight = Sight(stack=bool(board.ending))
        self._belongings()
        self._priests_and_tiles()
        self._trail_and_city()
        self._rivals()
        self._course()

    def _space(self, player: Player) -> float:
        """The runner's share of the way up, with the steps that tonight will bring."""
        summit = self.edition.trail.summit
        tonight = sum([self.edition.tiles[name].steps for name in player.tiles])
        return (player.climbed % summit + tonight) / summit

    def _belongings(self) -> None:
        sight, me = self.sight, self.me
        for good in GOODS:
            unit, work = _UNIT[good], self.edition.production[good]
            sight.amounts(min(me.goods[good] / unit / 4, 4))
            sight.one_of(me.goods[good] // unit, 8, 0.4)
            can_hire = me.reserve > 0 and not _lacking(me, work.inca_cost)
            sight.amounts(me.incas[good] * work.output * self.days / unit / 20, 0.4 * can_hire)
        shown = [symbol for card in self.hand for symbol in card.symbols]
        for symbol, count in zip(SYMBOLS, _owned(me), strict=True):
            sight.amounts(count / 3)
            sight.one_of(count, 4, 0.4)
            sight.amounts(0.4 * shown.count(symbol))

    def _priests_and_tiles(self) -> None:
        sight, board, me, tiles = self.sight, self.board, self.me, self.edition.tiles
        for priest in PRIESTS:
            count, worth, left = me.priests[priest], llama_worth(board, priest), board.for_sale[priest]
            today = min(count, me.goods["llama"]) * worth * bool(board.bonus[TEMPLE[priest]])
            sight.amounts(today / 12, count * worth * self.days / 60)
            sight.one_of(min(_lacking(me, self.edition.priests[priest].cost), 4) if left else 5, 6, 0.4)
            sight.amounts(left / 4)
            sight.one_of(left, 4, 0.4)
            sight.amounts(llama_worth(board, priest, 1) / 8 if left else 0)
        for gift, scale in _GIFTS.items():
            held = sum([getattr(tiles[name], gift) for name in me.tiles])
            on_offer = max([0] + [getattr(tiles[name], gift) for name in board.moon])
            sight.amounts(held / scale, on_offer / scale)

    def _trail_and_city(self) -> None:
        sight, me, summit = self.sight, self.me, self.edition.trail.summit
        sight.amounts(self._space(me))
        sight.one_of(me.climbed % summit * 10 // summit, 10, 0.4)
        sight.amounts(me.cards / 3)
        sight.one_of(me.cards, 9, 0.4)
        sight.amounts(
            self.unseen / 2, 0 if self.hand else 0.5, me.reserve / 8, self.gold / 12, self.points / 15
        )
        sight.one_of(_PLACE[me.district], len(_PLACE), 0.4)
        near, piles = self.edition.neighbours[me.district] if me.district else DISTRICTS, self.board.bonus
        sight.amounts(*[0.3 if district in near and piles.get(district, 1) else 0 for district in DISTRICTS])

    def _rivals(self) -> None:
        """Each in the order of their turns, then all together, then the seat against the best of them."""
        sight, board, edition, me = self.sight, self.board, self.edition, self.me
        rivals = [board.seats[seat] for seat in round_from(board, self.seat)[1:]]
        costs = [edition.priests[priest].cost for priest in PRIESTS if board.for_sale[priest]]
        owned, most_points, furthest = [_owned(rival) for rival in rivals], 0.0, 0.0
        for rival, counts in zip(rivals, owned, strict=True):
            likely, space = rival.cards * sum(map(mul, counts, edition.mean_symbols)), self._space(rival)
            recruits = 0 in [_lacking(rival, cost) for cost in costs]
            sight.amounts(*[min(rival.goods[good] / _UNIT[good] / 6, 3) for good in GOODS])
            sight.amounts(
                *[count / 4 for count in counts], space / 2, rival.cards / 4, likely / 20, 0.3 * recruits
            )
            sight.one_of(_PLACE[rival.district], len(_PLACE), 0.25)
            most_points, furthest = max(most_points, likely), max(furthest, rival.cards + space)
        sight.base += _RIVAL_INPUTS * (SEATS[-1] - board.players)
        sight.amounts(*[sum(counts) / 2 / len(rivals) for counts in zip(*owned, strict=True)])
        most_cards = max([rival.cards for rival in rivals])
        in_gold, in_points = self.gold - most_cards * edition.mean_gold, self.points - most_points
        sight.amounts((me.cards + self._space(me) - furthest) / 1.5)
        sight.one_of(me.cards - most_cards + 3, 7, 0.4)
        sight.amounts(in_gold / 6, in_points / 10, in_gold / (2 + abs(in_gold) + self.days))
        sight.amounts(in_points / (4 + abs(in_points) + 2 * self.days))

    def _course(self) -> None:
        """How near a rescue is, how near the night, and how long the days have been at this table."""
        sight, board, edition, players = self.sight, self.board, self.edition, self.board.players
        needed, supply = 0, 0.0
        for good in _CRAFTS:
            needed += sum(
                [left * edition.priests[name].cost.get(good, 0) for name, left in board.for_sale.items()]
            )
            each = edition.production[good].output * self.days
            supply += sum([player.goods[good] + player.incas[good] * each for player in board.seats])
        sight.amounts(needed / 40, supply / (supply + needed + 1))
        sight.one_of(priests_left(board), 16, 0.4)
        sight.one_of(days_left(board), 9, 0.4)
        sight.amounts(self.days / 6, *[0.4 * board.bonus[district] for district in ONCE_A_DAY])
        sight.amounts(*[(price(board, good) - 4) / 4 for good in WARES])
        sight.one_of(edition.moon.sun_disc - len(edition.tiles) + len(board.moon), 4, 0.4)
        sight.one_of(5 if board.sun_disc is None else (board.sun_disc - self.seat) % players, 6, 0.4)
        sight.one_of(5 if board.sun_disc is None else board.last_turns, 6, 0.4)
        sight.one_of((board.active - self.seat) % players, 5, 0.4)
        sight.one_of(players - 2, 4, 0.5)
        sight.one_of(
            3 if board.phase == "placing" else (None, "rescue", "conquest").index(board.ending), 4, 1
        )
        pace = board.turn / (board.day - edition.first_day_for(players) + 1) / players
        sight.amounts(min(pace, 8) / 4, 0.5 * bool(edition.production["llama"].wage))
        sight.amounts(0.5 * bool(edition.conquest.gold_factors))
