"""The `easy` player: it takes the turn that gains most for its cost, and looks no further."""

from collections.abc import Iterator
from operator import itemgetter

from engine.chance import Rng
from engine.contract import DONE, Move
from engine.hawaii.actions import goods_step, numbers_step, price_step
from engine.hawaii.components import ISLAND_LEVEL, LEVELS, Goods
from engine.hawaii.computer.outlook import Outlook
from engine.hawaii.computer.race import Race
from engine.hawaii.computer.worth import tile_worth
from engine.hawaii.moves.legal import cove_fish, free_spaces, levels_on_sale, next_steps, open_docks, rewards
from engine.hawaii.rules.costs import affordable_fleets, allowance, covers, price, trip_cost, walk_costs
from engine.hawaii.rules.placing import takeable
from engine.hawaii.rules.realm import income_to_name, spear_points
from engine.hawaii.rules.turns import order_points
from engine.hawaii.state import Board, Realm, View

Idea = tuple[float, Move]
"""A draft that lacks only its usual steps, with its worth."""

OVERLOOKED = 60
"""The percentage of tiles, docks and catches that it does not think of, so that a newcomer can beat it."""
ORDER = 0.75
"""What each place later in the turn order costs."""
IDLE = 0.15
"""What a resource loses by waiting for the next round."""
WASTE = 0.6
"""What it loses when there is no next round."""
LAST_PRICES = 0.4
"""The part of their worth that resources keep in the last round."""
BOAT_SPACE = 0.45


def choose(view: View, rng: Rng) -> Move:
    board, realm = view.board, view.realm
    found = _ideas(board, realm)
    openings = dict.fromkeys(draft[0] for _, draft in found)
    noticed = {step for step in openings if step.startswith("pass") or rng.below(100) >= OVERLOOKED}
    _, draft = max((idea for idea in found if idea[1][0] in noticed), key=itemgetter(0))
    while (step := next_steps(board, realm, draft)[0]) != DONE:
        draft += (step,)
    return draft


def _ideas(board: Board, realm: Realm) -> list[Idea]:
    """The turns worth a thought, each tile in its best village only."""
    outlook, race = Outlook(board, realm), Race(board, realm)
    if not board.rounds_left:
        outlook.foot *= LAST_PRICES
        outlook.shell *= LAST_PRICES
    return [
        *_passes(board, realm, race),
        *_purchases(board, realm, outlook, race),
        *_trips(board, realm, outlook, race),
    ]


def _passes(board: Board, realm: Realm, race: Race) -> Iterator[Idea]:
    due = income_to_name(board, realm)
    income = (goods_step("income", Goods(fruit=due)),) if due else ()
    spears = spear_points(board.edition, realm)
    extras = {}
    for space in free_spaces(board):
        token = board.order_spaces[space - 1].token
        order = -ORDER * space if board.rounds_left else order_points(board, space)
        extras[space] = order + (spears if token and token.spear else 0)
    # The best of these will most likely still be there after another turn, so only the differences count.
    loss = max(extras.values()) + (IDLE if board.rounds_left else WASTE) * realm.goods.total
    for space, extra in extras.items():
        token = board.order_spaces[space - 1].token
        yield race.on_passing(token.value if token else 0) + extra - loss, (f"pass {space}", *income)


def _purchases(board: Board, realm: Realm, outlook: Outlook, race: Race) -> Iterator[Idea]:
    edition = board.edition
    exchange, spears = allowance(edition, realm), spear_points(edition, realm)
    fitting = takeable(board, realm)
    for site, walk in zip(board.sites, walk_costs(edition, realm), strict=True):
        for level in LEVELS:
            offers = []
            for token in site.tokens:
                if covers(realm.goods, walk, shells := price(level, token.value), exchange):
                    gain = race.after(token.value, shells) + spears * token.spear
                    terms = gain - shells * outlook.shell - walk * outlook.foot
                    offers.append((terms, price_step(level, token)))
            if not offers:
                break
            for tile in site.place.sells:
                if tile in fitting and level in levels_on_sale(board, realm, tile):
                    worth, village = tile_worth(outlook, tile, level)
                    for terms, step in offers:
                        draft = (f"buy {tile}", step)
                        yield worth + terms, (*draft, f"village {village}") if village else draft


def _trips(board: Board, realm: Realm, outlook: Outlook, race: Race) -> Iterator[Idea]:
    edition = board.edition

    def cost(needed: int, boats: tuple[int, ...]) -> float:
        return trip_cost(edition, needed, boats) * outlook.foot + BOAT_SPACE * sum(boats)

    for index in open_docks(board, realm):
        dock, island = edition.docks[index], board.docks[index]
        assert island
        terms = dock.points + island.points + outlook.worth(Goods(fruit=island.fruit)) + race.after(0, 0)
        terms -= cost(dock.feet, affordable_fleets(edition, realm, dock.feet)[0])
        tiles = rewards(board, realm, island)
        if not tiles:
            yield terms, (f"sail {dock.feet}",)
        for tile in tiles:
            worth, village = tile_worth(outlook, tile, ISLAND_LEVEL)
            draft = (f"sail {dock.feet}", f"take {tile}")
            yield worth + terms, (*draft, f"village {village}") if village else draft
    fish = cove_fish(board)
    for count in range(1, min(len(fish), sum(realm.ready_boats)) + 1):
        if fleets := affordable_fleets(edition, realm, count):
            worth = race.after(sum(fish[:count]), 0) - cost(count, fleets[0])
            yield worth, ("fish", numbers_step("catch", fish[:count]))
