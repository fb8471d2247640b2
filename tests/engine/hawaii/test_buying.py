import pytest

from engine.hawaii.components import FOR_SALE, HUTS, Goods
from engine.hawaii.rules.costs import walk_cost
from tests.engine.hawaii.positions import Table, tokens, villages

FIVE_VILLAGES = ("home-hut", "shell-hut", "shell-hut", "shell-hut", "shell-hut")


def walks(table):
    return [walk_cost(table.board, table.realm, site) for site in range(10)]


@pytest.mark.parametrize(
    ("chief", "feet"),
    [
        (None, [1, 1, 2, 2, 2, 3, 3, 3, 4, 4]),
        (0, [1, 1, 1, 1, 2, 2, 2, 2, 3, 3]),
        (6, [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]),  # From g, a and b are nearer by the beach.
        (8, [1, 1, 2, 2, 2, 1, 1, 2, 1, 1]),
    ],
)
def test_a_walk_is_the_shortest_way_from_the_chief_or_the_beach_and_at_least_a_foot(chief, feet):
    assert walks(Table(chief=chief)) == feet


@pytest.mark.parametrize(("level", "feet"), [(1, [1, 1] + [2] * 8), (2, [1] * 10)])
def test_pele_caps_a_walk(level, feet):
    assert walks(Table("home-hut", f"foot-hut pele:{level}")) == feet


def test_chiefs_and_empty_places_do_not_block():
    table = Table().stock("shell-hut", "").stock("spear-hut", "")
    table.board.realms[1].chief = 3
    assert table.again("buy hula 1 price 2").walk == 2


@pytest.mark.parametrize(("level", "shells"), [(1, 4), (2, 8)])
def test_a_purchase(level, shells):
    table = Table()
    bought = table.again(f"buy hula {level} price 4 spear")
    assert table.realm.goods == Goods(feet=18, shells=30 - shells)
    assert table.realm.villages == villages(f"home-hut hula:{level}")
    assert (table.realm.chief, table.realm.tokens, bought.total) == (3, tokens("4s"), 4)
    assert (bought.origin, bought.site, bought.price, bought.gain.column) == (None, 3, shells, 2)
    assert (table.board.sites[3].tokens, table.board.supply["hula"]) == (tokens("2 4"), 9)


def test_equal_tokens_are_one_choice_and_spears_another():
    steps = Table(shells=7).stock("hula", "4 4 4s").steps("buy hula")
    assert steps == ["level 1 price 4", "level 1 price 4 spear"]


def test_fruit_pays_either_cost_wholly():
    table = Table(fruit=6)
    assert table.steps("buy hula", "level 1 price 4", "village 1") == [
        "pay 2 feet 4 shells",
        "pay 4 shells 2 fruit",
        "pay 2 feet 4 fruit",
        "pay 6 fruit",
    ]


def test_the_same_fruit_does_not_pay_both_costs():
    assert "buy hula" not in Table(feet=0, shells=0, fruit=3).steps()
    assert "buy hula" in Table(feet=0, shells=0, fruit=4).steps()


def test_the_two_costs_share_the_exchange_huts_allowance():
    assert (
        "buy hula" not in Table("home-hut exchange-hut", feet=1, shells=1, fruit=1).stock("hula", "3").steps()
    )
    assert "buy hula" not in Table("home-hut exchange-hut", feet=0, shells=9).steps()
    table = Table("home-hut exchange-hut", "exchange-hut", feet=0, shells=9)
    assert table.again("buy hula 1 price 2 village 1").paid == Goods(shells=4)


def test_no_tile_or_bonus_helps_to_pay_for_itself():
    assert "buy exchange-hut" not in Table(feet=0, shells=9).steps()
    assert "buy kahuna" not in Table(kahunas=4, shells=1).steps()
    assert "buy tiki" not in Table(tikis=3, feet=3).steps()


def test_only_the_five_huts_open_a_village_and_only_the_next():
    table = Table()
    for tile in set(FOR_SALE) - {"boat", "kahuna", "tiki"}:
        offered = table.steps(f"buy {tile}", "level 1 price 2")
        assert offered == (["village 1", "village 2"] if tile.endswith("-hut") else ["village 1"])
    assert len(HUTS) == 5


def test_there_are_five_villages_at_most():
    assert Table(*FIVE_VILLAGES).steps("buy shell-hut", "level 1 price 2") == ["village 1"]
    assert "buy shell-hut" not in Table("home-hut shell-hut", *FIVE_VILLAGES[1:]).steps()


def test_a_village_has_one_god_and_a_realm_each_god_once():
    table = Table("home-hut ku", "foot-hut")
    assert "buy ku" not in table.steps()
    assert table.steps("buy kane", "level 1 price 2") == ["village 2"]


def test_kahunas_need_no_village_and_the_last_three_pay_shells():
    table = Table().stock("kahuna", "2 2 2 2 2 2")
    assert [table.again("buy kahuna 1 price 2").gain.bonus.shells for _ in range(5)] == [0, 0, 1, 2, 3]
    assert (table.realm.kahunas, table.realm.goods.shells) == (5, 26)
    assert table.refusal("buy kahuna") == ("realm-full", {"tile": "kahuna", "most": 5})


def test_the_last_three_of_four_tikis_pay_feet():
    table = Table(chief=8).stock("tiki", "2 2 2 2 2")
    assert [table.again("buy tiki 1 price 2").gain.bonus.feet for _ in range(4)] == [0, 1, 2, 3]
    assert (table.realm.tikis, table.realm.goods.feet) == (4, 22)
    assert table.refusal("buy tiki") == ("realm-full", {"tile": "tiki", "most": 4})


def test_level_two_of_a_kahuna_or_tiki_is_two_that_fit():
    table = Table(kahunas=2, tikis=3)
    gain = table.again("buy kahuna 2 price 2").gain
    assert (gain.count, gain.bonus, table.realm.kahunas, table.board.supply["kahuna"]) == (
        2,
        Goods(shells=3),
        4,
        23,
    )
    assert table.refusal("buy tiki 2 price 2") == ("no-pair", {"tile": "tiki", "room": 1})
    table = Table()
    table.board.supply["tiki"] = 1
    assert all(step.startswith("level 1") for step in table.steps("buy tiki"))


def test_spear_huts_and_ku_score_for_spear_tokens_but_not_their_own():
    table = Table()
    assert table.again("buy spear hut 2 price 4 spear village 1").spear_points == 0
    assert table.again("buy ku 1 price 4 spear").spear_points == 2
    assert table.again("buy hula 2 price 4 spear").spear_points == 3
    assert table.again("buy surfer 1 price 4").spear_points == 0
    assert table.realm.scored == {"spears": 5}
