"""The picture agrees with the position, and follows a draft."""

import math
from dataclasses import replace
from itertools import combinations

import pytest
from msgspec import structs
from PIL import ImageStat

from bench.scenes import scenes
from engine.hawaii.components import GODS, Goods, Token
from engine.hawaii.edition import Island
from engine.hawaii.game import GAME
from engine.hawaii.state import Site, View
from engine.moves import parse, preview
from render.hawaii.art.icons import icon
from render.hawaii.art.island import place_label, route
from render.hawaii.art.painter import PAINTER
from render.i18n.catalogue import LANGUAGES, translator
from tests.render.art.test_seats import seen
from tests.render.hawaii.art.test_painter import EDITION, HOME, fresh, highlights, lying_on, scene_of


def test_over_a_whole_game_the_board_shows_what_there_is():
    for scene in scenes("hawaii", 4, seed=3)[::4]:
        board, canvas = scene.view.board, PAINTER.draw_board(scene)
        if not board.to_act:
            continue
        seat = board.to_act[0]
        realm, drawn = board.realms[seat], lying_on(canvas, f"realm {seat}")
        tiles = [f"{tile} {level}" for village in realm.villages for tile, level in village]
        assert [name for name in drawn if name in tiles] == tiles
        assert drawn.count("tiki") == realm.tikis
        assert sum(name.startswith("kahuna ") for name in drawn) == realm.kahunas
        assert lying_on(canvas, "purse")[1::2] == [
            str(getattr(realm.goods, k)) for k in ("feet", "shells", "fruit")
        ]
        for index, site in enumerate(board.sites):
            there = lying_on(canvas, f"site {index}")
            assert [int(name.split()[1]) for name in there if "token" in name] == [
                t.value for t in site.tokens
            ]
            assert {tile for tile in site.place.sells if tile in there} == {
                t for t in site.place.sells if board.supply[t]
            }
        for other, each in enumerate(board.realms):
            assert lying_on(canvas, f"line {other}")[2:4] == [
                str(each.points),
                str(GAME.score_now(scene.view, other)),
            ]


@pytest.mark.parametrize("tikis", range(5))
def test_as_many_tikis_are_drawn_as_are_owned(tikis):
    board = fresh()
    board.to_act, board.realms[0].tikis = (0,), tikis
    assert lying_on(PAINTER.draw_board(scene_of(board)), "realm 0").count("tiki") == tikis
    assert [item.name for item in PAINTER.draw_closeup(scene_of(board), 0).items].count("tiki") == tikis


def test_three_prices_fit_at_every_place_in_full_size():
    board = fresh(5)
    board.sites = [
        Site(structs.replace(site.place, spaces=3), (Token(6, True, 3),) * 3) for site in board.sites
    ]
    canvas = PAINTER.draw_board(scene_of(board))
    assert canvas.faults() == canvas.specks() == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_god_is_named_where_it_is_sold_and_beside_its_village(language):
    board = fresh(5)
    board.to_act, board.realms[0].villages = (0,), ((*HOME, ("kanaloa", 1)),)
    canvas = PAINTER.draw_board(replace(scene_of(board), tr=translator(language)))
    names = {item.over.name: item.name for item in canvas.items if item.size and item.over}
    assert [names[god] for god in GODS] == ["Ku", "Kane", "Pele", "Lono", "Laka", "Kanaloa"]
    assert names["realm 0"] == "Kanaloa"


def test_on_a_phone_each_kind_of_hut_has_a_colour_of_its_own():
    def colour(hut):
        image = icon(hut, 20)
        mean = ImageStat.Stat(image.convert("RGB"), image.getchannel("A")).mean
        return seen("#" + bytes(map(round, mean)).hex(), "typical")

    for one, other in combinations(["shell-hut", "foot-hut", "spear-hut", "exchange-hut"], 2):
        assert math.dist(colour(one), colour(other)) >= 25, (one, other)


def test_an_island_offers_only_what_is_left():
    board = fresh()
    board.docks = [Island(tiles=("surfer", "boat")), Island(tiles=("tiki",)), Island(tiles=("kahuna",)), None]
    board.supply |= {"boat": 0, "tiki": 1}
    canvas = PAINTER.draw_board(scene_of(board))
    gifts = [lying_on(canvas, f"island {dock.feet}") for dock in EDITION.docks[:3]]
    assert gifts == [["surfer", "no boat"], ["tiki"], ["kahuna", "kahuna"]]


def test_the_last_round_promises_no_income():
    board = fresh()
    board.round, board.realms[0].villages = 5, ((*HOME, ("foot-hut", 2)),)
    assert "+2" not in lying_on(PAINTER.draw_closeup(scene_of(board), 0), "purse")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_places_have_one_name(language):
    assert len({place_label(translator(language), place.sells) for place in EDITION.places}) == 10


@pytest.mark.parametrize(
    ("start", "goal", "way"), [(None, 2, [None, 0, 2]), (8, 0, [None, 0]), (3, 3, [3]), (3, 6, [3, 6])]
)
def test_the_walk_is_drawn_the_cheapest_way(start, goal, way):
    assert route(EDITION, start, goal) == way


def test_the_picture_follows_a_purchase():
    board = fresh()
    board.to_act, board.realms[0].goods = (0,), Goods(5, 10, 0)
    board.sites.sort(key=lambda site: "hula" not in site.place.sells)
    board.sites[0] = Site(board.sites[0].place, (Token(3, False, 1), Token(4, False, 2)))
    view = View(board=board, seat=0)
    move = parse(GAME, view, "buy hula 2 price 4")

    def drawn(draft, after=None):
        canvas = PAINTER.draw_board(replace(scene_of(board), view=view, draft=draft, after=after))
        assert canvas.faults() == []
        return canvas

    assert set(highlights(drawn(move[:1]))) == {"walk", "site 0", "village 1 has room"}
    paid = "feet 5 becomes 4 shells 10 becomes 2 fruit 0"
    priced, whole = drawn(move[:2]), drawn(move, preview(GAME, view, move))
    assert "chosen token 4" in highlights(priced) and " ".join(lying_on(priced, "purse")) == paid
    assert "hula 2" in lying_on(whole, "realm 0") and "new tile" in highlights(whole)
    assert " ".join(lying_on(whole, "purse")) == paid
