"""The lessons' positions, and the numbers that their texts name."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.machu_picchu.components import GOODS, ONCE_A_DAY, PRIESTS, WARES, District, Priest
from engine.machu_picchu.edition import Edition, Goods
from engine.machu_picchu.rules import queries, scoring
from engine.machu_picchu.state import Board, Offering, Player, PutBack, View
from render.i18n.catalogue import Translator
from render.machu_picchu.words.phrases import bundle
from render.machu_picchu.words.terms import amount


@dataclass(frozen=True, kw_only=True)
class Prince:
    at: District | None = None
    goods: Goods = field(default_factory=dict)
    incas: Goods = field(default_factory=dict)
    priests: Mapping[Priest, int] = field(default_factory=dict)
    space: int = 0
    """On the trail."""
    tiles: tuple[str, ...] = ()

    def player(self, edition: Edition, cards: int) -> Player:
        """Every card but the first stands for a summit."""
        goods = self.goods if self.at else edition.start.goods
        return Player(
            goods={good: goods.get(good, 0) for good in GOODS},
            incas={good: self.incas.get(good, 0) for good in GOODS},
            priests={priest: self.priests.get(priest, 0) for priest in PRIESTS},
            reserve=edition.incas_for(2) - sum(self.incas.values()),
            cards=cards,
            district=self.at,
            climbed=(cards - edition.start.cards) * edition.trail.summit + self.space,
            tiles=self.tiles,
        )


RIVAL = Prince(at="sun-temple", goods={"corn": 3, "llama": 1, "coca": 1}, incas={"cloth": 2}, space=6)


@dataclass(frozen=True, kw_only=True)
class Position:
    day: int
    own: Prince
    hand: tuple[str, ...]
    """Cards as moves name them. The rival holds as many."""
    rival: Prince = RIVAL
    used: tuple[District, ...] = ("sun-temple",)
    drawn: tuple[str, ...] = ()
    """At a summit, with cards still to go back."""
    offering: Priest | None = None
    """Whose temple the rival has just visited."""

    def view(self, edition: Edition) -> View:
        cards = {name: card for card, name in edition.card_names.items()}
        own, rival = (prince.player(edition, len(self.hand)) for prince in (self.own, self.rival))
        taken = {priest: own.priests[priest] + rival.priests[priest] for priest in PRIESTS}
        if self.drawn:
            own.cards += len(self.drawn)
            own.climbed += edition.trail.summit
            own.inbox = (PutBack(len(self.drawn), edition.trail.put_back),)
        if (priest := self.offering) and rival.district:
            worth = edition.priests[priest].steps[taken[priest] - 1]
            own.inbox = (Offering(rival.district, own.priests[priest], worth),)
        board = Board(
            edition=edition,
            players=2,
            to_act=(0,),
            reactions="later",
            seats=[own, rival],
            start_seat=0,
            active=0,
            phase="after-move" if self.drawn else "before-move" if own.district else "placing",
            day=self.day,
            bonus={district: int(district not in self.used) for district in ONCE_A_DAY},
            market=dict.fromkeys(WARES, edition.market.stock),
            for_sale={priest: len(edition.priests[priest].steps) - taken[priest] for priest in PRIESTS},
            moon=tuple(tile for tile in edition.tiles if tile not in own.tiles + rival.tiles),
            deck=len(edition.sacrifice.cards) - own.cards - rival.cards,
        )
        return View(board=board, seat=0, hand=tuple(cards[name] for name in self.hand + self.drawn))


def facts(tr: Translator, view: View, after: View) -> Mapping[str, object]:
    edition, own, then = view.board.edition, view.board.seats[0], after.board.seats[0]
    return {
        "last_day": edition.days.last,
        "summit": edition.trail.summit,
        "space": queries.space(view.board, 0),
        "climbed": then.climbed - own.climbed,
        "stone": edition.temples.stone_steps,
        "draw": edition.trail.draw,
        "put_back": edition.trail.put_back,
        "fare": amount(tr, "llama", edition.city.fare),
        "sun_disc": edition.moon.sun_disc,
        "potters": own.incas["pottery"],
        "pottery_made": then.goods["pottery"] - own.goods["pottery"],
        "potter_cost": bundle(tr, edition.production["pottery"].inca_cost),
        "puma_cost": bundle(tr, edition.priests["puma"].cost),
        "worth": next((entry.worth for entry in own.inbox if isinstance(entry, Offering)), 0),
        "points": scoring.points(own, view.hand),
        "points_after": scoring.points(then, after.hand),
        "gold": scoring.gold(view.hand),
    }
