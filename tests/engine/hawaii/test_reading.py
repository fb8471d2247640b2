from collections import Counter
from functools import partial

import pytest

from engine import moves
from engine.chance import Rng
from engine.errors import Ambiguous, Illegal, Incomplete, Malformed, MoveError
from engine.hawaii.components import FOR_SALE
from engine.hawaii.game import GAME
from engine.players import choose
from tests.engine.hawaii.positions import PINNED, Table, at_random, played


def rich():
    table = Table("home-hut irrigation:2 ku", "foot-hut irrigation:2", boats=(4, 3, 2), fruit=10, players=3)
    table.board.docks = [
        PINNED.islands[index] for index in (0, 6, 7, 8)
    ]  # Points, hula, surfer or boat, kahunas.
    return table.stock("tiki", "5s")


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("buy hula 2 price 4 village 1", "buy hula 2 price 4 village 1 pay 2 feet 8 shells"),
        (
            "BUY Hula dancers, level 1, village 2, price 4 spears",
            "buy hula 1 price 4 spear village 2 pay 2 feet 4 shells",
        ),
        ("b shell 1 pr 2 v new pay fruit", "buy shell-hut 1 price 2 village 3 pay 3 fruit"),
        ("buy kane 1 spear pay 4 feet, fruit", "buy kane 1 price 4 spear village 2 pay 4 feet 4 fruit"),
        ("buy tikis 2", "buy tiki 2 price 5 spear pay 4 feet 10 shells"),
        ("buy tiki 1 price 5", "buy tiki 1 price 5 spear pay 4 feet 5 shells"),
        ("sail 3", "sail 3 boats 4 pay 2 feet"),
        ("sail 3 boat 3 pay 3 fruit", "sail 3 boats 3 pay 3 fruit"),
        ("sail 4 village 2", "sail 4 take hula village 2 boats 4 pay 3 feet"),
        ("sail 5 boat", "sail 5 take boat boats 4+2 pay 4 feet"),
        ("sail 5 boats 2 3 boat", "sail 5 take boat boats 3+2 pay 5 feet"),
        ("sail 5 surfer village 1", "sail 5 take surfer village 1 boats 4+2 pay 4 feet"),
        ("sail 6", "sail 6 take kahuna boats 4+2 pay 5 feet"),
        ("fish 2 3", "fish 3+2 boats 4 pay 1 foot"),
        ("fish catch 3", "fish 3 boats 4 pay nothing"),
        ("pass 2 income fruit", "pass 2 income 2 fruit"),
        ("pass 1 income shell foot", "pass 1 income 1 foot 1 shell"),
    ],
)
def test_short_forms_are_written_out_in_full(typed, written):
    view = rich().view
    move = moves.parse(GAME, view, typed)
    assert GAME.write(move) == written
    assert GAME.read(view, written) == move


@pytest.mark.parametrize(
    ("typed", "error", "draft"),
    [
        ("dance", Malformed, ()),
        ("buy", Malformed, ()),
        ("buy home hut", Malformed, ()),
        ("buy hula 1 price 2 price 4", Malformed, ()),
        ("buy hula 1 price 2 village 1 pay", Malformed, ()),
        ("sail", Malformed, ()),
        ("sail 3 village 1", Malformed, ("sail 3",)),
        ("buy ka", Ambiguous, ()),
        ("buy hula 2", Ambiguous, ("buy hula",)),
        ("buy hula village 1", Ambiguous, ("buy hula",)),
        ("buy hula 1 price 2 pay fruit", Ambiguous, ("buy hula", "level 1 price 2")),
        ("buy hula 1 price 2", Incomplete, ("buy hula", "level 1 price 2")),
        ("fish", Incomplete, ("fish",)),
        ("pass 1", Incomplete, ("pass 1",)),
        ("buy kane 1 price 2 village 1", Illegal, ("buy kane", "level 1 price 2")),
    ],
)
def test_errors_differ_and_keep_the_part_that_was_fine(typed, error, draft):
    with pytest.raises(error) as caught:
        moves.parse(GAME, rich().view, typed)
    assert caught.value.draft == draft


def sold_out():
    table = Table()
    table.board.supply["hula"] = 0
    return table


def empty_cove():
    table = Table()
    table.board.cove = ()
    return table


def second_to_pass():
    table = Table(players=3)
    table.board.to_act = (1,)
    table.play("pass 2")
    return table


def poor():
    return Table(feet=2, shells=3, fruit=1, boats=(3, 2))


MEANS = {"feet": 2, "shells": 3, "fruit": 1, "exchange": 0}


@pytest.mark.parametrize(
    ("table", "typed", "rule", "facts"),
    [
        (sold_out, "buy hula", "sold-out", {"tile": "hula"}),
        (lambda: Table().stock("hula", ""), "buy hula", "no-token", {"tile": "hula"}),
        (
            Table,
            "buy hula 1 price 2 spear",
            "no-such-token",
            {"tile": "hula", "price": 2, "spear": 1, "tokens": ("2", "4", "4 spear")},
        ),
        (Table, "buy hula 3", "no-such-level", {"level": 3}),
        (rich, "buy ku", "god-owned", {"tile": "ku"}),
        (rich, "buy irrigation", "no-room", {"tile": "irrigation"}),
        (rich, "buy long hut village 4", "no-such-village", {"village": 4, "villages": 2, "most": 5}),
        (rich, "buy hula village 3", "needs-hut", {"tile": "hula", "village": 3}),
        (rich, "buy lono village 1", "second-god", {"tile": "lono", "village": 1, "god": "ku"}),
        (rich, "buy tiki village 1", "not-in-village", {"tile": "tiki"}),
        (poor, "buy boat", "cannot-walk", {"tile": "boat", "walk": 3} | MEANS),
        (poor, "buy hula 2", "cannot-afford", {"tile": "hula", "level": 2, "walk": 2, "price": 4} | MEANS),
        (poor, "sail 3", "cannot-row", {"cost": 3} | MEANS),
        (rich, "sail 2", "no-such-dock", {"dock": 2, "docks": ("3", "4", "5", "6")}),
        (rich, "sail 6 boats 3 3", "no-such-boats", {"boats": ("3", "3"), "ready": ("4", "3", "2")}),
        (rich, "sail 6 boats 3 2", "boats-too-small", {"needed": 6, "space": 5}),
        (rich, "sail 5 hula", "not-on-island", {"tile": "hula", "tiles": ("surfer", "boat")}),
        (empty_cove, "fish", "cove-empty", {}),
        (Table, "fish 3 3", "no-such-catch", {"catch": ("3", "3"), "cove": ("3", "2", "2", "1")}),
        (Table, "fish 3 2 2", "too-few-boats", {"needed": 3, "space": 2}),
        (
            Table,
            "buy hula 1 price 2 pay 2 shells",
            "wrong-amount",
            {"paid": 2, "due_feet": 2, "due_shells": 2},
        ),
        (poor, "buy hula 1 price 2 pay fruit", "not-held", {"resource": "fruit", "paid": 4, "held": 1}),
        (Table, "pass 3", "no-such-space", {"space": 3, "spaces": 2}),
        (second_to_pass, "pass 2", "space-taken", {"space": 2, "seat": 1}),
        (rich, "pass 1 income 3 fruit", "wrong-income", {"named": 3, "due": 2}),
        (Table, "pass 1 income fruit", "wrong-income", {"named": 1, "due": 0}),
    ],
)
def test_a_refusal_names_the_rule_and_the_numbers(table, typed, rule, facts):
    assert table().refusal(typed) == (rule, facts)


def guess(view, rng):
    """A move that begins legally, and goes on with no regard for the board."""

    def maybe(*texts):
        return rng.pick(texts) if rng.below(2) else ""

    village = maybe(*(f"village {n}" for n in range(4)))
    boats = maybe("boats 2", "boats 3", "boats 4", "boats 3 2", "boats 4 2")
    pay = maybe("pay fruit", "pay feet", f"pay {rng.below(4)} feet shells", "pay 1 fruit shells")
    price = maybe(*(f"price {n}" for n in range(2, 7)))
    rest = {
        "buy": f"{maybe('1', '2')} {price} {maybe('', 'spear')} {village} {pay}",
        "sail": f"{maybe('', f'take {rng.pick(FOR_SALE)}')} {village} {boats} {pay}",
        "fish": f"{maybe('1', '2', '3', '2 2', '3 2 1')} {boats} {pay}",
        "pass": maybe("income fruit", "income nothing"),
    }
    opening = rng.pick(GAME.steps(view, ()))
    return f"{opening} {rest[opening.split()[0]]}"


def test_whatever_is_read_is_offered_and_whatever_is_refused_leaves_an_offered_draft():
    rng, outcomes = Rng(5), Counter()
    for view, _ in played(
        PINNED, [partial(choose, GAME, "easy"), at_random, partial(choose, GAME, "easy")], seed=2
    )[0]:
        for _ in range(30):
            try:
                draft = GAME.read(view, guess(view, rng))
                outcomes["read"] += 1
            except MoveError as error:
                draft = error.draft
                outcomes["refused"] += 1
            moves.check_draft(GAME, view, draft)
    assert min(outcomes["read"], outcomes["refused"]) > 300
