from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import combinations
from typing import get_args

import pytest
from msgspec import structs
from PIL import Image, ImageChops, ImageStat

from bench.scenes import scenes
from engine.formats.editions import load_edition
from engine.hawaii.components import FOR_SALE, FRUITS, GODS, HUTS, Goods, Tile, Token
from engine.hawaii.edition import Dock, Island, Place
from engine.hawaii.events import Bought, Fished, Passed, RoundBegan, Sailed
from engine.hawaii.game import GAME
from engine.hawaii.state import Site, View
from engine.moves import start
from render.art.cache import LETTERING
from render.contract import Scene
from render.hawaii.art.icons import icon
from render.hawaii.art.painter import PAINTER
from render.i18n.catalogue import LANGUAGES, translator

EDITION = load_edition(GAME)
NAMES = ("W" * 32, "山田太郎" * 8, "\u202eمحمد", "Jürgen Ångström-Nguyễn de Groß jr", "|" * 32)
LONGEST = tuple((tile, 2) for tile in (*HUTS, *FRUITS, "irrigation", "hula", "surfer", "kanaloa"))
HOME = (("home-hut", 1),)


@cache
def game(players):
    return scenes("hawaii", players, seed=2, level="random")


def fresh(players=2):
    return start(GAME, EDITION, players, {}, 1).state.board


def scene_of(board, language="en"):
    return Scene(View(board=board, seat=None), NAMES[: board.players], translator(language))


def lying_on(canvas, ground):
    return [item.name for item in canvas.items if item.on and item.on.name == ground]


def highlights(canvas):
    return [item.name for item in canvas.highlights]


def crowded(players):
    """More than any game can bring about at once."""
    board = fresh(players)
    for realm in board.realms:
        realm.villages = (HOME + LONGEST, *[LONGEST] * 4)
        realm.kahunas, realm.tikis, realm.goods = 5, 4, Goods(188, 188, 188)
        realm.boats = realm.ready_boats = (4,) * 8 + (2,)
        realm.tokens, realm.catch = EDITION.all_tokens[:20], EDITION.all_tokens[20:]
        realm.scored, realm.passed = {"bonus": 88, "spears": 100, "sailing": 88}, True
    board.sites = [Site(site.place, (Token(6, True, 3),) * site.place.spaces) for site in board.sites]
    board.cove = EDITION.all_tokens[:10]
    board.docks = [Island(tiles=HUTS), Island(tiles=FRUITS), Island(tiles=("tiki",)), Island(points=5)]
    return board


def assert_sound(canvas):
    assert canvas.faults() == []
    cut = [item.name for item in canvas.items if item.cut]
    assert [text for text in cut if not any(name[:2] in text for name in NAMES)] == []


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_real_games_are_laid_out_soundly(players):
    for number, scene in enumerate(game(players)[::-19]):
        scene = replace(scene, names=NAMES[:players], tr=translator([*LANGUAGES][number % 3]))
        assert_sound(PAINTER.draw_board(scene))
        assert_sound(PAINTER.draw_closeup(scene, number % players))
    assert_sound(PAINTER.draw_result(game(players)[-1], [scene.view for scene in game(players)]))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", [2, 5])
def test_the_worst_case_is_laid_out_soundly(players, language):
    board = crowded(players)
    scene = scene_of(board, language)
    for seat in (0, players - 2):
        board.to_act = (seat,)
        assert_sound(PAINTER.draw_board(scene))
    assert_sound(PAINTER.draw_closeup(scene, 0))
    board.to_act = ()
    board.realms[0].score("bonus", players % 2)
    assert_sound(PAINTER.draw_board(scene))
    assert_sound(PAINTER.draw_result(scene, [scene_of(fresh(players)).view, scene.view]))


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_empty_realm_is_laid_out_soundly(language):
    assert_sound(PAINTER.draw_closeup(scene_of(fresh(), language), 1))


def test_every_place_fits_every_site_in_german_with_chiefs_on_it():
    board = fresh(5)
    for shift in range(10):
        board.sites = [Site(place) for place in EDITION.places[shift:] + EDITION.places[:shift]]
        for realm, tile in zip(board.realms, ("banana", "banana", "banana", "ku", "ku"), strict=True):
            realm.chief = board.site_of(tile)
        assert_sound(PAINTER.draw_board(scene_of(board, "de")))


def test_a_long_name_gives_way_to_the_sentence():
    board = fresh()
    board.to_act = (0,)
    assert any(item.name.endswith("W… to move") for item in PAINTER.draw_board(scene_of(board)).items)


@pytest.mark.parametrize(
    ("site", "god", "walks"),
    [(None, (), "1122233344"), (8, (), "1122211211"), (None, (("pele", 1),), "1122222222")],
)
def test_signposts_give_the_walks_of_the_player_to_move(site, god, walks):
    board = fresh()
    mover = board.realms[board.to_act[0]]
    mover.chief, mover.villages = site, (HOME + god,)
    canvas = PAINTER.draw_board(scene_of(board))
    assert "".join(lying_on(canvas, f"walk {index}")[1] for index in range(10)) == walks


def test_a_place_shows_its_wares_supply_and_tokens():
    board = fresh()
    board.sites[0] = Site(EDITION.places[0], (Token(3, False, 1), Token(5, True, 2)))
    board.supply |= {"shell-hut": 2, "foot-hut": 0}
    shown = lying_on(PAINTER.draw_board(scene_of(board)), "site 0")
    assert shown == ["shell-hut", "2 left", "no foot-hut", "token 3", "token 5 spear"]


@pytest.mark.parametrize(
    ("surfers", "standing"),
    [((), "9/10"), ((("surfer", 1),), "9/8 +8")],
)
def test_a_line_shows_points_goods_and_whether_the_total_beats_the_shield(surfers, standing):
    board = fresh()
    realm = board.realms[0]
    realm.tokens, realm.villages = (Token(4, False, 2), Token(5, False, 2)), (HOME + surfers,)
    realm.goods, realm.scored = Goods(4, 11, 6), {"sailing": 17}
    shown = " ".join(lying_on(PAINTER.draw_board(scene_of(board)), "line 0"))
    assert shown.endswith(f" 17 17 4 11 6 {standing} 0/1 2")


@pytest.mark.parametrize(("tikis", "counting"), [(1, []), (2, [1]), (4, [1, 2])])
def test_villages_that_reach_the_tikis_are_ticked(tikis, counting):
    board = fresh()
    board.to_act, board.realms[0].tikis = (0,), tikis
    board.realms[0].villages = (HOME + LONGEST[5:9], (("long-hut", 1), ("hula", 1)))
    for canvas in (PAINTER.draw_board(scene_of(board)), PAINTER.draw_closeup(scene_of(board), 0)):
        assert highlights(canvas) == [f"village {number} counts" for number in counting]


def test_the_closeup_shows_income_tokens_and_boats():
    board = fresh()
    realm = board.realms[0]
    realm.villages = ((*HOME, ("foot-hut", 2), ("irrigation", 2)),)
    realm.tokens, realm.catch = (Token(4, True, 2),), (Token(6, False, 3),)
    realm.boats, realm.ready_boats = (3, 3, 2), (3, 2)

    def shown():
        return " ".join(item.name for item in PAINTER.draw_closeup(scene_of(board), 0).items)

    assert "Total 7, shield 9 cross" in shown()
    assert "feet +2 irrigation +1 token 4 spear 4 fish 3 3" in shown()
    assert shown().endswith("ready boat 3 used boat 3 ready boat 2")
    realm.named_income = Goods(shells=1)
    assert "feet +2 shells +1 token" in shown()


def test_each_kind_of_move_is_marked():
    marks = {
        Bought: lambda event: f"site {event.site}",
        Sailed: lambda event: f"dock {event.dock}",
        Fished: lambda event: "cove",
        Passed: lambda event: f"space {event.space}",
        RoundBegan: lambda event: "round",
    }
    examples = {type(scene.last[-1]): scene for players in (2, 3, 4, 5) for scene in game(players)}
    for kind, mark in marks.items():
        event = examples[kind].last[-1]
        built = ["new tile"] if getattr(event, "gain", None) and event.gain.village else []
        movers = replace(examples[kind], seat=getattr(event, "seat", None))
        rings = [name for name in highlights(PAINTER.draw_board(movers)) if "counts" not in name]
        assert rings == [mark(event), *built]


def test_the_sources_in_the_result_add_up_to_the_scores():
    last = game(5)[-1]
    canvas = PAINTER.draw_result(last, [])
    totals = []
    for row in (item for item in canvas.items if item.name == "standing"):
        total, *sources = (int(item.name) for item in canvas.items if item.on is row and item.name.isdigit())
        assert sum(sources) == total
        totals.append(total)
    assert totals == sorted(GAME.result(last.view).scores, reverse=True)


def test_every_tile_and_resource_has_an_icon_of_its_own():
    def flat(key):
        ground, image = Image.new("RGB", (20, 20), "white"), icon(key, 20)
        ground.paste(image, (0, 0), image)
        return ground

    icons = {key: flat(key) for key in (*get_args(Tile), "feet", "shells", "fruit", "fish", "points")}
    for one, other in combinations(icons, 2):
        assert max(ImageStat.Stat(ImageChops.difference(icons[one], icons[other])).rms) > 20, (one, other)


@pytest.mark.parametrize(("needed", "long_hut", "supply"), [(9, 3, 30), (1, 1, 0)])
def test_a_hosts_edition_at_its_limits_is_drawn(needed, long_hut, supply):
    board = crowded(5)
    board.edition = structs.replace(
        EDITION,
        lengths_needed=(needed,) * 5,
        long_hut_length=long_hut,
        docks=tuple(Dock(feet, 99) for feet in (1, 2, 8, 9)),
        paths=tuple(f"beach-{site}" for site in "abcdefghij"),
    )
    board.supply = dict.fromkeys(FOR_SALE, supply)
    board.sites = [
        Site(Place(GODS[:kinds], 3, 99), (Token(9, True, 4),) * 3) for kinds in [*range(7), 1, 1, 1]
    ]
    board.docks = [Island(), Island(tiles=GODS), Island(fruit=99), None]
    board.realms[0].goods, board.realms[0].boats = Goods(9999, 9999, 9999), (9,) * 31
    scene = scene_of(board)
    for picture in (PAINTER.board(scene), PAINTER.closeup(scene, 0), PAINTER.result(scene, [scene.view])):
        assert Image.open(BytesIO(picture.data)).width == 1200 and len(picture.data) <= 500_000


def test_threads_draw_what_one_thread_draws():
    some = game(5)[::25]
    alone = [PAINTER.board(scene) for scene in some]
    LETTERING.images.clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(PAINTER.board, some)) == alone
