"""Why a choice is missing, and which moves are slips. The answers come from the rules."""

from engine.machu_picchu.game import GAME
from engine.moves import preview
from render.games import guide, painter
from render.i18n.catalogue import translator
from tests.render.machu_picchu.art.positions import whole_game
from tests.render.machu_picchu.art.test_content import begun

GUIDE = guide("machu-picchu", translator("en"))


def at_the_sundial():
    state, _, first = begun("go sundial", "go priests")
    return GAME.view(state, first), state.board.seats[first]


def test_each_reason():
    view, player = at_the_sundial()
    player.goods |= {"llama": 0, "cloth": 0}
    player.sold_today = ("coca",)
    assert [why for _, why in GUIDE.missing(view, (), ())] == ["you are there", "too far without 1 llama"]
    market = dict(GUIDE.missing(view, ("go market",), ()))
    assert [market[key] for key in ("Buy Llama", "Buy Coca", "Sell Cloth")] == [
        "too dear",
        "traded the other way today",
        "you have none",
    ]
    assert "Sell Coca" not in market
    assert dict(GUIDE.missing(view, ("go palace",), ())) == {"Coca Planter": "too dear", "Potter": "too dear"}


def test_a_paid_visit_that_does_nothing_is_a_slip():
    view, _ = at_the_sundial()
    view.board.bonus["corn"] = 0
    moves = ("go virgins",), ("go corn",), ("go coca",), ("go market", "sell coca", "1")
    assert [bool(GUIDE.slips(view, move, preview(GAME, view, move))) for move in moves] == [
        True,
        True,
        False,
        False,
    ]


def test_over_a_game_each_deal_is_either_offered_or_explained_and_has_an_icon():
    icons, deals = (
        painter("machu-picchu").icons(),
        {"go market": 8, "go palace": 3, "go priests": 2, "go sundial": 5, "go main-temple": 4},
    )
    for state, _ in whole_game(3, "rulebook")[:-1:3]:
        view = GAME.view(state, state.board.to_act[0])
        for step in GAME.steps(view, ()):
            further = [each for each in GAME.steps(view, (step,)) if each]
            assert {
                GUIDE.icon(view, (), step),
                *(GUIDE.icon(view, (step,), s) for s in further),
            } <= icons.keys()
            assert step not in deals or len(further) + len(GUIDE.missing(view, (step,), ())) == deals[step]
