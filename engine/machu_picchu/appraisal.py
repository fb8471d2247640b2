"""What the computer players think things are worth, in trail steps."""

from collections.abc import Sequence
from math import sqrt

from engine.machu_picchu.edition import Card, Goods
from engine.machu_picchu.names import GOODS, PRIESTS, SYMBOLS, TEMPLE, WORKPLACE, Good, Priest, Symbol
from engine.machu_picchu.queries import days_left, llama_worth, priests_left
from engine.machu_picchu.state import MachuBoard

WARE = 2.4
"""A first ware, with a day left to use it."""
WARE_A_DAY = 0.15
LAST_DAY_WARE = 1.4
CORN_A_WARE = 4.5
GLUT = 0.06
"""How fast a pile of one good loses its use."""
CROWDING = 0.1
"""The same for Incas of one trade."""
DILIGENCE = 0.7
"""The share of days on which a district works to some purpose."""
SPARE_LLAMAS = 0.5
"""Those that a player picks up in a day without a herder."""
POINT = 5.0
GOLD = 4.5
PACE = 1.2
"""How fast priests sell, as a share of the pace that would just empty the rows."""


def rescue_chance(board: MachuBoard) -> float:
    edition, days = board.edition, days_left(board)
    length = edition.days.last - edition.first_day_for(board.players) + 1
    expected = PACE * edition.priest_count * (days + 0.5) / length
    return min(0.95, max(0.05, 0.5 + (expected - priests_left(board)) / (4 + 2 * days)))


class Appraisal:
    """One seat's prices for the present day."""

    def __init__(self, board: MachuBoard, seat: int, hand: Sequence[Card]) -> None:
        self.board, self.player, self.hand = board, board.seats[seat], hand
        days, chance = days_left(board), rescue_chance(board)
        self.days = days
        self.ware = WARE + WARE_A_DAY * (days - 1) if days else LAST_DAY_WARE
        if board.edition.conquest.gold_factors:
            self.point, self.gold = POINT, GOLD * (1 - chance) * 0.6
        else:
            self.point, self.gold = POINT * chance, GOLD * (1 - chance)
        # Cards still to come will add some of every symbol.
        self.symbols: dict[Symbol, float] = dict.fromkeys(SYMBOLS, 0.12 * days + 0.05)
        for card in hand:
            for symbol in card.symbols:
                self.symbols[symbol] += 1
        self.worths = {priest: self._future_worth(priest) for priest in PRIESTS}
        self.visits = {
            priest: DILIGENCE * (days + 0.7 * bool(board.bonus[TEMPLE[priest]])) for priest in PRIESTS
        }
        self.llama_harvests = self._harvests("llama")
        llamas, herders, priests = self.player.goods["llama"], self.player.incas["llama"], self.player.priests
        self.income = self.temples(llamas, herders, priests)
        self.llama_premium = self.temples(llamas + 1, herders, priests) - self.income

    def _future_worth(self, priest: Priest) -> float:
        numbers = self.board.edition.priests[priest].steps
        now = llama_worth(self.board, priest) or numbers[0]
        return now - (now - numbers[-1]) * min(0.6, 0.2 + 0.1 * self.days)

    def _harvests(self, good: Good) -> float:
        return DILIGENCE * (self.days + 0.5 * bool(self.board.bonus[WORKPLACE[good]]))

    def pile(self, good: Good, count: float) -> float:
        if good == "corn":
            count /= CORN_A_WARE
        return self.ware * count / (1 + GLUT * count)

    def change(self, goods: Goods, good: Good, by: int) -> float:
        """What it is worth to gain some of a good, or with a negative number to lose some."""
        gain = self.pile(good, goods[good] + by) - self.pile(good, goods[good])
        return gain + by * self.llama_premium if good == "llama" else gain

    def crew(self, good: Good, incas: int) -> float:
        """What Incas will make and score."""
        work = self.board.edition.production[good]
        net = (work.output / CORN_A_WARE if good == "corn" else work.output) - work.wage / CORN_A_WARE
        made = self._harvests(good) * max(0.0, net) * WARE * incas / (1 + CROWDING * incas)
        return made + incas * self.symbols[good] * self.point

    def temples(self, llamas: int, herders: int, priests: dict[Priest, int]) -> float:
        """What llamas will give at the temples, over their worth as wares."""
        places = steps = 0.0
        for priest, cards in priests.items():
            if cards:
                places += cards * self.visits[priest]
                steps += cards * self.visits[priest] * max(0.0, self.worths[priest] - 0.7 * self.ware)
        if not places:
            return 0.0
        supply = llamas + herders * self.llama_harvests + SPARE_LLAMAS * self.days
        return steps * supply / sqrt(supply * supply + places * places)

    def card(self, card: Card) -> float:
        """Points count what the player owns and, while there is time, a little of what they may get."""
        player = self.player
        counts = sum(player.priests[s] if s in player.priests else player.incas[s] for s in card.symbols)  # type: ignore[index]
        return counts * self.point + card.gold * self.gold

    def fortune(self) -> float:
        """Everything that the seat has, but for its runner and what is still to be paid out."""
        player = self.player
        total = self.income + sum(card.gold for card in self.hand) * self.gold
        for good in GOODS:
            total += self.pile(good, player.goods[good]) + self.crew(good, player.incas[good])
        return total + self.point * sum(player.priests[priest] * self.symbols[priest] for priest in PRIESTS)
