"""The pictures answer players' questions. The answers here come from the rules."""

import math

from chasqui.render.contract import Scene
from chasqui.render.machu_picchu.art.painter import PAINTER
from engine.machu_picchu.components import DISTRICTS
from engine.machu_picchu.edition import Card
from engine.machu_picchu.game import GAME
from engine.machu_picchu.state import Harvest, Offering
from tests.engine.machu_picchu.table import pinned
from tests.render.machu_picchu.art.positions import NAMES, finished, opening, play, scene


def begun(*texts, edition="standard"):
    """Two players, each with a weaver, after these moves. Also gives the seat that started."""
    state = opening(2, pinned(edition))
    first = state.board.start_seat
    return *play(state, "place weaver", "place weaver", *texts), first


def shown(canvas, ground):
    """What lies on one part of the picture, with icons by their symbol."""
    return [i.name.removeprefix("draw_symbol ") for i in canvas.items if i.on and i.on.name == ground]


def named(canvas, prefix):
    return {item.name.removeprefix(prefix) for item in canvas.items if item.name.startswith(prefix)}


def item(canvas, name):
    return next(item for item in canvas.items if item.name == name)


def board_after(*texts):
    state, last, first = begun(*texts)
    return PAINTER.draw_board(scene(state, last=last)), first


def test_footprints_mark_the_neighbours_of_the_prince_to_move():
    canvas, first = board_after("go sundial", "go priests")
    assert named(canvas, "walk to ") == {"palace", "sun-temple", "weavers", "market", "potters", "watchman"}
    assert shown(canvas, "banner") == [f"seat {first} to act", f"{NAMES[first]} to move"]


def test_a_prince_enters_the_city_anywhere_and_a_tired_one_goes_nowhere():
    assert named(board_after()[0], "walk to ") == set(DISTRICTS)
    state, _, first = begun("go sundial", "go priests")
    state.board.seats[first].moves_today = 15
    assert named(PAINTER.draw_board(scene(state)), "walk to ") == set()


def test_what_has_worked_today_is_ticked_and_the_rest_shows_its_bonus():
    canvas, _ = board_after("go potters", "go sun-temple")
    assert {i.name for i in canvas.items if i.name.endswith("has worked")} == {
        "potters has worked",
        "sun-temple has worked",
    }
    assert len(named(canvas, "pile in ")) == 7
    assert shown(canvas, "pile in corn") == ["+3", "corn"]
    assert shown(canvas, "pile in coca") == ["+1", "coca"]
    assert shown(canvas, "pile in puma-temple") == ["+3", "steps"]


def test_piles_of_the_rulebook_edition_show_all_that_the_visitor_takes():
    state, _, _ = begun(edition="rulebook")
    state.board.bonus |= {"corn": 2, "main-temple": 2}
    canvas = PAINTER.draw_board(scene(state))
    assert shown(canvas, "pile in corn") == ["+6", "corn"]
    assert shown(canvas, "pile in main-temple") == ["+6", "steps"]


def test_a_moon_tile_of_three_goods_shows_how_many_there_are():
    state = opening()
    [tile] = [tile for tile in state.board.edition.moon.tiles if tile.name == "bundle"]
    assert shown(PAINTER.draw_board(scene(state)), "moon tile bundle") == [
        "coca",
        "pottery",
        str(tile.cloth),
        "cloth",
    ]


def test_prices():
    canvas, _ = board_after("go market, sell cloth, buy coca")
    assert (
        " ".join(shown(canvas, "terrace of market")) == "llama 4 corn coca 5 corn pottery 4 corn cloth 3 corn"
    )
    assert " ".join(shown(canvas, "terrace of virgins")) == "6 virgin coca pottery cloth cloth cloth"
    assert " ".join(shown(canvas, "terrace of priests")) == (
        "5 puma coca pottery pottery cloth 4 condor coca coca pottery"
    )
    assert " ".join(shown(canvas, "terrace of watchman")) == "inca corn llama pottery inca llama 3 corn coca"


def test_a_llamas_worth_and_the_race_follow_the_cards_taken():
    state, _, _ = begun()
    state.board.for_sale |= {"virgin": 4, "condor": 3}
    canvas = PAINTER.draw_board(scene(state))
    worth = [shown(canvas, f"terrace of {temple}-temple")[2] for temple in ("sun", "puma", "condor")]
    assert worth == ["8", "0", "6"]
    assert {"Day 1 of 9", "12 left"} <= set(shown(canvas, "race"))


def test_a_stripe_shows_goods_priests_reserve_space_cards_and_inbox():
    state, _, first = begun("go weavers", "go sun-temple")
    state.board.seats[1 - first].inbox = (Harvest("corn", 2, 3, 0), Offering("puma-temple", 1, 7))
    canvas = PAINTER.draw_board(scene(state))
    assert " ".join(shown(canvas, f"stripe {first}")[2:]) == "3 1 1 1 3 0 0 0 11 0 1"
    assert " ".join(shown(canvas, f"stripe {1 - first}")[2:]) == "3 1 1 1 2 0 0 0 11 3 1 +6 corn 1 altar"
    assert shown(canvas, "terrace of weavers") == ["worker 0", "1", "worker 1", "1"]
    assert item(canvas, f"runner {1 - first}").box.x > item(canvas, f"runner {first}").box.x


def test_the_last_move_is_marked():
    canvas, first = board_after("go sundial", "go priests", "go potters")
    marks = {mark.name: mark for mark in canvas.highlights}
    prince = item(canvas, f"prince {first}").box
    assert marks["last move"].box.meets(prince)
    assert abs(prince.x - item(canvas, "terrace of potters").box.x) < 100
    assert f"seat {first} gained pottery" in marks
    track = [mark.box for mark in canvas.highlights if mark.name == "track"]
    sundial = item(canvas, "terrace wall of sundial").box
    assert sundial.left < track[0].x < sundial.right and 0 < sundial.top - track[0].y < 60
    assert math.dist((track[-1].x, track[-1].y), (prince.x, prince.y)) < 70


def test_the_sun_disc_counts_down_and_goes_to_whoever_takes_the_third_tile():
    moves = "go sundial", "go priests", "rest llama"
    canvas, first = board_after(*moves)
    assert [i.name for i in canvas.items if i.over] == ["2"]
    assert [mark.box.meets(item(canvas, "taken llama").box) for mark in canvas.highlights] == [True]
    canvas, _ = board_after(*moves, "rest coca", "rest corn")
    assert named(canvas, "taken ") == {"llama", "coca", "corn"}
    assert "sun disc" in shown(canvas, f"stripe {first}")
    assert "sun disc" not in shown(canvas, f"stripe {1 - first}")


def test_no_picture_of_a_running_game_shows_a_hand_even_to_its_owner():
    state, _, _ = begun("go sundial")
    public = scene(state)
    own = Scene(GAME.view(state, 0), public.names, public.tr)
    assert own.view.hand
    assert PAINTER.board(own) == PAINTER.board(public)
    assert PAINTER.closeup(own, 0) == PAINTER.closeup(public, 0)


def test_the_result_shows_each_hand_and_what_each_symbol_scored():
    state = finished(opening(2), "rescue", (1, 1))
    pairs = ("pottery", "puma"), ("coca", "pottery"), ("coca", "puma"), ("corn", "puma")
    hand = tuple(Card(pair, gold) for pair, gold in zip(pairs, (4, 4, 4, 3), strict=True))
    state.board.hands = ((Card(("llama", "cloth"), 3),), hand)
    state.board.seats[1].incas |= {"coca": 3, "pottery": 1, "corn": 5}
    state.board.seats[1].priests["puma"] = 2
    canvas = PAINTER.draw_result(scene(state), [])
    rows = " | ".join(shown(canvas, "standing"))
    assert item(canvas, "Bernhard wins!")
    assert "19 | 19 points · 15 gold | Bernhard" in rows
    assert "pottery-puma | coca-pottery | coca-puma | corn-puma" in rows and "llama-cloth" in rows
    assert "corn | 1 × 5 = 5 | coca | 2 × 3 = 6 | pottery | 2 × 1 = 2 | puma | 3 × 2 = 6" in rows
