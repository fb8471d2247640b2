"""Every rule of the engine, broken by a typed move."""

from engine.formats.editions import load_edition
from engine.moves import start
from engine.potatoes.game import GAME
from tests.render.narrating import Table, assert_refused


def refusal(rule, language):
    return Table(GAME, start(GAME, load_edition(GAME), 2, {}, seed=0).state, language).refusal("take 4")


def test_a_refusal_gives_the_rule_and_the_numbers():
    assert_refused(refusal, "no-such-sack", "No sack of 4 lies on the path.")
