"""Why a choice is missing, and which moves are slips. The answers come from the rules."""

from bench.scenes import scenes
from engine.hawaii.components import Goods, Token
from engine.hawaii.game import GAME
from engine.hawaii.state import OrderSpace, Site, View
from engine.moves import preview
from render.games import guide, painter
from render.hawaii.words.terms import name, place_name
from render.i18n.catalogue import translator
from tests.render.hawaii.art.test_painter import HOME, fresh

TR = translator("en")
GUIDE = guide("hawaii", TR)


def position(goods, *near):
    """Those tiles' places lie nearest, and every price is 3."""
    board = fresh()
    places = sorted((s.place for s in board.sites), key=lambda p: [tile not in p.sells for tile in near])
    board.sites = [Site(place, (Token(3, False, 1),)) for place in places]
    board.to_act, board.realms[0].goods = (0,), goods
    return View(board=board, seat=0)


def test_each_reason():
    view = position(Goods(2, 5, 0), "hula", "surfer", "tiki", "boat", "kahuna")
    board = view.board
    board.supply["surfer"], board.sites[3] = 0, Site(board.sites[3].place)
    view.realm.villages = ((*HOME, ("hula", 1)),)
    why = dict(GUIDE.missing(view, (), ()))
    assert [why[key] for key in ("Hula Dancer", "Surfer", "Boat", "Gods")] == [
        "no room",
        "sold out",
        "no price token left",
        "too far",
    ]
    assert GUIDE.missing(view, ("buy tiki",), ()) == [("Level 2 for 6 shells", "too dear")]
    view.realm.goods = Goods(2, 2, 0)
    assert dict(GUIDE.missing(view, (), ()))["Tiki"] == "too dear"


def test_over_a_game_each_tile_is_either_offered_or_explained_and_has_an_icon():
    icons = painter("hawaii").icons()
    for scene in scenes("hawaii", 3, seed=1)[:-1]:
        view = View(board=scene.view.board, seat=scene.view.board.to_act[0])
        steps, why = GAME.steps(view, ()), dict(GUIDE.missing(view, (), ()))
        for place in (site.place for site in view.board.sites):
            for tile in place.sells:
                assert (f"buy {tile}" in steps) != (
                    name(TR, tile) in why or place_name(TR, place.sells) in why
                )
        assert sorted(GUIDE.in_order(view, steps)) == sorted(steps)
        assert {GUIDE.icon(view, (), step) for step in steps} <= icons.keys()


def slips(view, move):
    return " ".join(GUIDE.slips(view, move, preview(GAME, view, move)))


def test_passing_is_a_slip_with_a_full_purse_or_beside_a_bonus_in_the_last_round():
    assert "buy nothing more" in slips(position(Goods(7, 13, 0)), ("pass 1",))
    view = position(Goods(1, 3, 0))
    assert slips(view, ("pass 1",)) == ""
    view.board.round, view.board.order_spaces[1] = 5, OrderSpace(Token(6, False, 3))
    view.realm.tokens = (Token(view.board.this_round.shield - 1, False, 1),)
    assert "order space 2 would win" in slips(view, ("pass 1",)) and slips(view, ("pass 2",)) == ""
