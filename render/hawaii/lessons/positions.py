"""The lessons' positions, on one island with one deal of tokens, and the numbers that their texts name."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from engine.hawaii.components import FRUITS, Goods, Tile, Token, Village
from engine.hawaii.edition import Edition, Island
from engine.hawaii.rules import realm as realms
from engine.hawaii.rules.scoring import irrigation_points, score
from engine.hawaii.state import Board, OrderSpace, Realm, Site, View
from render.i18n.catalogue import Translator

_SITES: Mapping[Tile, str] = {
    "shell-hut": "2 4",
    "hula": "3 4",
    "banana": "3 5",
    "tiki": "3 4",
    "kahuna": "2 5s",
    "long-hut": "4s",
    "boat": "4",
    "spear-hut": "5s",
    "surfer": "3s 4",
    "ku": "2s 3s 6",
}
"""From site A on, a tile that is sold there and the tokens. An `s` stands for spears."""
_COVE, _ORDER_TOKEN = "4s 5 6", "3"
_DOCKS = (Island(fruit=4), Island(points=5), Island(tiles=("hula",)), Island(tiles=("tiki",)))
_RIVAL = ("home-hut", "home-hut foot-hut breadfruit", "home-hut foot-hut breadfruit spear-hut hula")
"""The rival's village in the first round, the second, and after that."""


def _tokens(edition: Edition, text: str) -> tuple[Token, ...]:
    fish = {mix.value: mix.fish for mix in edition.tokens}
    return tuple(Token(int(word[0]), word.endswith("s"), fish[int(word[0])]) for word in text.split())


def _village(text: str) -> Village:
    tiles = (word.partition(":") for word in text.split())
    return tuple((cast("Tile", tile), int(level or 1)) for tile, _, level in tiles)


@dataclass(frozen=True, kw_only=True)
class Position:
    round: int
    goods: Goods
    villages: tuple[str, ...] = ("home-hut",)
    """Each a row of tiles. `hula:2` is at level 2."""
    tikis: int = 0
    kahunas: int = 0
    has_bought_boat: bool = False
    took: tuple[tuple[Tile, int], ...] = ()
    """This round's purchases, each a tile and its token's value. The chief stands at the last."""

    def view(self, edition: Edition) -> View:
        boats = edition.boat_sizes[1::-1] if self.has_bought_boat else edition.boat_sizes[:1]
        own = Realm(
            goods=self.goods,
            villages=tuple(map(_village, self.villages)),
            tikis=self.tikis,
            kahunas=self.kahunas,
            boats=boats,
            ready_boats=boats,
        )
        income = edition.rounds[self.round - 1]
        rival = Realm(
            goods=Goods(income.feet, income.shells, edition.start_fruit[1]),
            villages=(_village(_RIVAL[: self.round][-1]),),
            boats=edition.boat_sizes[:1],
            ready_boats=edition.boat_sizes[:1],
        )
        sold = Counter(tile for realm in (own, rival) for village in realm.villages for tile, _ in village)
        sold.update({"tiki": self.tikis, "kahuna": self.kahunas, "boat": len(boats) - 1})
        board = Board(
            edition=edition,
            players=2,
            to_act=(0,),
            round=self.round,
            order=(0, 1),
            realms=[own, rival],
            sites=[
                Site(next(place for place in edition.places if tile in place.sells), _tokens(edition, tokens))
                for tile, tokens in _SITES.items()
            ],
            cove=_tokens(edition, _COVE),
            docks=list(_DOCKS),
            order_spaces=[OrderSpace(), *map(OrderSpace, _tokens(edition, _ORDER_TOKEN))],
            supply={tile: count - sold[tile] for tile, count in edition.supply.items()},
        )
        for tile, value in self.took:
            own.chief = board.site_of(tile)
            site = board.sites[own.chief]
            own.tokens += tuple(token for token in site.tokens if token.value == value)
            board.sites[own.chief] = Site(site.place, tuple(t for t in site.tokens if t.value != value))
        return View(board=board, seat=0)


def facts(tr: Translator, view: View, after: View) -> Mapping[str, object]:
    board, edition, realm = view.board, view.board.edition, view.realm
    before, then = score(edition, realm), score(edition, after.realm)
    return {
        "rounds": len(edition.rounds),
        "length": before.villages[0].length,
        "needed": before.length_needed,
        "needed_after": then.length_needed,
        "score": before.total,
        "score_after": then.total,
        "total": realms.round_total(realm),
        "total_after": realms.round_total(after.realm),
        "shield": realms.shield(board, realm),
        "bonus": board.this_round.bonus[0],
        "shells": realm.goods.shells,
        "fruit": realm.goods.fruit,
        "paid": realm.goods.shells - after.realm.goods.shells,
        "fruit_income": realms.income(edition, after.realm).fruit,
        "per_spear": realms.spear_points(edition, realm),
        "long_hut": edition.long_hut_length,
        "irrigation": irrigation_points(edition, sum(tile in FRUITS for tile, _ in realm.villages[0])),
        "first_boat": edition.boat_sizes[0],
        "room": sum(realm.ready_boats),
        "first_kahuna": edition.kahunas[0].points,
        "last_kahuna": edition.kahunas[-1].points,
    }
