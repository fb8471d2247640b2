"""A plain position of Hawaii to talk about, with Ana to play."""

from msgspec.structs import replace

from engine.formats.editions import load_edition
from engine.hawaii.components import Goods, Token
from engine.hawaii.edition import Dock, Island
from engine.hawaii.game import GAME
from engine.hawaii.state import OrderSpace, Site
from engine.moves import start
from tests.render.narrating import Table

HOME = (("home-hut", 1),)


def hawaii(edition="standard", language="en", **realm):
    """The places lie in the edition's order, so the huts are 1 foot away, hula 2, kahunas 3 and gods 4.

    Each has a 3 and a 4 with spears. The values that are ours to tune are fixed here.
    """
    numbers = load_edition(GAME, edition)
    numbers = replace(
        numbers,
        rounds=(
            replace(numbers.rounds[0], bonus=(8, 5, 2)),
            replace(numbers.rounds[1], feet=6, shells=10),
            *numbers.rounds[2:],
        ),
        docks=(Dock(3, 1), Dock(4, 3), Dock(5, 5), Dock(6, 7)),
        lengths_needed=(7, 6, 5, 4, 3),
        effects=numbers.effects | {"surfer": (2, 4)},
    )
    state = start(GAME, numbers, 3, {}, seed=0).state
    board = state.board
    board.order, board.to_act = (0, 1, 2), (0,)
    board.sites = [Site(place, (Token(3, False, 1), Token(4, True, 2))) for place in numbers.places]
    board.cove = (Token(5, False, 2), Token(6, False, 3))
    board.docks = [Island(points=5), Island(tiles=("surfer", "boat")), Island(tiles=("kahuna",)), None]
    board.order_spaces = [OrderSpace(), OrderSpace(Token(2, False, 1)), OrderSpace(Token(5, True, 2))]
    board.realms = [replace(each, goods=Goods(7, 13)) for each in board.realms]
    if "boats" in realm:
        realm.setdefault("ready_boats", realm["boats"])
    board.realms[0] = replace(board.realms[0], **realm)
    return Table(GAME, state, language)
