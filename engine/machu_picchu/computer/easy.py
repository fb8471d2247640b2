"""The easy player: it takes what is worth most now, with a glance at the districts next door."""

from engine.chance import Rng
from engine.contract import Move, Step
from engine.machu_picchu.actions import action_of, return_step
from engine.machu_picchu.components import DISTRICTS, GOODS, PRODUCES, SERVED_BY, District
from engine.machu_picchu.computer.appraisal import Appraisal
from engine.machu_picchu.computer.errands import Errand, errand
from engine.machu_picchu.edition import Goods
from engine.machu_picchu.moves.legal import GO, PLACINGS, answer, reachable, rests
from engine.machu_picchu.rules.queries import fare, llama_worth, most_for, question
from engine.machu_picchu.state import Harvest, Offering, PutBack, View

OVERLOOKED = 50
"""The percentage of districts that it does not think of, so that a newcomer can beat it."""
NEXT_DOOR = 0.25
"""The weight of the best district that the prince could walk to next."""
OWN_SHARE = 0.17
"""Of a harvest or an offering, which another prince might have set off anyway."""
ENVY = 0.44
"""Of what a visit gives the average rival."""
MORNING = 0.26
"""NEXT_DOOR, on the last turn of a day."""
SIGHTS = 6
"""Only so many of the best districts draw the prince nearer."""
LAST_SHARE = 0.65
"""OWN_SHARE, on the last turn of a day."""
PATIENCE = 0.05
"""What a rest loses by bringing the night closer, as a share of the best visit."""
WHIM = 0.6
"""Up to this much is added by lot, so that games differ."""


def choose(view: View, rng: Rng) -> Move:
    assert view.seat is not None
    found = _rate_moves(view, Appraisal(view.board, view.seat, view.hand))
    noticed = [each for each in found if not each[1][0].startswith("go") or rng.below(100) >= OVERLOOKED]
    rated = noticed or found
    lots = rng.below(1 << 60)
    best = max(range(len(rated)), key=lambda index: rated[index][0] + WHIM * (lots >> 2 * index & 3) / 3)
    return rated[best][1]


def _rate_moves(view: View, prices: Appraisal) -> list[Errand]:
    """One move for each answer, district or moon tile, with what it seems to gain."""
    entry = question(view.board)
    if isinstance(entry, PutBack):
        worst = sorted(view.hand, key=prices.card, reverse=True)[-entry.count :]
        return [(0.0, tuple(return_step(view.board, card) for card in worst))]
    if isinstance(entry, Harvest | Offering):
        counts = range(most_for(prices.player, entry) + 1)
        return [(_answering(prices, entry, count), (answer(entry, count),)) for count in counts]
    if view.board.phase == "placing":
        return [(prices.crew(good, 1), (step,)) for good, step in zip(GOODS, PLACINGS, strict=True)]
    return _turns(view, prices)


def _answering(prices: Appraisal, entry: Harvest | Offering, count: int) -> float:
    goods = prices.player.goods
    if isinstance(entry, Harvest):
        made, wages = count * entry.output, count * entry.wage
        return prices.change(goods, entry.good, made) + prices.change(goods, "corn", -wages)
    return count * entry.worth + (0 if prices.board.ending else prices.change(goods, "llama", -count))


def _turns(view: View, prices: Appraisal) -> list[Errand]:
    assert view.seat is not None
    board, player = view.board, prices.player
    edition, goods = board.edition, player.goods
    visits = {district: _visit(prices, goods, district) for district in DISTRICTS}
    last_turn = board.sun_disc is not None
    outlook = NEXT_DOOR if not last_turn else MORNING if prices.days else 0
    onward = dict.fromkeys(DISTRICTS, 0.0)
    sights = sorted(DISTRICTS, key=lambda district: visits[district][0])[-SIGHTS:]
    for sight in sights:
        for district in edition.neighbours[sight]:
            onward[district] = outlook * visits[sight][0]

    rated: list[Errand] = []
    ride = prices.change(goods, "llama", -min(edition.city.fare, goods["llama"]))
    for district in reachable(board, player):
        gain, deals = visits[district]
        if llamas := fare(board, view.seat, district):
            if deals:
                gain, deals = _visit(prices, goods | {"llama": goods["llama"] - llamas}, district)
            gain += ride
        rated.append((gain + onward[district], (GO[district], *deals)))
    if player.district is not None:
        staying = onward[player.district] - (0 if last_turn else PATIENCE * visits[sights[-1]][0])
        rated += ((_tile(prices, step) + staying, (step,)) for step in rests(board, player))
    return rated


def _tile(prices: Appraisal, step: Step) -> float:
    tile = prices.board.edition.tiles.get(action_of(step).name)
    if tile is None:
        return 0.0
    # Goods that come with the last night come too late.
    goods = tile.goods.items() if prices.days else ()
    return tile.steps + sum(prices.change(prices.player.goods, *paid) for paid in goods)


def _visit(prices: Appraisal, goods: Goods, district: District) -> Errand:
    board, player = prices.board, prices.player
    pile = board.bonus.get(district)
    if pile is None:
        return errand(prices, goods, district)
    if not pile:
        return 0.0, ()
    rivals, share = board.players - 1, OWN_SHARE if board.sun_disc is None else LAST_SHARE
    if good := PRODUCES.get(district):
        work, own = board.edition.production[good], player.incas[good]
        theirs = (sum(other.incas[good] for other in board.seats) - own) / rivals
        bonus = prices.change(goods, good, pile * work.bonus)
        wage = work.wage * prices.pile("corn", 1)
        harvest = prices.change(goods, good, pile * work.bonus + own * work.output) - bonus - own * wage
        return bonus + share * harvest - ENVY * theirs * (prices.pile(good, work.output) - wage), ()
    stones = pile * board.edition.temples.stone_steps
    if priest := SERVED_BY.get(district):
        own = min(player.priests[priest], goods["llama"])
        offered = sum(min(other.priests[priest], other.goods["llama"]) for other in board.seats)
        theirs = (offered - own) / rivals
        return stones + max(0, llama_worth(board, priest) - prices.ware) * (share * own - ENVY * theirs), ()
    gain, deals = errand(prices, goods, district)
    return stones + gain, deals
