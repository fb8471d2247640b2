"""A move's reasons are what it really changes, checked against the positions before and after."""

import re

import pytest

from engine import moves
from engine.chance import Rng
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.hawaii.rules.realm import village_length
from engine.players import choose
from render import games
from render.i18n.catalogue import translator


def whole_game(key, edition, seed):
    """Each move with its reasons, and the mover's views before and after."""
    game, rng = game_named(key), Rng(seed)
    state, guide = (
        moves.start(game, load_edition(game, edition), 3, {}, seed).state,
        games.guide(key, translator("en")),
    )
    while state.board.to_act:
        view = game.view(state, state.board.to_act[0])
        move = choose(game, rng.pick(["easy", "easy", "random"]), view, rng)
        state = moves.apply(game, state, view.seat, move).state
        yield (
            game,
            move,
            guide.reasons(view, move, moves.preview(game, view, move)),
            view,
            game.view(state, view.seat),
        )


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
        named = r"(?:makes village \d count: |(?:last )?spear token(?: this round)?: )?\+(\d+)"
        named += r"(?: points? (?:at the end|for the trip))?"
        assert reasons and sum(numbers(named, reasons)) == game.score_now(
            after, before.seat
        ) - game.score_now(before, before.seat)
        needed = after.board.edition.lengths_needed[after.realm.tikis]
        for number in numbers(r"makes village (\d) count.*", reasons):
            assert village_length(after.board.edition, after.realm.villages[number - 1]) >= needed
        if any(reason.startswith("last spear") for reason in reasons):
            assert not any(token.spear for site in after.board.sites for token in site.tokens)
        seen |= {reason.split()[0] for reason in reasons}
    assert seen >= {"makes", "beats", "spear"}


@pytest.mark.parametrize("edition", ["standard", "rulebook"])
def test_machu_picchus_steps_and_points_are_those_gained(edition):
    seen = set()
    for _, _, reasons, before, after in (
        each for seed in range(2) for each in whole_game("machu-picchu", edition, seed)
    ):
        was, now = before.board.seats[before.seat], after.board.seats[before.seat]
        for steps in numbers(r"climbs (\d+) steps?", reasons):
            assert (
                steps == now.climbed - was.climbed or after.board.day > before.board.day or after.board.ending
            )
        for points in numbers(r"matches your cards: \+(\d+) points?", reasons):
            owned = [player.incas | player.priests for player in (was, now)]
            assert points == sum(owned[1][s] - owned[0][s] for card in before.hand for s in card.symbols)
        seen |= {reason.split()[0] for reason in reasons}
    assert seen >= {"climbs", "matches", "gives", "then"}
