"""The edition file that the manual offers to owners of the box."""

from pathlib import Path

from engine.chance import Rng
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.moves import apply, settle_options, start
from engine.players import choose


def test_it_has_the_published_counts_and_can_be_played_to_the_end():
    game = game_named("machu-picchu")
    edition = load_edition(game, "machu-picchu-box", Path(__file__).parents[3] / "docs" / "play")
    assert {name: len(each.steps) for name, each in edition.priests.items()} == {
        "virgin": 6,
        "puma": 5,
        "condor": 4,
    }
    assert len(edition.sacrifice.cards) == 28
    state, rng = start(game, edition, 5, settle_options(game, {}, live=False), 1).state, Rng(1)
    while state.board.to_act:
        seat = state.board.to_act[0]
        state = apply(game, state, seat, choose(game, "random", game.view(state, seat), rng)).state
    assert game.result(game.view(state, None)).winners
