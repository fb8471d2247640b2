"""What the computer players think things are worth, in trail steps. The weights come from self-play."""

from collections.abc import Sequence
from math import sqrt

from engine.machu_picchu.components import PRIESTS, SYMBOLS, TEMPLE, WORKPLACE, Good, Priest, Symbol
from engine.machu_picchu.edition import Card, Goods
from engine.machu_picchu.rules.queries import days_left, llama_worth, priests_left
from engine.machu_picchu.rules.scoring import points
from engine.machu_picchu.state import Board

WARE = 1.2
"""A first ware, with a day left to use it."""
WARE_A_DAY = 0.7
LAST_DAY_WARE = 0.37
CORN = 0.18
"""In wares."""
GLUT = 0.1
"""How fast a pile of one good loses its use."""
YIELD: dict[Good, float] = {"corn": 0.8, "llama": 3.0, "coca": 0.5, "pottery": 0.8, "cloth": 0.8}
"""What an Inca's day of work is worth, for each ware that it makes."""
CROWDING = 0.2
"""How fast more Incas of one trade lose their use."""
PIETY = 0.94
"""The share of days on which a priest can expect an offering."""
HERDING = 1.2
"""The llamas that a herder is counted on for, each day."""
SPARE_LLAMAS = 1.3
"""Those that a player picks up in a day without a herder."""
LLAMA_COST = 0.83
"""What a sacrificed llama would have been worth otherwise."""
THRIFT = 0.39
"""The share of a priest's profit that is counted while saving up for it."""
DISTANCE = 1.1
"""Added to the goods still missing, among which that profit is shared."""
URGENCY = 1.2
"""A llama that could be sacrificed today."""
POINT = 2.7
GOLD = 4.0
NEW_SYMBOLS = 0.08
"""Of each kind, on the cards that one more day will bring."""
WISH = 8.9
"""A priest's part in bringing on a rescue, for a player whom that suits."""
UNDERDOG = 0.34
"""How much it suits anyone who is behind on the trail."""
PACE = 1.1
"""How fast priests sell, as a share of the pace that would just empty the rows."""


def rescue_chance(board: Board) -> float:
    if board.ending:
        return float(board.ending == "rescue")
    edition, days = board.edition, days_left(board)
    length = edition.days.last - edition.first_day_for(board.players) + 1
    expected = PACE * edition.priest_count * (days + 0.7) / length
    return min(0.95, max(0.05, 0.5 + (expected - priests_left(board)) / (6 + 2 * days)))


class Appraisal:
    """One seat's prices for the present position."""

    def __init__(self, board: Board, seat: int, hand: Sequence[Card]) -> None:
        self.board = board
        self.player = player = board.seats[seat]
        self.days = days = days_left(board)
        self.ware = WARE + WARE_A_DAY * (days - 1) if days else LAST_DAY_WARE
        chance = rescue_chance(board)
        self.point = POINT if board.edition.conquest.gold_factors else POINT * chance
        self.gold = GOLD * (1 - chance)
        self.symbols: dict[Symbol, float] = dict.fromkeys(SYMBOLS, NEW_SYMBOLS * (days + 0.5))
        for card in hand:
            for symbol in card.symbols:
                self.symbols[symbol] += 1
        self._offerings = {priest: self._offerings_of(priest) for priest in PRIESTS}
        self._herded = HERDING * self._days_of("llama")
        self.income = self.temples(player.goods["llama"], player.incas["llama"], player.priests)
        self._wish = WISH * chance * self._rescue_suits(seat) / (1 + days)
        self._llama = self._llama_wanted()
        self._savings = self._goals()

    def _rescue_suits(self, seat: int) -> float:
        """How much better the seat seems to stand in a rescue than in a conquest."""
        summit = self.board.edition.trail.summit
        cards = [summit + player.climbed for player in self.board.seats]
        points = [
            held * (1 + sum(player.incas.values()) + sum(player.priests.values()))
            for held, player in zip(cards, self.board.seats, strict=True)
        ]
        return points[seat] / max(points) - cards[seat] / max(cards) + UNDERDOG * (cards[seat] < max(cards))

    def _offerings_of(self, priest: Priest) -> tuple[float, float]:
        """How many offerings a card has to come, and their profit, as the numbers fall."""
        numbers = self.board.edition.priests[priest].steps
        now = llama_worth(self.board, priest) or numbers[0]
        worth = now - (now - numbers[-1]) * min(0.6, 0.2 + 0.1 * self.days)
        count = PIETY * (self.days + 0.7 * bool(self.board.bonus[TEMPLE[priest]]))
        return count, count * max(0.0, worth - LLAMA_COST)

    def _days_of(self, good: Good) -> float:
        return self.days + 0.5 * bool(self.board.bonus[WORKPLACE[good]])

    def _goals(self) -> dict[Good, tuple[int, float]]:
        """How many of each good the best priest needs, and their worth, which rises as fewer are missing."""
        goals: dict[Good, tuple[int, float]] = {}
        goods = self.player.goods
        for priest in PRIESTS:
            if not self.board.for_sale[priest]:
                continue
            cost = self.board.edition.priests[priest].cost
            profit = self.priest(self.player.priests, priest) - self.ware * sum(cost.values())
            missing = sum(need - goods[good] for good, need in cost.items() if need > goods[good])
            share = THRIFT * profit / (missing + DISTANCE)
            for good, need in cost.items():
                if need >= goods[good] and share > goals.get(good, (0, 0.0))[1]:
                    goals[good] = need, share
        return goals

    def _llama_wanted(self) -> float:
        """What a llama adds to the offerings to come, and above all to today's."""
        board, player = self.board, self.player
        llamas = player.goods["llama"]
        later = self.temples(llamas + 1, player.incas["llama"], player.priests) - self.income
        today = sum(player.priests[priest] for priest in PRIESTS if board.bonus[TEMPLE[priest]])
        return later + URGENCY * (today > 0 and llamas <= today)

    def pile(self, good: Good, count: int) -> float:
        wares = count * CORN if good == "corn" else count
        return self.ware * wares / (1 + GLUT * wares)

    def change(self, goods: Goods, good: Good, by: int) -> float:
        """What it is worth to gain some of a good, or with a negative number to lose some."""
        have = goods[good]
        unit = CORN if good == "corn" else 1
        # The difference of two piles, in one step: this is where the players spend their time.
        gain = self.ware * by * unit / ((1 + GLUT * have * unit) * (1 + GLUT * (have + by) * unit))
        if good in self._savings:
            need, share = self._savings[good]
            gain += share * (min(need, have + by) - min(need, have))
        return gain + by * self._llama if good == "llama" else gain

    def crew(self, good: Good, incas: int) -> float:
        """What Incas will make and score."""
        work = self.board.edition.production[good]
        net = (work.output * CORN if good == "corn" else work.output) - work.wage * CORN
        made = self._days_of(good) * max(0.0, net) * YIELD[good] * incas / (1 + CROWDING * incas)
        return made + incas * self.symbols[good] * self.point

    def inca(self, incas: Goods, good: Good) -> float:
        """What one more would add."""
        gain = self.crew(good, incas[good] + 1) - self.crew(good, incas[good])
        if good == "llama":
            llamas, priests = self.player.goods["llama"], self.player.priests
            gain += self.temples(llamas, incas[good] + 1, priests)
            gain -= self.temples(llamas, incas[good], priests)
        return gain

    def priest(self, priests: dict[Priest, int], priest: Priest) -> float:
        """What one more would add."""
        llamas, herders = self.player.goods["llama"], self.player.incas["llama"]
        before = self.income if priests is self.player.priests else self.temples(llamas, herders, priests)
        after = self.temples(llamas, herders, priests | {priest: priests[priest] + 1})
        return after - before + self.symbols[priest] * self.point + self._wish

    def temples(self, llamas: int, herders: int, priests: dict[Priest, int]) -> float:
        """The profit of the offerings to come, which need both cards and llamas."""
        places = profit = 0.0
        for priest in PRIESTS:
            if cards := priests[priest]:
                count, steps = self._offerings[priest]
                places += cards * count
                profit += cards * steps
        supply = llamas + herders * self._herded + SPARE_LLAMAS * self.days
        return profit * supply / sqrt(supply * supply + places * places) if places else 0.0

    def card(self, card: Card) -> float:
        return self.point * points(self.player, [card]) + self.gold * card.gold
