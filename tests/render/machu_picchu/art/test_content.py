"""The pictures answer players' questions. The answers here come from the rules."""

from dataclasses import replace

from msgspec import structs

from engine.machu_picchu.components import DISTRICTS, GOODS, PRIESTS
from engine.machu_picchu.edition import Card, MoonTile
from engine.machu_picchu.game import GAME
from engine.machu_picchu.state import Harvest, Offering, PutBack
from engine.moves import parse, preview
from render.contract import Scene
from render.machu_picchu.art.painter import PAINTER
from tests.engine.machu_picchu.table import pinned
from tests.render.machu_picchu.art.positions import NAMES, finished, opening, play, scene, whole_game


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


def marked(canvas, prefix):
    return {mark.name.removeprefix(prefix) for mark in canvas.highlights if mark.name.startswith(prefix)}


def item(canvas, name):
    return next(item for item in canvas.items if item.name == name)


def board_after(*texts):
    state, last, first = begun(*texts)
    return PAINTER.draw_board(scene(state, last=last)), first


def test_footprints_mark_the_neighbours_of_the_prince_to_move():
    canvas, first = board_after("go sundial", "go priests")
    assert marked(canvas, "walk to ") == {"palace", "sun-temple", "weavers", "market", "potters", "watchman"}
    assert shown(canvas, "banner") == [f"seat {first} to act", f"{NAMES[first]} to move"]


def test_a_prince_enters_the_city_anywhere_and_a_tired_one_goes_nowhere():
    assert marked(board_after()[0], "walk to ") == set(DISTRICTS)
    state, _, first = begun("go sundial", "go priests")
    state.board.seats[first].moves_today = 15
    assert marked(PAINTER.draw_board(scene(state)), "walk to ") == set()


def test_what_has_worked_today_is_ticked_and_the_rest_shows_its_bonus():
    canvas, _ = board_after("go potters", "go sun-temple")
    floors = {district: shown(canvas, f"terrace of {district}") for district in DISTRICTS}
    assert {district for district, floor in floors.items() if "used" in floor} == {"potters", "sun-temple"}
    assert sum(floor[0].startswith("+") for floor in floors.values()) == 7
    assert shown(canvas, "terrace of corn") == ["+3", "corn"]
    assert shown(canvas, "terrace of coca") == ["+1", "coca"]
    assert shown(canvas, "terrace of puma-temple") == ["+3", "steps"]


def test_piles_of_the_rulebook_edition_show_all_that_the_visitor_takes():
    state, _, _ = begun(edition="rulebook")
    state.board.bonus |= {"corn": 2, "main-temple": 2}
    canvas = PAINTER.draw_board(scene(state))
    assert shown(canvas, "terrace of corn") == ["+6", "corn"]
    assert shown(canvas, "terrace of main-temple")[:2] == ["+6", "steps"]


def test_a_moon_tile_of_three_goods_shows_how_many_there_are():
    state = opening()
    edition, bundle = state.board.edition, MoonTile("bundle", coca=1, pottery=1, cloth=4)
    state.board.edition = structs.replace(edition, moon=structs.replace(edition.moon, tiles=(bundle,)))
    state.board.moon = ("bundle",)
    gifts = shown(PAINTER.draw_board(scene(state)), "moon tile bundle")
    assert " ".join(gifts) == "coca + pottery + 4 cloth"


def test_prices():
    canvas, _ = board_after("go market, sell cloth, buy coca")
    assert [shown(canvas, f"market {good}")[0] for good in ("llama", "coca", "pottery", "cloth")] == [*"4543"]
    assert " ".join(shown(canvas, "ticket virgin")) == "virgin Virgin ×6 coca + pottery + 3 cloth"
    assert " ".join(shown(canvas, "ticket puma")[1:]) == "Puma ×5 coca pottery pottery cloth"
    assert " ".join(shown(canvas, "ticket condor")[1:]) == "Condor ×4 coca coca pottery"
    assert shown(canvas, "hiring corn") == ["llama", "pottery"]
    assert shown(canvas, "hiring llama") == ["3", "corn", "+", "coca"]


def test_a_llamas_worth_and_the_race_follow_the_cards_taken():
    state, _, _ = begun()
    state.board.for_sale |= {"virgin": 4, "condor": 3}
    canvas = PAINTER.draw_board(scene(state))
    worth = [shown(canvas, f"terrace of {temple}-temple")[2:] for temple in ("sun", "puma", "condor")]
    assert worth == [["llama", "arrow", "8"], [], ["llama", "arrow", "6"]]
    assert "Day 1 of 9" in shown(canvas, "conquest")
    assert shown(canvas, "rescue")[1:] == ["Rescue: 12 more", "priests and virgins"]


def test_a_line_shows_goods_incas_priests_cards_and_what_waits():
    state, _, first = begun("go weavers", "go sun-temple")
    state.board.seats[1 - first].inbox = (Offering("puma-temple", 1, 7), Harvest("corn", 2, 3, 0))
    canvas = PAINTER.draw_board(scene(state))
    assert " ".join(shown(canvas, f"line {first}")[2:]) == "3 1 1 1 3 0 0 0 0 1 0 0 0 1"
    assert " ".join(shown(canvas, f"line {1 - first}")[2:]) == "waiting altar 3 1 1 1 2 0 0 0 0 1 0 0 0 1"
    assert shown(canvas, "purse cloth") == ["Cloth", "cloth", "3"]
    assert shown(canvas, "incas cloth") == [f"worker {first}", "1"]
    assert "11 in reserve" in shown(canvas, "goods")
    assert item(canvas, f"runner {1 - first}").box.x > item(canvas, f"runner {first}").box.x


def test_the_last_move_and_the_prince_to_move_are_outlined():
    canvas, first = board_after("go sundial", "go priests", "go potters")
    assert marked(canvas, "outline ") == {"potters", "priests"}
    assert abs(item(canvas, f"prince {first}").box.x - item(canvas, "terrace of potters").box.x) < 100


def test_a_bridge_joins_each_pair_of_neighbours_and_no_other():
    bridges = [set(name.split()) for name in marked(board_after()[0], "bridge ")]
    assert len(bridges) == 3 * 4 + 2 * 9
    beside = {other for pair in bridges if "market" in pair for other in pair - {"market"}}
    assert beside == {"sundial", "main-temple", "sun-temple", "llamas", "watchman", "coca"}


def test_a_draft_shows_the_prince_there_and_the_purse_before_and_after():
    state, _, first = begun()
    view = GAME.view(state, first)
    move = parse(GAME, view, "go market, sell cloth")
    drafting = replace(scene(state), view=view, draft=move, after=preview(GAME, view, move))
    canvas = PAINTER.draw_board(drafting)
    assert marked(canvas, "outline ") == {"market"} and marked(canvas, "chosen ") == {"market cloth"}
    assert abs(item(canvas, f"prince {first}").box.x - item(canvas, "terrace of market").box.x) < 100
    assert shown(canvas, "purse corn")[2:] == ["3", "becomes", "7"]
    assert shown(canvas, "purse cloth")[2:] == ["1", "becomes", "0"]


def test_the_sun_disc_counts_down_and_goes_to_whoever_takes_the_third_tile():
    moves = "go sundial", "go priests", "rest llama"
    canvas, first = board_after(*moves)
    assert [i.name for i in canvas.items if i.over] == ["2"]
    assert marked(canvas, "rested ") == {"llama"}
    canvas, _ = board_after(*moves, "rest coca", "rest corn")
    assert named(canvas, "taken ") == {"llama", "coca", "corn"}
    assert [i.name for i in canvas.items if i.over] == [f"holder {first}"]


def test_no_picture_of_a_running_game_shows_a_hand_even_to_its_owner():
    state, _, _ = begun("go sundial")
    public = scene(state)
    own = Scene(GAME.view(state, 0), public.names, public.tr)
    assert own.view.hand
    assert PAINTER.board(own) == PAINTER.board(public)
    assert PAINTER.closeup(own, 0) == PAINTER.closeup(public, 0)


def test_a_private_picture_shows_its_owner_the_hand_and_its_score():
    state, _, first = begun()
    state.hands[first] = (Card(("cloth", "puma"), 4), Card(("corn", "cloth"), 3))
    private = replace(scene(state), view=GAME.view(state, first), private=True)
    assert shown(PAINTER.draw_board(private), "hand") == [
        "Rescue: 2 points",
        "Conquest: 7 gold",
        "cloth-puma",
        "corn-cloth",
    ]
    assert shown(PAINTER.draw_board(replace(private, seat=1 - first)), "hand") == []


def test_a_large_hand_is_counted_by_symbol_until_cards_must_be_returned():
    state, _, first = begun()
    state.hands[first] = (Card(("cloth", "puma"), 4),) * 8 + (Card(("corn", "cloth"), 3),)
    private = replace(scene(state), view=GAME.view(state, first), private=True)
    assert shown(PAINTER.draw_board(private), "hand")[2:] == ["1", "corn", "9", "cloth", "8", "puma"]
    state.board.seats[first].inbox = (PutBack(3, 2),)
    canvas = PAINTER.draw_board(private)
    assert shown(canvas, "hand")[2:] == ["cloth-puma"] * 8 + ["corn-cloth"]
    assert canvas.faults() == canvas.specks() == []


def test_over_a_whole_game_the_board_shows_what_there_is():
    for state, last in whole_game(4, "rulebook")[:-1:9]:
        board, canvas = state.board, PAINTER.draw_board(scene(state, last=last))
        mover = board.seats[board.to_act[0]]
        for good, held in mover.goods.items():
            assert shown(canvas, f"purse {good}")[-1] == str(held)
            assert shown(canvas, f"incas {good}")[-1] == str(mover.incas[good])
        for good, stock in board.market.items():
            assert shown(canvas, f"market {good}")[0] == str(board.edition.market.prices[stock])
        for priest, left in board.for_sale.items():
            assert shown(canvas, f"ticket {priest}")[1].endswith(f"×{left}" if left else "Sold out")
        assert named(canvas, "moon tile ") == set(board.moon)
        for seat, player in enumerate(board.seats):
            counts = [*(player.goods[g] for g in GOODS), *(player.incas[g] for g in GOODS)]
            counts += [*(player.priests[priest] for priest in PRIESTS), len(state.hands[seat])]
            assert shown(canvas, f"line {seat}")[-14:] == list(map(str, counts))
            if player.district:
                prince, wall = (
                    item(canvas, f"prince {seat}").box,
                    item(canvas, f"wall of {player.district}").box,
                )
                assert wall.left < prince.x < wall.right and 0 <= wall.top - prince.bottom < 20


def test_a_plan_does_not_claim_the_turn():
    state, _, first = begun()
    assert f"{NAMES[first]} is planning" in shown(
        PAINTER.draw_board(replace(scene(state), ahead=True)), "banner"
    )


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
