"""Positions to draw: played ones, and the worst that could be."""

import msgspec

from engine import moves
from engine.chance import Rng
from engine.formats.editions import load_edition
from engine.machu_picchu.components import GOODS, ONCE_A_DAY, PRIESTS, WARES
from engine.machu_picchu.edition import Edition
from engine.machu_picchu.events import Climbed, Moved
from engine.machu_picchu.game import GAME
from engine.machu_picchu.state import Harvest, Moonlight, Offering, PutBack, Summit
from engine.players import choose
from render.contract import Scene
from render.i18n.catalogue import translator

NAMES = ("Ana", "Bernhard", "Chaska", "Dmitri", "Eleanor")
AWKWARD_NAMES = (
    "W" * 32,
    "山田太郎",
    "Maximiliane Großherzogin zu Ölpe",
    "محمد 🦙",
    "ÅÉÎ gjpqy Ñ\u0301\u0301\u0301",
)
FULL_INBOX = (
    PutBack(3, 2),
    Summit(),
    Offering("sun-temple", 6, 9),
    Harvest("corn", 12, 3, 0),
    Moonlight({"corn": 6, "llama": 1, "cloth": 1}, 4),
    *[Harvest("pottery", 12, 1, 1)] * 9,
)


def scene(state, language="en", names=NAMES, last=()):
    return Scene(GAME.view(state, None), names, translator(language), last)


def opening(players=3, edition="standard"):
    edition = load_edition(GAME, edition) if isinstance(edition, str) else edition
    return moves.start(GAME, edition, players, {}, 1).state


def play(state, *texts):
    """The state after typed moves, and the events of the last one."""
    events = []
    for text in texts:
        seat = state.board.to_act[0]
        state, events, _ = moves.apply(GAME, state, seat, moves.parse(GAME, GAME.view(state, seat), text))
    return state, moves.heard_by(None, events)


def play_out(state):
    rng, positions = Rng(2), [(state, [])]
    while state.board.to_act:
        seat = state.board.to_act[0]
        state, events, _ = moves.apply(GAME, state, seat, choose(GAME, "easy", GAME.view(state, seat), rng))
        positions.append((state, moves.heard_by(None, events)))
    return positions


def whole_game(players, edition):
    return play_out(opening(players, edition))


def crowded(district, princes=5, space=0, edition="rulebook"):
    """Five rich players with full inboxes, and a crowd in one district and on one space."""
    state = opening(5, edition)
    board = state.board
    board.phase, board.active, board.to_act, board.sun_disc = "before-move", 0, (0,), 0
    board.bonus = dict.fromkeys(ONCE_A_DAY, board.edition.city.pile_limit)
    for seat, player in enumerate(board.seats):
        player.district = district if seat < princes else None
        player.goods = dict.fromkeys(GOODS, 188)
        player.incas = dict.fromkeys(GOODS, 8)
        player.priests = dict.fromkeys(PRIESTS, 6)
        player.reserve, player.cards, player.climbed = 12, 24, space
        player.bought_today, player.sold_today = WARES[:2], WARES[2:]
        player.inbox = FULL_INBOX[: (14, 5, 4, 3, 2)[seat]]
    if princes < 5:
        board.seats[-1].district = board.edition.city.rows[1][2] if district != "market" else "sundial"
        board.active, board.to_act = 4, (4,)
    board.seats[0].tiles, board.moon = board.moon, ()
    return state, [Moved(0, "virgins", district, 1), Climbed(0, 3, space)]


def finished(state, ending, sizes):
    """The game over, with hands of those sizes."""
    board, deck = state.board, iter(state.board.edition.sacrifice.cards)
    board.hands = tuple(tuple(next(deck) for _ in range(size)) for size in sizes)
    board.phase, board.to_act, board.ending = "over", (), ending
    return state


def host_edition(large):
    """Another layout, with numbers at the top or the bottom of what an edition file may say."""
    data = msgspec.to_builtins(load_edition(GAME))
    n = 20 if large else 1
    cost = dict.fromkeys(GOODS, 20) if large else {"corn": 1}
    data["city"] |= {
        "rows": [row[::-1] for row in data["city"]["rows"][::-1]],
        "pile_limit": 5 if large else 1,
    }
    data["days"] |= {"first": [1] * 4, "last": n}
    data["production"] = {good: {"bonus": n, "output": n, "wage": n, "inca_cost": cost} for good in GOODS}
    data["priests"] = {priest: {"cost": cost, "steps": [n] * (10 if large else 1)} for priest in PRIESTS}
    data["market"] = {"stock": 0, "prices": [n]}
    data["temples"] |= {"stone_steps": n, "main_steps": n}
    data["trail"]["summit"] = 60 if large else 5
    gifts = [dict.fromkeys([*GOODS, "steps"][:count], n) for count in (0, 1, 2, 3, 6, 1, 1, 1, 1, 1)]
    tiles = [{"name": name, **gift} for name, gift in zip("abcdefghij", gifts, strict=True)]
    data["moon"] = {"sun_disc": 1, "tiles": tiles if large else tiles[:1]}
    return msgspec.convert(data, Edition)
