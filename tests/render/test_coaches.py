"""A move's reasons are what it really changes, checked against the positions before and after."""

import re
from functools import cache

import pytest

from engine import moves
from engine.chance import Rng
from engine.computer.foresight import Turn
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.hawaii.rules.realm import village_length
from engine.hawaii.state import OrderSpace
from engine.players import choose
from engine.reviews import Advice
from render import games
from render.coach import foreseen
from render.coaching import sources, words
from render.i18n.catalogue import LANGUAGES, translator
from tests.engine.hawaii.positions import Table, tokens
from tests.engine.machu_picchu.table import Table as City
from tests.engine.machu_picchu.test_endings import farmers

HAWAII, MACHU, ENGLISH = game_named("hawaii"), game_named("machu-picchu"), translator("en")


def whole_game(key, edition, seed):
    """Each move with its reasons, and the mover's views before and after."""
    game, rng = game_named(key), Rng(seed)
    state, coach = (
        moves.start(game, load_edition(game, edition), 3, {}, seed).state,
        games.coach(key, translator("en")),
    )
    while state.board.to_act:
        view = game.view(state, state.board.to_act[0])
        move = choose(game, rng.pick(["easy", "easy", "random"]), view, rng)
        state = moves.apply(game, state, view.seat, move).state
        line = foreseen(game, view, [Turn(view.seat, move)])
        yield game, move, list(coach.reasons(line, is_best=False)), view, game.view(state, view.seat)


def numbers(pattern, reasons):
    return [int(found[1]) for reason in reasons if (found := re.fullmatch(pattern, reason))]


@pytest.mark.parametrize("edition", ["standard", "rulebook"])
def test_hawaiis_points_add_up_to_what_the_move_changed(edition):
    seen = set()
    for game, move, reasons, before, after in (
        each for seed in range(3) for each in whole_game("hawaii", edition, seed)
    ):
        if move[0].startswith("pass"):
            continue
        named = r"(?:makes village \d count: |spear token: )?\+(\d+)"
        named += r"(?: points? (?:at the end|for the trip))?"
        assert reasons and sum(numbers(named, reasons)) == game.score_now(
            after, before.seat
        ) - game.score_now(before, before.seat)
        needed = after.board.edition.lengths_needed[after.realm.tikis]
        for number in numbers(r"makes village (\d) count.*", reasons):
            assert village_length(after.board.edition, after.realm.villages[number - 1]) >= needed
        seen |= {reason.split()[0] for reason in reasons}
    assert seen >= {"makes", "beats", "spear"}


@pytest.mark.parametrize("edition", ["standard", "rulebook"])
def test_machu_picchus_steps_and_points_are_those_gained(edition):
    seen = set()
    for _, _, reasons, before, after in (
        each for seed in range(2) for each in whole_game("machu-picchu", edition, seed)
    ):
        assert reasons
        was, now = before.board.seats[before.seat], after.board.seats[before.seat]
        for steps in numbers(r"climbs (\d+) steps?", reasons):
            assert (
                steps == now.climbed - was.climbed or after.board.day > before.board.day or after.board.ending
            )
        for points in numbers(r"matches your cards: \+(\d+) points?", reasons):
            owned = [player.incas | player.priests for player in (was, now)]
            assert points == sum(owned[1][s] - owned[0][s] for card in before.hand for s in card.symbols)
        seen |= {reason.split()[0] for reason in reasons}
    assert seen >= {"climbs", "matches", "gives", "gains"}


def turns_of(game, state, *texts):
    """Each move is made by whoever is to act."""
    turns = []
    for text in texts:
        view = game.view(state, state.board.to_act[0])
        turns.append(Turn(view.seat, moves.parse(game, view, text)))
        state = moves.apply(game, state, *turns[-1]).state
    return tuple(turns)


def line_of(table, *texts, game=HAWAII):
    return foreseen(game, table.view, turns_of(game, table.state, *texts))


def said(table, *texts, game=HAWAII, is_best=True):
    return list(games.coach(game.key, ENGLISH).reasons(line_of(table, *texts, game=game), is_best=is_best))


def alone(*rows, **realm):
    table = Table(*rows, **realm)
    table.board.realms[1].passed = True
    table.board.order_spaces[1] = OrderSpace(seat=1)
    return table


def test_a_boat_is_for_the_trip_that_follows():
    # With two tikis, the five tiles count: a kahuna's 5, and 2 for each tile from the dancer.
    table = alone("home-hut hula:2 banana guava surfer", round=5, kahunas=1).island(tiles=("tiki",))
    assert said(table, "buy boat 1 price 2", "sail 5") == [
        "then you can sail for 2 tikis, makes village 1 count: +15"
    ]


@pytest.mark.parametrize(("round", "promised"), [(2, True), (5, False)])
def test_a_kahuna_promises_points_only_while_his_village_can_still_count(round, promised):
    reasons = said(alone(round=round, kahunas=3), "buy kahuna 1 price 2")
    assert ("10 points once village 4 counts" in reasons) == promised


@pytest.mark.parametrize("tile", ["hula", "long-hut", "laka", "spear-hut", "lono", "shell-hut"])
def test_in_the_last_round_a_tile_for_a_hopeless_village_promises_nothing(tile):
    assert said(alone(round=5), f"buy {tile} 2 price 2 village 1", "pass 1") == ["scores nothing by itself"]


def test_a_higher_total_is_a_reason_only_on_the_way_to_the_bonus():
    assert not any("total" in reason for reason in said(alone(round=3), "fish 2+2", "pass 1"))
    reasons = said(alone(round=3, tokens=tokens("6")), "fish 2+2", "buy tiki 1 price 4 spear", "pass 1")
    assert reasons == ["brings your total to 10, on the way to the 13 for a bonus"]


def test_a_last_pass_says_why():
    assert said(alone(round=5, feet=0, shells=0), "pass 1") == ["you can pay for nothing else"]
    assert said(alone(round=5), "pass 1") == ["nothing else that you can pay for gains more"]
    assert said(alone(round=5), "pass 1", is_best=False) == ["ends your game"]


def test_the_better_line_is_told_by_what_the_other_lacks():
    table = alone("home-hut spear-hut:2", round=5)
    better, played = (line_of(table, f"buy tiki 1 price {token}", "pass 1") for token in ("4 spear", "2"))
    assert games.coach("hawaii", ENGLISH).gains(better, played) == ["2 points more from spears"]


def test_on_the_last_day_no_inca_or_moon_tile_promises_goods_that_come_too_late():
    city = City().arrange(0, at="sun-temple", coca=1, cloth=1)
    assert any("whenever" in reason for reason in said(city, "go palace, hire potter", game=MACHU))
    assert said(city, "rest coca", game=MACHU) == ["1 coca at nightfall"]
    city.board.day, city.board.bonus["potters"] = 9, 0
    assert not any("whenever" in reason for reason in said(city, "go palace, hire potter", game=MACHU))
    assert said(city, "rest coca", game=MACHU) == ["brings the last night nearer"]


@pytest.mark.parametrize(
    ("chances", "notes"),
    [
        ((0.5, 0.495, 0.47), ["best, by a hair", "about as good", "a little worse"]),
        ((0.5, 0.4, 0.3), ["clearly best", "clearly worse", "clearly worse"]),
    ],
)
def test_hints_say_how_far_apart_they_are_and_what_comes_next(chances, notes):
    table = alone()
    advice = [
        Advice(turns_of(HAWAII, table.state, f"buy {tile} 1 price 2", "fish 3", "pass 1"), chance, 0)
        for tile, chance in zip(("tiki", "kahuna", "boat"), chances, strict=True)
    ]
    told = words.hints(games.narrator("hawaii", ENGLISH, ["Ana", "Ben"]), HAWAII, table.view, advice)
    assert [hint.splitlines()[0].rpartition(" · ")[2] for hint in told] == notes
    assert all("then catch 3 fish" in hint and "then pass, on order space 1" in hint for hint in told)


def finished(table):
    table.board.to_act = ()
    return HAWAII.view(table.state, None)


def test_the_review_names_the_source_that_lost_the_game():
    table = Table(players=3, scored={"bonus": 6, "sailing": 9})
    table.board.realms[2].scored = {"bonus": 56, "spears": 62}
    final = finished(table)
    assert [words.compared(HAWAII, final, seat) for seat in (0, 1, 2, None)] == [
        (2, 0),
        (2, 1),
        (2, 0),
        (2, 0),
    ]
    assert games.coach("hawaii", ENGLISH).difference(final, (2, 0), ["Ana", "Ben", "Cleo"]) == (
        "The largest difference was **Spears**: 62 for Cleo, against 0 for Ana."
    )


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (("corn-llama coca-puma cloth-condor", "corn-virgin"), "the climb"),
        (("puma-condor", "corn-llama"), "what the cards were worth"),
    ],
)
def test_in_machu_picchu_it_tells_more_cards_from_better_cards(hands, cause):
    city = City(2).deal(*hands).last_turn(day=9).play("rest corn")
    final = MACHU.view(city.state, None)
    assert f"**{cause}**" in games.coach(MACHU.key, ENGLISH).difference(final, (0, 1), ["Ana", "Ben"])


@pytest.mark.parametrize(
    ("farmed", "sentence"),
    [
        (1, "Both had 3 gold, so **the tie-break** decided: 2 points for Ben, against 1 for Ana."),
        (2, "Ben and Ana both had 3 gold."),
    ],
)
def test_a_tied_conquest_is_put_down_to_the_tie_break(farmed, sentence):
    city = farmers([farmed, 2, 0], ["corn-coca", "corn-cloth", "corn-llama"]).last_turn(day=9)
    final = MACHU.view(city.play("rest corn").state, None)
    assert games.coach(MACHU.key, ENGLISH).difference(final, (1, 0), ["Ana", "Ben", "Cleo"]) == sentence


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", ["hawaii", "machu-picchu"])
def test_the_picture_of_the_sources_can_be_read_on_a_phone(key, language):
    game, state = last_state(key)
    final = game.view(state, None)
    canvas = sources.side_by_side(key, final, (2, 0), ["W" * 32] * 3, language)
    assert canvas.faults() == []
    assert {str(game.result(final).scores[seat]) for seat in (2, 0)} <= {item.name for item in canvas.items}


@cache
def last_state(key):
    game, rng = game_named(key), Rng(1)
    state = moves.start(game, load_edition(game), 3, {}, 1).state
    while state.board.to_act:
        seat = state.board.to_act[0]
        game.play(state, seat, choose(game, "easy", game.view(state, seat), rng), [])
    return game, state
